"""The transformer beside plain sentence-transformers, with the same encoder and device."""

import time
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any

from sentence_transformers import SentenceTransformer

from spacy_sentiart import load
from spacy_sentiart.transformer.encoder import REVISIONS
from spacy_sentiart.transformer.sentences import known_sentences

from ..datasets.books import novel
from .clock import Measurement

TIMED_SENTENCES = 400


def _wall_seconds(work: Callable[[Any], object], inputs: Sequence) -> float:
    """After a short first call, which loads the encoder."""
    work(inputs[:2])
    start = time.perf_counter()
    work(inputs)
    return time.perf_counter() - start


def figures() -> Iterator[Measurement]:
    """Words per second, on the opening of a novel."""
    plain = load()
    last = next(islice(plain(novel("treasure_island_120")).sents, TIMED_SENTENCES, None))
    text = last.doc[: last.start].text
    sentences, words = known_sentences(plain(text))[0], len(text.split())
    nlp = load()
    component: Any = nlp.add_pipe("sentiart_transformer")
    name = component.encoder_name
    peer = SentenceTransformer(name, revision=REVISIONS[name], device=component.encoder.device)
    ours, theirs = _wall_seconds(nlp, text), _wall_seconds(peer.encode, sentences)
    yield Measurement(f"Transformer, {component.encoder.precision}", words / ours, "words/s")
    yield Measurement("Plain sentence-transformers", words / theirs, "words/s")
    yield Measurement("Transformer over sentence-transformers", theirs / ours, "×")

"""The transformer beside plain sentence-transformers, with the same encoder and device."""

import time
from collections.abc import Iterator
from itertools import islice
from typing import Any

from sentence_transformers import SentenceTransformer

from spacy_sentiart import load
from spacy_sentiart.transformer.sentences import known_sentences

from ..datasets.books import novel
from .clock import Measurement

TIMED_SENTENCES = 400


def figures() -> Iterator[Measurement]:
    plain = load()
    last = next(islice(plain(novel("treasure_island_120")).sents, TIMED_SENTENCES, None))
    text = last.doc[: last.start].text
    sentences, words = known_sentences(plain(text))[0], len(text.split())
    nlp = load()
    component: Any = nlp.add_pipe("sentiart_transformer")
    peer = SentenceTransformer(component.encoder_name, device=component.encoder.device)
    seconds = []
    runs: list[tuple[Any, Any]] = [(nlp, text), (peer.encode, sentences)]
    for run, whole in runs:
        run(whole[:2])
        start = time.perf_counter()
        run(whole)
        seconds.append(time.perf_counter() - start)
    yield Measurement(f"Transformer, {component.encoder.precision}", words / seconds[0], "words/s")
    yield Measurement("Plain sentence-transformers", words / seconds[1], "words/s")
    yield Measurement("Transformer over sentence-transformers", seconds[1] / seconds[0], "×")

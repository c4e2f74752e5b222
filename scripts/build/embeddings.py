"""Embeddings of sentences, words and definitions, cached on disk by their content."""

import hashlib
import logging
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from spacy_sentiart.transformer.encoder import Encoder, adapt, load_transformer

from ..datasets.wordnet import wordnet

LABSE = "sentence-transformers/LaBSE"
SHARD = 20_000
GLOSS_SENSES = 2
GLOSS_WORDS = 18

logger = logging.getLogger(__name__)


@lru_cache(1)
def _encoder(source: str, layers: int | None, adapters: Path | None) -> Encoder:
    model = adapt(load_transformer(source, layers), np.load(adapters) if adapters else {})
    return Encoder(model, own_pooling=source == LABSE)


def embed(
    source: str | Path,
    texts: Sequence[str],
    cache: Path,
    layers: int | None = None,
    adapters: Path | None = None,
) -> np.ndarray:
    """Embed in shards, so that an interrupted build loses one at most."""
    shards = []
    for start in range(0, len(texts), SHARD):
        part = texts[start : start + SHARD]
        key = "\n".join([Path(source).name, str(layers), *part])
        digest = hashlib.sha256(key.encode()).hexdigest()
        path = cache / f"embedded-{digest[:16]}.npy"
        if not path.exists():
            logger.info("Embedding texts %d to %d of %d", start, start + len(part), len(texts))
            unfinished = path.with_suffix(".part.npy")
            vectors = _encoder(str(source), layers, adapters).embed(part)
            np.save(unfinished, vectors.astype(np.float16))
            unfinished.replace(path)
        shards.append(np.load(path))
    return np.concatenate(shards)


def lemma(word: str) -> str | None:
    """The WordNet lemma that a word most often stands for."""
    reader = wordnet()
    counts = {
        base: sum(entry.count() for entry in reader.lemmas(base, pos))
        for pos in "nvar"
        for base in reader._morphy(word, pos)
    }
    return word if word in counts else max(counts, key=counts.__getitem__, default=None)


def gloss(headword: str) -> str:
    """A lemma, with the definitions of its commonest senses."""
    senses = sorted(wordnet().lemmas(headword), key=lambda entry: -entry.count())
    definitions = "; ".join(entry.synset().definition() for entry in senses[:GLOSS_SENSES])
    return " ".join(f"{headword}: {definitions}".split()[:GLOSS_WORDS])

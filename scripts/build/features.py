"""What the models know about each word before they see any rating."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.decomposition import PCA

from ..datasets.wordnet import wordnet
from .embeddings import embed, gloss, lemma
from .vocabulary import Vocabulary

COMPONENTS = 256


@dataclass(frozen=True)
class WordFeatures:
    """Arrays with one row per word of the vocabulary. A missing row is all zeros."""

    vectors: np.ndarray
    tuned: np.ndarray
    """The word, through the tuned encoder."""
    glosses: np.ndarray
    """Its lemma's definitions, through the tuned encoder."""
    lemma_rows: np.ndarray


def word_features(vocabulary: Vocabulary, encoder: Path, cache: Path) -> WordFeatures:
    words = vocabulary.words
    lemmas = [lemma(word) for word in words]
    headwords = sorted(
        name
        for name in set(filter(None, lemmas))
        if any(entry.name().islower() for entry in wordnet().lemmas(name))
    )
    defined = embed(encoder, [gloss(headword) for headword in headwords], cache)
    entry = {headword: i for i, headword in enumerate(headwords)}
    row = {word: i for i, word in enumerate(words)}
    return WordFeatures(
        vocabulary.vectors,
        embed(encoder, words, cache),
        np.vstack([defined, 0 * defined[:1]])[[entry.get(name or "", -1) for name in lemmas]],
        np.array([row.get(name or "", i) for i, name in enumerate(lemmas)]),
    )


def standardise(block: np.ndarray) -> np.ndarray:
    """Centred rows of unit length."""
    block = block.astype(np.float32)
    present = block.any(1)
    block[present] -= block[present].mean(0)
    return block / np.maximum(np.linalg.norm(block, axis=1, keepdims=True), 1e-9)


def compress(block: np.ndarray, components: int = COMPONENTS) -> np.ndarray:
    """The main components of a block."""
    block = standardise(block)
    axes = PCA(components, svd_solver="covariance_eigh").fit(block).components_
    return block @ axes.T

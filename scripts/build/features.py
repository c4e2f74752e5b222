"""What the models know about each word before they see any rating."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.decomposition import PCA
from sklearn.preprocessing import normalize

from ..datasets.wordnet import wordnet
from .vocabulary import Vocabulary

GLOSS_SENSES = 2
GLOSS_WORDS = 18
COMPONENTS = 256


@dataclass(frozen=True)
class WordFeatures:
    """Arrays with one row per word of the vocabulary. A missing row is all zeros."""

    vectors: np.ndarray
    encoded: np.ndarray
    """The word, through a sentence encoder."""
    glosses: np.ndarray
    """Its lemma's definitions, through a sentence encoder."""
    lemma_rows: np.ndarray
    """The row of its lemma, or its own."""


def _main_lemma(word: str) -> str | None:
    """The WordNet lemma that a word most often stands for."""
    reader = wordnet()
    counts = {
        base: sum(entry.count() for entry in reader.lemmas(base, pos))
        for pos in "nvar"
        for base in reader._morphy(word, pos)
    }
    if word in counts:
        return word
    return max(counts, key=counts.__getitem__, default=None)


def _gloss(lemma: str) -> str:
    """A lemma, with the definitions of its commonest senses."""
    senses = sorted(wordnet().lemmas(lemma), key=lambda entry: -entry.count())
    definitions = "; ".join(entry.synset().definition() for entry in senses[:GLOSS_SENSES])
    return " ".join(f"{lemma}: {definitions}".split()[:GLOSS_WORDS])


def word_features(
    vocabulary: Vocabulary, embed: Callable[[Sequence[str]], np.ndarray]
) -> WordFeatures:
    """`embed` is a sentence encoder. A name gets no gloss."""
    words = vocabulary.words
    lemmas = [_main_lemma(word) or "" for word in words]
    defined = sorted(
        lemma
        for lemma in set(lemmas) - {""}
        if any(entry.name().islower() for entry in wordnet().lemmas(lemma))
    )
    gloss_vectors = embed([_gloss(lemma) for lemma in defined])
    gloss_of = dict(zip(defined, gloss_vectors, strict=True))
    no_gloss = np.zeros_like(gloss_vectors[0])
    row_of = {word: row for row, word in enumerate(words)}
    return WordFeatures(
        vectors=vocabulary.vectors,
        encoded=embed(words),
        glosses=np.array([gloss_of.get(lemma, no_gloss) for lemma in lemmas]),
        lemma_rows=np.array([row_of.get(lemma, row) for row, lemma in enumerate(lemmas)]),
    )


def standardise(block: np.ndarray) -> np.ndarray:
    """Centred rows of unit length. A row of zeros is missing, and stays as it is."""
    block = block.astype(np.float32)
    present = block.any(1)
    block[present] -= block[present].mean(0)
    return normalize(block, copy=False)


def compress(block: np.ndarray, components: int = COMPONENTS) -> np.ndarray:
    """The principal components of a block. A missing row stays zero."""
    block = standardise(block)
    pca = PCA(min(components, *block.shape), svd_solver="covariance_eigh").fit(block)
    return block @ pca.components_.T

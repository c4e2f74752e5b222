"""Each word's own valence and arousal, calibrated on the Glasgow norms.

1. The model-labelled words, which are rarer than Glasgow's, are brought to Glasgow's scale.
2. Kernel ridge regression learns both from the words' features, and rates the rest.
3. An inflected form moves halfway to its lemma: "wept" towards "weep".
"""

from collections.abc import Sequence

import numpy as np
from sklearn.kernel_ridge import KernelRidge
from sklearn.utils import gen_batches

from spacy_sentiart.affect.model import RESERVED

from ..datasets import labels, ratings
from ..datasets.ratings import Rated
from .features import WordFeatures, standardise

# Chosen by cross-validation on the Glasgow words.
BLOCK_SHARES = {"vectors": 0.45, "encoded": 0.33, "glosses": 0.22}
GAMMA, ALPHA = 1.0, 0.2
LABEL_WEIGHT = 0.5
# The share of its lemma's value in that of an inflected form.
LEMMA_SHARE = 0.5
CHUNK = 10_000


def _rows_and_values(rated: Sequence[Rated], row: dict[str, int]) -> tuple[list[int], np.ndarray]:
    known = [word for word in rated if word.text in row]
    values = np.array([(word.valence, word.arousal) for word in known], np.float32)
    return [row[word.text] for word in known], values.reshape(-1, 2)


def _regress(
    inputs: np.ndarray, values: np.ndarray, weights: np.ndarray, wanted: np.ndarray
) -> np.ndarray:
    mean = values.mean(0)
    model = KernelRidge(kernel="rbf", gamma=GAMMA, alpha=ALPHA).fit(inputs, values - mean, weights)
    return mean + np.vstack([model.predict(wanted[at]) for at in gen_batches(len(wanted), CHUNK)])


def on_scale_of(guesses: np.ndarray, labelled: np.ndarray) -> np.ndarray:
    """Labels of valence and arousal, moved to the scale on which the same words were guessed."""
    # Guesses lie nearer the middle than the truth does, by about their correlation with it.
    agreement = np.diag(np.corrcoef(guesses.T, labelled.T), 2).clip(0.5)
    scale = guesses.std(0) / agreement / labelled.std(0)
    return (guesses.mean(0) + scale * (labelled - labelled.mean(0))).astype(np.float32)


def word_norms(words: Sequence[str], features: WordFeatures) -> np.ndarray:
    """People's ratings where there are some, and kernel regression elsewhere."""
    row = {word: i for i, word in enumerate(words)}
    rated_rows, rated = _rows_and_values(ratings.glasgow(), row)
    labelled_rows, labelled = _rows_and_values(labels.words(), row)
    inputs = np.hstack(
        [standardise(getattr(features, name)) * share**0.5 for name, share in BLOCK_SHARES.items()]
    )
    guesses = _regress(inputs[rated_rows], rated, np.ones(len(rated)), inputs[labelled_rows])
    labelled = on_scale_of(guesses, labelled)

    weights = np.repeat(np.array([1, LABEL_WEIGHT], np.float32), [len(rated), len(labelled)])
    known = np.vstack([rated, labelled])
    norms = _regress(inputs[rated_rows + labelled_rows], known, weights, inputs)
    norms[rated_rows] = rated
    norms += LEMMA_SHARE * (norms[features.lemma_rows] - norms)
    norms[rated_rows] = rated
    norms[: len(RESERVED)] = np.nan
    return norms.clip((-1, 0), 1)

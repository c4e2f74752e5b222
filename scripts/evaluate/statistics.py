"""Measures of agreement, with bootstrap intervals.

Each measure takes columns with one entry per item. It also takes a stack of resamples of
those columns, and then gives a figure for each, which makes the bootstrap fast.
"""

from collections.abc import Sequence

import numpy as np
from sklearn.metrics import f1_score, roc_auc_score

from spacy_sentiart.ratings.agreement import Measure, interval, pearson

from .results import Estimate


def bootstrap(measure: Measure, *columns: np.ndarray | Sequence) -> Estimate:
    """A measure over paired columns, with its 95% percentile interval."""
    value, low, high = interval(measure, *map(np.asarray, columns))
    return Estimate(value, len(columns[0]), low, high)


def mean(values: np.ndarray) -> np.ndarray:
    """The mean over items: for hits and misses, the accuracy."""
    return values.mean(axis=-1)


def share(parts: np.ndarray, wholes: np.ndarray) -> np.ndarray:
    """The sum of the parts, over that of the wholes."""
    return parts.sum(axis=-1) / wholes.sum(axis=-1)


def r_squared(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """The share of variance that a straight line explains."""
    return pearson(a, b) ** 2


def auc(scores: np.ndarray, is_true: np.ndarray) -> np.ndarray:
    """How often a true case scores above a false one."""
    return np.array(roc_auc_score(is_true.T, scores.T, average=None))


def tally(predicted: np.ndarray, true: np.ndarray) -> tuple[int, int, int]:
    """From two masks: the numbers of hits, of predictions and of true cases."""
    return int((predicted & true).sum()), int(predicted.sum()), int(true.sum())


def pooled_f1(tallies: np.ndarray) -> np.ndarray:
    """F1 from one `tally` per item, for items such as sentences that hold several cases."""
    hits, predicted, true = np.moveaxis(tallies.sum(axis=-2), -1, 0)
    return 2 * hits / np.maximum(predicted + true, 1)


def macro_f1(predicted: np.ndarray, true: np.ndarray) -> np.ndarray:
    """The mean F1 of the true classes. A prediction outside them is a miss."""
    labels = np.unique(true)
    if true.ndim == 1:
        return np.array(f1_score(true, predicted, labels=labels, average="macro", zero_division=0))
    # scikit-learn scores each column apart, so one call for each class covers the whole stack.
    by_class = [
        f1_score(label == true.T, label == predicted.T, average=None, zero_division=0)
        for label in labels
    ]
    return np.mean(by_class, axis=0)

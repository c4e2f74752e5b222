"""Measures of agreement, with bootstrap intervals.

Each measure takes columns with one entry per item. It also takes a stack of resamples of
those columns, and then gives a figure for each, which makes the bootstrap fast.
"""

import warnings
from collections.abc import Callable, Sequence

import numpy as np
from scipy import stats
from sklearn.metrics import f1_score

from .results import Estimate

RESAMPLES = 1000
BATCH = 20

Measure = Callable[..., np.ndarray]


def bootstrap(measure: Measure, *columns: np.ndarray | Sequence) -> Estimate:
    """A measure over paired columns, with its 95% percentile interval."""
    arrays = [np.asarray(column) for column in columns]
    items = np.arange(len(arrays[0]))
    with warnings.catch_warnings(action="ignore", category=stats.DegenerateDataWarning):
        interval = stats.bootstrap(
            (items,),
            lambda chosen, axis: measure(*(array[chosen] for array in arrays)),
            n_resamples=RESAMPLES,
            batch=BATCH,
            method="percentile",
            rng=np.random.default_rng(0),
        ).confidence_interval
    return Estimate(float(measure(*arrays)), len(items), float(interval.low), float(interval.high))


def mean(values: np.ndarray) -> np.ndarray:
    """The mean over items: for hits and misses, the accuracy."""
    return values.mean(axis=-1)


def share(parts: np.ndarray, wholes: np.ndarray) -> np.ndarray:
    """The sum of the parts, over that of the wholes."""
    return parts.sum(axis=-1) / wholes.sum(axis=-1)


def pearson(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Pearson's r, or 0 where either side is constant."""
    with warnings.catch_warnings(action="ignore", category=stats.ConstantInputWarning):
        return np.nan_to_num(stats.pearsonr(a, b, axis=-1).statistic)


def r_squared(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """The share of variance that a straight line explains."""
    return pearson(a, b) ** 2


def spearman(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Spearman's ρ. SciPy's `spearmanr` would correlate every resample with every other."""
    return pearson(stats.rankdata(a, axis=-1), stats.rankdata(b, axis=-1))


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

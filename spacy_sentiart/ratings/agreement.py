"""How well scores agree with ratings, with bootstrap intervals."""

import warnings
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy import stats

RESAMPLES = 1000
BATCH = 20

Measure = Callable[..., np.ndarray]
"""Takes columns with one entry per item, or stacks of their resamples with a figure for each."""


class Interval(NamedTuple):
    """A figure, and its 95% limits."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.3f} [{self.low:.3f}, {self.high:.3f}]"


def interval(measure: Measure, *columns: np.ndarray) -> Interval:
    """A measure over paired columns, with its 95% percentile interval."""
    with warnings.catch_warnings(action="ignore", category=stats.DegenerateDataWarning):
        limits = stats.bootstrap(
            (np.arange(len(columns[0])),),
            lambda chosen, axis: measure(*(column[chosen] for column in columns)),
            n_resamples=RESAMPLES,
            batch=BATCH,
            method="percentile",
            rng=np.random.default_rng(0),
        ).confidence_interval
    return Interval(float(measure(*columns)), float(limits.low), float(limits.high))


def pearson(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Pearson's r, or 0 where either side is constant."""
    with warnings.catch_warnings(action="ignore", category=stats.ConstantInputWarning):
        return np.nan_to_num(stats.pearsonr(a, b, axis=-1).statistic)


def spearman(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Spearman's ρ. SciPy's `spearmanr` would correlate every resample with every other."""
    return pearson(stats.rankdata(a, axis=-1), stats.rankdata(b, axis=-1))


def mean_error(scores: np.ndarray, ratings: np.ndarray) -> np.ndarray:
    """The mean distance of the scores from the ratings."""
    return np.abs(scores - ratings).mean(axis=-1)


def bias(scores: np.ndarray, ratings: np.ndarray) -> np.ndarray:
    """How much higher the scores are than the ratings, on average."""
    return (scores - ratings).mean(axis=-1)

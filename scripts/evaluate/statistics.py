"""Measures of agreement, with bootstrap intervals."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy.stats import rankdata

from spacy_sentiart.affect.dimensions import EMOTIONS

RESAMPLES = 1000
# Alm's high-agreement sentences merge anger and disgust.
ALM_CLASSES = tuple(emotion for emotion in EMOTIONS if emotion != "disgust")


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    n: int

    def __str__(self) -> str:
        return f"{self.value:.3f} [{self.low:.2f}, {self.high:.2f}]"


def bootstrap(measure: Callable[..., float], *columns: np.ndarray) -> Estimate:
    """A measure over paired rows, with its 95% percentile interval."""
    rng = np.random.default_rng(0)
    n = len(columns[0])
    samples = (rng.integers(n, size=n) for _ in range(RESAMPLES))
    values = [measure(*(column[rows] for column in columns)) for rows in samples]
    low, high = np.percentile(values, [2.5, 97.5]).tolist()
    return Estimate(float(measure(*columns)), low, high, n)


def pearson(a: np.ndarray, b: np.ndarray) -> float:
    """0 where either side is constant."""
    return float(np.corrcoef(a, b)[0, 1]) if np.ptp(a) and np.ptp(b) else 0.0


def r_squared(a: np.ndarray, b: np.ndarray) -> float:
    return pearson(a, b) ** 2


def spearman(a: np.ndarray, b: np.ndarray) -> float:
    return pearson(rankdata(a), rankdata(b))


def f1(counts: np.ndarray) -> float:
    """From rows of: hits, predicted, true."""
    hits, predicted, true = counts.sum(0)
    return float(2 * hits / max(predicted + true, 1))


def tally(predicted: np.ndarray, true: np.ndarray) -> np.ndarray:
    return np.column_stack([predicted & true, predicted, true])


def macro_f1(predicted: np.ndarray, true: np.ndarray) -> float:
    return float(np.mean([f1(tally(predicted == c, true == c)) for c in range(len(ALM_CLASSES))]))


def alm_class(emotions: np.ndarray) -> np.ndarray:
    """The index in ALM_CLASSES of each row's strongest emotion; -1 where all are 0."""
    classes = np.array([ALM_CLASSES.index("anger" if e == "disgust" else e) for e in EMOTIONS])
    return np.where(emotions.any(1), classes[emotions.argmax(1)], -1)

"""Small idioms for whole arrays."""

import numpy as np


def has(flags: np.ndarray, wanted: int) -> np.ndarray:
    """Where any of the wanted bits is set."""
    return (flags & wanted) != 0


def behind(values: np.ndarray, steps: int = 1) -> np.ndarray:
    """At each position, the value that many steps earlier; zero before the start."""
    shifted = np.zeros(values.shape, values.dtype)
    shifted[steps:] = values[:-steps]
    return shifted


def ahead(values: np.ndarray, steps: int = 1) -> np.ndarray:
    """At each position, the value that many steps later; zero past the end."""
    shifted = np.zeros(values.shape, values.dtype)
    shifted[:-steps] = values[steps:]
    return shifted


def ranges(starts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """All the ranges start..start+length, joined."""
    return np.repeat(starts - (np.cumsum(lengths) - lengths), lengths) + np.arange(lengths.sum())


def segment_sums(values: np.ndarray, bounds: np.ndarray) -> np.ndarray:
    """Sum the rows between consecutive bounds, which run from 0 to len(values)."""
    sums = np.zeros((len(bounds) - 1, *values.shape[1:]))
    filled = bounds[1:] > bounds[:-1]
    sums[filled] = np.add.reduceat(values, bounds[:-1][filled])
    return sums


def group_sums(group: np.ndarray, values: np.ndarray, count: int) -> np.ndarray:
    """Sum the rows that have the same number in `group`, which is below `count`."""
    sums = [np.bincount(group, column, count) for column in values.T]
    return np.column_stack(sums).astype(float, copy=False)

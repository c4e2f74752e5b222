"""Small array idioms that the rules share."""

import numpy as np


def has(roles: np.ndarray, wanted: int) -> np.ndarray:
    """Where any of the wanted role bits is set."""
    return (roles & wanted) != 0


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


def last_index(mask: np.ndarray) -> np.ndarray:
    """At each position, the latest index up to it where the mask is set, or -1."""
    return np.maximum.accumulate(np.arange(1, len(mask) + 1, dtype=np.int32) * mask) - 1


def since(opener: np.ndarray, closer: np.ndarray) -> np.ndarray:
    """From each opener up to, but without, the next closer."""
    events = opener | closer
    events[:1] = True
    at = np.flatnonzero(events)
    return np.repeat(opener[at], np.append(at[1:], len(opener)) - at)


def until(opener: np.ndarray, closer: np.ndarray) -> np.ndarray:
    """From each opener back to, but without, the previous closer."""
    events = opener | closer
    events[-1:] = True
    at = np.flatnonzero(events)
    return np.repeat(opener[at], at + 1 - behind(at + 1))


def ranges(starts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """All the ranges start..start+length, joined."""
    return np.repeat(starts - (np.cumsum(lengths) - lengths), lengths) + np.arange(lengths.sum())


def segment_sums(values: np.ndarray, bounds: np.ndarray) -> np.ndarray:
    """Sum the rows between consecutive bounds, which run from 0 to len(values)."""
    sums = np.zeros((len(bounds) - 1, *values.shape[1:]))
    filled = bounds[1:] > bounds[:-1]
    sums[filled] = np.add.reduceat(values, bounds[:-1][filled])
    return sums


def factorise(keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The distinct hashes, and each one's index among them: `np.unique` without the sorting."""
    if len(keys) < 1000:
        return np.unique(keys, return_inverse=True)
    table = np.zeros(1 << min(len(keys).bit_length(), 17), keys.dtype)
    slots = keys.view(np.int64) & (len(table) - 1)
    table[slots] = keys
    # Two hashes may want one slot. The loser is sorted after all.
    lost = np.flatnonzero(table[slots] != keys)
    others, place = np.unique(keys[lost], return_inverse=True)
    used = np.zeros(len(table), bool)
    used[slots] = True
    index = (np.cumsum(used, dtype=np.int32) - 1)[slots]
    index[lost] = np.count_nonzero(used) + place
    return np.append(table[used], others), index

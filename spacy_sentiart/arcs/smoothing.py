"""Windows and transforms over a series of segments."""

import numpy as np

DCT_TERMS = 5
# An extreme must stand out from its surroundings by this share of the arc's range.
MIN_PROMINENCE = 0.2


def window_sums(
    lengths: np.ndarray, totals: np.ndarray, at: np.ndarray, width: float, kernel: str = "hann"
) -> np.ndarray:
    """Sum the totals of consecutive segments under a window at each position.

    Each total is spread evenly over its segment, so even one segment gives a curve.
    """
    edges = np.append(0, np.cumsum(lengths)) / lengths.sum()
    rates = totals / lengths[:, None]
    firsts = np.maximum(np.searchsorted(edges, at - width / 2, "right") - 1, 0)
    lasts = np.minimum(np.searchsorted(edges, at + width / 2), len(lengths))
    sums = np.empty((len(at), totals.shape[1]))
    for i, (centre, first, last) in enumerate(zip(at, firsts, lasts, strict=True)):
        angle = 2 * np.pi * np.clip((edges[first : last + 1] - centre) / width, -0.5, 0.5)
        # A segment's weight is the area under the window between its edges.
        area = angle + np.sin(angle) if kernel == "hann" else angle
        weights = np.maximum(np.diff(area), 0)
        # BLAS would round differently from one machine or thread count to the next.
        sums[i] = np.einsum("s,sc->c", weights, rates[first:last])
    return sums


def cosine_transform(values: np.ndarray, terms: int, points: int) -> np.ndarray:
    """Low-pass DCT-II of each column. As in syuzhet, the result grows with len(values) / points."""

    def basis(length: int) -> np.ndarray:
        return np.cos(
            np.pi * np.outer(np.arange(min(terms, len(values))), np.arange(length) + 0.5) / length
        )

    coefficients = np.einsum("ts,sc->tc", basis(len(values)), values)
    coefficients[0] /= 2
    return np.einsum("tp,tc->pc", basis(points), coefficients) * 2 / points


def correlation(one: np.ndarray, other: np.ndarray) -> float:
    """Pearson's r where both are known. NaN if either is flat."""
    known = np.isfinite(one) & np.isfinite(other)
    if known.sum() < 3 or min(np.ptp(one[known]), np.ptp(other[known])) < 1e-9:
        return float("nan")
    return float(np.corrcoef(one[known], other[known])[0, 1])


def turning_points(values: np.ndarray, least: float = 0) -> list[tuple[int, int]]:
    """Steps and signs, alternating, with no swing under MIN_PROMINENCE of the range, or `least`."""
    steps = np.flatnonzero(np.isfinite(values)).tolist()
    if not steps or (swing := MIN_PROMINENCE * np.ptp(values[steps])) < 1e-9:
        return []
    found, sign, swing = [], 0, max(swing, least)
    high = low = steps[0]
    for step in steps:
        if values[step] > values[high]:
            high = step
        if values[step] < values[low]:
            low = step
        if sign >= 0 and values[step] < values[high] - swing:
            found.append((high, 1))
            sign, low = -1, step
        elif sign <= 0 and values[step] > values[low] + swing:
            found.append((low, -1))
            sign, high = 1, step
    return [*found, (high, 1) if sign > 0 else (low, -1)] if found else []

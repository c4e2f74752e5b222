"""How far an arc can be trusted: bands, a test against shuffled text, and the nearest shape.

1. The text is cut into 40 blocks of equal length, each with its mean. Neighbouring sentences
   resemble each other, so shuffling single sentences would find a shape in almost any book.
2. Neighbouring blocks still share a scene, and in a short text several do. `_carry_over` gives
   independent blocks as much likeness as scenes of ten sentences would.
3. The bands come from a bootstrap: the blocks' residuals from a smooth fit are resampled, carried
   over, and smoothed as the arc is.
4. The p-value comes from a permutation test: it is the share of block orders whose arc, carried
   over, keeps at least as much of the blocks' variance as the real one.
5. The nearest shape is the cosine with which the arc correlates best. It is named only if the
   p-value is at most .05.

An arc that falls and then rises is nearest to "man in a hole". If 19 of the 999 shuffles vary as
much, p = (19 + 1) / 1000 = .02, and the arc gets that name.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from .arc import VALENCE, ArcSettings, EmotionArc, Signal, smooth
from .smoothing import correlation

BLOCKS = 40
MIN_BLOCKS = 10
RESAMPLES = 999
# The sentences of a scene, and the least share of their variance that its mood is taken to explain.
# In novels, neighbouring sentences correlate at about 0.2, and those ten apart at 0.05.
SCENE_SENTENCES, MIN_MOOD_SHARE = 10, 0.3
SIGNIFICANCE_LEVEL = 0.05
# A shape is one of the whole text, so none is named where much of that has no scores.
MAX_UNREAD_SHARE, MIN_READ_IN_BLOCK = 0.25, 0.05
NO_SHAPE = "no clear shape"
# Reagan et al. 2016 found these as the first three modes of their corpus, and their inverses.
# Each is a cosine: its number of half periods, and its sign.
SHAPES = {
    "rags to riches": (1, -1),
    "tragedy": (1, 1),
    "man in a hole": (2, 1),
    "Icarus": (2, -1),
    "Cinderella": (3, -1),
    "Oedipus": (3, 1),
}


class Shape(NamedTuple):
    """Which of the six basic shapes an arc has."""

    name: str
    """The nearest shape, or "no clear shape" if shuffled text does as well."""
    nearest: str | None
    """The nearest shape whatever the p-value, or None for a flat arc."""
    correlation: float
    """Between the arc and the nearest shape."""
    p_value: float


@lru_cache(maxsize=8)
def _block_smoother(count: int, window: float, settings: ArcSettings) -> np.ndarray:
    """The matrix that smooths `count` blocks into an arc. Books of a corpus share it."""
    return smooth(Signal(np.ones(count), np.eye(count), np.ones((count, count)), window), settings)


@cache
def _shuffles(count: int) -> np.ndarray:
    """A row for each random order of `count` blocks."""
    return np.random.default_rng(0).permuted(np.tile(np.arange(count), (RESAMPLES, 1)), axis=1)


def _blocks(
    signal: Signal, settings: ArcSettings, name: str
) -> tuple[np.ndarray, np.ndarray] | None:
    """Each block's value, and the matrix that smooths blocks into the arc."""
    column = signal.names.index(name)
    count = min(BLOCKS, int(np.count_nonzero(signal.divisors[:, VALENCE])))
    if count < MIN_BLOCKS or not signal.divisors[:, column].any():
        return None
    edges = np.append(0, np.cumsum(signal.lengths))
    cuts = np.linspace(0, signal.lengths.sum(), count + 1)
    totals, divisors = (
        np.diff(np.interp(cuts, edges, np.append(0, np.cumsum(table[:, column]))))
        for table in (signal.totals, signal.divisors)
    )
    values = np.full(count, totals.sum() / divisors.sum())
    np.divide(totals, divisors, out=values, where=divisors > 1e-9)
    to_arc = _block_smoother(count, signal.window, settings)
    if settings.kernel == "dct":
        to_arc = to_arc * (len(signal.lengths) / count)
    return values, to_arc


def _likeness(count: int, reach: float) -> np.ndarray:
    """The covariances of `count` blocks, where likeness fades evenly to 0 within `reach` blocks."""
    lengths = np.abs(np.arange(-1, count + 1))
    # The variance of a sum over each length, whose second differences are the covariances.
    variances = np.where(
        lengths < reach, lengths**2 - lengths**3 / (3 * reach), reach * lengths - reach**2 / 3
    )
    numbers = np.arange(count)
    return (np.diff(variances, 2) / 2)[np.abs(numbers[:, None] - numbers)]


def _carry_over(signal: Signal, name: str, count: int) -> np.ndarray:
    """The matrix that makes `count` independent blocks as alike as this text's scenes would."""
    column = signal.names.index(name)
    known = signal.divisors[:, column] > 0
    values = signal.totals[known, column] / signal.divisors[known, column]
    # A short text shows its neighbours' likeness only roughly, so a standard error is added.
    shown = np.nan_to_num(correlation(values[1:], values[:-1])) + 1 / np.sqrt(len(values))
    mood = np.clip(shown, MIN_MOOD_SHARE, 1)
    # A word lies in a long sentence more often than in a short one.
    sentence = count * np.sum(signal.lengths**2.0) / signal.lengths.sum() ** 2.0
    scene = SCENE_SENTENCES * count / len(signal.lengths)
    likeness = (1 - mood) * _likeness(count, sentence) + mood * _likeness(count, scene)
    return np.linalg.cholesky(likeness / likeness[0, 0])


def band_margins(signal: Signal, settings: ArcSettings, name: str, level: float) -> np.ndarray:
    """Half the width of the band around the series `name`, at each step.

    `level` is the confidence level, such as 0.95.
    """
    blocks = _blocks(signal, settings, name)
    if blocks is None:
        return np.full(settings.steps, np.nan)
    values, to_arc = blocks
    # Residuals come from a fit of the usual width, whatever window the arc itself has.
    usual = ArcSettings(steps=len(values))
    to_residuals = np.eye(len(values)) - _block_smoother(len(values), usual.window, usual)
    # A fit absorbs part of the noise, which this puts back.
    carry_over = _carry_over(signal, name, len(values))
    residuals = to_residuals @ values / np.sqrt(((to_residuals @ carry_over) ** 2).sum(1))
    rng = np.random.default_rng(0)
    noise = rng.choice(residuals - residuals.mean(), (len(values), RESAMPLES))
    # Each resample is scaled by its own spread, since the true spread is not known either.
    noise *= residuals.std() / np.maximum(rng.choice(residuals, noise.shape).std(0), 1e-12)
    return np.quantile(np.abs(to_arc @ carry_over @ noise), level, axis=1)


def _unread_share(signal: Signal) -> float:
    """The share of the text that lies in blocks with hardly a scored sentence."""
    block = (np.cumsum(signal.lengths) - signal.lengths) * BLOCKS // signal.lengths.sum()
    scored = signal.lengths * (signal.divisors[:, VALENCE] > 0)
    lengths, read = (np.bincount(block.astype(int), sizes) for sizes in (signal.lengths, scored))
    return float(lengths[read < MIN_READ_IN_BLOCK * lengths].sum() / lengths.sum())


def shuffle_p_value(signal: Signal, settings: ArcSettings, name: str) -> float:
    """How often the text in shuffled blocks gives an arc that moves as much."""
    blocks = _blocks(signal, settings, name)
    if blocks is None or np.ptp(blocks[0]) < 1e-9 or _unread_share(signal) > MAX_UNREAD_SHARE:
        return 1.0
    values, to_arc = blocks
    values = values - values.mean()
    shuffled = values[_shuffles(len(values))] @ _carry_over(signal, name, len(values)).T
    kept = (shuffled @ to_arc.T).var(1) / shuffled.var(1)
    as_varied = kept >= (to_arc @ values).var() / values.var()
    return float((1 + as_varied.sum()) / (1 + RESAMPLES))


def name_shape(arc: EmotionArc, name: str, p_value: float) -> Shape:
    """The shape of the series `name`, given its `shuffle_p_value`."""
    fits = {
        shape: correlation(arc[name], sign * np.cos(np.pi * halves * arc.position))
        for shape, (halves, sign) in SHAPES.items()
    }
    nearest = max(fits, key=fits.__getitem__)
    if np.isnan(fits[nearest]):
        return Shape(NO_SHAPE, None, fits[nearest], p_value)
    return Shape(
        nearest if p_value <= SIGNIFICANCE_LEVEL else NO_SHAPE, nearest, fits[nearest], p_value
    )

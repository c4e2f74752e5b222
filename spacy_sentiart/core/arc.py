"""Smoothing sentence scores into an emotion arc."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from ..errors import SentiArtError
from . import passages
from .dimensions import EMOTIONS

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from pandas import DataFrame

AFFECT = ("valence", "arousal", "emotion_potential")
SERIES = (*EMOTIONS, *AFFECT)
MAX_STEPS = 10_000
POINTS_PER_AVERAGED_STEP = 8


@dataclass(frozen=True, kw_only=True)
class ArcSettings:
    steps: int = 50
    window: float = 1 / 5
    """The width of the Hann window, as a share of the text."""
    unit: str = "word"
    """What measures position and rates: "word" or "sentence"."""
    count_negated: bool = False
    average_steps: bool = False
    """Average the smoothed curve over each step, instead of reading it at the middle."""


PRESETS = {
    "default": ArcSettings(),
    # Samothrakis & Fasli 2015, "Emotional sentence annotation helps predict fiction genre".
    "samothrakis2015": ArcSettings(
        window=1 / 3, unit="sentence", count_negated=True, average_steps=True
    ),
}


def arc_settings(preset: str, steps: int | None, window: float | None) -> ArcSettings:
    """A preset, with the steps and window replaced where they are given."""
    if preset not in PRESETS:
        raise SentiArtError(f"arc_preset must be one of {', '.join(PRESETS)}, not {preset!r}.")
    settings = PRESETS[preset]
    if steps is not None:
        if not 2 <= steps <= MAX_STEPS:
            raise SentiArtError(f"arc_steps must be from 2 to {MAX_STEPS}, not {steps}.")
        settings = replace(settings, steps=int(steps))
    if window is not None:
        if not 0 < window <= 1:
            raise SentiArtError(
                f"arc_window is a share of the text, above 0 and at most 1, not {window}."
            )
        settings = replace(settings, window=float(window))
    return settings


@dataclass(frozen=True, eq=False)
class EmotionArc(Mapping[str, np.ndarray]):
    """Series over the course of a text, by name. A step with no known word is NaN."""

    position: np.ndarray
    """The middle of each step, from 0 at the start of the text to 1 at its end."""
    series: dict[str, np.ndarray]
    settings: ArcSettings

    def __getitem__(self, name: str) -> np.ndarray:
        return self.series[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.series)

    def __len__(self) -> int:
        return len(self.series)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, EmotionArc)
            and self.settings == other.settings
            and all(np.array_equal(self[name], other[name], equal_nan=True) for name in self)
        )

    def to_frame(self) -> "DataFrame":
        """One row per step: the position, then every series."""
        import pandas

        return pandas.DataFrame({"position": self.position, **self.series})

    def plot(self, *names: str, ax: "Axes | None" = None) -> "Axes":
        """Draw the named series, or the six emotions."""
        from .lines import plot_lines

        series = {name: self[name] for name in names or EMOTIONS}
        return plot_lines(self.position, series, self.settings.unit, ax)


def hann_sums(lengths: np.ndarray, totals: np.ndarray, at: np.ndarray, width: float) -> np.ndarray:
    """Sum the totals of consecutive segments under a Hann window at each position.

    Each total is spread evenly over its segment, so even one segment gives a curve.
    """
    edges = np.append(0, np.cumsum(lengths)) / lengths.sum()
    rates = totals / lengths[:, None]
    firsts = np.maximum(np.searchsorted(edges, at - width / 2, "right") - 1, 0)
    lasts = np.minimum(np.searchsorted(edges, at + width / 2), len(lengths))
    sums = np.empty((len(at), totals.shape[1]))
    for i, (centre, first, last) in enumerate(zip(at, firsts, lasts, strict=True)):
        angle = 2 * np.pi * np.clip((edges[first : last + 1] - centre) / width, -0.5, 0.5)
        weights = np.maximum(np.diff(angle + np.sin(angle)), 0)
        # BLAS would round differently from one machine or thread count to the next.
        sums[i] = np.einsum("s,sc->c", weights, rates[first:last])
    return sums


def build_arc(sentences: np.ndarray, settings: ArcSettings) -> EmotionArc:
    """Smooth sentence summaries. Dividing by the text under the window avoids edge sag."""
    steps = settings.steps
    values = np.full((steps, len(SERIES)), np.nan)
    sentences = sentences[sentences[:, passages.N_WORDS] > 0]
    if len(sentences):
        lengths, known = sentences[:, passages.N_WORDS], sentences[:, passages.N_KNOWN]
        if settings.unit == "sentence":
            lengths, known = np.ones(len(lengths)), np.sign(known)
        counts = sentences[:, passages.COUNTS]
        if settings.count_negated:
            counts = counts + sentences[:, passages.NEGATED_COUNTS]
        affect = sentences[:, [passages.MEANS.index(name) for name in AFFECT]] * known[:, None]
        points = steps * (POINTS_PER_AVERAGED_STEP if settings.average_steps else 1)
        totals = np.column_stack([counts, affect, lengths, known])
        sums = hann_sums(lengths, totals, (np.arange(points) + 0.5) / points, settings.window)
        divisors = sums[:, [-2] * len(EMOTIONS) + [-1] * len(AFFECT)]
        divisors[sums[:, -1] == 0] = np.nan
        smooth = np.ma.masked_invalid(sums[:, :-2] / divisors)
        values = smooth.reshape(steps, -1, len(SERIES)).mean(1).filled(np.nan)
    position = (np.arange(steps) + 0.5) / steps
    return EmotionArc(position, dict(zip(SERIES, values.T.copy(), strict=True)), settings)

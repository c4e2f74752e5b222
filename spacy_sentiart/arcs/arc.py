"""Smoothing sentence scores into an emotion arc.

1. `make_signal` gives each sentence a length and, per series, a total and a divisor: a score
   times the known words over the known words, or counted emotion words over the length.
2. `smooth` centres a window on each step, and sums the totals and the divisors under it.
3. The one divided by the other is the step's value. So the arc does not sag at the ends of the
   text, where part of the window is empty.

With the defaults, a book of 100,000 words gets 50 steps. The 25th is a weighted mean of words
39,000 to 59,000, in which those in the middle count most.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ..affect.dimensions import AFFECT, EMOTIONS
from ..affect.model import AffectModel
from ..affect.passages import Summaries
from ..errors import SentiArtError
from .smoothing import DCT_TERMS, correlation, cosine_transform, window_sums

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from pandas import DataFrame

SERIES = (*EMOTIONS, *AFFECT)
VALENCE = SERIES.index("valence")
POINTS_PER_AVERAGED_STEP = 8
MAX_STEPS = 10_000
GRADED, COUNTS = "graded", "counts"


@dataclass(frozen=True, kw_only=True)
class ArcSettings:
    """What an arc measures, and how it is smoothed."""

    steps: int = 50
    """The number of points in the arc."""
    window: float = 1 / 5
    """The width of the window, as a share of the text."""
    unit: str = "word"
    """What measures position and rates: "word" or "sentence"."""
    emotions: str | None = None
    """What the six emotion series hold: "graded" emotions, or "counts" of emotion words.
    None leaves the choice to `for_model`."""
    count_negated: bool = False
    """Whether "not afraid" counts towards fear, where emotion words are counted."""
    average_steps: bool = False
    """Average the smoothed curve over each step, instead of reading it at the middle."""
    kernel: str = "hann"
    """Or "flat", a window that stays inside the text, or "dct", a low-pass cosine transform."""
    window_words: int = 0
    """If set, the window's width in words, up to half the text."""

    @property
    def is_graded(self) -> bool:
        """Whether the six emotion series hold graded emotions."""
        return self.emotions == GRADED

    @property
    def emotion_label(self) -> str:
        """What the six emotion series measure, for an axis."""
        return "Graded emotion" if self.is_graded else f"Emotion words per {self.unit}"

    @property
    def method(self) -> str:
        """The smoothing, in words."""
        if self.kernel == "dct":
            return f"a cosine transform with {DCT_TERMS} terms"
        kind = "Hann" if self.kernel == "hann" else "flat"
        if self.window_words:
            return f"a {kind} window of {self.window_words:,} words, or half a shorter text"
        return f"a {kind} window over {self.window:.0%} of the {self.unit}s"

    def shown_scale(self, name: str) -> int:
        """What reports multiply the series `name` by: they count emotion words per thousand."""
        return 1000 if name in EMOTIONS and not self.is_graded and self.unit == "word" else 1

    def shown_level(self, passages: Any, name: str, sentences: Any) -> Any:
        """The value of a series in some passages, as reports show it.

        `passages` has the columns of a table of books or chapters, and `sentences` counts theirs.
        """
        if name not in EMOTIONS or self.is_graded:
            return passages[name]
        counts = passages[f"{name}_count"] + self.count_negated * passages[f"{name}_negated"]
        words = passages["words"] - passages.get("other_language_words", 0)
        lengths = words if self.unit == "word" else sentences
        return self.shown_scale(name) * counts / np.where(lengths > 0, lengths, np.nan)

    @property
    def shown_emotion_label(self) -> str:
        """The `emotion_label` for reports."""
        is_scaled = self.shown_scale(EMOTIONS[0]) > 1
        return "Emotion words per thousand words" if is_scaled else self.emotion_label

    def for_model(self, model: AffectModel, has_emotion_lexicon: bool) -> "ArcSettings":
        """These settings, with `emotions` chosen if it was left open.

        Graded emotions agree better with readers. But a model that only averages its words was
        never fitted to readers, and a user's emotion words show in the counts alone.
        `has_emotion_lexicon` says whether the user gave such words apart from the model.
        """
        if self.emotions is not None:
            return self
        if model.averages or has_emotion_lexicon or model.meta.get("emotion_words"):
            return replace(self, emotions=COUNTS)
        return replace(self, emotions=GRADED)


PRESETS = {
    "default": ArcSettings(),
    # Samothrakis & Fasli 2015, "Emotional sentence annotation helps predict fiction genre".
    "samothrakis2015": ArcSettings(
        window=1 / 3, unit="sentence", emotions=COUNTS, count_negated=True, average_steps=True
    ),
    # get_dct_transform of Jockers's syuzhet, with its defaults.
    "syuzhet": ArcSettings(steps=100, unit="sentence", kernel="dct"),
    # Reagan et al. 2016, "The emotional arcs of stories are dominated by six basic shapes".
    "reagan2016": ArcSettings(steps=200, kernel="flat", window_words=10_000),
}


def arc_settings(
    preset: str, steps: int | None, window: float | None, emotions: str | None
) -> ArcSettings:
    """A preset, with the steps, window and emotions replaced where they are given."""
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
        if settings.kernel == "dct":
            raise SentiArtError("The syuzhet preset has no window.")
        settings = replace(settings, window=float(window), window_words=0)
    if emotions is not None:
        if emotions not in (GRADED, COUNTS):
            raise SentiArtError(f"arc_emotions must be {GRADED} or {COUNTS}, not {emotions!r}.")
        settings = replace(settings, emotions=emotions)
    return settings


def check_level(level: float) -> None:
    """Raise unless this can be the confidence level of a band."""
    if not 0 < level < 1:
        raise SentiArtError(f"level must be between 0 and 1, not {level}.")


@dataclass(frozen=True, eq=False, repr=False)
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

    def __repr__(self) -> str:
        return f"EmotionArc({len(self.position)} steps of {', '.join(self)})"

    def __len__(self) -> int:
        return len(self.series)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, EmotionArc)
            and self.settings == other.settings
            and all(np.array_equal(self[name], other[name], equal_nan=True) for name in self)
        )

    def _checked(self, name: str) -> str:
        if name not in self:
            raise SentiArtError(f"{name!r} is not one of {', '.join(self)}.")
        return name

    @property
    def added(self) -> list[str]:
        """The names of the dimensions that a user's model adds."""
        return [name for name in self if name not in SERIES]

    def distance(self, other: "EmotionArc", name: str = "valence") -> float:
        """How unlike two shapes are: 1 minus their correlation, so 0 to 2.

        `name` is the series to compare. The `other` arc may have another number of steps.
        """
        return 1 - correlation(self[name], np.interp(self.position, other.position, other[name]))

    def _repr_svg_(self) -> str:
        from .plot import as_svg

        return as_svg(self.plot)

    def to_frame(self) -> "DataFrame":
        """One row per step: the position, then every series."""
        import pandas

        return pandas.DataFrame({"position": self.position, **self.series})

    def plot(self, *names: str, ax: "Axes | None" = None) -> "Axes":
        """Draw the series in `names`, or the six emotions, on `ax` or in a new figure."""
        from .plot import plot_lines

        series = {name: self[name] for name in names or EMOTIONS}
        return plot_lines(self.position, series, self.settings.emotion_label, ax)


class Signal(NamedTuple):
    """The sentences that have words, ready to smooth."""

    lengths: np.ndarray
    """In the arc's unit."""
    totals: np.ndarray
    """One column per series."""
    divisors: np.ndarray
    """What turns totals into rates and means."""
    window: float
    """The width of the window, as a share of the text."""
    names: tuple[str, ...] = SERIES


def make_signal(
    sentences: Summaries,
    settings: ArcSettings,
    chosen: np.ndarray | None = None,
    added: Sequence[str] = (),
) -> Signal:
    """Prepare sentences for smoothing. `added` names the dimensions that their model adds.

    Sentences that the mask `chosen` leaves out keep their place in the text, and weigh nothing.
    """
    used = sentences.words > 0
    lengths, known = sentences.words[used], sentences.known_words[used]
    window = settings.window
    if settings.window_words:
        window = min(settings.window_words / max(lengths.sum(), 1), 0.5)
    if settings.unit == "sentence":
        lengths, known = np.ones(len(lengths)), np.sign(known)
    affect = (getattr(sentences, name) for name in AFFECT)
    totals = np.column_stack([sentences.emotions, *affect, sentences.added])[used]
    is_missing = np.isnan(totals)
    totals[is_missing] = 0
    totals *= known[:, None]
    divisors = known[:, None] * ~is_missing
    if not settings.is_graded:
        counts = sentences.emotion_counts
        if settings.count_negated:
            counts = counts + sentences.negated_emotion_counts
        totals[:, : len(EMOTIONS)] = counts[used]
        divisors[:, : len(EMOTIONS)] = lengths[:, None]
    if chosen is not None:
        totals *= chosen[used, None]
        divisors *= chosen[used, None]
    return Signal(lengths, totals, divisors, window, (*SERIES, *added))


def positions(settings: ArcSettings, window: float, points: int) -> np.ndarray:
    """Where the window is centred for each point, from 0 to 1. `window` is its width."""
    if settings.kernel == "flat":
        return np.linspace(window / 2, 1 - window / 2, points)
    return (np.arange(points) + 0.5) / points


@np.errstate(invalid="ignore")
def smooth(signal: Signal, settings: ArcSettings) -> np.ndarray:
    """One row per step. Dividing by the text under the window is what avoids edge sag."""
    lengths, totals, divisors, window, _ = signal
    steps, columns = settings.steps, totals.shape[1]
    if not divisors[:, VALENCE].any():
        return np.full((steps, columns), np.nan)
    if settings.kernel == "dct":
        means = totals.sum(0) / divisors.sum(0)
        values = np.where(divisors > 0, totals / np.maximum(divisors, 1e-12), means)
        return cosine_transform(values, DCT_TERMS, steps)
    points = steps * POINTS_PER_AVERAGED_STEP if settings.average_steps else steps
    at = positions(settings, window, points)
    sums = window_sums(lengths, np.hstack([totals, divisors]), at, window, settings.kernel)
    sums[sums[:, columns + VALENCE] == 0] = np.nan
    rates = np.ma.masked_invalid(sums[:, :columns] / sums[:, columns:])
    return rates.reshape(steps, -1, columns).mean(1).filled(np.nan)


def build_arc(signal: Signal, settings: ArcSettings) -> EmotionArc:
    """Smooth a signal into an arc."""
    series = dict(zip(signal.names, smooth(signal, settings).T.copy(), strict=True))
    return EmotionArc(positions(settings, signal.window, settings.steps), series, settings)

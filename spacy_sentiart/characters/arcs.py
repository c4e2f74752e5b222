"""Arcs of characters and of relations, which rest on passages scattered through a book.

1. Each passage has a value, and each sentence a weight, which is 0 for most.
2. A step is the sum of the values under its window, over the sum of the weights. Its steps and
   its window are those of the book's own arc.
3. The mean of the whole book counts as some more weight, which steadies a step with few passages.
4. The band comes from how much the stretches of text under the window differ. Passages of one
   scene are alike, so single passages would make it too narrow.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from statistics import NormalDist
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from spacy.tokens import Doc, Span

from ..affect.dimensions import EMOTIONS
from ..arcs.arc import COUNTS, ArcSettings, EmotionArc, check_level, positions
from ..arcs.smoothing import turning_points, window_sums
from ..doc.arc import DRIVING_WORDS, Extreme
from ..doc.scores import Scores
from ..doc.shifts import Shift
from ..files.csv_output import one_line
from .events.labels import FEELINGS
from .passages import sentence_numbers, span_at

if TYPE_CHECKING:
    from matplotlib.axes import Axes

STRETCHES_PER_WINDOW = 40
# The level of a band that is two standard errors wide, and the share of it that a turn must swing.
ONE_ERROR, MIN_SWING = 0.68, 0.75


class Series(NamedTuple):
    """What one line of an arc is smoothed from."""

    places: np.ndarray
    """The offsets of each passage."""
    values: np.ndarray
    weights: np.ndarray
    """Per sentence of the book."""
    prior: float
    """What the mean weighs at each step."""
    least: float
    """With less weight under the window, a step is NaN."""
    mean: float | None = None
    """By default, that of the values."""
    are_events: np.ndarray | bool = True
    """Per passage. A turning point is shown by events, where it has any."""


class ArcPassage(NamedTuple):
    """A stretch of text that went into an arc."""

    span: Span
    position: float
    value: float


def _lengths(doc: Doc) -> np.ndarray:
    return np.maximum(Scores(doc).sentences.words, 1)


def _hann(distances: np.ndarray) -> np.ndarray:
    """The window's weights, at distances that are shares of its width."""
    return np.cos(np.pi * distances) ** 2 * (np.abs(distances) < 0.5)


def _limited(values: np.ndarray, name: str) -> np.ndarray:
    return values.clip(-1, 1) if name == "valence" else values.clip(0)


@dataclass(frozen=True, eq=False, repr=False)
class EvidenceArc(EmotionArc):
    """The arc of a character or of a relation, which can go back to its passages."""

    doc: Doc
    sources: Mapping[str, Series]
    title: str

    def __getitem__(self, name: str) -> np.ndarray:
        if name not in self.series:
            raise KeyError(f"{name!r} is not one of {', '.join(self)}.")
        return self.series[name]

    @property
    def added(self) -> list[str]:
        """None: the dimensions that a user's model adds are in the book's arc alone."""
        return []

    @cached_property
    def _sentence_positions(self) -> np.ndarray:
        lengths = _lengths(self.doc)
        return (np.cumsum(lengths) - lengths / 2) / lengths.sum()

    def bands(self, name: str = "valence", level: float = 0.95) -> tuple[np.ndarray, np.ndarray]:
        """The lower and upper pointwise confidence limits of the series `name`, at this `level`."""
        check_level(level)
        source, window = self.sources[self._checked(name)], self.settings.window
        count = min(round(STRETCHES_PER_WINDOW / window), len(source.weights))
        stretch = (self._sentence_positions * count).astype(int)
        of_passages = stretch[sentence_numbers(self.doc, source.places[:, 0])]
        sums = np.bincount(of_passages, source.values, count)
        weights = np.bincount(stretch, source.weights, count)
        distances = ((np.arange(count) + 0.5) / count - self.position[:, None]) / window
        hann = _hann(distances)
        variance = ((hann * (sums - self[name][:, None] * weights)) ** 2).sum(1)
        # Two passages' worth more, so that a window with few, or none, does not look certain.
        variance += 2 * (np.mean(source.values**2) if len(source.values) else 1)
        errors = np.sqrt(variance) / np.maximum(
            (hann * weights).sum(1) + source.prior, source.least
        )
        margins = NormalDist().inv_cdf((1 + level) / 2) * errors
        return _limited(self[name] - margins, name), _limited(self[name] + margins, name)

    def passages(self, name: str = "valence", start: float = 0, end: float = 1) -> list[ArcPassage]:
        """Those of the series `name` in order, from the position `start` to `end`."""
        source = self.sources[self._checked(name)]
        at = self._sentence_positions[sentence_numbers(self.doc, source.places[:, 0])]
        chosen = np.flatnonzero((at >= start) & (at <= end))
        return [
            ArcPassage(
                span_at(self.doc, *source.places[i].tolist()), at.item(i), source.values.item(i)
            )
            for i in chosen[np.argsort(source.places[chosen, 0], kind="stable")].tolist()
        ]

    def _nearness(self, step: int) -> np.ndarray:
        """Per sentence: a window half as wide as the arc's, in which a turn must show."""
        distances = self._sentence_positions - self.position[step]
        return _hann(2 * distances / self.settings.window)

    def _extreme(self, name: str, step: int, sign: int) -> Extreme:
        source, nearness = self.sources[name], self._nearness(step)
        sentences = sentence_numbers(self.doc, source.places[:, 0])
        pulls = np.maximum(sign * source.values * nearness[sentences], 0)
        if (pulls * source.are_events).any():
            pulls = pulls * source.are_events
        drivers = np.argsort(-pulls, kind="stable")[: min(DRIVING_WORDS, np.count_nonzero(pulls))]
        phrases = [
            one_line(span_at(self.doc, *place).text) for place in source.places[drivers].tolist()
        ]
        by_phrase = dict(zip(phrases, source.values[drivers].tolist(), strict=True))
        words = [Shift(phrase, value) for phrase, value in by_phrase.items()]
        # Where nothing pulls, as in a trough of fear, the passage only shows the place.
        best = int(np.argmax(np.bincount(sentences, pulls) if words else nearness * source.weights))
        kind = "peak" if sign > 0 else "trough"
        passage = Scores(self.doc).sentence_span(best, best + 1)
        return Extreme(kind, self.position.item(step), self[name].item(step), passage, words)

    def extremes(self, name: str = "valence") -> list[Extreme]:
        """The peaks and troughs of `name` in order, where it swings by more than its error."""
        source, (low, high) = self.sources[self._checked(name)], self.bands(name, ONE_ERROR)
        widths = (high - low)[~np.isnan(low)]
        least = np.quantile(widths, 0.25) * MIN_SWING if len(widths) else 0
        # At the edge of a scene an arc only drifts back to its mean, which is no turn.
        support = np.array([self._nearness(step) @ source.weights for step in range(len(low))])
        values = np.where(support >= max(source.least, source.prior / 4), self[name], np.nan)
        return [self._extreme(name, *point) for point in turning_points(values, least)]

    def plot(self, *names: str, ax: "Axes | None" = None) -> "Axes":
        """Draw the series in `names`, or the six emotions, on `ax`. One alone gets its band."""
        from ..arcs.plot import plot_lines

        names = names or (EMOTIONS if EMOTIONS[0] in self else tuple(self))
        series = {name: self[self._checked(name)] for name in names}
        ax = plot_lines(self.position, series, "Feelings per sentence", ax, FEELINGS)
        if len(names) == 1:
            colour = ax.lines[-1].get_color()
            ax.fill_between(
                self.position, *self.bands(names[0]), color=colour, alpha=0.15, linewidth=0
            )
            ax.autoscale(axis="y")
        if "valence" in names:
            ax.axhline(0, color="#666666", linewidth=0.8)
        ax.set_title(self.title, parse_math=False)
        return ax


def evidence_arc(doc: Doc, sources: Mapping[str, Series], title: str) -> EvidenceArc:
    """Smooth each series. The `title` says whose they are."""
    of_book, lengths = Scores(doc).arc_settings, _lengths(doc)
    settings = ArcSettings(steps=of_book.steps, window=of_book.window, emotions=COUNTS)
    position, columns = positions(settings, settings.window, settings.steps), []
    for source in sources.values():
        sentences = sentence_numbers(doc, source.places[:, 0])
        columns += [np.bincount(sentences, source.values, len(lengths)), source.weights]
    # Most sentences hold nothing, and each run of those is smoothed as one.
    filled = np.flatnonzero(np.any(columns, 0))
    runs = np.unique(np.concatenate([[0], filled, filled + 1]).clip(max=len(lengths) - 1))
    totals = np.column_stack([np.add.reduceat(column, runs) for column in (*columns, lengths)])
    under = window_sums(totals[:, -1], totals, position, settings.window)
    # So scaled, a passage at the middle of the window counts once.
    smoothed = under[:, :-1] * lengths.sum() * settings.window / (4 * np.pi)
    # At the ends of the book, part of the window is empty.
    least_share = under[:, -1] / (2 * np.pi)
    series = {}
    for (name, source), sums, weights in zip(
        sources.items(), smoothed.T[::2], smoothed.T[1::2], strict=True
    ):
        mean = source.mean
        if mean is None:
            mean = source.values.sum() / max(source.weights.sum(), 1)
        divisors = np.where(weights >= source.least * least_share, weights + source.prior, np.nan)
        series[name] = _limited((sums + source.prior * mean) / divisors, name)
    return EvidenceArc(position, series, settings, doc, sources, title)

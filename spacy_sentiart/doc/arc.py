"""`doc._.emotion_arc`: an arc that can show its passages."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from spacy.tokens import Doc, Span

from ..arcs.arc import SERIES, build_arc, make_signal
from ..arcs.smoothing import turning_points
from ..arcs.text_arc import TextArc
from .divisions import is_dialogue
from .frames import chapter_table
from .scores import Scores
from .shifts import Shift, WordShares
from .text_scores import TextScores

if TYPE_CHECKING:
    from pandas import DataFrame

PASSAGE_SENTENCES = 5
DRIVING_WORDS = 8


class Extreme(NamedTuple):
    """A peak or a trough of an arc, with the text behind it."""

    kind: str
    """Either "peak" or "trough"."""
    position: float
    value: float
    passage: Span
    """The few sentences near it that go furthest in its direction."""
    words: list[Shift]
    """The words that most set its stretch of text apart from the whole."""


@dataclass(frozen=True, eq=False, repr=False)
class DocArc(TextArc):
    """The arc of a Doc, which can go back to its sentences."""

    doc: Doc

    def extremes(self, name: str = "valence") -> list[Extreme]:
        """The peaks and troughs of `name`, valence or an emotion, in the order of the text."""
        shares = WordShares(self.doc, name)
        scores, whole, signal = shares.scores, shares.array(self.doc), self.signal
        numbers = np.flatnonzero(scores.sentences.words > 0)
        column = SERIES.index(name)
        totals, divisors = signal.totals[:, column], signal.divisors[:, column]
        is_word = np.array([word not in ("!", "?") for word in shares.words], bool)
        found = []
        for step, sign in turning_points(self[name]):
            ends = np.cumsum(signal.lengths) / signal.lengths.sum()
            at = self.position[step] + np.array([-1, 1]) * signal.window / 4
            first, last = np.minimum(ends.searchsorted(at), len(ends) - 1) + np.array([0, 1])
            mean = totals.sum() / divisors.sum()
            excess = sign * (totals[first:last] - mean * divisors[first:last])
            size = min(PASSAGE_SENTENCES, last - first)
            best = first + np.convolve(excess, np.ones(size), "valid").argmax()
            stretch = scores.sentence_span(numbers[first], numbers[last - 1] + 1)
            stretch_shares = shares.array(stretch)
            shifts = stretch_shares - whole
            drives = is_word & (sign * shifts > 0)
            if name == "valence":
                # A word also shifts a stretch by being rare in it, but that shows a reader nothing.
                drives &= sign * stretch_shares > 0
            drivers = np.flatnonzero(drives)
            ranked = drivers[np.argsort(-sign * shifts[drivers], kind="stable")]
            found.append(
                Extreme(
                    "peak" if sign > 0 else "trough",
                    float(self.position[step]),
                    float(self[name][step]),
                    scores.sentence_span(numbers[best], numbers[best + size - 1] + 1),
                    [Shift(shares.words[i], shifts.item(i)) for i in ranked[:DRIVING_WORDS]],
                )
            )
        return found

    @property
    def narration(self) -> "DocArc":
        """The arc of the narration alone, over the positions of the whole text."""
        return emotion_arc(self.doc, ~is_dialogue(self.doc))

    @property
    def dialogue(self) -> "DocArc":
        """The arc of the dialogue alone, over the positions of the whole text."""
        return emotion_arc(self.doc, is_dialogue(self.doc))

    def by_chapter(self) -> "DataFrame":
        """One row per chapter, with no smoothing."""
        import pandas

        return pandas.DataFrame(chapter_table(self.doc).columns)


def text_arc(scores: TextScores, chosen: np.ndarray | None = None) -> TextArc:
    """The arc of a scored text, or of the sentences that the mask `chosen` marks."""
    settings = scores.arc_settings
    signal = make_signal(scores.sentences, settings, chosen, scores.dimensions)
    arc = build_arc(signal, settings)
    return TextArc(arc.position, arc.series, settings, signal)


def emotion_arc(doc: Doc, chosen: np.ndarray | None = None) -> DocArc:
    """A Doc's `text_arc`."""
    arc = text_arc(Scores(doc), chosen)
    return DocArc(arc.position, arc.series, arc.settings, arc.signal, doc)

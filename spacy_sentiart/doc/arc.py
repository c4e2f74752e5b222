"""`doc._.emotion_arc`: an arc that can show its passages."""

from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from spacy.tokens import Doc, Span
from spacy.util import get_lang_class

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
# How far from its extreme a passage may lie, as a share of the text.
PASSAGE_REACH = 0.005
DRIVING_WORDS = 8


class Extreme(NamedTuple):
    """A peak or a trough of an arc, with the text behind it."""

    kind: str
    """Either "peak" or "trough"."""
    position: float
    value: float
    passage: Span
    """A few sentences at that position that go in its direction, chosen to hold its words."""
    words: list[Shift]
    """The words that most set its `stretch` of text apart from the whole, without stop words."""


def _driving_words(shares: WordShares, stretch: Span, whole: np.ndarray, sign: int) -> list[Shift]:
    """Those that most push a stretch away from the `whole`, but for marks and stop words."""
    of_stretch, words = shares.array(stretch), shares.listed.words
    shifts = of_stretch - whole
    drives = sign * shifts > 0
    if shares.name == "valence":
        # A word also shifts a stretch by being rare in it, but that shows a reader nothing.
        drives &= sign * of_stretch > 0
    drivers = np.flatnonzero(drives)
    ranked = drivers[np.argsort(-sign * shifts[drivers], kind="stable")].tolist()
    empty = {"!", "?", *get_lang_class(shares.scores.lang).Defaults.stop_words}
    telling = (i for i in ranked if words[i].removeprefix("not ") not in empty)
    return [Shift(words[i], shifts.item(i)) for i in islice(telling, DRIVING_WORDS)]


@dataclass(frozen=True, eq=False, repr=False)
class DocArc(TextArc):
    """The arc of a Doc, which can go back to its sentences."""

    doc: Doc

    def extremes(self, name: str = "valence") -> list[Extreme]:
        """The peaks and troughs of `name`, valence or an emotion, in the order of the text."""
        return self.extremes_by(WordShares(self.doc, name))

    def extremes_by(self, shares: WordShares) -> list[Extreme]:
        """The `extremes` of the series whose `shares` these are."""
        found, whole = [], shares.array(self.doc)
        for step, sign in turning_points(self[shares.name]):
            position, value = self.position.item(step), self[shares.name].item(step)
            words = _driving_words(shares, self.stretch(position), whole, sign)
            passage = self._passage(shares, position, sign, [shift.word for shift in words])
            found.append(Extreme("peak" if sign > 0 else "trough", position, value, passage, words))
        return found

    def _sentences_near(self, position: float, reach: float) -> tuple[int, int]:
        """The first of the signal's sentences within `reach` of a position, and their end."""
        ends = np.cumsum(self.signal.lengths) / self.signal.lengths.sum()
        found = ends.searchsorted([position - reach, position + reach])
        first, last = np.minimum(found, len(ends) - 1).tolist()
        return first, last + 1

    def _span(self, first: int, end: int) -> Span:
        """From one of the signal's sentences, which all have words, up to another."""
        scores = Scores(self.doc)
        numbers = np.flatnonzero(scores.sentences.words > 0)
        return scores.sentence_span(numbers[first], numbers[end - 1] + 1)

    def stretch(self, position: float) -> Span:
        """The text under the middle half of the window at a `position`, which weighs most there."""
        return self._span(*self._sentences_near(position, self.signal.window / 4))

    def _passage(self, shares: WordShares, position: float, sign: int, words: list[str]) -> Span:
        """The sentences at a position that go in a direction, with as many of `words` as can be."""
        scores, column = shares.scores, SERIES.index(shares.name)
        totals, divisors = self.signal.totals[:, column], self.signal.divisors[:, column]
        first, end = self._sentences_near(position, PASSAGE_REACH)
        lacking = max(PASSAGE_SENTENCES - (end - first), 0)
        first, end = max(first - lacking, 0), min(end + lacking, len(totals))
        run = np.ones(min(PASSAGE_SENTENCES, end - first))
        excess = sign * (totals - divisors * totals.sum() / divisors.sum())[first:end]
        starts = scores.sentence_bounds[:-1][scores.sentences.words > 0][first:end]
        uses = shares.uses(words, self._span(first, end))
        counts = np.bincount(starts.searchsorted(uses, "right") - 1, minlength=end - first)
        pulls, found = (np.convolve(values, run, "valid") for values in (excess, counts))
        best = first + int(np.lexsort([pulls, found * (pulls > 0)])[-1])
        return self._span(best, best + len(run))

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

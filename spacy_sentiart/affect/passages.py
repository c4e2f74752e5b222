"""Adding the scores of pieces up into sentences and passages.

Both kinds of table are stored in Docs as plain arrays. The classes here name their columns,
whose order is therefore part of the stored format.
"""

from typing import NamedTuple, Self

import numpy as np

from ..text.compiled import entry, rule
from .composition import SCORES, sentence_score
from .dimensions import EMOTIONS, EVIDENCE, NORMS

# The flags of a piece. The six lowest bits are the emotions that it names.
EMOTION_BITS = (1 << len(EMOTIONS)) - 1
IN_SCOPE = 1 << 6  # in the scope of a negation
NEGATED = 1 << 7  # the negation reverses its meaning
WORD = 1 << 8
COUNTED = 1 << 9  # a word that is no name, and so counts towards coverage
KNOWN = 1 << 10
AVERAGED = 1 << 11  # a known word that does not just denote a person
OTHER_LANGUAGE = 1 << 12  # a word of a sentence that is not in the model's language

MEANS = (*EVIDENCE, "emotion_potential", "aesthetic_potential")

# The columns of both tables begin with the MEANS.
VALENCE, AROUSAL, FIRST_EMOTION = range(3)
EMOTION_POTENTIAL, AESTHETIC_POTENTIAL, MEAN_COUNT = range(SCORES, len(MEANS) + 1)
# Then those of a piece, or of a summary. After its width come the dimensions that a model adds.
DILUTION, PIECE_WIDTH = 10, 11
SCALE, WORDS, KNOWN_WORDS, COUNTED_WORDS, EMOTION_COUNTS = range(10, 15)
NEGATED_COUNTS, SUMMARY_WIDTH = 20, 26
_EMOTION_COUNT = len(EMOTIONS)


class _Column:
    """Reads and writes one column, or a run of them, of a table's `values`."""

    def __init__(self, index: int | slice) -> None:
        self.index = (..., index)

    def __get__(self, table: "_ScoreArray", owner: type) -> np.ndarray:
        return table.values[self.index]

    def __set__(self, table: "_ScoreArray", values: object) -> None:
        table.values[self.index] = values


class _ScoreArray:
    """An array that begins with the columns of MEANS."""

    __slots__ = ("values",)

    valence = _Column(VALENCE)
    arousal = _Column(AROUSAL)
    emotions = _Column(slice(FIRST_EMOTION, SCORES))
    emotion_potential = _Column(EMOTION_POTENTIAL)
    aesthetic_potential = _Column(AESTHETIC_POTENTIAL)
    evidence = _Column(slice(0, SCORES))
    means = _Column(slice(0, MEAN_COUNT))

    def __init__(self, values: np.ndarray) -> None:
        self.values = values

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, rows: int | slice | np.ndarray) -> Self:
        return type(self)(self.values[rows])


class PieceValues(_ScoreArray):
    """What each piece adds to its sentence."""

    __slots__ = ()

    dilution = _Column(DILUTION)
    """How much the piece weakens the others in its sentence."""
    added = _Column(slice(PIECE_WIDTH, None))
    """The dimensions that a user's model adds."""


class Summaries(_ScoreArray):
    """The scores of sentences or passages, a row for each, or one row alone."""

    __slots__ = ()

    scale = _Column(SCALE)
    """Turns a word's valence evidence into its share of the sentence's valence."""
    words = _Column(WORDS)
    known_words = _Column(KNOWN_WORDS)
    counted_words = _Column(COUNTED_WORDS)
    """The words that are no names."""
    emotion_counts = _Column(slice(EMOTION_COUNTS, NEGATED_COUNTS))
    negated_emotion_counts = _Column(slice(NEGATED_COUNTS, SUMMARY_WIDTH))
    added = _Column(slice(SUMMARY_WIDTH, None))
    """The dimensions that a user's model adds."""

    @classmethod
    def zeros(cls, rows: int, added: int) -> "Summaries":
        """A table to fill, with this many added dimensions."""
        return cls(np.zeros((rows, SUMMARY_WIDTH + added)))

    @property
    def coverage(self) -> np.ndarray:
        """The share of the words that are known, names aside."""
        return self.known_words / np.maximum(self.counted_words, 1)

    def combined(self) -> "Summaries":
        """One row for all: counts add up, and means are weighted by known words."""
        if len(self.values) == 1:
            return Summaries(self.values[0])
        return self.combined_between(np.array([0, len(self)]))[0]

    def combined_between(self, bounds: np.ndarray) -> "Summaries":
        """The `combined` row for each run of rows between `bounds`."""
        totals = np.zeros((max(len(bounds) - 1, 0), self.values.shape[1]))
        _combine(_writable(self.values), bounds.astype(np.int64), totals)
        return Summaries(totals)


class PieceArrays(NamedTuple):
    """PieceScores as compiled code takes them."""

    values: np.ndarray
    norms: np.ndarray
    flags: np.ndarray


class PieceScores(NamedTuple):
    """Parallel arrays over pieces."""

    values: PieceValues
    norms: np.ndarray
    """The word's own NORMS and added dimensions, or NaN."""
    flags: np.ndarray

    @classmethod
    def zeros(cls, size: int, norms: int) -> "PieceScores":
        """Arrays to fill, for a model with this many norms and added dimensions together."""
        values = PieceValues(np.zeros((size, PIECE_WIDTH + norms - len(NORMS)), np.float32))
        return cls(values, np.zeros((size, norms), np.float32), np.zeros(size, np.uint16))

    def between(self, start: int, end: int) -> "PieceScores":
        """A view on a run of pieces."""
        return PieceScores(self.values[start:end], self.norms[start:end], self.flags[start:end])

    def arrays(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The same, without the columns' names."""
        return self.values.values, self.norms, self.flags


def _writable(array: np.ndarray) -> np.ndarray:
    """A loaded Doc's arrays are read-only, and Numba would compile anew for those."""
    return array if array.flags.carray else array.copy()


@rule
def _count(flags: np.ndarray, summary: np.ndarray) -> int:
    """Fill in the counts of words. Returns the number of those that are averaged."""
    words = known = counted = averaged = 0
    for piece in flags:
        words += (piece & WORD) > 0
        known += (piece & KNOWN) > 0
        counted += (piece & COUNTED) > 0
        averaged += (piece & AVERAGED) > 0
        if piece & EMOTION_BITS:
            counts = NEGATED_COUNTS if piece & NEGATED else EMOTION_COUNTS
            for emotion in range(_EMOTION_COUNT):
                summary[counts + emotion] += piece >> emotion & 1
    summary[WORDS], summary[KNOWN_WORDS], summary[COUNTED_WORDS] = words, known, counted
    return averaged


@rule
def _sum(values: np.ndarray, column: int) -> tuple[float, int]:
    """The sum of a column, and the number of pieces that lack that score."""
    total, lacking = 0.0, 0
    for i in range(len(values)):
        if np.isnan(values[i, column]):
            lacking += 1
        else:
            total += values[i, column]
    return total, lacking


@rule
def _mean(total: float, count: float) -> float:
    return total / count if count > 0 else np.nan


@entry
def _summarise(
    values: np.ndarray, flags: np.ndarray, bounds: np.ndarray, link: np.ndarray, table: np.ndarray
) -> None:
    """Means are 0 where no word is known, and NaN where the known words all lack that score."""
    for number in range(len(table)):
        start, end, summary = bounds[number], bounds[number + 1], table[number]
        pieces, averaged = values[start:end], _count(flags[start:end], summary)
        dilution, _ = _sum(pieces, DILUTION)
        for column in range(MEAN_COUNT):
            total, lacking = _sum(pieces, column)
            if len(link) and column < SCORES:
                summary[column] = sentence_score(link, column, total, dilution)
            else:
                summary[column] = _mean(total, max(averaged, 1) - lacking)
            if column == VALENCE and total != 0:
                summary[SCALE] = summary[VALENCE] / total
        for column in range(PIECE_WIDTH, values.shape[1]):
            total, lacking = _sum(pieces, column)
            summary[SUMMARY_WIDTH + column - PIECE_WIDTH] = _mean(total, averaged - lacking)


def summarise(pieces: PieceScores, bounds: np.ndarray, link: np.ndarray) -> Summaries:
    """One row for each run of pieces between `bounds`, read as one sentence.

    `link` is the model's `Weights.link`. If that is empty, the evidence is simply averaged.
    """
    values, flags = _writable(pieces.values.values), _writable(pieces.flags)
    table = Summaries.zeros(len(bounds) - 1, values.shape[1] - PIECE_WIDTH)
    _summarise(values, flags, bounds.astype(np.int32, copy=False), _writable(link), table.values)
    return table


@rule
def _weighted_mean(rows: np.ndarray, column: int) -> float:
    if len(rows) == 1:
        return rows[0, column]
    total = known = 0.0
    for i in range(len(rows)):
        if not np.isnan(rows[i, column]):
            total += rows[i, column] * rows[i, KNOWN_WORDS]
            known += rows[i, KNOWN_WORDS]
    return _mean(total, known)


@entry
def _combine(table: np.ndarray, bounds: np.ndarray, totals: np.ndarray) -> None:
    for number in range(len(totals)):
        rows = table[bounds[number] : bounds[number + 1]]
        for column in range(table.shape[1]):
            if MEAN_COUNT <= column < SUMMARY_WIDTH:
                totals[number, column], _ = _sum(rows, column)
            else:
                totals[number, column] = _weighted_mean(rows, column)

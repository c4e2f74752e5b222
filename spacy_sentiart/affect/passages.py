"""Adding the scores of pieces up into sentences and passages.

Both kinds of table are stored in Docs as plain arrays. The classes here name their columns,
whose order is therefore part of the stored format.
"""

from typing import NamedTuple, Self

import numpy as np

from ..text.arrays import has, segment_sums
from .composition import sentence_logits, squash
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

    valence = _Column(0)
    arousal = _Column(1)
    emotions = _Column(slice(2, 8))
    emotion_potential = _Column(8)
    aesthetic_potential = _Column(9)
    evidence = _Column(slice(0, len(EVIDENCE)))
    means = _Column(slice(0, len(MEANS)))

    def __init__(self, values: np.ndarray) -> None:
        self.values = values

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, rows: int | slice | np.ndarray) -> Self:
        return type(self)(self.values[rows])


class PieceValues(_ScoreArray):
    """What each piece adds to its sentence."""

    __slots__ = ()
    WIDTH = 11

    dilution = _Column(10)
    """How much the piece weakens the others in its sentence."""
    added = _Column(slice(WIDTH, None))
    """The dimensions that a user's model adds."""


class Summaries(_ScoreArray):
    """The scores of sentences or passages, a row for each, or one row alone."""

    __slots__ = ()
    WIDTH = 26

    scale = _Column(10)
    """Turns a word's valence evidence into its share of the sentence's valence."""
    words = _Column(11)
    known_words = _Column(12)
    counted_words = _Column(13)
    """The words that are no names."""
    emotion_counts = _Column(slice(14, 20))
    negated_emotion_counts = _Column(slice(20, 26))
    added = _Column(slice(WIDTH, None))
    """The dimensions that a user's model adds."""

    @classmethod
    def zeros(cls, rows: int, added: int) -> "Summaries":
        """A table to fill, with this many added dimensions."""
        return cls(np.zeros((rows, cls.WIDTH + added)))

    @property
    def coverage(self) -> np.ndarray:
        """The share of the words that are known, names aside."""
        return self.known_words / np.maximum(self.counted_words, 1)

    def combined(self) -> "Summaries":
        """One row for all: counts add up, and means are weighted by known words."""
        if len(self) == 1:
            return self[0]
        total = Summaries(self.values.sum(0))
        means = np.hstack([self.means, self.added])
        weights = self.known_words[:, None] * ~np.isnan(means)
        known = weights.sum(0)
        means = np.nansum(means * weights, 0) / np.where(known > 0, known, np.nan)
        total.means, total.added = means[: len(MEANS)], means[len(MEANS) :]
        return total


class PieceScores(NamedTuple):
    """Parallel arrays over pieces."""

    values: PieceValues
    norms: np.ndarray
    """The word's own NORMS and added dimensions, or NaN."""
    flags: np.ndarray

    @classmethod
    def empty(cls, size: int, added: int) -> "PieceScores":
        """Arrays to fill, with this many added dimensions."""
        values = PieceValues(np.empty((size, PieceValues.WIDTH + added), np.float32))
        norms = np.empty((size, len(NORMS) + added), np.float32)
        return cls(values, norms, np.empty(size, np.uint16))

    def between(self, start: int, end: int) -> "PieceScores":
        """A view on a run of pieces."""
        return PieceScores(self.values[start:end], self.norms[start:end], self.flags[start:end])


def _sums_and_means(pieces: PieceScores, bounds: np.ndarray) -> tuple[PieceValues, PieceValues]:
    """Means are 0 where no word is known, and NaN where the known words all lack that score."""
    values = pieces.values.values
    sums = PieceValues(segment_sums(values, bounds))
    averaged = segment_sums(has(pieces.flags, AVERAGED), bounds)[:, None]
    if not sums.added.size and not np.isnan(sums.values).any():
        return sums, PieceValues(sums.values / np.maximum(averaged, 1))
    sums = PieceValues(segment_sums(np.nan_to_num(values), bounds))
    counts = PieceValues(averaged - segment_sums(np.isnan(values), bounds))
    counts.means += averaged == 0
    return sums, PieceValues(sums.values / np.where(counts.values > 0, counts.values, np.nan))


def summarise(pieces: PieceScores, bounds: np.ndarray, link: np.ndarray) -> Summaries:
    """One row for each run of pieces between `bounds`, read as one sentence.

    `link` is the model's `Weights.link`. If that is empty, the evidence is simply averaged.
    """
    flags = pieces.flags
    sums, means = _sums_and_means(pieces, bounds)
    table = Summaries.zeros(len(sums), sums.added.shape[1])
    table.words = segment_sums(has(flags, WORD), bounds)
    table.known_words = segment_sums(has(flags, KNOWN), bounds)
    table.counted_words = segment_sums(has(flags, COUNTED), bounds)
    table.means, table.added = means.means, means.added
    if len(link):
        table.evidence = squash(sentence_logits(link, sums.evidence, sums.dilution), np)
    np.divide(table.valence, sums.valence, out=table.scale, where=sums.valence != 0)

    emotion_words = np.flatnonzero(flags & EMOTION_BITS)
    word, emotion = np.nonzero(flags[emotion_words, None] >> np.arange(len(EMOTIONS)) & 1)
    piece = emotion_words[word]
    place = np.searchsorted(bounds, piece, "right") - 1, emotion
    negated = has(flags[piece], NEGATED)
    np.add.at(table.emotion_counts, place, ~negated)
    np.add.at(table.negated_emotion_counts, place, negated)
    return table

"""Adding scored pieces up into sentences and passages."""

from typing import NamedTuple

import numpy as np

from ..text.arrays import has, segment_sums
from .composition import sentence_logits, squash
from .dimensions import EMOTIONS, EVIDENCE, NORMS

# Flags of a scored piece. The lowest bits are its emotions.
EMOTION_BITS = (1 << len(EMOTIONS)) - 1
IN_SCOPE = 1 << len(EMOTIONS)
NEGATED = IN_SCOPE << 1  # negation reverses its meaning
WORD = IN_SCOPE << 2
COUNTED = IN_SCOPE << 3  # a word that is no name
KNOWN = IN_SCOPE << 4
AVERAGED = IN_SCOPE << 5  # a known word that does not just denote a person

# The columns of a piece's parts are EVIDENCE, then these, then a model's added dimensions.
POTENTIALS = ("emotion_potential", "aesthetic_potential")
DILUTION = len(EVIDENCE) + len(POTENTIALS)

# The columns of a summary.
MEANS = (*EVIDENCE, *POTENTIALS)
GRADED = slice(MEANS.index(EMOTIONS[0]), MEANS.index(EMOTIONS[-1]) + 1)
SCALE = len(MEANS)  # turns a word's valence evidence into its share of the sentence's valence
N_WORDS, N_KNOWN, N_COUNTED = range(SCALE + 1, SCALE + 4)
COUNTS = slice(N_COUNTED + 1, N_COUNTED + 1 + len(EMOTIONS))
NEGATED_COUNTS = slice(COUNTS.stop, COUNTS.stop + len(EMOTIONS))
COLUMNS = NEGATED_COUNTS.stop  # added dimensions follow


class Scored(NamedTuple):
    """Parallel arrays over pieces."""

    parts: np.ndarray
    norms: np.ndarray
    """The word's own values, or NaN."""
    flags: np.ndarray

    @classmethod
    def empty(cls, size: int, added: int) -> "Scored":
        parts, norms = (np.empty((size, n + added), np.float32) for n in (DILUTION + 1, len(NORMS)))
        return cls(parts, norms, np.empty(size, np.uint16))

    def slice(self, start: int, end: int) -> "Scored":
        return Scored(self.parts[start:end], self.norms[start:end], self.flags[start:end])


def summarise(scored: Scored, bounds: np.ndarray, link: np.ndarray) -> np.ndarray:
    """One row for each run of pieces between bounds, read as one sentence.

    Without a link the evidence is simply averaged. Means are 0 where no word is known, and
    NaN where the known words all lack that score.
    """
    flags = scored.flags
    sums = segment_sums(scored.parts, bounds)
    added = sums.shape[1] - DILUTION - 1
    table = np.zeros((len(sums), COLUMNS + added))
    for column, flag in ((N_WORDS, WORD), (N_KNOWN, KNOWN), (N_COUNTED, COUNTED)):
        table[:, column] = segment_sums(has(flags, flag), bounds)
    averaged = segment_sums(has(flags, AVERAGED), bounds)[:, None]
    if added or np.isnan(sums).any():
        sums = segment_sums(np.nan_to_num(scored.parts), bounds)
        counts = averaged - segment_sums(np.isnan(scored.parts), bounds)
        counts[:, :DILUTION] += averaged == 0
        means = sums / np.where(counts > 0, counts, np.nan)
    else:
        means = sums / np.maximum(averaged, 1)
    table[:, : len(MEANS)], table[:, COLUMNS:] = means[:, :DILUTION], means[:, DILUTION + 1 :]
    if len(link):
        logits = sentence_logits(link, sums[:, : len(EVIDENCE)], sums[:, DILUTION])
        table[:, : len(EVIDENCE)] = squash(logits, np)
    np.divide(table[:, 0], sums[:, 0], out=table[:, SCALE], where=sums[:, 0] != 0)

    named = np.flatnonzero(flags & EMOTION_BITS)
    word, emotion = np.nonzero(flags[named, None] >> np.arange(len(EMOTIONS)) & 1)
    columns = emotion + np.where(flags[named[word]] & NEGATED, NEGATED_COUNTS.start, COUNTS.start)
    np.add.at(table, (np.searchsorted(bounds, named[word], "right") - 1, columns), 1)
    return table


def combine(table: np.ndarray) -> np.ndarray:
    """One summary of many: counts add up, and means are weighted by known words."""
    if len(table) == 1:
        return table[0]
    total = table.sum(0)
    columns = np.r_[: len(MEANS), COLUMNS : len(total)]
    means = table[:, columns]
    weights = table[:, N_KNOWN, None] * ~np.isnan(means)
    known = weights.sum(0)
    total[columns] = np.nansum(means * weights, 0) / np.where(known > 0, known, np.nan)
    return total

"""Word shifts: which words make one passage more positive than another.

1. A word's share of a passage's valence is the sum of its contributions, with each sentence
   weighted by its known words. Its share of an emotion is its rate per word.
2. Its shift is its share in the second passage minus its share in the first.
3. The words are ranked by the size of their shifts.

If "happy" gives the first chapter +0.010 and the second +0.004, its shift is -0.006: a pleasant
word lowers the second chapter by being rarer there.
"""

from collections import Counter
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc, Span

from ..affect import passages
from ..affect.dimensions import EMOTIONS
from ..errors import SentiArtError
from ..text.arrays import factorise, has, segment_sums
from ..text.spelling import fold
from .scores import Scores


class Shift(NamedTuple):
    """How much one word adds to the difference between two passages."""

    word: str
    """A negated word is listed apart, as "not happy"."""
    shift: float


class WordShares:
    """Each word's share of a passage's valence, or of its rate of one emotion."""

    def __init__(self, doc: Doc, name: str = "valence") -> None:
        if name not in ("valence", *EMOTIONS):
            raise SentiArtError(f"Words drive valence and the six emotions, not {name!r}.")
        self.scores = scores = Scores(doc)
        flags = scores.per_token().flags
        negated = has(flags, passages.NEGATED)
        sizes = np.diff(scores.sentence_bounds)
        # A passage weighs each sentence by its known words, and an emotion word by itself.
        counted = passages.KNOWN if name == "valence" else passages.WORD
        self.weights = segment_sums(has(scores.pieces.flags, counted), scores.token_bounds)
        if name == "valence":
            known = np.repeat(scores.sentences.known_words, sizes)
            self.values = scores.contributions() * known
        else:
            self.values = has(flags, 1 << EMOTIONS.index(name)) & ~negated
        distinct, kind = factorise(doc.to_array("LOWER"))
        # Each distinct word has two numbers: an even one, and the next for its negated uses.
        self.kind = 2 * kind + negated
        self.keys = distinct.tolist()

    def of(self, passage: Span | Doc) -> Counter[str]:
        """The shares in a passage of this Doc, by word."""
        tokens = slice(*self.scores.token_range(passage))
        weight = max(self.weights[tokens].sum(), 1)
        sums = np.bincount(self.kind[tokens], self.values[tokens]) / weight
        strings, shares = passage.vocab.strings, Counter[str]()
        for kind in np.flatnonzero(sums).tolist():
            key, negated = divmod(kind, 2)
            word = fold(str(strings[self.keys[key]])).replace("n't", "not")
            shares[f"not {word}" if negated else word] += sums.item(kind)
        return shares


def ranked_shifts(before: Counter[str], after: Counter[str]) -> list[Shift]:
    """The differences between two passages' shares, the largest first."""
    shifts = (Shift(word, after[word] - before[word]) for word in before.keys() | after.keys())
    return sorted(shifts, key=lambda shift: (-abs(shift.shift), shift.word))


def word_shift(before: Span | Doc, after: Span | Doc, name: str = "valence") -> list[Shift]:
    """The words behind the difference from `before` to `after`, the largest shift first.

    `name` is "valence" or an emotion. For whole sentences, the shifts sum to the second valence
    minus the first.
    """
    return ranked_shifts(*(WordShares(item.doc, name).of(item) for item in (before, after)))

"""What the network sees of a text: for each token a word and a hint."""

from collections.abc import Mapping

import numpy as np

from ...text.arrays import ranges
from ...text.word_table import NAME_WORD, table_word
from .. import lists
from ..mentions import NAME, NOBODY, holding
from ..scene import Scene

# How a mention is used. The first that holds is the hint of its last token.
USES = ("label", "addressed", "possessive", "subject")
OUTSIDE, WITHIN, LAST, TAG, FIRST_USE = range(5)
MENTION_HINTS = FIRST_USE + len(USES)
# Each is plain or quoted, and in lower case or capitalised.
HINTS = 4 * MENTION_HINTS


def in_name(scene: Scene) -> np.ndarray:
    """The tokens that are read as NAME_WORD, so that Mr. Savage and Hope are like anyone else."""
    names = scene.mentions[scene.mentions["kind"] == NAME]
    covered = np.zeros(len(scene.stream), bool)
    covered[ranges(names["start"], names["end"] - names["start"])] = True
    return covered & ~scene.stream.among(lists.TITLES.keys() | lists.INVOKED)


def word_rows(scene: Scene, rows: Mapping[str, int]) -> np.ndarray:
    """Each token's row in the word table."""
    own = scene.stream.by_word(lambda word: rows[table_word(word, rows)])
    return np.where(in_name(scene), rows[NAME_WORD], own)


def quotation_numbers(scene: Scene) -> np.ndarray:
    """For each token, the quotation that it is in, or NOBODY."""
    return holding(len(scene.stream), scene.quotations["start"], scene.quotations["end"])


def hints(scene: Scene) -> np.ndarray:
    """For each token, a number below HINTS."""
    mentions, found = scene.mentions, np.full(len(scene.stream), OUTSIDE, np.uint8)
    found[ranges(mentions["start"], mentions["end"] - mentions["start"])] = WITHIN
    conditions = [mentions["tag_of"] != NOBODY, *(mentions[use] for use in USES)]
    found[mentions["end"] - 1] = np.select(conditions, range(TAG, MENTION_HINTS), LAST)
    return 4 * found + 2 * (quotation_numbers(scene) != NOBODY) + scene.stream.traits.capitalised

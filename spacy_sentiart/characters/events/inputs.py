"""What the network sees of a text: its sentences, and for each token a word and a hint."""

from collections.abc import Mapping

import numpy as np

from ...text.arrays import ranges
from ...text.language import get_language
from .. import lists
from ..mentions import NAME, NOBODY, holding
from ..scene import Scene

# The first rows of the word table. An unknown word goes by its ending, if that is one of these.
UNKNOWN, NAME_WORD, NUMBER = RESERVED = ("<unknown>", "<name>", "<number>")
ENDINGS = ("ly", "ed", "ing", "ness", "s")
# How a mention is used. The first that holds is the hint of its last token.
USES = ("label", "addressed", "possessive", "subject")
OUTSIDE, WITHIN, LAST, TAG, FIRST_USE = range(5)
MENTION_HINTS = FIRST_USE + len(USES)
# Each is plain or quoted, and in lower case or capitalised.
HINTS = 4 * MENTION_HINTS
MAX_SENTENCE_TOKENS = 100


def table_word(word: str, known: Mapping[str, int]) -> str:
    """The entry that stands for a folded word."""
    if word in known:
        return word
    if word[:1].isdigit():
        return NUMBER
    spelling = get_language("en").spelling
    # The last part of "half-ashamed" carries its sense.
    last = word.rpartition("-")[2]
    modern = spelling.words.get(last, [spelling.modernise(last, known)])[0]
    if modern in known:
        return modern
    return next((f"<{ending}>" for ending in ENDINGS if word.endswith(ending)), UNKNOWN)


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


def sentence_bounds(scene: Scene) -> np.ndarray:
    """Where each sentence begins, and the last ends. A very long one is cut at its pauses."""
    stream = scene.stream
    bounds = np.append(np.flatnonzero(stream.opens_sentence), len(stream))
    pauses, cuts = np.flatnonzero(stream.traits.pause) + 1, []
    for number in np.flatnonzero(np.diff(bounds) > MAX_SENTENCE_TOKENS).tolist():
        start, end = bounds[number : number + 2].tolist()
        while end - start > MAX_SENTENCE_TOKENS:
            limit = start + min(MAX_SENTENCE_TOKENS, (end - start) // 2)
            earlier = pauses.searchsorted(limit, "right")
            pause = pauses.item(earlier - 1) if earlier else 0
            start = pause if 2 * pause > start + limit else limit
            cuts.append(start)
    return np.union1d(bounds, np.array(cuts, int))

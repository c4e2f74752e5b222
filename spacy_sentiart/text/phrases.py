"""Cue phrases of two or three words, such as "not only", and what they do to their words."""

from collections.abc import Mapping, Set
from typing import NamedTuple

import numpy as np

from .compiled import Record, rule, step
from .traits import PADDING

# The classes of cues.toml that may hold phrases.
PHRASE_CLASSES = (
    *("negator", "local_negator", "pseudo_negator"),
    *("clause", "contrast", "concession", "dampener"),
)
_PHRASE = np.dtype(
    [("second", np.int16), ("third", np.int16), *((name, np.bool_) for name in PHRASE_CLASSES)],
    align=True,
)


class Phrases(NamedTuple):
    """Phrases, sorted by the ids of their first words. One of two words has 0 as its third."""

    records: np.ndarray
    bounds: np.ndarray
    """Per id: the first phrase that begins with it, or with a later one."""


def index_phrases(classes: Mapping[str, Set[str]]) -> tuple[dict[str, int], Phrases]:
    """An id for each word of some phrases, such as "not_only", and the table of the phrases."""
    phrases = sorted(phrase.split("_") for phrase in classes)
    ids = {word: i for i, word in enumerate(sorted({w for words in phrases for w in words}), 1)}
    records = np.zeros(len(phrases), _PHRASE)
    for record, words in zip(records, phrases, strict=True):
        for field, word in zip(("second", "third"), words[1:], strict=False):
            record[field] = ids[word]
        for name in classes["_".join(words)]:
            record[name] = True
    firsts = [ids[words[0]] for words in phrases]
    return ids, Phrases(records, np.searchsorted(firsts, np.arange(len(ids) + 2)))


@rule
def _apply(phrase: Record, words: np.ndarray) -> None:
    """A clause begins at the phrase's first word, and all else acts from its last."""
    first, last = words[0], words[len(words) - 1]
    first.clause |= phrase.clause
    first.closed_class |= phrase.clause
    last.negator |= phrase.negator
    last.closed_class |= phrase.negator
    last.local_negator |= phrase.local_negator
    last.contrast |= phrase.contrast
    last.concession |= phrase.concession
    last.dampener |= phrase.dampener
    for i in range(len(words)):
        words[i].pseudo_negator |= phrase.pseudo_negator


@step
def apply_phrases(sentence: np.ndarray, phrases: Phrases) -> None:
    """Give the words of each phrase in a sentence its classes."""
    for i in range(len(sentence) - PADDING):
        first, second, third = sentence[i].cue, sentence[i + 1].cue, sentence[i + 2].cue
        if not (first and second):
            continue
        for number in range(phrases.bounds[first], phrases.bounds[first + 1]):
            phrase = phrases.records[number]
            if phrase.second == second and (not phrase.third or phrase.third == third):
                _apply(phrase, sentence[i : i + (3 if phrase.third else 2)])

"""Finding the descriptions that may stand for someone: "her mother", "the old sailor".

1. The head is a noun for a person, or any noun that this book lets speak, as in "said the fox".
2. Before it come a few modifiers, and an article or an owner.
3. A word for a parent, and a form of address, may stand alone: "pap", "sir".

The key is the noun, with "old", "young" or "little" if that stands before it.
"""

from collections import Counter

import numpy as np

from ..doc.stream import Stream
from ..text.arrays import ahead, behind
from . import lists
from .names import Phrase

MAX_MODIFIERS = 4
MIN_SPEECHES = 3
_STAND_ALONE = ("parent", "elder", "address")


def _speaking_nouns(stream: Stream, content: np.ndarray) -> set[str]:
    traits, says = stream.traits, stream.among(lists.SPEECH_VERBS)
    noun = content & behind(stream.among({lists.ARTICLE}))
    inverted = behind(says, 2) & behind(traits.quote, 3) & ahead(traits.pause)
    plain = behind(traits.quote, 2) & ahead(says) & ahead(traits.pause, 2)
    counts = Counter(stream.words[i] for i in np.flatnonzero(noun & (inverted | plain)).tolist())
    return {word for word, count in counts.items() if count >= MIN_SPEECHES} - lists.AGES.keys()


def find_descriptions(stream: Stream, taken: np.ndarray) -> list[Phrase]:
    """The descriptions whose nouns are not `taken`, in order.

    Each begins at its article, at its possessive pronoun, or after its owner's name.
    """
    traits, words = stream.traits, stream.words
    free = ~taken & stream.in_prose
    speaking = _speaking_nouns(stream, free & traits.word & ~traits.closed_class)
    noun = free & (stream.among(lists.NOUNS) | stream.among(speaking))
    heads = noun & ~ahead(noun | (traits.hyphen & ~traits.spaced))
    opener = stream.among(lists.DEFINITE | lists.INDEFINITE | lists.OWNERS).data
    modifier = traits.word & ~traits.closed_class & ~stream.among(lists.SPEECH_VERBS | lists.VERBS)
    modifier |= traits.hyphen | stream.among(lists.INTENSIFIERS)
    is_modifier, after_pause = modifier.data, behind(traits.pause).data
    phrases = []
    for head in np.flatnonzero(heads).tolist():
        start = head
        while start > max(head - MAX_MODIFIERS, 0) and is_modifier[start - 1]:
            start -= 1
        word, before = words[head], words[head - 1]
        key = (before, word) if before in lists.AGES else (word,)
        if start and opener[start - 1]:
            phrases.append(Phrase(start - 1, head + 1, key))
        elif words[start - 1] == lists.POSSESSIVE_MARK:
            phrases.append(Phrase(start, head + 1, key))
        elif lists.NOUNS.get(word, lists.OTHER_NOUN).kind in _STAND_ALONE and (
            after_pause[head] or lists.NOUNS[word].kind != "address"
        ):
            phrases.append(Phrase(head, head + 1, (word,)))
    return phrases

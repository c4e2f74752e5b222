"""Finding the runs of words that may be names, from their capitals across the whole book.

1. A token is part of a name if the scorer took it for one, if nothing else explains its capital,
   or if the book usually capitalises it.
2. Titles, particles, initials and hyphens join in. A title begins a new name, and an epithet such
   as "Poor" is left out.
3. Two names that only happen to meet are parted.

"In October Mr. J. Grey met Tom" has the runs "October", "Mr. J. Grey" and "Tom". Which of them are
people is for `forms` to say.
"""

from collections import Counter
from typing import NamedTuple

import numpy as np

from ..affect import passages
from ..doc.stream import Stream
from ..text.arrays import ahead, behind, has
from . import lists

Key = tuple[str, ...]
"""The folded words of a name or a description, by which its mentions are gathered."""

MIN_CAPITALS = 3
MAX_NAME_TOKENS = 10
# Two names that meet this much more rarely than either stands alone meet by accident.
ACCIDENT_RATIO = 5


class Phrase(NamedTuple):
    """A range of tokens that may stand for someone."""

    start: int
    end: int
    key: Key


def key_of(words: list[str]) -> Key:
    """The key of a name or a description, from its folded tokens."""
    kept = [word for word in words if word[:1].isalnum()]
    return tuple(kept[1:] if kept[:1] == [lists.ARTICLE] and len(kept) > 1 else kept)


def _capitalised_names(stream: Stream) -> np.ndarray:
    traits = stream.traits
    capital = traits.capitalised & ~(traits.closed_class | traits.heading)
    opening = stream.opens_sentence | behind(traits.pause & ~traits.comma)
    marked = capital & ~opening & ~traits.upper & stream.in_prose
    word = np.unique(stream.folded, return_inverse=True)[1].astype(np.int32)[stream.kind]
    capitals = np.bincount(word[marked], minlength=len(stream.folded))
    lower = np.bincount(word[~traits.capitalised], minlength=len(stream.folded))
    flags = stream.scores.flags
    scored_as_name = has(flags, passages.WORD) & ~has(flags, passages.COUNTED) & traits.capitalised
    usual = ((capitals >= MIN_CAPITALS) & (capitals > lower / 2))[word]
    # Verse gives every line a capital.
    marked &= ~traits.after_line_break | (capitals > lower)[word]
    # The first word of a sentence is also unknown in dialect.
    scored_as_name &= ~opening | (lower < MIN_CAPITALS)[word] | (capitals > 0)[word]
    return scored_as_name | marked | (capital & usual)


def _name_tokens(stream: Stream) -> np.ndarray:
    traits, name, title = stream.traits, _capitalised_names(stream), stream.among(lists.TITLES)
    name |= title & traits.capitalised & ahead(name)
    # An initial, with its stop, and the stop of a title such as "M."
    initial = traits.letter & traits.capitalised & ~traits.subject & ahead(traits.stop)
    initial &= ahead(name, 2) | (ahead(initial, 2) & ahead(name, 4))
    name |= initial | behind(initial)
    name |= title & traits.capitalised & ahead(name)
    link = stream.among(lists.PARTICLES) | (traits.hyphen & ~traits.spaced)
    link |= stream.among({lists.TITLE_LINK}) & behind(title)
    return name | (link & behind(name) & ahead(name))


def _is_accident(stream: Stream, phrase: Phrase, counts: Counter[Key]) -> bool:
    """Whether the first word is a name of its own, as in "In Moscow Pierre was happy"."""
    first, rest = phrase.key[:1], phrase.key[1:]
    if not rest or first[0] in lists.TITLES or not counts[rest]:
        return False
    if first[0] in lists.CALENDAR:
        return (
            counts[phrase.key] < MIN_CAPITALS
            or stream.words[phrase.start - 1] in lists.PREPOSITIONS
        )
    is_rare = counts[phrase.key] * ACCIDENT_RATIO < min(counts[first], counts[rest])
    return is_rare and stream.words[phrase.start - 1] in lists.PLACE_WORDS


def find_names(stream: Stream, taken: np.ndarray) -> list[Phrase]:
    """The names among the tokens that are not `taken`, in order."""
    name, title, words = _name_tokens(stream) & ~taken, stream.among(lists.TITLES), stream.words
    parted = stream.opens_sentence | (title & ~behind(title) & ~behind(stream.traits.hyphen))
    starts = np.flatnonzero(name & (~behind(name) | parted))
    ends = np.flatnonzero(name & ~ahead(name & ~parted)) + 1
    phrases = []
    for start, end in zip(starts.tolist(), ends.tolist(), strict=True):
        while end - start > 1 and words[start] in lists.EPITHETS:
            start += 1
        key = (words[start],) if end - start == 1 else key_of(words[start:end])
        if key and key[0][0].isalpha() and end - start <= MAX_NAME_TOKENS:
            phrases.append(Phrase(start, end, key))
    counts, names = Counter(phrase.key for phrase in phrases), []
    for phrase in phrases:
        start, end, key = phrase
        if end - start > 1 and _is_accident(stream, phrase, counts):
            names += [Phrase(start, start + 1, key[:1]), Phrase(start + 1, end, key[1:])]
        else:
            names.append(phrase)
    return names

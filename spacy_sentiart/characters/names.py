"""Finding the runs of words that may be names, from their capitals across the whole book.

1. A token is part of a name if the scorer took it for one, if nothing else explains its capital,
   or if the book usually capitalises it.
2. Titles, particles, initials and hyphens join in. A title begins a new name, and an epithet such
   as "Poor" is left out.
3. Two names that only happen to meet are parted.

"In October Mr. J. Grey met Tom" has the runs "October", "Mr. J. Grey" and "Tom". Which of them are
people is for `verdicts` to say.
"""

from collections import Counter
from collections.abc import Iterator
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
VERSE_SHARE = 0.7


class Phrase(NamedTuple):
    """A range of tokens that may stand for someone."""

    start: int
    end: int
    key: Key


def key_of(words: list[str]) -> Key:
    """The key of a name or a description, from its folded tokens."""
    kept = [word for word in words if word[:1].isalnum()]
    return tuple(kept[1:] if kept[:1] == [lists.ARTICLE] and len(kept) > 1 else kept)


def _verse_openings(stream: Stream) -> np.ndarray:
    """The first word of each line, if the text gives nearly all of those a capital."""
    traits = stream.traits
    opens_line = traits.after_line_break & traits.word & ~stream.opens_sentence
    return opens_line & (traits.capitalised[opens_line].sum() > VERSE_SHARE * opens_line.sum())


def _capitalised_names(stream: Stream, opens_verse: np.ndarray) -> np.ndarray:
    traits = stream.traits
    capital = traits.capitalised & ~(traits.closed_class | traits.heading)
    opening = stream.opens_sentence | behind(traits.pause & ~traits.comma) | opens_verse
    marked = capital & ~opening & ~traits.upper & stream.in_prose
    word = np.unique(stream.folded, return_inverse=True)[1].astype(np.int32)[stream.kind]
    capitals = np.bincount(word[marked], minlength=len(stream.folded))
    lower = np.bincount(word[~traits.capitalised], minlength=len(stream.folded))
    flags = stream.scores.flags
    scored_as_name = has(flags, passages.WORD) & ~has(flags, passages.COUNTED) & traits.capitalised
    usual = ((capitals >= MIN_CAPITALS) & (capitals > lower / 2))[word]
    # Prose may quote some verse.
    marked &= ~traits.after_line_break | (capitals > lower)[word]
    # The first word of a sentence is also unknown in dialect.
    is_doubtful = opens_verse | (opening & (lower >= MIN_CAPITALS)[word])
    return (scored_as_name & (~is_doubtful | (capitals > 0)[word])) | marked | (capital & usual)


def _name_tokens(stream: Stream, opens_verse: np.ndarray) -> np.ndarray:
    traits, title = stream.traits, stream.among(lists.TITLES)
    name = _capitalised_names(stream, opens_verse)
    name |= stream.among(lists.PARTICLES) & ahead(name) & behind(title & traits.capitalised)
    name |= title & traits.capitalised & ahead(name)
    # An initial, with its stop, and the stop of a title such as "M."
    initial = traits.letter & traits.capitalised & ~traits.subject & ahead(traits.stop)
    initial &= ahead(name, 2) | (ahead(initial, 2) & ahead(name, 4))
    name |= initial | behind(initial)
    name |= title & traits.capitalised & ahead(name)
    link = stream.among(lists.PARTICLES) | (traits.hyphen & ~traits.spaced)
    link |= stream.among({lists.TITLE_LINK}) & behind(title)
    return name | (link & behind(name) & ahead(name))


def _accidental_joint(stream: Stream, phrase: Phrase, counts: Counter[Key]) -> int:
    """Where two names only happen to meet, as in "In Moscow Pierre was happy", or else 0."""
    start, end, key = phrase
    first, rest, before = key[:1], key[1:], stream.words[start - 1]
    is_rare = counts[key] < MIN_CAPITALS
    if is_rare and key[-1] in lists.CALENDAR and key[-2] not in lists.TITLES and counts[key[:-1]]:
        return end - 1
    if first[0] in lists.TITLES or not counts[rest]:
        return 0
    if first[0] in lists.CALENDAR:
        return start + 1 if is_rare or before in lists.PREPOSITIONS else 0
    stands_alone = counts[key] * ACCIDENT_RATIO < min(counts[first], counts[rest])
    return start + 1 if stands_alone and (before in lists.PLACE_WORDS or first == rest) else 0


def _runs(stream: Stream, taken: np.ndarray) -> Iterator[Phrase]:
    opens_verse, title, words = _verse_openings(stream), stream.among(lists.TITLES), stream.words
    name = _name_tokens(stream, opens_verse) & ~taken
    parted = title & ~behind(title) & ~behind(stream.traits.hyphen) & ~stream.among(lists.SAINTS)
    parted |= stream.opens_sentence | opens_verse
    starts = np.flatnonzero(name & (~behind(name) | parted))
    ends = np.flatnonzero(name & ~ahead(name & ~parted)) + 1
    for start, end in zip(starts.tolist(), ends.tolist(), strict=True):
        while end - start > 1 and words[start] in lists.EPITHETS:
            start += 1
        key = (words[start],) if end - start == 1 else key_of(words[start:end])
        if key and key[0][0].isalpha() and end - start <= MAX_NAME_TOKENS:
            yield Phrase(start, end, key)


def find_names(stream: Stream, taken: np.ndarray) -> list[Phrase]:
    """The names among the tokens that are not `taken`, in order."""
    phrases, names = list(_runs(stream, taken)), []
    counts = Counter(phrase.key for phrase in phrases)
    for phrase in phrases:
        start, end, key = phrase
        if len(key) == 1 or not (joint := _accidental_joint(stream, phrase, counts)):
            names.append(phrase)
            continue
        cut = 1 if joint == start + 1 else -1
        names += [Phrase(start, joint, key[:cut]), Phrase(joint, end, key[cut:])]
    return names

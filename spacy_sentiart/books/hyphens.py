"""Telling a word that is broken at a line's end from a compound that has its hyphen there.

The first of these that applies decides:

1. A soft hyphen breaks a word. A capital after a small letter begins a new one.
2. The book writes the word elsewhere, more often in one way than in the other.
3. The parts together are a known word.
4. The first part is a word, and so is the second, or else the book seldom breaks words.

So "un-" and "happy" give "unhappy", and "ill-" and "natured" give "ill-natured".
"""

import re
from collections import Counter
from collections.abc import Container
from itertools import pairwise
from typing import NamedTuple

from ..text.spelling import MAX_WORD_LETTERS, fold
from .searching import matches_at

SOFT_HYPHEN = "\u00ad"
HYPHENS = f"-‐¬⸗{SOFT_HYPHEN}"
_BREAK = rf"(?<=[^\W\d_])[{HYPHENS}]\n[ \t]*+([^\W\d_]+)"
_PIECE = re.compile(r".{1,100000}+\S*+", re.DOTALL)
_LAST_LETTERS = re.compile(r"(?<![^\W\d_])[^\W\d_]+\Z")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")


class BrokenWord(NamedTuple):
    """A hyphen at a line's end, between letters."""

    hyphen: int
    """Its offset."""
    rest: int
    """Where the word goes on."""
    is_compound: bool
    """The hyphen belongs to the word."""


def _count_chunks(text: str) -> Counter[str]:
    """What stands between white space. A long text is split in pieces, to save memory."""
    counts: Counter[str] = Counter()
    for piece in _PIECE.finditer(text):
        counts.update(piece[0].split())
    return counts


class _Usage:
    """How often a text has each word, and each pair of words with a hyphen between them."""

    def __init__(self, text: str, breaks: list[tuple[str, str]], known: Container[str]) -> None:
        self.known = known
        self.counts: Counter[str] = Counter()
        for chunk, count in _count_chunks(text).items():
            bare = chunk.lower().strip(".,;:!?\"'“”‘’")
            for word in [bare] if bare.isalpha() else _WORD.findall(bare):
                self.counts[word] += count
        for compound in [word for word in self.counts if "-" in word]:
            parts = compound.split("-")
            self.counts.update(parts)
            if len(parts) > 2:
                self.counts.update(map("-".join, pairwise(parts)))
        self.counts.subtract(part.lower() for parts in breaks for part in parts)

    def is_word(self, word: str) -> bool:
        return self.counts[word.lower()] > 0 or fold(word) in self.known

    def is_compound(self, first: str, second: str) -> bool | None:
        """None where neither the book nor the known words can tell."""
        joined, apart = (self.counts[f"{first}{joint}{second}".lower()] for joint in ("", "-"))
        if joined or apart:
            return apart > joined
        if second[0].isupper() and not first.isupper():
            return True
        if fold(first + second) in self.known:
            return False
        if fold(f"{first}-{second}") in self.known:
            return True
        if not self.is_word(first):
            return False
        return True if self.is_word(second) else None


def broken_words(text: str, known_words: Container[str]) -> list[BrokenWord]:
    """Every word that goes on in the next line. `known_words` holds words in lower case."""
    places, parts = [], []
    for found in matches_at(HYPHENS, _BREAK, text):
        hyphen = found.start()
        if first := _LAST_LETTERS.search(text[max(hyphen - MAX_WORD_LETTERS, 0) : hyphen]):
            places.append((hyphen, found.start(1)))
            parts.append((first[0], found[1]))
    if not places:
        return []
    usage = _Usage(text, parts, known_words)
    verdicts = [
        text[hyphen] != SOFT_HYPHEN and usage.is_compound(*pair)
        for (hyphen, _), pair in zip(places, parts, strict=True)
    ]
    seldom_breaks = verdicts.count(False) <= verdicts.count(True)
    return [
        BrokenWord(hyphen, rest, seldom_breaks and text[hyphen] in "-‐" if v is None else v)
        for (hyphen, rest), v in zip(places, verdicts, strict=True)
    ]

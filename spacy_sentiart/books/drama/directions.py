"""Telling a play's stage directions from its speeches.

Square brackets hold a direction, unless they hold a number or a word that an editor supplied.
Round brackets and italics are also used in speech, so they need more: a line of their own, a
place straight after the label, or a play that sets its directions so. A paragraph without any
of these is a direction if it tells who enters, or names the speakers as the labels do.
"""

import re
from collections.abc import Iterator

from ..model import Book
from .labels import DramaWords, Label, lower_words

_ENCLOSED = re.compile(
    r"[_*]?(?:\[(?:[^\[\]]|\[[^\[\]]{0,80}+\])*+\]|\((?:[^()]|\([^()]{0,80}+\))*+\))[_*]?[.:,;]?"
    r"|[_*]?\[[^\[\]]*+"
    r"|(?<![^\s])_[^_\[(]++_[.:]?(?!\S)"
)
_CAPITALS = re.compile(r"\b[A-ZÀ-Þ]{2,}\b")
_LETTERS = re.compile(r"[^\W\d_]{2}")
_ROUND_AFTER_LABEL = re.compile(r"[\s,]*+[_*]?\(")
MAX_EFFECT_WORDS = 6
MAX_SUPPLIED_WORDS = 2
# A long direction may address the reader once in this many words.
WORDS_PER_SIGN_OF_TALK = 40


class Directions:
    """Finds the stage directions of the play that has these labels."""

    def __init__(self, book: Book, labels: list[Label], words: DramaWords) -> None:
        self.source, self.words = book.source, words
        self.speakers = {label.speaker for label in labels}
        self.names = {word for name in self.speakers for word in name.split() if len(word) > 2}
        self.names -= words.openers
        round_ones = sum(bool(_ROUND_AFTER_LABEL.match(book.source, lb.name_end)) for lb in labels)
        square_ones = book.source.count("[", labels[0].start, labels[-1].end)
        self.uses_round = not square_ones or 4 * round_ones > square_ones
        self.is_sure_of_round = self.uses_round and round_ones > 0

    def is_impersonal(self, text: str) -> bool:
        """Whether nobody seems to speak in a text."""
        allowed = len(text.split()) // WORDS_PER_SIGN_OF_TALK
        return self.words.count_talk(text) <= allowed

    def is_entrance(self, text: str) -> bool:
        """Whether a text is like "Enter HAMLET", and not like "Enter my house"."""
        match = self.words.entrance.match(text)
        if not match or not self.is_impersonal(text):
            return False
        rest = text[match.end() :]
        return len(rest.split()) < MAX_EFFECT_WORDS or rest != rest.lower()

    def is_direction(self, text: str) -> bool:
        """Whether a paragraph that has no label is a direction as a whole."""
        if not _LETTERS.search(text):
            return False
        if text.startswith(("[", "(", "_[", "_(")):
            enclosed = _ENCLOSED.match(text)
            return enclosed is None or enclosed.end() == len(text) or self.is_entrance(text)
        if not self.is_impersonal(text):
            return False
        if (text[0] in "_*" and text.rstrip(".:")[-1] == text[0]) or self.is_entrance(text):
            return True
        found = lower_words(text)
        if len(found) <= MAX_EFFECT_WORDS and not self.words.effects.isdisjoint(found):
            return text[-1] not in ",;"
        return any(word.lower() in self.names for word in _CAPITALS.findall(text))

    def _is_enclosed_direction(self, text: str, before: str, after: str) -> bool:
        """`before` and `after` are the speech on each side of the brackets or the italics."""
        inner = text.strip("_*[]().:,; ")
        if not _LETTERS.search(inner):
            return False
        opens_speech, previous = not before.strip(), before.rstrip()[-1:]
        has_line = not (before.rpartition("\n")[2].strip() or after.partition("\n")[0].strip())
        bracket = text.lstrip("_*")[0]
        if bracket == "[":
            is_supplied = inner.islower() and len(inner.split()) <= MAX_SUPPLIED_WORDS
            if previous.isalpha() and after.lstrip()[:1].islower():
                is_supplied = len(inner.split()) <= 2 * MAX_SUPPLIED_WORDS
            is_mid_sentence = previous.isalpha() or previous == ","
            return not (is_supplied and is_mid_sentence and text[-1] == "]" and "_" not in text)
        is_sentence = inner[0].isupper() and "." in text[-3:]
        if bracket == "(":
            if (opens_speech and self.uses_round) or "_" in text[:2]:
                return True
            if is_sentence and self.is_sure_of_round:
                return True
            is_likely = opens_speech or is_sentence or self.is_sure_of_round
            return is_likely and self.is_impersonal(inner)
        is_apart = has_line or (previous in ".!?" and len(inner.split()) > 2)
        return is_sentence and is_apart and not opens_speech and self.is_impersonal(inner)

    def within(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        """The start and end of each direction within a stretch of speech."""
        for match in _ENCLOSED.finditer(self.source, start, end):
            first, last = match.span()
            if "[" in match[0] and "]" not in match[0]:
                last = first + _unclosed_length(match[0])
            before = self.source[max(start, first - 80) : first]
            after = self.source[last : min(end, last + 80)]
            if self._is_enclosed_direction(self.source[first:last], before, after):
                yield first, last


def _unclosed_length(text: str) -> int:
    """A direction such as "[Exit." ends with the first line that ends a sentence."""
    stop = re.search(r"[.!?][_*)]*[ \t]*\n", text)
    return stop.end() if stop else len(text)

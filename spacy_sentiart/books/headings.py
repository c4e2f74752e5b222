"""Reading a heading: its word, its number and its title, from a language's headings.toml.

"CHAPTER XII. The Storm", "Twelfth Chapter" and "Zwölftes Kapitel" all have the number 12, and
a word that makes them chapters. "XII" and "12. The Storm" have the number alone.
"""

import re
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from ..text.language import BUNDLED, get_language
from ..text.spelling import without_accents
from .model import DivisionKind

# A number that only says that a division is the last of its kind.
LAST = -1
_WORD = re.compile(r"[^\W_]+")
_TWO_WORDS = re.compile(r"([^\W_]++)[\W_]*+([^\W_]*+)")
_OTHER_SIGN = re.compile(r"[^\0-\x7f‘’“”–—…]")
# Turns letters into small ones, and all else but digits into spaces.
_PLAIN_BYTES = bytes(code if bytes([code]).isalnum() else ord(" ") for code in range(256)).lower()
_DIGITS = re.compile(r"([0-9]{1,3})(?:st|nd|rd|th|e|er|re|te[rs]?)?")
_ROMAN = re.compile(r"(?=.)(?:c[md]|d?c{0,3})(?:x[cl]|l?x{0,4})(?:i[xv]|v?i{0,4})")
_ROMAN_VALUES = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "d": 500, "m": 1000}
_DECORATION = " \t\n_*=#~+-–—.:,;§[]()<>/|"
_NOTE_MARK = re.compile(r"[\[{<(]\d{1,3}[\]}>)]")
MAX_NUMBER_WORDS = 5
MAX_REMEMBERED = 50_000


class Numbering(NamedTuple):
    """How a heading is numbered."""

    word: str
    """Such as "chapter", or "" for a number alone."""
    kind: DivisionKind | None
    number: int
    style: str
    """Either "digits", "roman" or "words"."""
    title: str
    """What follows the number."""


def plain_words(text: str) -> list[str]:
    """A text's words in lower case, without accents or marks."""
    if text.isascii() or not _OTHER_SIGN.search(text):
        return text.encode("ascii", "replace").translate(_PLAIN_BYTES).decode().split()
    return _WORD.findall(without_accents(text.lower()))


def _plain(word: str) -> str:
    return word.lower() if word.isascii() and word.isalnum() else "".join(plain_words(word))


@lru_cache(maxsize=1000)
def _roman(numeral: str) -> int:
    values = [_ROMAN_VALUES[letter] for letter in numeral]
    following = [*values[1:], 0]
    return sum(-v if v < after else v for v, after in zip(values, following, strict=True))


class HeadingWords:
    """The words of one language that mark, number and name the divisions of a book."""

    def __init__(self, lang: str) -> None:
        settings = get_language(lang).settings("headings")

        def phrases(text: str) -> set[str]:
            return {" ".join(plain_words(phrase)) for phrase in text.split(",")}

        self.kinds = {
            word: DivisionKind(kind)
            for kind, words in settings["numbered"].items()
            for word in plain_words(words)
        }
        self.titles = {name: phrases(text) for name, text in settings["titles"].items()}
        """Lists of whole titles, such as "contents", by their names in headings.toml."""
        self.cues = {name: set(plain_words(text)) for name, text in settings["cues"].items()}
        """Lists of single words, by their names in headings.toml."""
        numbers = settings["numbers"]
        self._fillers = set(plain_words(numbers["fillers"]))
        values = dict.fromkeys(plain_words(numbers["last"]), LAST)
        for value, words in numbers["values"].items():
            values.update(dict.fromkeys(plain_words(words), int(value)))
        self._values = values
        self._openers: dict[str, bool] = {}
        stems, joints, endings = (
            "|".join(sorted(words, key=len, reverse=True))
            for words in (values, plain_words(numbers["joints"]), plain_words(numbers["endings"]))
        )
        self._number_part = re.compile(stems)
        self._number_word = re.compile(f"(?:(?:{stems})(?:{joints})??){{1,4}}(?:{endings})?")
        self._only_fillers = {
            word for word in self._fillers if word not in self.kinds and not self._number([word])
        }
        self._title_openers = {
            title.partition(" ")[0] for titles in self.titles.values() for title in titles
        }

    def is_heading_word(self, word: str) -> bool:
        """Whether a word is one such as "Chapter"."""
        return _plain(word) in self.kinds

    def may_open_numbering(self, word: str) -> bool:
        """Whether a heading that has a `numbering` can begin with this word. Quick to ask."""
        if (answer := self._openers.get(word)) is None:
            plain = _plain(word)
            answer = plain in self.kinds or plain in self._fillers or bool(self._number([plain]))
            if len(self._openers) < MAX_REMEMBERED:
                self._openers[word] = answer
        return answer

    def _spelled_out(self, words: list[str]) -> tuple[int, int]:
        """The number with which these words begin, and how many of them it takes."""
        total = used = 0
        for place, word in enumerate(words[:MAX_NUMBER_WORDS], 1):
            if self._number_word.fullmatch(word):
                values = [self._values[part] for part in self._number_part.findall(word)]
                if total and not (total % 10 == 0 or values[0] >= 20):
                    break
                for value in values:
                    # "two hundred", and the French "quatre-vingt".
                    multiplies = value == 100 or (value == 20 and total % 100 == 4 and used > 0)
                    total = max(total, 1) * value if multiplies else total + value
                used = place
            elif word not in self._fillers:
                break
        return total, used

    def _number(self, words: list[str]) -> tuple[int, str, int] | None:
        """The number with which these words begin, its style, and how many of them it takes."""
        if not words:
            return None
        if digits := _DIGITS.fullmatch(words[0]):
            return int(digits[1]), "digits", 1
        if _ROMAN.fullmatch(words[0]):
            return _roman(words[0]), "roman", 1
        number, used = self._spelled_out(words)
        return (number, "words", used) if used else None

    def numbering(self, heading: str) -> Numbering | None:
        """How a heading is numbered, if it begins with a number or with a word and a number."""
        opening = _TWO_WORDS.search(heading, 0, 80)
        if not opening or not self.may_open_numbering(opening[1]):
            return None
        # "The First" is a number, and "The Storm" is none.
        if _plain(opening[1]) in self._only_fillers and not self.may_open_numbering(opening[2]):
            return None
        found = list(islice(_WORD.finditer(heading, 0, 80), MAX_NUMBER_WORDS + 2))
        words = [_plain(match[0]) for match in found]
        if words[0] in self.kinds and (read := self._number(words[1:])):
            word, (number, style, used) = words[0], read
            used += 1
            # "Chapter 2.IV" is the fourth chapter of a second book.
            is_compound = (
                used < len(found) and heading[found[used - 1].end() : found[used].start()] == "."
            )
            if (
                is_compound
                and (read := self._number(words[used : used + 1]))
                and read[1] != "words"
            ):
                (number, style, _), used = read, used + 1
        elif read := self._number(words):
            word, (number, style, used) = "", read
            # "Second Book" and "2. Akt", but not "II. Letter from Home".
            if used < len(words) and words[used] in self.kinds:
                rest = heading[found[used].end() :]
                if not rest.split("\n")[0].strip() or rest[0] != " " or not rest[1].isalpha():
                    word, used = words[used], used + 1
        else:
            return None
        title = heading[found[used - 1].end() :].strip(_DECORATION)
        return Numbering(word, self.kinds.get(word), number, style, title)

    def title_list(self, heading: str) -> str | None:
        """The name of the list in `titles` that holds this heading, such as "contents".

        An entry that ends in "etc" in headings.toml may go on: "Preface to the Second Edition".
        """
        words = plain_words(_NOTE_MARK.sub("", heading[:120]))
        if words and words[0] in self.cues["articles"]:
            words = words[1:]
        if words and words[0] not in self._title_openers:
            return None
        whole = " ".join(words)
        beginnings = {" ".join([*words[:size], "etc"]) for size in range(1, 5)}
        for name, titles in self.titles.items():
            if whole in titles or not beginnings.isdisjoint(titles):
                return name
        return None


@cache
def heading_words(lang: str) -> HeadingWords:
    """A language's heading words. One that has none of its own gets the English ones."""
    return HeadingWords(lang if lang in BUNDLED else "en")

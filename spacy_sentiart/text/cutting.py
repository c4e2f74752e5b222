"""Cutting text into tokens: words, clitics, numbers, marks and white space.

1. A word is a run of letters. It goes on over accents and soft hyphens, and over an apostrophe
   that begins no clitic: "o’clock" and "lov’d" are one token each.
2. The clitics are "n’t", "’s", "’ll", "’re", "’ve" and "’m", "’d" after a pronoun, and the
   language's own, such as "qu’".
3. A short title keeps its full stop, and a number its inner stops and commas.
4. A run of hyphens or of stops is one token. Any other character is a token by itself.
5. As in spaCy, a token takes one space after it, and all other white space is a token.

"Mr. Grey didn’t--" gives "Mr.", "Grey", "did", "n’t" and "--".
"""

from bisect import bisect_right
from codecs import utf_32_le_encode
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from .compiled import Record, entry, rule, step
from .spelling import APOSTROPHES, INVISIBLE
from .tokens import TOKEN, Tokens

# The kinds of character.
OTHER, LETTER, DIGIT, WHITE_SPACE, APOSTROPHE, JOINER = range(6)
# Unicode has none of them from here on.
_CLASSIFIED = 0x40000
_BLANK, _STOP, _COMMA, _HYPHEN, _N, _T, _D = map(ord, " .,-ntd")
_LOWER_CASE_BIT = 32
_HASH_FACTOR, _HASH_MASK = 0x2545F4914F6CDD1D, 2**63 - 1

_CLITICS = ("s", "ll", "re", "ve", "m")
_PRONOUNS = ("i", "he", "she", "we", "you", "they", "it", "who", "that", "there")
_LISTED = np.dtype(
    [
        ("key", np.int64),
        ("clitic", np.bool_),  # after an apostrophe: "ll"
        ("shortened", np.bool_),  # after an apostrophe that begins a word: Dutch "t"
        ("elided", np.bool_),  # before an apostrophe: French "qu"
        ("pronoun", np.bool_),
        ("dotted", np.bool_),
    ],
    align=True,
)


class _Text(NamedTuple):
    """A text, with the tables by which it is cut."""

    codes: np.ndarray
    kinds: np.ndarray
    """Per code point."""
    listed: np.ndarray
    """The words that matter to cutting, and then a blank record."""


@cache
def _character_kinds() -> np.ndarray:
    characters = np.arange(_CLASSIFIED, dtype=np.uint32).view("U1")
    kinds = np.zeros(_CLASSIFIED, np.uint8)
    kinds[np.char.isalnum(characters)] = LETTER
    kinds[np.char.isdecimal(characters)] = DIGIT
    kinds[np.char.isspace(characters)] = WHITE_SPACE
    kinds[list(map(ord, APOSTROPHES))] = APOSTROPHE
    kinds[[*range(0x300, 0x370), *map(ord, INVISIBLE)]] = JOINER
    return kinds


def _code_points(text: str) -> np.ndarray:
    return np.frombuffer(utf_32_le_encode(text, "surrogatepass")[0], np.int32)


@rule
def _hash(codes: np.ndarray, start: int, end: int) -> int:
    key = end - start
    for i in range(start, end):
        key = ((key ^ (key >> 29)) * _HASH_FACTOR + int(codes[i])) & _HASH_MASK
    key = (key * _HASH_FACTOR) & _HASH_MASK
    return key ^ (key >> 29)


@rule
def _code(text: _Text, i: int) -> int:
    return text.codes[i] if 0 <= i < len(text.codes) else 0


@rule
def _kind(text: _Text, i: int) -> int:
    return text.kinds[min(_code(text, i), _CLASSIFIED - 1)]


@rule
def _is_alphanumeric(text: _Text, i: int) -> bool:
    return LETTER <= _kind(text, i) <= DIGIT


@step
def _look_up(text: _Text, start: int, end: int) -> Record:
    key, last = _hash(text.codes, start, end), len(text.listed) - 1
    i = 0
    while i < last and text.listed[i].key != key:
        i += 1
    return text.listed[i]


@step
def _word_before(text: _Text, end: int) -> Record:
    start = end
    while _is_alphanumeric(text, start - 1):
        start -= 1
    return _look_up(text, start, end)


@rule
def _begins_not(text: _Text, i: int) -> bool:
    """Whether "n’t" stands here."""
    return (
        _code(text, i) | _LOWER_CASE_BIT == _N
        and _kind(text, i + 1) == APOSTROPHE
        and _code(text, i + 2) | _LOWER_CASE_BIT == _T
        and not _is_alphanumeric(text, i + 3)
    )


@step
def _clitic_length(text: _Text, apostrophe: int) -> int:
    """The length of the clitic that this apostrophe begins, or 0."""
    end = apostrophe + 1
    while _is_alphanumeric(text, end):
        end += 1
    ending = _look_up(text, apostrophe + 1, end)
    if ending.clitic or (ending.shortened and not _is_alphanumeric(text, apostrophe - 1)):
        return end - apostrophe
    is_d = end == apostrophe + 2 and _code(text, apostrophe + 1) | _LOWER_CASE_BIT == _D
    # Some printers set "he 'd".
    host_end = apostrophe - 1 if _code(text, apostrophe - 1) == _BLANK else apostrophe
    return 2 if is_d and _word_before(text, host_end).pronoun else 0


@rule
def _is_inner_apostrophe(text: _Text, i: int) -> bool:
    return (
        _kind(text, i + 1) == LETTER
        and not _begins_not(text, i + 1)
        and not _clitic_length(text, i)
    )


@rule
def _word_end(text: _Text, start: int) -> int:
    end = start + 1
    while True:
        kind = _kind(text, end)
        if (kind == LETTER and not _begins_not(text, end)) or kind == JOINER:
            end += 1
        elif kind == APOSTROPHE and _word_before(text, end).elided:
            return end + 1
        elif kind == APOSTROPHE and _is_inner_apostrophe(text, end):
            end += 1
        elif _code(text, end) == _STOP and _word_before(text, end).dotted:
            return end + 1
        else:
            return end


@rule
def _goes_on(text: _Text, start: int, i: int) -> bool:
    """Whether character i belongs to the number, white space or run of marks at `start`."""
    kind, code = _kind(text, start), _code(text, i)
    if kind == DIGIT:
        is_separator = code in (_STOP, _COMMA)
        return _kind(text, i + 1 if is_separator else i) == DIGIT
    if kind == WHITE_SPACE:
        return _kind(text, i) == WHITE_SPACE
    return code == _code(text, start) and code in (_HYPHEN, _STOP)


@rule
def _token_end(text: _Text, start: int) -> int:
    kind = _kind(text, start)
    if kind == LETTER:
        return start + 3 if _begins_not(text, start) else _word_end(text, start)
    if kind == APOSTROPHE:
        return start + max(_clitic_length(text, start), 1)
    end = start + 1
    while _goes_on(text, start, end):
        end += 1
    return end


@entry
def _cut(
    codes: np.ndarray, kinds: np.ndarray, listed: np.ndarray, tokens: np.ndarray, count: int
) -> int:
    """Write a text's tokens after the first `count`, and return the new count."""
    text, start = _Text(codes, kinds, listed), 0
    while start < len(codes):
        end, token = _token_end(text, start), tokens[count]
        token.key, token.start, token.end = _hash(codes, start, end), start, end
        token.spaced = _code(text, end) == _BLANK
        token.opens_sentence = start == 0
        start, count = end + token.spaced, count + 1
    return count


class Cutter:
    """Cuts the texts of one language.

    Args:
        clitics: Its own, each with its apostrophe: "qu'" or "'t".
        dotted: The words that keep their full stop.
    """

    def __init__(self, clitics: Sequence[str], dotted: Iterable[str]) -> None:
        lists = {
            "clitic": _CLITICS,
            "shortened": [clitic[1:] for clitic in clitics if clitic.startswith("'")],
            "elided": [clitic[:-1] for clitic in clitics if clitic.endswith("'")],
            "pronoun": _PRONOUNS,
            "dotted": dotted,
        }
        fields = defaultdict(list)
        for field, words in lists.items():
            for word in words:
                for spelling in (word, word.title(), word.upper()):
                    fields[spelling].append(field)
        self._listed = np.zeros(len(fields) + 1, _LISTED)
        for record, (spelling, names) in zip(self._listed, fields.items(), strict=False):
            record["key"] = _hash(_code_points(spelling), 0, len(spelling))
            for name in names:
                record[name] = True

    def __call__(self, texts: Sequence[str]) -> Tokens:
        """The tokens of some texts."""
        # A text has at most a token per character. Memory that is never written costs nothing.
        records, bounds = np.zeros(sum(map(len, texts)), TOKEN), [0]
        kinds = _character_kinds()
        for text in texts:
            bounds.append(_cut(_code_points(text), kinds, self._listed, records, bounds[-1]))

        def spell(number: int) -> str:
            _, start, end, *_ = records.item(number)
            return texts[bisect_right(bounds, number) - 1][start:end]

        return Tokens(records[: bounds[-1]], bounds, spell)

    def pieces(self, text: str) -> list[str]:
        """A short text's tokens and spaces, with the full stop of a title apart from it."""
        # One of the apostrophes counts as a letter to Python.
        if len(text) == 1 or (text.isalpha() and "ʼ" not in text):
            return [text]
        # Without its pronoun, this clitic would read as a quotation mark and a letter.
        if text[1:] in ("d", "D") and text[0] in APOSTROPHES:
            return [text]
        pieces = []
        for _, start, end, spaced, *_ in self([text]).records.tolist():
            string = text[start:end]
            if string[0].isalpha() and string.endswith("."):
                pieces += [string[:-1], "."]
            else:
                pieces.append(string)
            if spaced:
                pieces.append(" ")
        return pieces

"""Cutting text into pieces: words, clitics, numbers, marks and white space.

Scores are computed on pieces, not on tokens, so they agree between tokenizers.
"""

import re
import unicodedata
from collections.abc import Iterable

from . import roles
from .language import APOSTROPHES, INVISIBLE

_APOSTROPHE = f"[{APOSTROPHES}]"
_LETTERS = r"[^\W\d_]+"
_JOINER = rf"[\u0300-\u036f{INVISIBLE}]+"
_END = r"(?![^\W_])"
_PRONOUNS = ("i", "he", "she", "we", "you", "they", "it", "who", "that", "there")


def _after_any(words: Iterable[str]) -> str:
    return "(?i:" + "|".join(rf"(?<=(?<![^\W_]){re.escape(word)})" for word in words) + ")"


# "he'd" has a clitic, and "lov'd" has none.
_CLITIC = rf"(?={_APOSTROPHE})(?:.(?i:s|ll|re|ve|m)|{_after_any(_PRONOUNS)}.[dD]){_END}"
_NOT = rf"{_APOSTROPHE}[tT]{_END}"
_WORD = (
    rf"{_LETTERS}(?:(?=[{APOSTROPHES}\u0300-\u036f{INVISIBLE}])"
    rf"(?:{_JOINER}(?:{_LETTERS})?|(?!{_CLITIC}|(?<=[nN]){_NOT}).{_LETTERS}))*"
    rf"(?!(?<=[nN]){_NOT})"
)


def piece_pattern(dotted: Iterable[str] = ()) -> re.Pattern[str]:
    """Match a run of white space, or any other piece with the one space that may follow it.

    The words in `dotted` keep their full stop.
    """
    stop = rf"(?:(?=\.){_after_any(dotted)}\.)?" if dotted else ""
    # The first branch changes no result, and settles most pieces quickly.
    return re.compile(
        r"[a-zA-Z]++(?: |(?=[,;\n]))|\s+"
        rf"|(?:{_WORD}{stop}|[nN]{_NOT}|{_CLITIC}|\d+(?:[.,]\d+)*|-+|\.+|\S) ?"
    )


split_pieces = piece_pattern().findall

_MARKS = {
    mark: role
    for marks, role in {
        ".。": roles.STOP,
        "?？": roles.QUESTION,
        "!！": roles.EXCLAMATION,
        "…": roles.ELLIPSIS,
        ",": roles.COMMA,
        ":;": roles.COLON,
        "—–―‒": roles.DASH,
        "-‐‑": roles.HYPHEN,
        APOSTROPHES + '"“”„‚«»‹›': roles.QUOTE,
        "()[]{}": roles.BRACKET,
        "_*": roles.MARKUP,
    }.items()
    for mark in marks
}
_RUNS = {"-": roles.DASH, ".": roles.ELLIPSIS}
_LINE_BREAK = re.compile(r"\r*\n|[\r\x0b\x85\u2028]")


def shape(piece: str) -> int:
    """The role bits that can be read from a piece's characters."""
    first = piece[0]
    if first.islower():
        return roles.WORD | roles.LETTER * (len(piece) == 1)
    if piece in _MARKS:
        return _MARKS[piece]
    if first.isupper():
        bits = roles.WORD | roles.CAPITALISED
        if piece.isupper():
            bits |= roles.LETTER if len(piece) == 1 else roles.UPPER
            bits |= roles.NUMERAL * (not piece.strip("IVXLC"))
        return bits
    if first.isalpha() or first in APOSTROPHES:
        return roles.WORD
    if first.isspace():
        breaks = len(_LINE_BREAK.findall(piece)) + 2 * ("\u2029" in piece)
        return roles.SPACE | roles.LINE_BREAK * (breaks > 0) | roles.BLANK_LINE * (breaks > 1)
    if first.isdigit():
        return roles.NUMBER | roles.NUMERAL
    return _RUNS.get(first, roles.MARKUP * (unicodedata.category(first) in ("Cc", "Cf")))

"""Cutting text into pieces: words, clitics, numbers, marks and white space.

Scores are computed on pieces, not on tokens, so they agree between tokenizers.
"""

import re
import unicodedata
from collections.abc import Iterable

import numpy as np

from . import roles
from .arrays import ahead, behind, has
from .spelling import APOSTROPHES, INVISIBLE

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


def piece_pattern(clitic: str | None, dotted: Iterable[str] = ()) -> re.Pattern[str]:
    """Match a run of white space, or any other piece with the one space that may follow it.

    `clitic` adds to the English clitics. The words in `dotted` keep their full stop.
    """
    added = "(?i:" + clitic.replace("'", _APOSTROPHE) + ")|" if clitic else ""
    stop = rf"(?:(?=\.){_after_any(dotted)}\.)?" if dotted else ""
    # The first branch changes no result, and settles most pieces quickly.
    return re.compile(
        r"[a-zA-Z]++(?: |(?=[,;\n]))|\s+"
        rf"|(?:{added}{_WORD}{stop}|[nN]{_NOT}|{_CLITIC}|\d+(?:[.,]\d+)*|-+|\.+|\S) ?"
    )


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
        APOSTROPHES + '"“”„‚': roles.QUOTE,
        "«‹": roles.QUOTE | roles.LEFT_GUILLEMET,
        "»›": roles.QUOTE | roles.RIGHT_GUILLEMET,
        "()[]{}": roles.BRACKET,
        "_*": roles.MARKUP,
    }.items()
    for mark in marks
}
_RUNS = {"-": roles.DASH, ".": roles.ELLIPSIS}
_LINE_BREAK = re.compile(r"\r{0,3}\n|[\r\x0b\x85\u2028]")
# Variation selectors and skin tones.
_EMOJI_MODIFIERS = "\ufe0e\ufe0f\U0001f3fb\U0001f3fc\U0001f3fd\U0001f3fe\U0001f3ff"
_PARAGRAPH_SEPARATOR = "\u2029"


def _capitalised_roles(word: str) -> int:
    bits = roles.WORD | roles.CAPITALISED
    if word.isupper():
        bits |= roles.LETTER if len(word) == 1 else roles.UPPER
        if not word.strip("IVXLC"):
            bits |= roles.NUMERAL
    return bits


def _space_roles(space: str) -> int:
    breaks = len(_LINE_BREAK.findall(space))
    if breaks > 1 or _PARAGRAPH_SEPARATOR in space:
        return roles.SPACE | roles.LINE_BREAK | roles.BLANK_LINE
    if breaks == 1:
        return roles.SPACE | roles.LINE_BREAK
    return roles.SPACE


def shape(piece: str) -> int:
    """The role bits that can be read from how a piece is written."""
    first = piece[0]
    if first.islower():
        return roles.WORD | roles.LETTER if len(piece) == 1 else roles.WORD
    if piece in _MARKS:
        return _MARKS[piece]
    if first.isupper():
        return _capitalised_roles(piece)
    if first.isalpha() or first in APOSTROPHES:
        return roles.WORD
    if first.isspace():
        return _space_roles(piece)
    if first.isdigit():
        return roles.NUMBER | roles.NUMERAL
    if unicodedata.category(first) in ("Cc", "Cf") or first in _EMOJI_MODIFIERS:
        return roles.MARKUP
    return _RUNS.get(first, 0)


def close_up_guillemets(bits: np.ndarray) -> None:
    """Clear the SPACE bits inside « French » quotation marks, so that they read like others."""
    if not has(bits, roles.LEFT_GUILLEMET).any():
        return
    spaced = has(bits, roles.SPACE)
    # In »German« marks, the left one follows a word or its punctuation at once.
    free = spaced | ~behind(has(bits, roles.WORD | roles.TERMINAL | roles.COMMA | roles.DASH))
    inside = behind(has(bits, roles.LEFT_GUILLEMET) & free)
    inside |= has(bits, roles.RIGHT_GUILLEMET) & ~ahead(~spaced & has(bits, roles.WORD))
    bits[inside & ~has(bits, roles.BLANK_LINE)] &= ~(roles.SPACE | roles.LINE_BREAK)

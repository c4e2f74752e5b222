"""Applying the piece pattern to a long text, once per distinct chunk.

No piece spans white space, and a book repeats its chunks, so `str.split` can do most of
the cutting. That is about twice as fast as running the pattern over the whole text.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, count
from typing import AnyStr, NamedTuple

import numpy as np

from .arrays import ranges

# Bytes split faster than strings, but only at ASCII white space.
_RARE_SPACE = re.compile(r"[^\S ]")
_LAST_SPACE = 0x3000
_IS_SPACE = np.array([chr(code).isspace() for code in range(_LAST_SPACE + 2)])


class SplitText(NamedTuple):
    """A text as tokens, with each distinct string held once."""

    strings: list[str]
    tokens: np.ndarray
    """Each token's index in `strings`."""
    spaced: np.ndarray
    """Whether a space follows each token."""


def _number(items: Iterable[AnyStr]) -> tuple[list[AnyStr], np.ndarray]:
    """The distinct items, and each item's index among them."""
    numbers: dict[AnyStr, int] = defaultdict(count().__next__)
    indices = np.fromiter(map(numbers.__getitem__, items), np.intp)
    return list(numbers), indices


def _lengths(items: Sequence[str]) -> np.ndarray:
    return np.fromiter(map(len, items), np.intp, len(items))


def _gaps(text: str) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Where each run of white space starts and ends, and whether a space leads it."""
    codes = np.frombuffer(text.encode("utf-32-le"), np.uint32)
    edges = np.flatnonzero(np.diff(_IS_SPACE.take(codes, mode="clip"), prepend=False, append=False))
    starts, ends = edges[::2], edges[1::2]
    return starts, ends, (codes[starts] == ord(" ")) & (starts > 0)


def split_long_text(
    text: str, pattern: re.Pattern[str], plainly_spaced: str | None = None
) -> SplitText:
    """The tokens that `pattern.findall` would give.

    `plainly_spaced` is for the second try on a text with rare kinds of white space: the same
    text, with only plain spaces.
    """
    # Parting commas from their words leaves fewer distinct chunks.
    source = text if plainly_spaced is None else plainly_spaced
    paragraphs = source.encode().replace(b", ", b" , ").split(b"\n\n")
    chunks, chunk = _number(chain.from_iterable(map(bytes.split, paragraphs)))
    joined = b" ".join([*chunks, b""]).decode()
    if _RARE_SPACE.search(joined):
        return split_long_text(text, pattern, " ".join(text.split()))
    pieces = pattern.findall(joined)
    strings, piece = _number(map(str.rstrip, pieces))
    lengths = _lengths(strings)
    # The last piece of each chunk took the space after it.
    bounds = np.append(0, np.flatnonzero(_lengths(pieces) > lengths[piece]) + 1)
    tokens = piece[ranges(bounds[chunk], np.diff(bounds)[chunk])]

    starts, ends, led = _gaps(text)
    solid_before = ends - np.cumsum(ends - starts)
    following = np.searchsorted(np.cumsum(lengths[tokens]), solid_before, "right")
    spaced = np.zeros(len(tokens), bool)
    spaced[following[led] - 1] = True
    # Whatever a gap holds beyond one leading space is a token.
    rest = np.flatnonzero(ends > starts + led)
    slices = map(slice, (starts + led)[rest].tolist(), ends[rest].tolist())
    blanks, blank = _number(list(map(text.__getitem__, slices)))
    return SplitText(
        strings + blanks,
        np.insert(tokens, following[rest], blank + len(strings)),
        np.insert(spaced, following[rest], False),
    )

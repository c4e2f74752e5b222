"""Plain text: paragraphs between blank lines, or one to a line."""

import re

from ...files.reading import decode
from ..model import Block, Book, Kind
from . import Format

_BLANK_LINES = re.compile(r"\n[^\S\n]*\n\s*")
_LINE_BREAKS = re.compile(r"\n\s*")
# With fewer blank lines than this per line break, each line is a block.
MIN_BLANK_LINE_SHARE = 0.02


def read_plain(data: bytes, source: str) -> Book:
    """Decode a file, and count each of its line ends as one character."""
    text = decode(data, source).removeprefix("\ufeff")
    return book_of_text(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n"))


def book_of_text(text: str) -> Book:
    """Every block is prose until a later step finds otherwise."""
    gaps = [gap.span() for gap in _BLANK_LINES.finditer(text)]
    if len(gaps) < MIN_BLANK_LINE_SHARE * text.count("\n"):
        gaps = [gap.span() for gap in _LINE_BREAKS.finditer(text)]
    blocks, start = [], len(text) - len(text.lstrip())
    for gap_start, gap_end in [*gaps, (len(text), len(text))]:
        if length := len(text[start:gap_start].rstrip()):
            blocks.append(Block(Kind.PROSE, start, start + length))
        start = gap_end
    return Book(source=text, blocks=blocks)


FORMAT = Format(suffixes=(".txt", ".text"), read=read_plain)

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
    return book_of_text(with_line_feeds(decode(data, source).removeprefix("\ufeff")))


def with_line_feeds(text: str) -> str:
    """A text with a line feed for each line end."""
    if "\r" not in text:
        return text
    if "\r" not in (from_windows := text.replace("\r\n", "\n")):
        return from_windows
    # A file that was converted for Windows twice has "\r\r\n".
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def book_of_text(text: str) -> Book:
    """Every block is prose until a later step finds otherwise."""
    gaps = [gap.span() for gap in _BLANK_LINES.finditer(text)]
    if len(gaps) < MIN_BLANK_LINE_SHARE * text.count("\n"):
        gaps = [gap.span() for gap in _LINE_BREAKS.finditer(text)]
    first = re.search(r"\S", text)
    blocks, start, prose = [], first.start() if first else len(text), Kind.PROSE
    for end, following in [*gaps, (len(text), len(text))]:
        while end > start and text[end - 1].isspace():
            end -= 1
        if end > start:
            blocks.append(Block(prose, start, end))
        start = following
    return Book(source=text, blocks=blocks)


FORMAT = Format(suffixes=(".txt", ".text"), read=read_plain)

"""Reading a text file that has a blank line after every line."""

import re
from itertools import pairwise

from .formats.plain import book_of_text
from .model import Book, Kind

_BLANK_LINES = re.compile(r"\n(?:[^\S\n]*+\n)+")
MAX_LINE_CHARACTERS = 120
MIN_SINGLE_LINE_SHARE = 0.85
# Paragraphs end as sentences do. At least this share of wrapped lines does not.
MIN_OPEN_SHARE, MIN_OPEN_LINES = 0.35, 3
# Shorter lines are more often titles or speakers' names.
MIN_LINE_CHARACTERS = 25


def _is_double_spaced(book: Book) -> bool:
    source, blocks = book.source, book.blocks
    short = [block for block in blocks if block.end - block.start <= MAX_LINE_CHARACTERS]
    if len(short) < MIN_SINGLE_LINE_SHARE * len(blocks):
        return False
    lines = sum(source.find("\n", block.start, block.end) < 0 for block in short)
    open_lines = sum(
        source.count("\n", line.end, after.start) == 2
        and line.end - line.start >= MIN_LINE_CHARACTERS
        and (source[line.end - 1].islower() or source[line.end - 1] in ",;-")
        for line, after in pairwise(blocks)
    )
    enough = max(MIN_OPEN_SHARE * len(blocks), MIN_OPEN_LINES)
    return lines >= MIN_SINGLE_LINE_SHARE * len(blocks) and open_lines >= enough


def _halved(blank_lines: re.Match[str]) -> str:
    breaks = (blank_lines[0].count("\n") + 1) // 2
    return ("\n" * breaks).rjust(len(blank_lines[0]))


def undo_double_spacing(book: Book) -> None:
    """Join the lines of a double-spaced text into paragraphs.

    Every other line end in the source becomes a space, so that all offsets stay as they are.
    """
    is_plain = not book.extracted and all(block.kind == Kind.PROSE for block in book.blocks)
    if is_plain and _is_double_spaced(book):
        book.source = _BLANK_LINES.sub(_halved, book.source)
        book.blocks = book_of_text(book.source).blocks

"""Giving a kind to stretches of a book's source, wherever they lie in its blocks."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace
from operator import attrgetter

from ..model import STORY, Block, Book, Kind

_START = attrgetter("start")


def place_of(book: Book, offset: int) -> int:
    """The number of the last block that starts at or before an offset."""
    return max(bisect_right(book.blocks, offset, key=_START) - 1, 0)


def is_story_at(book: Book, offset: int) -> bool:
    """Whether an offset lies in a block that is story so far."""
    return bool(book.blocks) and book.blocks[place_of(book, offset)].kind in STORY


def bodies(book: Book) -> Iterator[list[Block]]:
    """The blocks of story of each book in the file. A licence stands between two books."""
    body: list[Block] = []
    for block in book.blocks:
        if block.kind in STORY:
            body.append(block)
        elif block.kind == Kind.LICENCE and body:
            yield body
            body = []
    if body:
        yield body


def _trimmed(source: str, block: Block, start: int, end: int) -> list[Block]:
    """A part of a block without white space at its ends, or nothing if it is blank."""
    text = source[start:end]
    start, end = end - len(text.lstrip()), start + len(text.rstrip())
    return [replace(block, start=start, end=end)] if start < end else []


def _cut(book: Book, block: Block, stretches: list[Block], split: bool) -> list[Block]:
    """The blocks into which some stretches cut one. The others become insertions."""
    source, pieces, start = book.source, [], block.start
    reached, has_text = start, False
    for stretch in stretches:
        first, last = max(stretch.start, reached), min(stretch.end, block.end)
        if first >= last:
            continue
        before = source[reached:first]
        has_text = has_text or bool(before.strip())
        is_last_line = last == block.end and before.rstrip(" \t\f").endswith("\n")
        if split or not has_text or is_last_line:
            pieces += _trimmed(source, block, start, first) + _trimmed(source, stretch, first, last)
            start = last
        else:
            book.insertions += _trimmed(source, stretch, first, last)
        reached = last
    return pieces + _trimmed(source, block, start, block.end)


def mark_stretches(book: Book, stretches: Iterable[Block], *, split: bool = False) -> None:
    """Give stretches of story their kinds. Where two overlap, the earlier one counts.

    A stretch that opens a block, or is its last line, becomes a block. Any other becomes an
    insertion, unless `split` asks that the block be cut there too.
    """
    by_place: dict[int, list[Block]] = {}
    reached = 0
    for stretch in sorted(stretches, key=lambda s: (s.start, -s.end)):
        if stretch.end <= reached or not book.blocks:
            continue
        first, reached = place_of(book, max(stretch.start, reached)), stretch.end
        for place in range(first, place_of(book, stretch.end - 1) + 1):
            if book.blocks[place].kind in STORY:
                by_place.setdefault(place, []).append(stretch)
    blocks, copied = [], 0
    for place, within in by_place.items():
        blocks += book.blocks[copied:place] + _cut(book, book.blocks[place], within, split)
        copied = place + 1
    book.blocks = blocks + book.blocks[copied:]
    book.insertions.sort(key=_START)

"""The teaser that a magazine's editor put beside a story's title.

It is looked for only where a transcriber's note says that the text is from a magazine. It is a
paragraph in italics or indented before the byline or that note, or one short indented paragraph
after them. An opening in italics that is not indented is story.
"""

import re

from ..headings import HeadingWords, plain_words
from ..layout import is_title
from ..model import Block, Book, Kind, leave_out
from .marking import bodies, place_of
from .words import Apparatus

_SOURCE = re.compile(r"(?:^|[\s_])(?:--|—) ?[A-Z][\w. ]{3,40}$")
# The note stands within this many blocks of an end, and the teaser of the start.
OUTER_BLOCKS = 12
MAX_BYLINE_CHARACTERS, MAX_TEASER_CHARACTERS = 50, 400


def _is_indented(book: Book, block: Block) -> bool:
    return book.source.endswith("  ", 0, block.start)


def _is_epigraph(text: str) -> bool:
    """Whether a paragraph is verse, or a quotation."""
    lines = [line.strip(" _") for line in text.split("\n")]
    is_verse = len(lines) > 2 and all(line[:1].isupper() for line in lines)
    return is_verse or bool(_SOURCE.search(lines[-1]))


def _teasers(book: Book, blocks: list[Block], ends_title: set[int]) -> list[Block]:
    """The teasers in a story's first blocks. `ends_title` is where bylines and notes start."""
    before_title_ends: list[Block] = []
    later: list[Block] = []
    for block in blocks:
        text = book.text(block)
        if block.start in ends_title:
            before_title_ends, later = [*before_title_ends, *later], []
        elif block.kind == Kind.PROSE and len(text) > MAX_BYLINE_CHARACTERS and not is_title(text):
            is_italic = text[0] == "_" and text.rstrip(".").endswith("_")
            if is_italic or _is_indented(book, block):
                later.append(block)
                continue
            is_short = bool(later) and later[0].end - later[0].start <= MAX_TEASER_CHARACTERS
            if is_short and not before_title_ends and _is_indented(book, later[0]):
                return later[:1]
            break
    return before_title_ends


def mark_teasers(book: Book, words: HeadingWords, apparatus: Apparatus) -> None:
    """Give a magazine story's teaser the kind ADVERT."""

    def is_source_note(block: Block) -> bool:
        return block.kind == Kind.NOTE and bool(apparatus.magazine.search(book.text(block)))

    def is_byline(block: Block) -> bool:
        if block.end - block.start > MAX_BYLINE_CHARACTERS:
            return False
        return not words.cues["by"].isdisjoint(plain_words(book.text(block))[:1])

    for body in list(bodies(book)):
        first, last = place_of(book, body[0].start), place_of(book, body[-1].start)
        opening = book.blocks[first : first + OUTER_BLOCKS]
        outside = book.blocks[max(first - OUTER_BLOCKS, 0) : first]
        if any(map(is_source_note, [*outside, *opening, *book.blocks[last : last + OUTER_BLOCKS]])):
            ends = {block.start for block in opening if is_byline(block) or is_source_note(block)}
            teasers = _teasers(book, opening, ends)
            leave_out((b for b in teasers if not _is_epigraph(book.text(b))), Kind.ADVERT)

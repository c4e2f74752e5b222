"""Notes by those who made the file, where no brackets delimit them.

1. A note opens with words such as "Transcriber's Note", in a box or not. Near either end of a
   book it may also be any paragraph that speaks of the e-text and its making.
2. It goes on over the paragraphs that speak of spelling, pages and corrections.
3. At the end of a book, a few lines of any kind may stand between those, and after them.
"""

import re

from ..layout import OPENING_QUOTES, is_title
from ..model import STORY, Block, Book, Kind, leave_out
from .marking import bodies
from .words import Apparatus, count_cues

_FRAME = " \t\n|+-=*_[(#~"
_ARROW = re.compile(r"[-=]>|→|changed to")
# A heading that has the note's text with it.
_TEXT_AFTER = re.compile(r"(?:[:.\n—]|--)\W*\w")
_LIST_ITEM = re.compile(r"--|—|[-*•] |[0-9]+[.)] ")
# This many blocks at each end of a book are read closely.
OUTER_BLOCKS = 25
MAX_NOTE_CHARACTERS = 1500
MAX_HEADING_CHARACTERS = 60
# A paragraph of a note has a word of its trade for this many characters.
CHARACTERS_PER_CUE = 150
# In a list of corrections, this many short blocks in a row may have no such word.
MAX_QUOTED_BLOCKS, MAX_QUOTED_CHARACTERS = 4, 250


class _Notes:
    def __init__(self, book: Book, apparatus: Apparatus) -> None:
        self.book, self.apparatus = book, apparatus
        self.is_wrapped = any(block.kind == Kind.LICENCE for block in book.blocks)

    def opening(self, block: Block) -> str:
        source = self.book.source
        reach = 400 if source[block.start] in _FRAME else 80
        return source[block.start : min(block.end, block.start + reach)].lstrip(_FRAME)

    def is_headed(self, block: Block) -> bool:
        opening = self.opening(block)
        heading = self.apparatus.producer_heading
        # "Original Transcriber's Notes"
        return bool(heading.match(opening) or heading.match(opening.partition(" ")[2][:40]))

    def speaks_of_production(self, block: Block) -> bool:
        if self.is_table_of_corrections(block):
            return True
        text = self.book.text(block)
        if len(text) > MAX_NOTE_CHARACTERS or text[0] in OPENING_QUOTES:
            return False
        if not (sure := count_cues(self.apparatus.production, text)):
            return False
        cues = 2 * sure + count_cues(self.apparatus.correction, text)
        is_explicit = bool(re.search(r"(?i)\be-?text|this e-?book", text)) and self.is_wrapped
        return is_explicit or cues >= max(4, len(text) / CHARACTERS_PER_CUE)

    def is_table_of_corrections(self, block: Block) -> bool:
        """Whether a block opens as "PAGE  LINE  ORIGINAL  CHANGED TO" does."""
        line, columns = self.opening(block).partition("\n")[0], self.apparatus.correction_columns
        return count_cues(columns, line) >= 3 and not re.search(r"\w", columns.without(line))

    def goes_on(self, block: Block, least: int) -> bool:
        """Whether a block reads as part of a note, with at least `least` words of its trade."""
        if self.is_table_of_corrections(block):
            return True
        text = self.book.text(block)[:MAX_NOTE_CHARACTERS]
        cues = count_cues(self.apparatus.correction, text) + 2 * len(_ARROW.findall(text))
        cues += 2 * count_cues(self.apparatus.production, text) + bool(_LIST_ITEM.match(text))
        return cues >= max(least, min(len(text) / CHARACTERS_PER_CUE, 4))

    def end_of(self, body: list[Block], first: int, is_at_the_back: bool) -> int:
        """The number of the block after the note that opens at block `first`."""
        end = first + 1
        text = self.book.text(body[first]).strip(_FRAME)
        is_bare = len(text) <= MAX_HEADING_CHARACTERS and not _TEXT_AFTER.search(text)
        if is_bare and end < len(body):
            is_last = is_at_the_back and end + 1 == len(body)
            if is_last or self.goes_on(body[end], 1) or self.is_short(body[end], is_at_the_back):
                end += 1
        announces = (
            is_bare or text.endswith(":") or (end < len(body) and self.goes_on(body[end], 2))
        )
        if is_at_the_back and announces:
            return self.end_of_list(body, end)
        while end < len(body) and self.goes_on(body[end], 2) and not self.is_title(body[end]):
            end += 1
        return end

    def end_of_list(self, body: list[Block], end: int) -> int:
        """Where a list of corrections ends, of which the blocks before `end` are a part."""
        for place in range(end, len(body)):
            if self.goes_on(body[place], 1):
                end = place + 1
            elif place - end >= MAX_QUOTED_BLOCKS or not self.is_short(body[place], True):
                return end
        return len(body)

    def is_title(self, block: Block) -> bool:
        text = self.book.text(block)
        return is_title(text) and not text.endswith(".")

    def is_short(self, block: Block, may_be_title: bool) -> bool:
        is_short = block.end - block.start <= MAX_QUOTED_CHARACTERS
        return is_short and (may_be_title or not self.is_title(block))

    def mark(self, body: list[Block]) -> None:
        source, start, size = self.book.source, body[0].start, body[-1].end - body[0].start
        for place, block in enumerate(body):
            if source[block.start] in OPENING_QUOTES or block.kind not in STORY:
                continue
            is_outer = place < OUTER_BLOCKS or place >= len(body) - OUTER_BLOCKS
            if self.is_headed(block) or (is_outer and self.speaks_of_production(block)):
                is_at_the_back = place > 0 and block.start - start > 0.6 * size
                leave_out(body[place : self.end_of(body, place, is_at_the_back)], Kind.NOTE)


def mark_producers_notes(book: Book, apparatus: Apparatus) -> None:
    """Give the notes of transcribers and producers their kind."""
    notes = _Notes(book, apparatus)
    for body in list(bodies(book)):
        notes.mark(body)

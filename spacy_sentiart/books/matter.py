"""Front and back matter: the title page, and sections such as a preface or an index.

Text is left out only on evidence. A dedication or an index is never story. A preface or an
introduction may be the frame of the story, so it goes only if it talks about the book: its
author, its edition, its readers. What is kept of it belongs to no chapter.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from .headings import HeadingWords, plain_words
from .layout import MANY_BLANK_LINES, MAX_TITLE_CHARACTERS, extra_blank_lines, is_title
from .model import STORY, Block, Book, Division, DivisionKind, Kind, with_ends
from .units import Unit

# A section talks about the book if it has this share of such words, and this many different ones.
MIN_CUE_SHARE, MIN_CUES = 0.012, 3
MAX_SPOKEN_SHARE = 0.2
MAX_IMPRINT_WORDS = 60
# In a book without divisions, matter is looked for in this share at each end.
OUTER_SHARE = 0.15
_TEXT = STORY - {Kind.HEADING}


def talks_about_the_book(texts: list[str], words: HeadingWords) -> bool:
    """Whether paragraphs are about a book and its making, and tell no story."""
    found = [word for text in texts for word in plain_words(text)]
    cues = [word for word in found if word in words.cues["about_the_book"]]
    spoken = sum(text[0] in '"“„«»‘' for text in texts)
    if spoken > max(MAX_SPOKEN_SHARE * len(texts), 1):
        return False
    return len(cues) >= MIN_CUE_SHARE * len(found) and len(set(cues)) >= min(
        MIN_CUES, 1 + len(found) // 100
    )


def _is_running_text(text: str) -> bool:
    lines = text.split("\n")
    if len(lines) == 1:
        return len(text) > MAX_TITLE_CHARACTERS or (not is_title(text) and len(text.split()) > 12)
    wrapped = sum(len(line.strip()) > 55 and "   " not in line.strip() for line in lines[:-1])
    return wrapped >= 0.8 * (len(lines) - 1) and not is_title(text) and not text.isupper()


def _all_divisions(divisions: list[Division], end: int) -> Iterator[tuple[Division, int]]:
    for division, stop in with_ends(divisions, end):
        yield division, stop
        yield from _all_divisions(division.children, stop)


def _give_kind(blocks: list[Block], kind: Kind) -> None:
    for block in blocks:
        if block.kind in STORY:
            block.kind, block.in_lines = kind, False


class _Matter:
    def __init__(self, book: Book, words: HeadingWords) -> None:
        self.book, self.words = book, words
        self.starts = [block.start for block in book.blocks]
        self.gaps = extra_blank_lines(book)

    def blocks(self, start: int, end: int) -> list[Block]:
        return self.book.blocks[bisect_left(self.starts, start) : bisect_left(self.starts, end)]

    def mark_section(self, name: str, blocks: list[Block]) -> None:
        """Leave out a section that has a title from the list `name`, as far as that is safe."""
        book = self.book
        at_the_back = bool(blocks) and 2 * blocks[0].start > len(book.source)
        kind = Kind.BACK_MATTER if at_the_back else Kind.FRONT_MATTER
        texts = [book.text(block) for block in blocks if block.kind in _TEXT]
        if name in ("lists", "contents"):
            running = (
                i
                for i, b in enumerate(blocks)
                if b.kind in _TEXT and _is_running_text(book.text(b))
            )
            _give_kind(blocks[: next(running, None)], Kind.CONTENTS if name == "contents" else kind)
        elif name != "paratext" or talks_about_the_book(texts, self.words):
            _give_kind(blocks, kind)

    def mark_divisions(self) -> None:
        """The sections that the markup delimits."""
        for division, end in _all_divisions(self.book.divisions, len(self.book.source)):
            name = self.words.title_list(division.title)
            is_matter = division.kind is None and name not in (None, "chapter", "end")
            if division.kind == DivisionKind.PARATEXT or (is_matter and not division.children):
                division.kind = DivisionKind.PARATEXT
                self.mark_section(
                    name if is_matter and name else "paratext", self.blocks(division.start, end)
                )

    def section_end(self, place: int, limit: int) -> int:
        """Where a section of plain text ends: at a wide gap, another title, or block `limit`."""
        for later in range(place + 2, limit):
            block = self.book.blocks[later]
            text = self.book.text(block)
            is_set_apart = self.gaps[later] >= MANY_BLANK_LINES and block.kind in STORY
            if is_set_apart or block.kind == Kind.CONTENTS or self.title_list(later, text):
                return later
        return limit

    def title_list(self, place: int, text: str) -> str | None:
        line = text[: MAX_TITLE_CHARACTERS + 1].partition("\n")[0]
        name = self.words.title_list(line) if is_title(line.rstrip(": ")) else None
        is_matter = name not in (None, "chapter", "end") and self.book.blocks[place].kind in STORY
        return name if is_matter else None

    def mark_titled(self, first: int, limit: int, is_bounded: bool) -> list[int]:
        """The sections between two blocks that only a title shows. Returns where they start.

        `is_bounded` says that `limit` is the sure end of any section.
        """
        starts = []
        for place in range(first, limit):
            block = self.book.blocks[place]
            if name := self.title_list(place, self.book.text(block)):
                end = self.section_end(place, limit)
                if end < limit or is_bounded or name == "lists":
                    self.mark_section(name, self.book.blocks[place:end])
                    starts.append(block.start)
                if block.kind in STORY and block.end - block.start <= MAX_TITLE_CHARACTERS:
                    block.kind, block.in_lines = Kind.HEADING, False
        return starts

    def is_imprint(self, text: str) -> bool:
        found = plain_words(text)
        if not found or len(found) > MAX_IMPRINT_WORDS:
            return False
        names = (plain_words(name) for name in (self.book.title, self.book.author) if name)
        if any(
            found == name[: len(found)] or found[: len(name)] == name for name in names
        ) and is_title(text):
            return True
        cues = len(self.words.cues["imprint"].intersection(found))
        is_byline = (
            not self.words.cues["by"].isdisjoint(found[:1])
            and is_title(text.title())
            and len(found) < 8
        )
        return (
            is_byline
            or cues >= 2
            or (cues == 1 and not _is_running_text(text) and text[0] not in '"“')
        )

    def mark_title_page(self, limit: int, is_bounded: bool) -> None:
        """The lines before the first running text, up to block `limit`."""
        display: list[Block] = []
        for block in self.book.blocks[:limit]:
            text = self.book.text(block)
            if block.kind not in STORY:
                if block.kind in (Kind.CONTENTS, Kind.FRONT_MATTER):
                    _give_kind(display, Kind.FRONT_MATTER)
            elif self.is_imprint(text):
                _give_kind([*display, block], Kind.FRONT_MATTER)
            elif all(
                is_title(line.strip()) or not line.strip(" *0123456789.,-_")
                for line in text.split("\n")
            ):
                display.append(block)
            elif _is_running_text(text) or not is_bounded:
                return
        if is_bounded:
            _give_kind(display, Kind.FRONT_MATTER)


def mark_matter(book: Book, words: HeadingWords, units: list[Unit]) -> None:
    """Give front and back matter its kind, outside the book's `units`."""
    matter, count = _Matter(book, words), len(book.blocks)
    if units:
        front = bisect_left(matter.starts, units[0].start)
        back = bisect_right(matter.starts, units[-1].start) + 2
    else:
        front = bisect_right(matter.starts, OUTER_SHARE * len(book.source))
        back = max(bisect_left(matter.starts, (1 - OUTER_SHARE) * len(book.source)), front)
    matter.mark_titled(0, front, bool(units))
    matter.mark_title_page(front if units else count - 1, bool(units))
    for start in matter.mark_titled(back, count, True)[:1]:
        if units and start > book.divisions[-1].start:
            book.divisions.append(Division("", start, DivisionKind.PARATEXT))


def mark_marked_up_matter(book: Book, words: HeadingWords) -> None:
    """Judge the divisions that markup gave, by their titles and their text."""
    _Matter(book, words).mark_divisions()

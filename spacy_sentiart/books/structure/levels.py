"""Mending markup that uses headings for their looks, as much HTML and DOCX does.

1. A number with no text under it takes the title that follows: "Chapter I" and "The Storm" are
   one heading.
2. A volume, part or act that has no divisions takes those that follow it and rank lower.
3. The headings of a title page, which come first and have next to no text, are paratext.

So "Part One", "Chapter I", "The Storm", "Chapter II" become a part with two chapters.
"""

from bisect import bisect_left
from itertools import accumulate
from statistics import median

from ..headings import HeadingWords
from ..model import STORY_TEXT, Book, Division, DivisionKind, Outline, with_ends
from ..units import GROUPS, kind_of

# A part with more text than this before the next heading has no chapters of its own.
MAX_MOTTO_CHARACTERS = 1000
# A piece of a title page is shorter than this, and than this share of a usual chapter.
MAX_TITLE_PAGE_CHARACTERS, MAX_TITLE_PAGE_SHARE = 400, 0.1


class _Mender:
    def __init__(self, book: Book, words: HeadingWords) -> None:
        self.words = words
        texts = [block for block in book.blocks if block.kind in STORY_TEXT]
        self.starts = [block.start for block in texts]
        self.totals = list(accumulate((block.end - block.start for block in texts), initial=0))

    def characters(self, start: int, end: int) -> int:
        """How much story there is between two offsets, without the headings."""
        first, last = bisect_left(self.starts, start), bisect_left(self.starts, end)
        return self.totals[last] - self.totals[first]

    def is_title_of(self, number: Division, title: Division) -> bool:
        if number.children or title.kind or self.characters(number.start, title.start):
            return False
        numbering = self.words.numbering(number.title)
        if not numbering or numbering.title or numbering.kind in GROUPS:
            return False
        following = self.words.numbering(title.title)
        # "The Two Brothers" is a title, though it reads as a number.
        return not following or (not following.word and bool(following.title))

    def joined(self, divisions: list[Division]) -> list[Division]:
        result: list[Division] = []
        for division in divisions:
            if result and self.is_title_of(result[-1], division):
                result[-1].title += f" {division.title}"
                result[-1].children = division.children
            else:
                result.append(division)
        return result

    def level(self, division: Division, end: int) -> tuple[int, bool]:
        """A division's level among its siblings, and whether it can take those after it."""
        kind = kind_of(division, self.words)
        if kind in GROUPS:
            is_bare = (
                not division.children
                and self.characters(division.start, end) < MAX_MOTTO_CHARACTERS
            )
            return GROUPS.index(kind), is_bare
        # A preface, an index or an epilogue stands outside the parts.
        is_outside = kind == DivisionKind.PARATEXT or self.words.title_list(division.title)
        return (0 if is_outside else len(GROUPS)), False

    def mark_title_page(self, divisions: list[Division], end: int) -> None:
        sizes = [
            self.characters(division.start, stop) for division, stop in with_ends(divisions, end)
        ]
        usual = median(sizes[len(sizes) // 2 :]) if sizes else 0
        limit = min(MAX_TITLE_PAGE_CHARACTERS, usual * MAX_TITLE_PAGE_SHARE)
        for division, size in zip(divisions, sizes, strict=True):
            kind, title = kind_of(division, self.words), division.title
            if kind == DivisionKind.PARATEXT or not size:
                continue
            if kind or self.words.numbering(title) or size > limit:
                return
            if not self.words.title_list(title):
                division.kind = DivisionKind.PARATEXT

    def mended(self, divisions: list[Division], end: int) -> list[Division]:
        for division, stop in with_ends(divisions, end):
            division.children = self.mended(division.children, stop)
        outline = Outline()
        levels: list[int] = []
        for division, stop in with_ends(self.joined(divisions), end):
            level, takes_others = self.level(division, stop)
            levels = [outer for outer in levels if outer < level]
            outline.open(len(levels), division)
            if takes_others:
                levels.append(level)
        self.mark_title_page(outline.divisions, end)
        return outline.divisions


def mend_levels(book: Book, words: HeadingWords) -> None:
    """Join and nest the divisions that markup left side by side."""
    if book.divisions:
        book.divisions = _Mender(book, words).mended(book.divisions, len(book.source))

"""Weighing the evidence for the divisions of a book whose markup gives none.

1. `series` finds the numbered headings, and a short title after each joins it.
2. `titles` finds those without a number. They count if no run of numbers crosses them.
3. Some series must reach over most of the story. If none does, the book is undivided.
4. A series lies within another if its numbers start again in each of that one's sections.
5. An epilogue and the like get divisions of their own.

So "BOOK I" comes to hold "CHAPTER I" to "CHAPTER IX", and a tale's title its sections 1 to 4.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise, takewhile
from statistics import median

from ...errors import SentiArtError
from ..headings import HeadingWords
from ..layout import SHORT_LINE, extra_blank_lines, is_capitalised, is_title
from ..model import STORY, Block, Book, Division, DivisionKind, Kind, Outline
from ..units import GROUPS
from .contents import title_key
from .series import MAX_HEADING_CHARACTERS, Heading, Series, numbered_series, runs
from .titles import split_group_titles, title_candidates, title_series, without_half_titles

# A series divides the book if no more than these shares lie before it, and within one section.
MAX_SHARE_BEFORE, MAX_SECTION_SHARE = 0.4, 0.75
MAX_PROLOGUE_SHARE = 0.1
MAX_STRAY_NUMBERS = 4
# If this share of a series' headings is followed by a title, the titles belong to them.
MIN_TITLED_SHARE = 0.6
_YEAR = re.compile(r"[0-9]{4}\.?")


class _Extent:
    """Measures stretches of a book in characters of story."""

    def __init__(self, book: Book) -> None:
        sizes = [block.end - block.start if block.kind in STORY else 0 for block in book.blocks]
        self.before = list(accumulate(sizes, initial=0))
        self.total = max(self.before[-1], 1)

    def sections(self, series: Series) -> list[int]:
        """How much follows each heading, up to the next or the end of the book."""
        places = [self.before[heading.place] for heading in series]
        return [end - start for start, end in pairwise([*places, self.total])]

    def is_filled_by(self, series: Series) -> bool:
        """Whether a series counts on without a new start, over more than a section may hold."""
        size = self.before[series[-1].place] - self.before[series[0].place]
        return size > MAX_SECTION_SHARE * self.total and len(runs(series)) == 1

    def is_divided_by(self, series: Series) -> bool:
        """Whether a series reaches over most of the story."""
        if len(series) < 2 and series[0].number != 2:
            return False
        if series[0].kind == DivisionKind.CHAPTER and series[0].number == 1 and len(series) > 2:
            return True
        before, sections = self.before[series[0].place], self.sections(series)
        if series[0].number == 2:
            before, sections = 0, [before, *sections]
        longest = 0.97 if len(sections) == 2 and series[0].numbering else MAX_SECTION_SHARE
        return before <= MAX_SHARE_BEFORE * self.total and max(sections) <= longest * self.total


def _is_title_of_poem(book: Book, place: int, taken: set[int]) -> bool:
    """Whether a block that could be a title stands above verse, and is no line of it."""
    places = takewhile(lambda p: p not in taken, range(place + 1, len(book.blocks)))
    section = [book.blocks[p] for p in places if book.blocks[p].kind in STORY]
    in_verse = sum(block.end - block.start for block in section if block.kind == Kind.VERSE)
    if 2 * in_verse <= sum(block.end - block.start for block in section):
        return False
    title, first = book.blocks[place], section[0]
    text = book.text(title)
    if text.isupper() or _YEAR.fullmatch(text):
        return True
    # A first line that is full of names is capitalised too, but does not stand apart.
    is_apart = book.source.count("\n", title.end, first.start) > 1 and "\n" in book.text(first)
    return title.kind == Kind.PROSE and is_capitalised(text) and is_apart


def _join_titles(book: Book, series: Series, taken: set[int]) -> None:
    """Make the title that stands under each numbered heading part of it.

    Most chapters of a series must have one, but a poem may have a title where the others lack it.
    """
    titled = []
    for heading in series:
        place = heading.place + 1
        while place < len(book.blocks) and book.blocks[place].kind == Kind.CAPTION:
            place += 1
        has_title = heading.numbering and heading.numbering.title
        if has_title or place in taken or heading.end < book.blocks[heading.place].end:
            continue
        for block in book.blocks[place : place + 1]:
            text = book.text(block)
            stands_alone = is_capitalised(text) or "\n\n" in book.source[block.end : block.end + 4]
            # A summary in capitals may be longer than other titles.
            could_be = is_title(text) or (text.isupper() and len(text) <= MAX_HEADING_CHARACTERS)
            is_year = _YEAR.fullmatch(text) and _is_title_of_poem(book, place, taken)
            if block.kind in (Kind.PROSE, Kind.VERSE) and (could_be or is_year) and stands_alone:
                titled.append((heading, place))
    are_most_titled = len(titled) >= MIN_TITLED_SHARE * len(series)
    may_be_poems = series[0].kind not in GROUPS
    for heading, place in titled:
        if are_most_titled or (may_be_poems and _is_title_of_poem(book, place, taken)):
            block = book.blocks[place]
            block.kind, block.in_lines = Kind.HEADING, False
            heading.title = f"{heading.title.rstrip('.:')}. {' '.join(book.text(block).split())}"
            taken.add(place)


def _stand_side_by_side(one: Series, other: Series) -> bool:
    """Whether two series are of one rank, as letters are with the chapters that follow them."""
    ranked = one[0].kind in GROUPS or other[0].kind in GROUPS
    if (one[0].kind is None or other[0].kind is None or ranked) and one[0].kind != other[0].kind:
        return False
    apart = one[-1].start < other[0].start or other[-1].start < one[0].start
    return apart and bool(one[0].numbering and other[0].numbering)


def _levels(all_series: list[Series], extent: _Extent) -> list[Series]:
    """The series from the outermost in, with those of one rank joined."""
    joined: list[Series] = []
    for series in all_series:
        for other in joined:
            if series[0].kind and _stand_side_by_side(series, other):
                other[:] = sorted(other + series, key=lambda heading: heading.start)
                break
        else:
            joined.append(list(series))

    def rank(series: Series) -> tuple[int, int, float]:
        depth = sum(_is_inside(series, other) and not _is_inside(other, series) for other in joined)
        by_word = GROUPS.index(series[0].kind) if series[0].kind in GROUPS else len(GROUPS)
        return depth, by_word, -median(extent.sections(series))

    first, *others = sorted(joined, key=rank)
    if first[0].kind in GROUPS or extent.before[first[0].place] > MAX_PROLOGUE_SHARE * extent.total:
        return [first, *others]
    # The sections of a prologue are no chapters.
    others = [[h for h in series if h.start > first[0].start] for series in others]
    return [first, *filter(None, others)]


def _is_inside(series: Series, outer: Series) -> bool:
    """Whether the runs of `series` each lie within one section of `outer`, with few exceptions."""
    starts = [heading.start for heading in outer]
    parts = runs(series) if series[-1].numbering else [series]
    whole = [
        bisect_left(starts, run[0].start) == bisect_left(starts, run[-1].start) for run in parts
    ]
    return 4 * sum(whole) >= 3 * len(whole)


def _titles(
    book: Book, numbered: list[Series], candidates: Series, listed: set[str], words: HeadingWords
) -> Series:
    """The headings without a number that divide the book, above any numbered ones."""
    extent = _Extent(book)
    dividing = [series for series in numbered if extent.is_divided_by(series)]
    # Volumes and parts may hold titles, where chapters and acts can only be held by them.
    inner = [s for s in dividing if s[0].kind not in (DivisionKind.VOLUME, DivisionKind.PART)]
    # One title would have to hold all of such a series, and so too much of the book.
    if any(map(extent.is_filled_by, inner)):
        return []
    for series in title_series(book, candidates, listed, words, extra_blank_lines(book)):
        is_listed = 2 * sum(title_key(h.title, words) in listed for h in series) > len(series)
        has_main_work = bool(dividing) and 2 * max(extent.sections(series)) > extent.total
        if has_main_work and not is_listed:
            continue
        # Against the contents, bare numbers that start again and again prove nothing.
        crossing = [s for s in inner if not is_listed or s[0].kind or len(runs(s)) == 1]
        if extent.is_divided_by(series) and all(_is_inside(other, series) for other in crossing):
            return series
    return []


def _join_all_titles(
    book: Book, numbered: list[Series], candidates: Series, listed: set[str], words: HeadingWords
) -> Series:
    """Join titles to numbered headings. Returns the `candidates` for titles that are left."""
    taken = {heading.place for series in numbered for heading in series}
    parts = []
    for series in numbered:
        if len(series) < 2 or series[0].kind in (DivisionKind.ACT, DivisionKind.SCENE):
            continue
        if series[0].kind in GROUPS:
            parts.append(series)
        else:
            _join_titles(book, series, taken)
    candidates = [candidate for candidate in candidates if candidate.place not in taken]
    if not parts:
        return candidates
    # Where parts hold titled stories, the one title under "PART II" is its first story's.
    titles = _titles(book, numbered, candidates, listed, words)
    places = {title.place for title in titles} if len(titles) > 2 * sum(map(len, parts)) else set()
    of_stories = {place for place in places if place + 1 not in places}
    taken |= of_stories
    for series in parts:
        _join_titles(book, series, taken)
    taken -= of_stories
    return [candidate for candidate in candidates if candidate.place not in taken]


def _usable(numbered: list[Series], titles: Series, extent: _Extent) -> list[Series]:
    """The series that divide the book or its sections. A stray "1." and "2." do neither."""
    dividing = [series for series in (titles, *numbered) if series and extent.is_divided_by(series)]

    def is_usable(series: Series) -> bool:
        if series in dividing or series[0].kind in GROUPS:
            return True
        is_sure = series[0].kind is not None or len(series) > MAX_STRAY_NUMBERS
        return len(series) > 1 and (is_sure or any(_is_inside(series, s) for s in dividing))

    return list(filter(is_usable, numbered))


def _with_missing_first(book: Book, series: Series, listed_titles: Series) -> Series:
    """A book whose first number is above 1 has given its first chapters only a title, or none."""
    first = series[0]
    if first.numbering is None or first.number < 2:
        return series
    titled = [title for title in listed_titles if title.start < first.start]
    if len(titled) == first.number - 1:
        return [*(replace(title, kind=first.kind) for title in titled), *series]
    places = [p for p, block in enumerate(book.blocks[: first.place]) if block.kind in STORY]
    if first.number != 2 or not places:
        return series
    start = book.blocks[places[0]].start
    return [Heading(places[0], start, start, "", kind=first.kind), *series]


def _mark(book: Book, headings: list[tuple[int, Heading]]) -> None:
    """Give each heading its kind and its division. `headings` has each one's level too."""
    outline, extra = Outline(), []
    for level, heading in sorted(headings, key=lambda pair: (pair[1].start, pair[0])):
        block = book.blocks[heading.place]
        # Two series may claim one heading.
        if heading.start < block.start:
            continue
        outline.open(level, Division(heading.title, heading.start, heading.kind))
        if heading.end == heading.start:
            continue
        if heading.start > block.start:
            before = book.source[block.start : heading.start].rstrip()
            extra.append(Block(block.kind, block.start, block.start + len(before), block.in_lines))
        extra.append(Block(Kind.HEADING, heading.start, heading.end))
        block.start = block.end - len(book.source[heading.end : block.end].lstrip())
    blocks = [block for block in (*book.blocks, *extra) if block.start < block.end]
    book.blocks, book.divisions = sorted(blocks, key=lambda b: b.start), outline.divisions


def _level_of_unnumbered(heading: Heading, levels: list[Series]) -> int:
    """An interlude stands beside the heading that follows it, and an epilogue outside all."""
    following = [
        (series[at].start, level)
        for level, series in enumerate(levels)
        if (at := bisect_right(series, heading.start, key=lambda h: h.start)) < len(series)
    ]
    return min(following)[1] if following else 0


def _directly_follows(candidate: Heading, headings: Series) -> bool:
    """Whether no more than a title stands between one of the headings and a candidate."""
    before = bisect_left(headings, candidate.start, key=lambda heading: heading.start) - 1
    return before >= 0 and candidate.start - headings[before].end < SHORT_LINE


def _unnumbered_chapters(
    book: Book, levels: list[Series], candidates: Series, listed: set[str], words: HeadingWords
) -> Iterator[Heading]:
    """An epilogue or an interlude, and what the contents list after the numbered chapters.

    Beside numbered chapters, a prologue, an interlude or an epilogue is no chapter itself, so
    that each chapter keeps its number.
    """
    headings = sorted((heading for series in levels for heading in series), key=lambda h: h.start)
    places = {heading.place for heading in headings}
    is_numbered = all(series[-1].numbering for series in levels)
    known = {title_key(h.title.partition(". ")[2], words) for h in headings}
    known.add(title_key(book.title or "", words))
    gaps = extra_blank_lines(book) if listed else []
    for candidate in candidates:
        if candidate.place in places or (is_numbered and candidate.start < headings[0].start):
            continue
        # A chapter may open with a prologue of its own.
        if _directly_follows(candidate, headings):
            continue
        name = words.title_list(candidate.title)
        is_last = is_numbered and candidate.start > headings[-1].start
        if name != "chapter" and not is_last:
            continue
        key = title_key(candidate.title, words)
        is_listed = key in listed and key not in known and gaps[candidate.place] > 0
        is_chapter = name == "chapter" and (is_numbered or key in listed or not listed)
        if is_chapter and is_numbered:
            yield replace(candidate, kind=DivisionKind.PARATEXT)
        elif is_chapter or (name is None and is_last and is_listed):
            yield candidate


def find_divisions(book: Book, words: HeadingWords, listed: set[str]) -> None:
    """Set a book's divisions from its text. `listed` is what `mark_contents` returned."""
    extent, numbered = _Extent(book), numbered_series(book, words, listed)
    candidates = title_candidates(book, listed, words)
    candidates = _join_all_titles(book, numbered, candidates, listed, words)
    titles = _titles(book, numbered, candidates, listed, words)
    if not titles and not any(map(extent.is_divided_by, numbered)):
        return
    usable = _usable(numbered, titles, extent)
    # These include the half-titles, which open no division.
    for title in titles:
        book.blocks[title.place].kind, book.blocks[title.place].in_lines = Kind.HEADING, False
    groups, titles = split_group_titles(without_half_titles(titles))
    levels = _levels([titles, *usable] if titles else usable, extent)
    if groups and titles in levels:
        levels.insert(levels.index(titles), groups)
    if extent.before[levels[0][0].place] > 0.02 * extent.total:
        listed_titles = [
            title
            for title in candidates
            if title_key(title.title, words) in listed and not words.title_list(title.title)
        ]
        levels[0] = _with_missing_first(book, levels[0], listed_titles)
    headings = [(level, heading) for level, series in enumerate(levels) for heading in series]
    for heading in _unnumbered_chapters(book, levels, candidates, listed, words):
        headings.append((_level_of_unnumbered(heading, levels), heading))
    _mark(book, headings)


def divide_at(book: Book, pattern: re.Pattern[str]) -> None:
    """Replace a book's divisions: each line of story that begins as `pattern` does is a heading."""
    headings = []
    for place, block in enumerate(book.blocks):
        start = block.start
        for line in book.text(block).split("\n") if block.kind in STORY else ():
            if (title := line.strip()) and pattern.match(title):
                first = start + line.index(title)
                heading = Heading(place, first, first + len(title), " ".join(title.split()))
                heading.kind = DivisionKind.CHAPTER
                headings.append((0, heading))
            start += len(line) + 1
    if not headings:
        raise SentiArtError(f"No line begins as the headings' pattern {pattern.pattern!r} does.")
    _mark(book, headings)

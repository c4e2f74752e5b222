"""Finding the headings of a plain text that have no number.

The book's own contents are the best evidence. Without them, titles must share a layout: blank
lines before them, verse after them, or at least capitals.
"""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import pairwise
from statistics import median

from ..headings import HeadingWords, plain_words
from ..layout import (
    MANY_BLANK_LINES,
    MAX_MOTTO_CHARACTERS,
    MAX_TITLE_CHARACTERS,
    is_capitalised,
    is_speech,
    is_title,
)
from ..lines import CLOSERS
from ..model import STORY, Book, DivisionKind, Kind
from .contents import title_key
from .series import SEARCHED, Heading, Series

_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
MIN_TITLES = 3
MIN_POEMS = 5
# Titles that only their layout shows must have about a page between them.
MIN_SECTION_CHARACTERS = 1200
MAX_TITLE_LINES = 3
MAX_BYLINE_WORDS = 4
# No title counts that stands before a table of contents within this share of the text.
MAX_FRONT_SHARE = 0.1


def _title_in(text: str) -> str | None:
    """The title that a block could be, without a rule or a subtitle under it."""
    all_lines = [line.strip() for line in text.split("\n")]
    lines = [line for line in all_lines if _LETTER_OR_DIGIT.search(line)]
    if not 0 < len(lines) <= MAX_TITLE_LINES:
        return None
    has_subtitle = len(lines) == 2 and lines[0].isupper() and not lines[1].isupper()
    if has_subtitle and is_title(lines[0]) and (len(lines) < len(all_lines) or is_title(lines[1])):
        lines.pop()
    return " ".join(" ".join(lines).split()) if is_title("\n".join(lines)) else None


def title_candidates(book: Book, listed: set[str], words: HeadingWords) -> Series:
    """The blocks that could be titles. `listed` holds the keys of the contents' entries."""
    found = []
    for place, block in enumerate(book.blocks):
        if block.end - block.start > MAX_TITLE_CHARACTERS:
            continue
        text = book.source[block.start : block.end]
        if is_speech(text) or block.kind not in SEARCHED:
            continue
        title = _title_in(text)
        # A title in quotation marks looks like speech, unless the contents list it.
        may_be_listed = not title and listed and text.rstrip(CLOSERS)[-1:] not in ",:;"
        if may_be_listed and is_capitalised(text) and title_key(text, words) in listed:
            title = " ".join(text.split())
        if title:
            found.append(Heading(place, block.start, block.end, title))
    return found


def _is_spread_out(series: Series) -> bool:
    gaps = [
        after.start - before.end
        for before, after in pairwise(series)
        if after.place > before.place + 1
    ]
    return len(gaps) + 1 >= MIN_TITLES and median(gaps) >= MIN_SECTION_CHARACTERS


def _listed(candidates: Series, listed: set[str], words: HeadingWords, gaps: list[int]) -> Series:
    """The titles that the contents list, and the others that are set apart just as they are."""
    by_key: dict[str, Series] = {}
    for candidate in candidates:
        if (key := title_key(candidate.title, words)) in listed:
            by_key.setdefault(key, []).append(candidate)
    if len(by_key) < 2:
        return []
    usual_gap = median(max(gaps[c.place] for c in same) for same in by_key.values())
    capitals = 2 * sum(same[0].title.isupper() for same in by_key.values()) > len(by_key)
    places = {
        max(same, key=lambda c: min(gaps[c.place], usual_gap)).place for same in by_key.values()
    }
    # A half-title may differ in its letter case from the title under it.
    places.update([c.place for same in by_key.values() for c in same if c.place - 1 in places])
    if usual_gap >= MANY_BLANK_LINES:
        alike = (
            c for c in candidates if gaps[c.place] >= usual_gap and c.title.isupper() == capitals
        )
        places.update(candidate.place for candidate in alike)
    return [candidate for candidate in candidates if candidate.place in places]


def _before_verse(book: Book, candidates: Series, gaps: list[int]) -> Series:
    """The titles of poems, in a book that is mostly verse."""
    kept = [block for block in book.blocks if block.kind in STORY]
    if 2 * sum(b.end - b.start for b in kept if b.in_lines) < sum(b.end - b.start for b in kept):
        return []
    for least_gap in (MANY_BLANK_LINES, 1):
        if len(apart := [c for c in candidates if gaps[c.place] >= least_gap]) >= MIN_POEMS:
            return apart
    following = {c.place: book.blocks[c.place + 1 : c.place + 2] for c in candidates}
    poems = [c for c in candidates if any(b.kind == Kind.VERSE for b in following[c.place])]
    return poems if len(poems) >= MIN_TITLES else []


def _in_capitals(candidates: Series) -> Series:
    """Capitals are weak evidence, as signs and headlines have them too. So all must look alike."""
    found = [c for c in candidates if c.title.isupper() and c.title[0].isalpha()]
    endings = Counter(c.title[-1] if c.title[-1] in ".!?" else "" for c in found)
    return found if found and max(endings.values()) >= 0.8 * len(found) else []


def _may_name_a_work(title: Heading, listed: set[str], words: HeadingWords) -> bool:
    """A preface, a byline and a dedication name none."""
    name, is_listed = words.title_list(title.title), title_key(title.title, words) in listed
    if name:
        return is_listed and name in ("chapter", "end") and len(title.title.split()) > 2
    found = plain_words(title.title)
    is_dedication = len(found) == 1 and found[0] in words.cues["to"]
    is_byline = found[0] in words.cues["by"] and len(found) <= MAX_BYLINE_WORDS
    return is_listed or not (is_dedication or is_byline)


def title_series(
    book: Book, candidates: Series, listed: set[str], words: HeadingWords, gaps: list[int]
) -> Iterator[Series]:
    """The possible series of titles, the best attested first.

    `listed` holds the keys of the contents' entries, and `gaps` each block's extra blank lines.
    """
    tables = [block.start for block in book.blocks if block.kind == Kind.CONTENTS]
    front = tables[0] if tables and tables[0] < MAX_FRONT_SHARE * len(book.source) else 0
    possible = [c for c in candidates if c.start >= front and _may_name_a_work(c, listed, words)]
    if series := _listed(possible, listed, words, gaps):
        # Between two other works, "A Dedication" is the title of a poem.
        among = [
            candidate
            for candidate in candidates
            if series[0].start < candidate.start < series[-1].start
            and words.title_list(candidate.title) == "front_matter"
            and title_key(candidate.title, words) in listed
        ]
        yield sorted(series + among, key=lambda heading: heading.start)
    if series := _before_verse(book, possible, gaps):
        yield series
    for series in (
        [c for c in possible if gaps[c.place] >= MANY_BLANK_LINES],
        [c for c in possible if gaps[c.place] >= 1],
        _in_capitals(possible),
    ):
        if _is_spread_out(series):
            yield series


def without_half_titles(titles: Series) -> Series:
    """A title may come twice, at times with a misprint or a motto between. The first counts."""
    kept = titles[:1]
    # Short poems that follow each other may well share a title.
    has_poems = not _is_spread_out(titles[::2])
    for one, other in pairwise(titles):
        is_near = other.start - one.end < MAX_MOTTO_CHARACTERS
        likeness = SequenceMatcher(a=one.title.lower(), b=other.title.lower())
        if other.place == one.place + 1:
            repeats = likeness.ratio() > 0.8
        else:
            repeats = is_near and likeness.ratio() == 1 and not has_poems
        if not repeats:
            kept.append(other)
    return kept


def split_group_titles(titles: Series) -> tuple[Series, Series]:
    """The titles that stand directly above another, and so name a group; and the rest."""
    groups = [one for one, other in pairwise(titles) if other.place == one.place + 1]
    if len(groups) < 2:
        return [], titles
    for title in groups:
        title.kind = DivisionKind.PART
    return groups, [title for title in titles if title.kind != DivisionKind.PART]

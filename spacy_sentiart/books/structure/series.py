"""Finding the numbered headings of a plain text, as series whose numbers run on.

1. A candidate is a block that opens with a heading word and a number, or is a number alone or
   before a short title.
2. Candidates are sorted into series by their word, or else by how their number is written.
3. Of each series, the longest chain is kept in which each number follows the one before, or
   starts again at 1. A stray "I" or "1984" falls out here.
4. A gap in a chain is filled from any candidate with the right number, since printers err.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from ..headings import LAST, HeadingWords, Numbering, plain_words
from ..layout import (
    MAX_TITLE_CHARACTERS,
    OPENING_QUOTES,
    SHORT_LINE,
    extra_blank_lines,
    is_capitalised,
    is_title,
)
from ..model import Block, Book, DivisionKind, Kind
from ..units import GROUPS
from .contents import title_key

_FIRST_WORD = re.compile(r"[\s_*=#~+\-–—.§\[(<]{0,40}([^\W_]+)")
MAX_HEADING_CHARACTERS = 400
# Numbered items with less than this between them are a list.
MIN_SECTION_CHARACTERS = 150
# A series with a heading word and this many members takes in its misnumbered candidates.
SURE_MEMBERS = 3
# A first run of headings with less than this share of the book, and this much each, is a list.
MAX_LIST_SHARE, MAX_LIST_ENTRY = 0.03, 800
MAX_LOWER_CASE_CHARACTERS = 20
SEARCHED = (Kind.PROSE, Kind.VERSE, Kind.HEADING)


@dataclass
class Heading:
    """A heading that a plain text seems to have."""

    place: int
    """The number of its first block."""
    start: int
    end: int
    """Where it ends: before its block does, if the text follows without a blank line."""
    title: str
    numbering: Numbering | None = None
    kind: DivisionKind | None = None

    @property
    def number(self) -> int:
        """Its number, or 0."""
        return self.numbering.number if self.numbering else 0


Series = list[Heading]


def _runs_on(line: str, numbering: Numbering) -> bool:
    """Whether the number is only the start of a sentence: "Part one of the plan", "I saw"."""
    title = numbering.title.split("\n")[0]
    if not title or title not in line:
        return line.rstrip().endswith((",", "!", "?")) and not title
    separator = re.search(r"\W*$", line[: line.rindex(title)])
    spaced_only = separator is not None and separator[0] in (" ", ", ", "'", "’", "-")
    if numbering.word:
        return spaced_only and not is_capitalised(title) and not title[0].isupper()
    if spaced_only:
        return numbering.style == "words" or not is_capitalised(title)
    return title[0].islower()


def _heading_length(text: str, numbering: Numbering) -> int:
    """How much of a block is the heading with which it opens. 0 if it is none after all."""
    line = text.partition("\n")[0].rstrip()
    if _runs_on(line, numbering):
        return 0
    alone = numbering.title.partition("\n")[0] not in line or not numbering.title
    if numbering.word:
        is_short = len(text) <= MAX_HEADING_CHARACTERS and not (alone and text.count("\n") > 2)
        if is_short and (not alone or not numbering.title or is_title(numbering.title)):
            return len(text)
        return len(line) if len(line) <= SHORT_LINE or is_capitalised(line) else 0
    if len(text) <= MAX_TITLE_CHARACTERS and (not numbering.title or is_title(numbering.title)):
        return len(text)
    if alone:
        return len(line)
    return len(text) if len(text) <= SHORT_LINE * 1.5 else 0


def _could_be_numbered(book: Book, block: Block, words: HeadingWords) -> bool:
    """A quick test that spares most paragraphs a closer look."""
    if book.source[block.start] in OPENING_QUOTES:
        return False
    first = _FIRST_WORD.match(book.source, block.start, block.end)
    if not first or block.kind not in SEARCHED or not words.may_open_numbering(first[1]):
        return False
    line_end = book.source.find("\n", block.start, block.end)
    line_length = (block.end if line_end < 0 else line_end) - block.start
    if first[1].islower():
        return line_length <= MAX_LOWER_CASE_CHARACTERS
    is_paragraph = block.end - block.start > MAX_HEADING_CHARACTERS and line_length > SHORT_LINE
    return not is_paragraph or words.is_heading_word(first[1])


def _headings_in(text: str, place: int, start: int, words: HeadingWords) -> Series:
    """The heading with which a block opens, or the two of "ACT III. SCENE I"."""
    # The number must stand in the first line: "CHAPTER I", then "ONE DAY", is not 1 and 1.
    line = text[: MAX_HEADING_CHARACTERS + 1].partition("\n")[0]
    if not (in_line := words.numbering(line)):
        return []
    numbering = in_line._replace(title=f"{in_line.title}\n{text[len(line) :].strip()}".strip())
    inner = words.numbering(numbering.title) if numbering.kind in GROUPS else None
    if inner and inner.kind in (DivisionKind.CHAPTER, DivisionKind.SCENE):
        cut = text.index(numbering.title.partition("\n")[0].rstrip())
        outer = text[:cut].rstrip()
        heading = Heading(
            place, start, start + len(outer), outer.rstrip("-–— "), in_line._replace(title="")
        )
        return [heading, *_headings_in(text[cut:], place, start + cut, words)]
    if not (length := _heading_length(text, numbering)):
        return []
    title = " ".join(text[:length].split())
    return [
        Heading(place, start, start + length, title, numbering if length == len(text) else in_line)
    ]


def _candidates(book: Book, words: HeadingWords) -> Series:
    return [
        heading
        for place, block in enumerate(book.blocks)
        if _could_be_numbered(book, block, words)
        for heading in _headings_in(book.text(block), place, block.start, words)
    ]


def _longest_chain(candidates: Series) -> Series:
    """The candidates whose numbers run on best."""
    # For each number, the best chain so far that ends in it: its score, and its last member.
    best: dict[int, tuple[float, int]] = {}
    overall = (0.0, -1)
    previous = []
    for index, candidate in enumerate(candidates):
        number = candidate.number
        restart_cost = {1: 0.01, LAST: -1.0, 2: 0.7}.get(number, 1.5)
        options = [(overall[0] - restart_cost, overall[1])]
        for step, gain in ((1, 1.0), (2, 0.5), (3, 0.1)):
            if number - step in best:
                score, last = best[number - step]
                options.append((score + gain, last))
        score, last = max(options)
        previous.append(last)
        if number not in best or score > best[number][0] or number == 1:
            best[number] = score, index
        overall = max(overall, (score, index))
    chain, index = [], overall[1]
    while index >= 0:
        chain.append(candidates[index])
        index = previous[index]
    return chain[::-1]


def runs(series: Series) -> list[Series]:
    """A series, cut wherever its numbers start again."""
    found: list[Series] = []
    for heading in series:
        if not found or (0 <= heading.number <= 2 and heading.number <= found[-1][-1].number):
            found.append([])
        found[-1].append(heading)
    return found


def _without_lists(series: Series) -> Series:
    def is_list(run: Series) -> bool:
        gaps = [after.start - before.end for before, after in pairwise(run)]
        return bool(gaps) and median(gaps) < MIN_SECTION_CHARACTERS

    return [heading for run in runs(series) if not is_list(run) for heading in run]


def _look_alike(one: Heading, other: Heading) -> bool:
    assert one.numbering is not None and other.numbering is not None
    return (one.numbering.word, one.numbering.style) == (
        other.numbering.word,
        other.numbering.style,
    )


def _misprinted(book: Book, before: Heading, after: Heading, spare: Series) -> Series:
    """The one block between two headings that has a wrong number, or reads "Chapter Tweleve"."""
    if not (word := before.numbering and before.numbering.word):
        first, last = (
            bisect_left(spare, at, key=lambda c: c.start) for at in (before.end, after.start)
        )
        alike = [candidate for candidate in spare[first:last] if _look_alike(candidate, before)]
        return alike if len(alike) == 1 else []
    found = []
    for place, block in enumerate(book.blocks[before.place + 1 : after.place], before.place + 1):
        if block.end - block.start <= SHORT_LINE and block.kind in SEARCHED:
            text = book.text(block)
            if word in plain_words(text)[:2] and is_title(text):
                numbering = Numbering(word, before.kind, before.number + 1, "words", "")
                title = " ".join(text.split())
                found.append(Heading(place, block.start, block.end, title, numbering, before.kind))
    return found if len(found) == 1 else []


def _with_gaps_filled(book: Book, series: Series, spare: Series) -> Series:
    by_number = defaultdict(list)
    for candidate in spare:
        by_number[candidate.number].append(candidate)
    filled: Series = []
    for heading in series:
        after, number = (filled[-1].end, filled[-1].number) if filled else (-1, 0)
        for missing in range(max(number + 1, heading.number - 2), heading.number):
            fitting = [c for c in by_number[missing] if after < c.start < heading.start]
            filled += fitting[-1:]
            after = filled[-1].end if fitting else after
        if filled and heading.number == filled[-1].number + 2:
            filled += _misprinted(book, filled[-1], heading, spare)
        filled.append(heading)
    if len(filled) >= SURE_MEMBERS:
        following = by_number[filled[-1].number + 1]
        filled += [c for c in following if c.start > filled[-1].end and _look_alike(c, filled[-1])][
            :1
        ]
    return filled


def _chain_of(members: Series, book_length: int) -> Series:
    """Those of one series' candidates that are headings."""
    chain = _longest_chain(members)
    if members[0].kind is None:
        return _without_lists(chain)
    if len(chain) >= SURE_MEMBERS or len(members) == 1:
        chain = members
    # A list of the acts may stand before them, with a line on each.
    first, *others = runs(chain) or [[]]
    if others and others[0][0].start - first[0].start < MAX_LIST_SHARE * book_length:
        is_dense = others[0][0].start - first[0].start < MAX_LIST_ENTRY * len(first)
        return chain[len(first) :] if is_dense else chain
    return chain


def _by_rank(book: Book, members: Series) -> list[Series]:
    """Stories and their sections, where both are numbered alike: 1, 2, (1, 2, 3), 3.

    The stories are those with the most blank lines before them, if they count up on their own.
    """
    if members[0].kind is not None or len(runs(members)) < 2:
        return [members]
    gaps = extra_blank_lines(book)
    for least in sorted({gaps[member.place] for member in members}, reverse=True):
        outer = [member for member in members if gaps[member.place] >= least]
        inner = [member for member in members if gaps[member.place] < least]
        counts_up = [member.number for member in outer] == list(range(1, len(outer) + 1))
        is_resumed = bool(inner) and inner[0].start < outer[-1].start
        if counts_up and is_resumed and len(outer) >= SURE_MEMBERS:
            return [outer, inner]
    return [members]


def _has_title(book: Book, heading: Heading, listed: set[str], words: HeadingWords) -> bool:
    """Whether a number has a title beside it, or under it one that the contents list."""
    if heading.numbering and heading.numbering.title:
        return True
    below = book.blocks[heading.place + 1 : heading.place + 2]
    short = (book.text(block) for block in below if block.end - block.start <= MAX_TITLE_CHARACTERS)
    return any(title_key(text, words) in listed for text in short)


def numbered_series(book: Book, words: HeadingWords, listed: set[str]) -> list[Series]:
    """Every series of numbered headings, those with a heading word first.

    `listed` holds the `title_key`s of the entries in the book's contents.
    """
    groups: dict[tuple[object, ...], Series] = defaultdict(list)
    candidates = _candidates(book, words)
    for candidate in candidates:
        assert candidate.numbering is not None
        word, kind, _, style, _ = candidate.numbering
        candidate.kind = kind
        # "Chap." and "Chapter" are one series.
        key = (
            (kind, word[:2]) if word else (None, style, _has_title(book, candidate, listed, words))
        )
        groups[key].append(candidate)
    ranks = [rank for members in groups.values() for rank in _by_rank(book, members)]
    chains = [_chain_of(members, len(book.source)) for members in ranks]
    found: list[Series] = []
    taken: set[int] = set()
    for chain in sorted(filter(None, chains), key=lambda c: (c[0].kind is None, -len(c))):
        if chain := [heading for heading in chain if heading.start not in taken]:
            taken.update(heading.start for heading in chain)
            spare = [candidate for candidate in candidates if candidate.start not in taken]
            found.append(_with_gaps_filled(book, chain, spare))
            taken.update(heading.start for heading in found[-1])
    return found

"""Page furniture: page numbers, running heads, line numbers, and rows of asterisks.

A number on a line of its own may as well head a section or a stanza. What tells a page's number
or head from those is that it interrupts sentences:

1. Short lines are grouped by their words. "12 THE FERRY" and "THE FERRY 13" are one group, and
   all bare numbers are another.
2. A group is furniture if its lines are about a page apart, and many stand in mid-sentence.
   In verse, where each line opens with a capital, the pages must also be of one length.
3. Of its numbered lines, only those count whose numbers run on.
4. Lines that recur beside those, or beside form feeds, are furniture too.
"""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise
from statistics import median
from string import digits
from typing import NamedTuple

from ..model import Block, Book, Kind
from ..searching import matches_at, offsets_of
from .marking import mark_stretches
from .words import Apparatus

_ROW = r"(?:(?:[*⁂❦~#=_•][^\S\n]*+){3,}+|⁂|(?:-[^\S\n]*+){3,}+)"
_ROWS = re.compile(rf"\n[^\S\n]*+({_ROW})(?=\n)")
_PAGE_TAG = r"([A-Za-z]{1,8})(?:\.? ?[0-9]{1,4}|[. ] ?[ivxlc]{1,7})\.?"
_BRACED_NUMBER = r"\{(?<![_^]\{)([0-9]{1,4}|[ivxl]{1,7})\}"
# A line without a longer word in small letters: a number, a title, or both.
_DISPLAY_LINE = re.compile(
    r"\n[^\S\n]*+(?![a-z])((?:(?:[^a-zß-ÿ\s\"“'‘]\S*+|[a-z]{1,3}+\b)[^\S\n]*+){1,12}+)(?=\n)"
)
_NUMBER = re.compile(r"[0-9]{1,4}")
_LETTERS = re.compile(r"[^\W\d_]+")
_SPACED_NUMBER = r"(?<=\s)([0-9]{1,4})(?=\s)"
_IN_RIGHT_MARGIN = re.compile(r"(?:(?<=  )|(?<=\t))[0-9]++[ \t]*+\n")
_BEFORE_GAP = re.compile(r"[0-9]++(?:  |\t)[ \t]*+\S")
MIN_PAGES = 3
MIN_EQUAL_PAGES, MIN_PAGE_LINES = 8, 25
MIN_PAGE_CHARACTERS = 300
MIN_INTERRUPTING_SHARE = 0.2
# A plate or a blank page may take a number that is not printed.
MAX_PAGE_STEP = 4
MAX_HEAD_CHARACTERS = 100
# A line of wrapped prose is longer than this, and most lines of verse are not.
MIN_PROSE_LINE = 40
LINE_NUMBER_STEPS = (4, 5, 10, 20)
# A text with this many line numbers in step has them throughout, also in its shortest poems.
MANY_LINE_NUMBERS = 10


# Gives the offsets of a text's line ends, which few books need.
_LineEnds = Callable[[], list[int]]


class _Line(NamedTuple):
    start: int
    end: int
    words: str
    number: int | None


def _line(text: str, start: int, end: int) -> _Line:
    line = text[start:end].rstrip()
    number = _NUMBER.search(line)
    words = " ".join(_LETTERS.findall(line.lower()))
    return _Line(start, start + len(line), words, int(number[0]) if number else None)


def _neighbour(text: str, offset: int, step: int) -> _Line | None:
    """The next line that is not blank, after an offset (`step` is 1) or before it (-1)."""
    reach = 4 * MAX_HEAD_CHARACTERS
    if step > 0:
        window = text[offset : offset + reach]
        start = offset + len(window) - len(window.lstrip())
        line = window.lstrip().partition("\n")[0].partition("\f")[0]
    else:
        window = text[max(offset - reach, 0) : offset].rstrip()
        line = window.rpartition("\n")[2].rpartition("\f")[2].lstrip()
        start = max(offset - reach, 0) + len(window) - len(line)
    return _line(text, start, start + len(line)) if line else None


def _interrupts(text: str, line: _Line) -> bool:
    """Whether a line stands within a sentence of prose, alone or with one more short line."""
    before, after = _neighbour(text, line.start, -1), _neighbour(text, line.end, 1)
    if before and _is_display(text, before):
        before = _neighbour(text, before.start, -1)
    elif after and _is_display(text, after):
        after = _neighbour(text, after.end, 1)
    if not before or not after or before.end - before.start < MIN_PROSE_LINE:
        return False
    last = text[before.end - 1]
    return (last.isalpha() or last in ",-¬") and text[after.start].islower()


def _is_display(text: str, line: _Line) -> bool:
    return bool(_DISPLAY_LINE.match(f"\n{text[line.start : line.end]}\n"))


def _in_step(lines: list[_Line]) -> Iterator[_Line]:
    """The numbered lines whose number fits that of a neighbour, or of the next but one."""
    numbers = [line.number or 0 for line in lines]
    for at, line in enumerate(lines):
        steps = [numbers[at] - number for number in numbers[max(at - 2, 0) : at]]
        steps += [number - numbers[at] for number in numbers[at + 1 : at + 3]]
        if sum(0 < step <= MAX_PAGE_STEP for step in steps) >= min(2, len(lines) - 1):
            yield line


def _is_paged(text: str, lines: list[_Line], line_ends: _LineEnds) -> bool:
    if len(lines) < MIN_PAGES:
        return False
    if median(b.start - a.end for a, b in pairwise(lines)) < MIN_PAGE_CHARACTERS:
        return False
    sample = lines[:: 1 + len(lines) // 40]
    interrupting = sum(_interrupts(text, line) for line in sample)
    is_in_prose = interrupting >= max(MIN_INTERRUPTING_SHARE * len(sample), 2)
    return is_in_prose or _cuts_at_equal_lengths(text, lines, line_ends)


def _cuts_at_equal_lengths(text: str, lines: list[_Line], line_ends: _LineEnds) -> bool:
    """Whether lines cut verse into pages of one length, wherever its sentences end."""
    if len(lines) < MIN_EQUAL_PAGES:
        return False
    sample = list(pairwise(lines))[:: 1 + len(lines) // 40]
    previous = filter(None, (_neighbour(text, line.start, -1) for line, _ in sample))
    unfinished = sum(text[line.end - 1].islower() or text[line.end - 1] == "," for line in previous)
    if unfinished < MIN_INTERRUPTING_SHARE * len(sample):
        return False
    ends = line_ends()
    lengths = [bisect_left(ends, two.start) - bisect_left(ends, one.end) for one, two in sample]
    usual = median(lengths)
    equal = sum(abs(length - usual) <= usual / 12 for length in lengths)
    return usual >= MIN_PAGE_LINES and equal >= 0.8 * len(sample)


def _interrupting_lines(text: str) -> list[_Line]:
    """The page numbers and running heads that show themselves by where they stand."""
    groups = defaultdict(list)
    for found in _DISPLAY_LINE.finditer(text):
        line = _line(text, *found.span(1))
        if line.words or line.number is not None:
            groups[line.words, line.number is None].append(line)
    numbered, heads = [], []
    line_ends = cache(lambda: offsets_of("\n", text))
    for (_, has_no_number), lines in groups.items():
        if not _is_paged(text, lines, line_ends):
            continue
        if has_no_number or len({line.number for line in lines}) == 1:
            heads += _without_the_title(text, lines)
        else:
            numbered += lines
    in_step = set(_in_step(sorted(numbered)))
    return heads + [line for line in numbered if line in in_step or _interrupts(text, line)]


def _without_the_title(text: str, heads: list[_Line]) -> list[_Line]:
    """A running head repeats a title, and so its first time may be that title."""
    return heads if _interrupts(text, heads[0]) else heads[1:]


def _edges(text: str, breaks: list[tuple[int, int]]) -> list[tuple[int, _Line]]:
    """The short lines on both sides of each page break, with the number of their page."""
    lines = {}
    for page, (start, end) in enumerate(breaks):
        for side, line in enumerate((_neighbour(text, start, -1), _neighbour(text, end, 1))):
            if line and line.end - line.start <= MAX_HEAD_CHARACTERS:
                lines[line] = page + side
    return [(page, line) for line, page in lines.items()]


def _numbers_at_form_feeds(text: str, edges: list[tuple[int, _Line]]) -> list[_Line]:
    """The lines whose numbers count the pages, as a chapter's number does not."""
    numbered = [
        (line.number - page, line)
        for page, line in edges
        if line.number is not None and (len(line.words) < 8 or _is_display(text, line))
    ]
    shifts = Counter(shift for shift, _ in numbered)
    pages = len({page for page, _ in edges})
    least = max(2, min(pages // 2, 2 * MIN_PAGES))
    lines = sorted(line for shift, line in numbered if shifts[shift] >= least)
    # Where no page break falls within a sentence, each "page" may be a chapter.
    following = (_neighbour(text, line.end, 1) for _, line in edges)
    openings = [*(line for _, line in edges), *filter(None, following)]
    return lines if any(text[line.start].islower() for line in openings) else []


def _heads_beside(text: str, breaks: list[tuple[int, int]]) -> Iterator[_Line]:
    """The lines that recur at page breaks, and seldom elsewhere as a speaker's name would."""
    groups = defaultdict(list)
    for _, line in _edges(text, breaks):
        if line.words:
            groups[text[line.start : line.end]].append(line)
    recurring = {head: lines for head, lines in groups.items() if len(lines) > 1}
    counts = Counter(map(str.strip, re.split("[\n\f]", text))) if recurring else Counter()
    for head, lines in recurring.items():
        is_sure = len(lines) >= MIN_PAGES or any(_interrupts(text, line) for line in lines)
        is_sentence = head[-1] in ".!?,\"”'’" and not head.isupper()
        if is_sure and not is_sentence and counts[head] <= 1.2 * len(lines) + 1:
            yield from lines if counts[head] > len(lines) else _without_the_title(text, lines)


def _pages(text: str) -> list[_Line]:
    """The page numbers and running heads that have lines of their own."""
    feeds = [(offset, offset + 1) for offset in offsets_of("\f", text)]
    lines = _interrupting_lines(text) + _numbers_at_form_feeds(text, _edges(text, feeds))
    breaks = sorted({*feeds, *((line.start, line.end) for line in lines if not line.words)})
    return [*lines, *_heads_beside(text, breaks)]


def _is_in_left_margin(text: str, start: int) -> bool:
    if not _BEFORE_GAP.match(text, start):
        return False
    while text[start - 1] in " \t":
        start -= 1
    return text[start - 1] == "\n"


def _line_numbers(text: str) -> Iterator[tuple[int, int]]:
    """The numbers in a margin that count the lines between them."""
    spaced = list(matches_at(digits, _SPACED_NUMBER, text))
    for is_in_margin in (_IN_RIGHT_MARGIN.match, _is_in_left_margin):
        numbers = [
            number
            for number in spaced
            if is_in_margin(text, number.start()) and not _stands_alone(text, *number.span())
        ]
        counting, crowded = set(), set()
        for first, second in pairwise(numbers):
            step = int(second[1]) - int(first[1])
            between = text[first.end(1) : min(second.end(1), first.end(1) + 4000)].split("\n")
            lines = sum(bool(line.strip()) for line in between[1:])
            if lines < min(LINE_NUMBER_STEPS) - 1:
                crowded |= {first.span(1), second.span(1)}
                continue
            # A table of contents has fewer lines between its numbers, or more blank ones.
            fits = step - 1 <= lines <= 2 * step and len(between) <= 2 * lines
            if fits and step in LINE_NUMBER_STEPS and int(first[1]) % step == 0:
                counting |= {first.span(1), second.span(1)}
        if len(counting) >= MANY_LINE_NUMBERS:
            counting |= {n.span(1) for n in numbers if int(n[1]) % 5 == 0} - crowded
        yield from counting


def _stands_alone(text: str, start: int, end: int) -> bool:
    before = text[max(start - MAX_HEAD_CHARACTERS, 0) : start].rpartition("\n")[2]
    return not (before + text[end : end + MAX_HEAD_CHARACTERS].partition("\n")[0]).strip()


def _page_tags(text: str, apparatus: Apparatus) -> Iterator[tuple[int, int]]:
    """Such as "[Pg 12]" and "{p. xii}"."""
    for opening, closing in ("[]", "{}"):
        for tag in matches_at(opening, rf"\{opening}{_PAGE_TAG}\{closing}", text):
            if apparatus.page.fullmatch(tag[1]):
                yield tag.span()


def _braced_page_numbers(text: str) -> list[tuple[int, int]]:
    """Such as "{12}". A note's mark looks the same, but comes again before the note."""
    found = list(matches_at("{", _BRACED_NUMBER, text))
    numbers = [int(number[1]) for number in found if number[1].isdigit()]
    rising = sum(0 < after - before <= MAX_PAGE_STEP for before, after in pairwise(numbers))
    is_paging = rising >= max(0.7 * (len(numbers) - 1), 1) and len(set(numbers)) > 0.8 * len(
        numbers
    )
    return [number.span() for number in found] if is_paging else []


def mark_furniture(book: Book, apparatus: Apparatus) -> None:
    """Give page numbers, running heads, line numbers and rows of asterisks their kind."""
    # With a line end on both sides, the first and last lines need no rules of their own.
    text = f"\n{book.source}\n"

    def furniture(stretches: list[tuple[int, int]]) -> list[Block]:
        return [Block(Kind.FURNITURE, start - 1, end - 1) for start, end in stretches]

    mark_stretches(book, furniture([row.span(1) for row in _ROWS.finditer(text)]), split=True)
    stretches = list(_page_tags(text, apparatus))
    stretches += _braced_page_numbers(text)
    stretches += [(line.start, line.end) for line in _pages(text)]
    stretches += _line_numbers(text)
    mark_stretches(book, furniture(stretches))

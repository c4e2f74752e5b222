"""Finding the verse among a book's prose and speeches.

1. A quick look sets aside the ordinary paragraphs.
2. Titles, numbers, addresses, lists and tables are never verse, and say nothing of their
   neighbours. A title that stands directly above a stanza is parted from it.
3. Every other block gets points for its line breaks, as `lines` explains.
4. The stretches of verse are chosen that have most points, at a price for each change between
   prose and verse (the Viterbi algorithm).

So a song in a novel must pay for two changes by itself, while a doubtful couplet in a book of
poems goes with its neighbours.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, pairwise

from .layout import extra_blank_lines, is_capitalised
from .lines import (
    WRAP_COLUMN,
    Line,
    break_points,
    column,
    count_rhymes,
    printed_lines,
    unwrapped,
    verse_lines,
    without_number,
)
from .model import STORY, Block, Book, Kind

__all__ = ["mark_verse", "verse_lines"]

PRICE_OF_CHANGE = 1.6
RHYME_POINTS, INDENT_POINTS, SHORT_LINE_POINTS = 1.2, 1.2, 0.5
MAX_LINE_CHARACTERS = 400
# A book of verse has this share of it at first sight.
MIN_VERSE_SHARE = 0.4
# How common titles directly above stanzas must be for a doubtful one to count.
MIN_TITLED_SHARE = 0.2
# A paragraph that is not wrapped, or full lines of which one runs on in small letters.
_PARAGRAPH = re.compile(
    r"(?:[^\n]{56,}+\n){1,4}?(?:[a-zà-ÿ]|( ++)[a-z][^\n]{50,}+\n\1[a-z])|[^\n]{90,}+(?<![,;])\Z"
    r"|[^\n]{62,}+\n[^\s][^\n]{0,25}+\Z"
)
_SENTENCE = re.compile(r"[^\n]*+(?:(?<=[.!?:—-])|(?<=[.!?—-][\"”’'»«]))\Z")
_STOPS = ".!?:-—…"
_NUMBER = re.compile(r"[\W_]{0,3}(?:[0-9]{1,4}|[IVXLC]{1,9})[\W_]{0,3}")
_BULLET = re.compile(r"[-*•+] |\(?[0-9a-z]\)|[0-9]|[IVXL]+\. ")
_COLUMN_GAP = re.compile(r"   (?<=\S   ) *+\S")
_SMALL_WORD = re.compile(r"(?<![\w'’])[a-zà-ÿ]\w")


@dataclass(slots=True)
class _Candidate:
    """A block that may be verse."""

    place: int
    """The number of the block."""
    points: float
    title_length: int = 0
    """How many of its characters are a title or a number above its first line."""
    is_title_sure: bool = True
    favour: float = 0
    """The points that its short lines add in a book of verse."""


def _is_display(line: Line) -> bool:
    """Whether a line looks like a title, a name or a number."""
    return not _SMALL_WORD.search(line.text) or is_capitalised(line.text)


def _is_item(text: str) -> bool:
    """Whether a line has a bullet, columns or leading dots, or ends in a number."""
    if "\t" in text or "|" in text or "....." in text or ". . . . " in text:
        return True
    ends_in_digit = "0" <= text.removesuffix(".")[-1:] <= "9"
    return bool(ends_in_digit or _BULLET.match(text) or _COLUMN_GAP.search(text))


def _is_list(lines: list[Line]) -> bool:
    """Whether lines are a table, a list, an address or a title page."""
    if 2 * sum(_is_item(line.text[:200]) for line in lines) >= len(lines):
        return True
    later_words = [word for line in lines for word in line.text.split()[1:]]
    small = [word for word in later_words if word.lstrip("\"'“‘(_")[:1].islower()]
    if len(small) <= 0.3 * len(later_words):
        return True
    # More than three lines in four must be display, so a quarter of others settles it.
    others = 0
    for line in lines:
        if not _is_display(line):
            others += 1
        if 4 * others >= len(lines):
            return False
    return True


def _is_signature(lines: list[Line]) -> bool:
    """Whether lines are like "I remain, / Your faithful friend, / Anna Gray."."""
    steps_right = all(one.indent < other.indent for one, other in pairwise(lines))
    is_signed = _is_display(lines[-1]) and len(lines[-1].text.split()) <= 4
    return len(lines) <= 5 and (is_signed or (steps_right and len(lines) > 2))


def _stanza_points(printed: list[Line], least_width: int = 0) -> float:
    """The points of a block of several lines, which had `least_width` columns to fill."""
    groups = unwrapped(printed)
    width = max(least_width, *(line.width for line in printed))
    small = sum(group[0].first_word[:1].islower() for group in groups[1:])
    points = sum(
        break_points(one[-1], other[0], width, counts_capital=3 * small < len(groups))
        for one, other in pairwise(groups)
    )
    if len(groups) < len(printed) and len(groups) > 1:
        points += len(printed) - len(groups)
    ends = [group[-1] for group in groups]
    rhymes = count_rhymes(ends)
    # One rhyme may be chance, but hardly a scheme.
    if rhymes > 1 and 2 * rhymes >= len(ends):
        return points + 2 * RHYME_POINTS * rhymes
    if 4 * rhymes >= len(ends):
        return points + RHYME_POINTS * rhymes
    # Without rhyme, these may as well be the items of a list or the turns of a dialogue.
    marks = [line.last_mark for line in ends[:-1]]
    are_sentences = all(mark in ".!?" for mark in marks)
    are_items = all(mark.isalnum() for mark in marks) and width - printed[0].indent < 35
    return min(points, 0.5) if are_sentences or are_items else points


def _count_title_lines(lines: list[Line]) -> int:
    """How many of a block's first lines may be a title or a number."""
    for count, (line, following) in enumerate(pairwise(lines[:4])):
        is_shorter = 5 * len(line.text) < 4 * len(following.text) or line.text.isupper()
        runs_on = line.last_mark in ",;!-—" or following.first_word.islower()
        is_title = is_shorter and not runs_on and line.text[0].isalnum() and _is_display(line)
        if not (is_title or _NUMBER.fullmatch(line.text)):
            return count
    return min(len(lines) - 1, 3)


def _favour(lines: list[Line]) -> float:
    """The points that short lines get in a book of verse."""
    if max(line.width for line in lines[1:] or lines) < WRAP_COLUMN:
        return SHORT_LINE_POINTS * (len(lines) - 1)
    return 0


class _VerseFinder:
    def __init__(self, book: Book, speeches: list[Block]) -> None:
        self.book = book
        self.is_book_of_verse = False
        self.stanzas: dict[int, _Candidate | None] = {}
        """The blocks of several lines that have been judged, for a second look at the book."""
        self.speeches = {speech.start for speech in speeches}
        widths = sorted(line.width for speech in speeches[:2000] for line in self.lines(speech))
        self.speech_width = min(widths[len(widths) * 19 // 20], WRAP_COLUMN) if widths else 0

    @cached_property
    def gaps(self) -> list[int]:
        return extra_blank_lines(self.book)

    def lines(self, block: Block) -> list[Line]:
        printed = printed_lines(self.book.text(block), column(self.book.source, block.start))
        return [without_number(line) for line in printed]

    def stanza(self, place: int, lines: list[Line]) -> _Candidate | None:
        """A block of several lines."""
        block = self.book.blocks[place]
        if block.kind == Kind.SPEECH:
            return _Candidate(
                place, _stanza_points(lines, self.speech_width), favour=_favour(lines)
            )
        count = _count_title_lines(lines)
        titles, stanza = lines[:count], lines[count:]
        if _is_list(stanza) or (len(stanza) < 2 and not _NUMBER.fullmatch(lines[0].text)):
            return None
        points = _stanza_points(stanza)
        if _is_signature(stanza):
            points = min(points, 0)
        elif points > 0 and min(line.indent for line in stanza) > self.margin(place):
            points += INDENT_POINTS
        is_sure = all(line.text.isupper() or _NUMBER.fullmatch(line.text) for line in titles)
        return _Candidate(place, points, stanza[0].start, is_sure, _favour(stanza))

    def margin(self, place: int) -> int:
        """The indent of the last line before a block."""
        if place == 0:
            return 0
        before = self.book.blocks[place - 1]
        line = self.book.source[max(before.end - 200, 0) : before.end].rpartition("\n")[2]
        return len(line) - len(line.lstrip())

    def only_line(self, place: int) -> Line | None:
        """The line of a block of prose that has no other."""
        if not 0 <= place < len(self.book.blocks):
            return None
        block = self.book.blocks[place]
        if block.kind != Kind.PROSE or block.end - block.start > MAX_LINE_CHARACTERS:
            return None
        return None if "\n" in self.book.text(block) else self.lines(block)[0]

    def single_line(self, place: int, line: Line, follows_candidate: bool) -> _Candidate | None:
        """A block of one line: a title, a short paragraph, or a line of verse."""
        if _is_item(line.text) or not line.first_word or line.text.isupper():
            return None
        following = self.only_line(place + 1)
        is_in_row = following is not None and self.gaps[place + 1] <= 0
        is_inner = follows_candidate and self.gaps[place] <= 0
        is_long = line.text.count(" ") >= 3 or line.last_mark in ",;"
        if not (is_inner or (is_in_row and is_long)):
            return None
        if not (is_long and is_inner and is_in_row) and _is_display(line):
            return None
        if following and is_in_row and line.last_mark not in _STOPS:
            points = break_points(line, following, max(line.width, following.width))
            return _Candidate(place, min(points, 0.7 if line.last_mark.isalnum() else 1.6))
        if line.last_mark.isalnum() and not following:
            return None
        return _Candidate(place, self.sentence_points(place, line))

    def sentence_points(self, place: int, line: Line) -> float:
        """The points of a line that ends a sentence, and so may be a narrator's paragraph."""
        before = self.only_line(place - 1)
        if before and before.last_mark not in _STOPS:
            return 0.3
        if line.indent == 0 and self.margin(place) > 0:
            return -3 * PRICE_OF_CHANGE
        return -0.2 if self.is_book_of_verse else -1.2

    def candidates(self, places: list[int]) -> list[_Candidate]:
        found: list[_Candidate] = []
        for place in places:
            block = self.book.blocks[place]
            if place in self.stanzas:
                candidate = self.stanzas[place]
            elif len(lines := self.lines(block)) > 1:
                candidate = self.stanzas[place] = self.stanza(place, lines)
            elif block.kind == Kind.SPEECH:
                candidate = _Candidate(place, 0 if len(lines[0].text) < WRAP_COLUMN else -1)
            else:
                follows = bool(found) and found[-1].place == place - 1
                candidate = self.single_line(place, lines[0], follows)
            if candidate:
                found.append(candidate)
        return found

    def runs(self) -> Iterator[list[int]]:
        """The blocks to look at, in runs between ordinary paragraphs.

        A run in which each block is a sentence on one line cannot win any points.
        """
        source, run, is_promising = self.book.source, list[int](), False
        prose = Kind.PROSE
        for place, block in enumerate(self.book.blocks):
            if block.kind != prose and block.start not in self.speeches:
                continue
            may_skip = not self.is_book_of_verse or block.kind == Kind.SPEECH
            if may_skip and _PARAGRAPH.match(source, block.start, block.end):
                if is_promising:
                    yield run
                run, is_promising = [], False
            else:
                run.append(place)
                is_promising = is_promising or not _SENTENCE.match(source, block.start, block.end)
        if is_promising:
            yield run

    def verse(self) -> list[_Candidate]:
        """The blocks that are verse."""
        found: list[_Candidate] = []
        for run in self.runs():
            candidates = self.candidates(run)
            points = [
                c.points + c.favour if self.is_book_of_verse else c.points for c in candidates
            ]
            found += compress(candidates, _best_path(points))
        return found

    def drop_doubtful_titles(self, verse: list[_Candidate]) -> None:
        """A line such as "Old King Cole" is a title only where stanzas often have one."""
        for is_apart in (True, False):
            alike = [c for c in verse if (self.gaps[c.place] > 0) == is_apart]
            if sum(c.title_length > 0 for c in alike) < MIN_TITLED_SHARE * len(alike):
                for candidate in alike:
                    if not candidate.is_title_sure:
                        candidate.title_length = 0


def _best_path(points: list[float]) -> list[bool]:
    """Which of a run's blocks are verse, given that prose stands at both ends."""
    prose, verse = 0.0, -PRICE_OF_CHANGE
    # For each block, whether verse precedes it if it is prose, and if it is verse.
    steps = []
    for value in points:
        to_prose, to_verse = verse - PRICE_OF_CHANGE, prose - PRICE_OF_CHANGE
        steps.append((to_prose > prose, verse > to_verse))
        prose, verse = max(prose, to_prose), max(verse, to_verse) + value
    is_verse, path = verse - PRICE_OF_CHANGE > prose, []
    for step in reversed(steps):
        path.append(is_verse)
        is_verse = step[is_verse]
    return path[::-1]


def _mark(book: Book, verse: list[_Candidate]) -> None:
    """Part the titles from their stanzas, and join the lines that had a block each."""
    by_place = {candidate.place: candidate for candidate in verse}
    blocks: list[Block] = []
    for place, block in enumerate(book.blocks):
        if (candidate := by_place.get(place)) is None:
            blocks.append(block)
            continue
        for line in printed_lines(book.source[block.start : block.start + candidate.title_length]):
            start = block.start + line.start
            blocks.append(Block(Kind.PROSE, start, start + len(line.text)))
        block.start += candidate.title_length
        block.in_lines = True
        if block.kind == Kind.PROSE:
            block.kind = Kind.VERSE
        follows_verse = place - 1 in by_place and blocks[-1].kind == block.kind == Kind.VERSE
        if follows_verse and book.source.count("\n", blocks[-1].end, block.start) == 1:
            blocks[-1].end = block.end
        else:
            blocks.append(block)
    book.blocks = blocks


def mark_verse(book: Book, speeches: Iterable[Block] = ()) -> None:
    """Give the verse among a book's prose its kind, and `speeches` in verse their `in_lines`."""
    finder = _VerseFinder(book, list(speeches))
    if not (verse := finder.verse()):
        return
    found = [book.blocks[candidate.place] for candidate in verse]
    in_verse = sum(block.end - block.start for block in found)
    in_all = sum(block.end - block.start for block in book.blocks if block.kind in STORY)
    # In a book of poems, every block is worth a closer look.
    if in_verse > MIN_VERSE_SHARE * in_all:
        finder.is_book_of_verse = True
        verse = finder.verse()
    finder.drop_doubtful_titles(verse)
    _mark(book, verse)

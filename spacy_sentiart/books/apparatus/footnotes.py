"""Footnotes and endnotes that only their marks show: "[1]", "{1}", "(1)", "[A]", "*" or "†".

1. A paragraph that opens with a mark is a note if the text before it has that mark too, still
   unanswered, or if it stands under a heading such as "Footnotes". So a numbered list stays.
2. A note takes in the paragraphs up to the next note, if that one's mark came before them both.
   The last takes those that are indented as it is, or that end its section.
3. The marks that were answered are left out, and so are other numbers in square brackets that
   cling to a word.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..layout import MANY_BLANK_LINES, OPENING_QUOTES, is_title
from ..model import STORY, Block, Book, Kind, leave_out
from ..searching import matches_at
from .marking import mark_stretches, place_of
from .words import Apparatus

# Each pattern comes with the character that it begins with.
_MARKS = [
    ("[", r"\[(?P<name>[0-9]{1,3}[a-z]?|[A-Za-z]|[A-Z]{1,2}#?[0-9]{1,3}|[*†‡+]{1,3})\]"),
    ("[", r"\[(?P<name>(?:[0-9]{1,3}|[ivxl]{1,6}):[0-9A-Z])\]"),
    ("{", r"\{(?<![_^]\{)(?P<name>[0-9]{1,3}[a-z]?|[*†‡])\}"),
    ("<", r"<(?P<name>[0-9]{1,3})>"),
    ("(", r"\((?P<name>[0-9]{1,3}|[*†‡]{1,3})\)"),
    ("*", r"(?P<name>\*(?<![*\[({]\*)\*{0,2}+)(?![*\]}])(?:\([0-9]\))?"),
    ("(", r"\((?P<name>\*)(?= ?[A-Z])"),
    ("†", r"(?P<name>†)(?<![\[({]†)"),
    ("‡", r"(?P<name>‡)(?<![\[({]‡)"),
]
_TAGGED_NAME = r"\[[^\W\d_]+ ([0-9]{1,3}|[A-Za-z]|[*†‡]{1,3})[:.]"
_NUMBERED = re.compile(r"([0-9]{1,3})[.):]? ")
_BRACKETED_NOTE = re.compile(r"\[[0-9]{1,3}\] +\S")
_OPENS_EMPHASIS = re.compile(r"(?<![^\s“‘(_])\*{1,3}[^\s*,.;:)]")
_CLOSES_EMPHASIS = re.compile(r"[^\s*]\*")
MAX_EMPHASIS_CHARACTERS = 1500
# An asterisk has many uses, so its note must follow within about two pages.
MAX_SIGN_DISTANCE = 6000
# So many marks may refer to one note.
MAX_CALLS = 3
MANY_MARKS = 6
MAX_NOTE_CHARACTERS, MAX_STRAY_NOTE_CHARACTERS = 12_000, 200
MAX_LAST_PARAGRAPHS = 5
MAX_HEADING_CHARACTERS = 40


class _Mark(NamedTuple):
    start: int
    end: int
    name: str
    place: int


class _Note(NamedTuple):
    start: int
    place: int
    called_at: int
    """Where its mark stands in the text."""


def _key(mark: _Mark) -> str:
    """What a mark and its note have in common. Printers do not count their asterisks well."""
    return mark.name if mark.name[0].isalnum() else mark.name[0]


class _Footnotes:
    def __init__(self, book: Book, apparatus: Apparatus) -> None:
        self.book, self.apparatus = book, apparatus
        self.notes: list[_Note] = []
        self.answered: list[_Mark] = []
        self.waiting: dict[str, list[_Mark]] = {}

    def marks(self) -> Iterator[_Mark]:
        """The marks in the story, and those of the notes that tags or markup have shown."""
        book = self.book
        for sign, pattern in _MARKS:
            for found in matches_at(sign, pattern, book.source):
                place = place_of(book, found.start())
                if book.blocks[place].kind in (*STORY, Kind.NOTE):
                    yield _Mark(*found.span(), found["name"], place)
        for tag in matches_at("[", _TAGGED_NAME, book.source):
            place = place_of(book, tag.start())
            if book.blocks[place].kind == Kind.NOTE and book.blocks[place].start == tag.start():
                yield _Mark(*tag.span(), tag[1], place)

    def numbered_endnotes(self) -> list[_Mark]:
        """The numbers of the paragraphs "1. ...", "2. ..." under the last heading of notes."""
        book = self.book
        found: list[_Mark] = []
        count: int | None = None
        for place, block in enumerate(book.blocks):
            if block.end - block.start <= MAX_HEADING_CHARACTERS:
                title = _heading_text(book, block)
                if title.isupper() and self.apparatus.notes_heading.match(title):
                    found, count = [], 0
            number = None if count is None else _NUMBERED.match(book.source, block.start)
            if number and count is not None and 0 < int(number[1]) - count <= 2:
                count = int(number[1])
                found.append(_Mark(*number.span(), number[1], place))
        return found

    def may_call(self, mark: _Mark) -> bool:
        """Whether a mark within a paragraph can refer to a note."""
        source, block = self.book.source, self.book.blocks[mark.place]
        before, after = source[mark.start - 1], source[mark.end : mark.end + 1]
        if after.isalnum() and (before.isalnum() or source[mark.start] in "*("):
            return False
        if source[mark.start] == "(":
            # In "because (1) it rained" the number counts the reasons.
            ends_clause = after in ".,;:" or mark.end == block.end
            ends_line = after == "\n" and not source[mark.start - 2].isalpha()
            clings = not before.isspace() and before != "*"
            return clings or ends_clause or ends_line or not mark.name.isdigit()
        if source[mark.start] == "*":
            return not before.isspace() or after in " \n"
        return True

    def opens_note(self, mark: _Mark) -> bool:
        """Whether a mark stands where a note would have it."""
        source, block = self.book.source, self.book.blocks[mark.place]
        if mark.start == block.start:
            return True
        is_in_notes = bool(self.notes) and self.notes[-1].place == mark.place
        line = source[max(mark.start - 20, 0) : mark.start].rstrip(" \t")
        return is_in_notes and line.endswith("\n")

    def is_next(self, mark: _Mark) -> bool:
        """Whether a mark's number follows that of the last note."""
        return self.answered[-1].name == str(int(mark.name) - 1)

    def may_be_endnote(self, mark: _Mark) -> bool:
        """Whether "(1)" may be far from its mark: the book has many, or a heading says so."""
        waiting = sum(bool(self.waiting.get(str(number))) for number in range(1, 10))
        follows_note = bool(self.notes) and (
            mark.place - self.notes[-1].place <= 2
            or (self.is_next(mark) and mark.start - self.notes[-1].start < MAX_SIGN_DISTANCE)
        )
        return waiting >= MANY_MARKS or follows_note or self.heading_before(mark.place) is not None

    def answer(self, mark: _Mark) -> bool:
        """Take a paragraph for a note if a mark waits for it. Returns whether one did."""
        source, block = self.book.source, self.book.blocks[mark.place]
        calls = self.waiting.get(_key(mark), [])[-MAX_CALLS:]
        if not mark.name[0].isalnum():
            is_last = any(map(self.ends_book, range(mark.place, mark.place + MAX_LAST_PARAGRAPHS)))
            near = [call for call in calls if mark.start - call.end < MAX_SIGN_DISTANCE]
            calls = [call for call in near or calls if call.name == mark.name] or near
            calls = calls if near or is_last else []
            # "*Never*, she thought."
            closing = _CLOSES_EMPHASIS.search(source, mark.end, block.end)
            if closing and not source[mark.end].isspace():
                return False
        elif source[mark.start].isdigit():
            calls = [call for call in calls if source[call.start] != "("]
        elif block.kind != Kind.NOTE:
            calls = [call for call in calls if source[call.start] == source[mark.start]]
        if source[mark.start] == "(" and mark.name.isdigit() and not self.may_be_endnote(mark):
            calls = [call for call in calls if mark.start - call.end < MAX_SIGN_DISTANCE]
        if not calls or mark.end >= block.end:
            return False
        self.notes.append(_Note(mark.start, mark.place, calls[-1].start))
        self.answered += calls
        waiting = self.waiting[_key(mark)]
        waiting[-MAX_CALLS:] = [call for call in waiting[-MAX_CALLS:] if call not in calls]
        return True

    def pair(self) -> None:
        """Find the notes that answer a mark."""
        source = self.book.source
        emphasis_ends = -1
        for mark in sorted([*self.marks(), *self.numbered_endnotes()]):
            is_star = source[mark.start] == "*"
            if self.opens_note(mark) and self.answer(mark):
                continue
            if is_star and _OPENS_EMPHASIS.match(source, mark.start):
                emphasis_ends = mark.end + MAX_EMPHASIS_CHARACTERS
            elif is_star and mark.start < emphasis_ends:
                emphasis_ends = -1
            elif not self.opens_note(mark) and self.may_call(mark):
                self.waiting.setdefault(_key(mark), []).append(mark)

    def indent(self, place: int) -> int:
        start = self.book.blocks[place].start
        return len(self.book.source[max(start - 40, 0) : start].rpartition("\n")[2])

    def ends_book(self, place: int) -> bool:
        blocks = self.book.blocks
        return place >= len(blocks) or blocks[place].kind == Kind.LICENCE

    def is_set_apart(self, place: int) -> bool:
        """Whether a new section, or the end of the book, is at this block."""
        blocks = self.book.blocks
        if self.ends_book(place) or blocks[place].kind == Kind.HEADING:
            return True
        breaks = self.book.source.count("\n", blocks[place - 1].end, blocks[place].start)
        return breaks - 2 >= MANY_BLANK_LINES

    def last_note_end(self, note: _Note, is_headed: bool) -> int:
        """The number of the block after a note that no other follows."""
        book, first = self.book, note.place + 1
        later = range(first, min(first + MAX_LAST_PARAGRAPHS, len(book.blocks)) + 1)
        stop = next((place for place in later if self.is_set_apart(place)), None)
        if is_headed and stop:
            titles = (p for p in range(first, stop) if _is_heading(book.text(book.blocks[p])))
            return next(titles, stop)
        end, indent = first, self.indent(note.place)
        is_indented = indent > self.indent(place_of(book, note.called_at))
        while end < (stop or later[-1]) and book.blocks[note.place].kind in STORY:
            announces = book.text(book.blocks[end - 1]).endswith((":", ":--", ":—"))
            if not (announces or (is_indented and self.indent(end) == indent)):
                break
            end += 1
        return end

    def heading_before(self, place: int) -> int | None:
        """The number of the heading of notes that stands over a block."""
        for earlier in range(place - 1, max(place - 3, -1), -1):
            block = self.book.blocks[earlier]
            if block.kind != Kind.FURNITURE:
                title = _heading_text(self.book, block)
                patterns = self.apparatus.footnotes_heading, self.apparatus.notes_heading
                return earlier if any(pattern.fullmatch(title) for pattern in patterns) else None
        return None

    def extents(self) -> Iterator[tuple[int, int]]:
        """The first block of each note or its heading, and the block after its last."""
        is_headed = False
        for note, following in zip(self.notes, [*self.notes[1:], None], strict=False):
            heading = self.heading_before(note.place)
            is_headed = is_headed or heading is not None
            first = note.place if heading is None else heading
            if following and following.called_at < note.start and self.are_joined(note, following):
                yield first, following.place
            else:
                yield first, self.last_note_end(note, is_headed)
                is_headed = False

    def are_joined(self, note: _Note, following: _Note) -> bool:
        """Whether all between two notes belongs to the first."""
        if following.start - note.start > MAX_NOTE_CHARACTERS:
            return False
        # A note may stand on a later page than its mark, with story before it.
        is_in_order = note.called_at < following.called_at
        is_endnote = note.place - place_of(self.book, following.called_at) > MAX_LAST_PARAGRAPHS
        return (is_endnote and is_in_order) or following.place - note.place <= 1

    def stray_notes(self) -> Iterator[Block]:
        """Short paragraphs that open as the book's other notes do, but have lost their marks."""
        source = self.book.source
        if sum(source[note.start] == "[" for note in self.notes) < MAX_CALLS:
            return
        for block in self.book.blocks:
            is_short = block.end - block.start <= MAX_STRAY_NOTE_CHARACTERS
            if is_short and _BRACKETED_NOTE.match(source, block.start, block.end):
                yield block

    def stray_marks(self) -> Iterator[_Mark]:
        """The marks whose notes are missing, or were not recognised."""
        source = self.book.source
        for marks in self.waiting.values():
            for mark in marks:
                clings = not source[mark.start - 1].isspace() or len(self.answered) > 2
                is_bracketed = source[mark.start] in ("[{" if self.answered else "[")
                if is_bracketed and clings and not mark.name.isalpha():
                    yield mark


def _is_heading(text: str) -> bool:
    return is_title(text) and (text.isupper() or not text.endswith("."))


def _heading_text(book: Book, block: Block) -> str:
    is_short = block.end - block.start <= MAX_HEADING_CHARACTERS
    return book.text(block).strip("_*=[]:. ") if is_short else ""


def _opens_as_note(book: Book, block: Block) -> bool:
    patterns = (*(re.compile(pattern) for _, pattern in _MARKS), _NUMBERED)
    return any(pattern.match(book.source, block.start, block.end) for pattern in patterns)


def _mark_headed_lists(book: Book, apparatus: Apparatus) -> None:
    """Mark the numbered paragraphs under a heading, even if the text has no marks for them."""
    blocks, end = book.blocks, 0
    for place, block in enumerate(blocks):
        if block.end - block.start > MAX_HEADING_CHARACTERS or place < end:
            continue
        if book.source[block.start] in OPENING_QUOTES:
            continue
        title = _heading_text(book, block)
        is_sure = bool(apparatus.footnotes_heading.fullmatch(title))
        if not is_sure and not apparatus.notes_heading.fullmatch(title):
            continue
        end = place + 1
        while end < len(blocks) and (
            blocks[end].kind == Kind.NOTE or _opens_as_note(book, blocks[end])
        ):
            end += 1
        # A character's numbered notes are story, and more of it follows them.
        is_last = end == len(blocks) or blocks[end].kind == Kind.LICENCE
        if end > place + 1 and (is_sure or is_last or blocks[place + 1].kind == Kind.NOTE):
            leave_out(blocks[place:end], Kind.NOTE)


def mark_footnotes(book: Book, apparatus: Apparatus) -> None:
    """Give footnotes, endnotes, their headings and their marks the kind NOTE."""
    if not book.blocks:
        return
    footnotes = _Footnotes(book, apparatus)
    footnotes.pair()
    for first, end in list(footnotes.extents()):
        leave_out(book.blocks[first:end], Kind.NOTE)
    leave_out(footnotes.stray_notes(), Kind.NOTE)
    _mark_headed_lists(book, apparatus)
    marks = [*footnotes.answered, *footnotes.stray_marks()]
    mark_stretches(book, [Block(Kind.NOTE, mark.start, mark.end) for mark in marks])

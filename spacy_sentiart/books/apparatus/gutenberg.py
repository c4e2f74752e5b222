"""Finding the books in a Project Gutenberg file, with their titles and authors.

1. Marker lines are found: a header's first line, "*** START OF", "*** END OF", and the ends of
   the old "small print".
2. The wrapping reaches back from a line that opens a book, and on from one that closes it, for
   as long as the paragraphs speak of Project Gutenberg or its terms.
3. The volunteers' credits follow the opening line.

Whatever remains is a book. So a file may lack any marker, or hold several books.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from ..model import Block, Book, Division, DivisionKind, Kind, leave_out, with_ends
from .marking import bodies, mark_stretches, place_of


class _Role(Enum):
    HEADER = auto()
    OPENS = auto()
    CLOSES = auto()


_MENTIONS = (re.compile("G(?:utenberg|UTENBERG)"), re.compile("SMALL PRINT|START: FULL LICENSE"))
_MARKER_LINES = {
    _Role.OPENS: r"\*{3} ?START OF .{0,20}PROJECT GUTENBERG(?:[^*\n]*(?:\n[^*\n]+){0,3}\*{3}|.*)"
    r"|\*+END[* ]+THE SMALL PRINT.*",
    _Role.CLOSES: r"(?:\*+ ?|THE )?END OF (?:TH(?:E|IS) )?(?:COPYRIGHTED |[\"“])?"
    r"PROJECT GUTENBERG.*|(?:\*{3} ?)?START: FULL LICENSE.*|\*+START\*+THE SMALL PRINT.*",
    _Role.HEADER: r"[* \ufeff]*(?:(?:THE|THIS IS A) )?(?:COPYRIGHTED )?PROJECT GUTENBERG"
    r"(?:['’]S|(?:['’]S)? E-?(?:BOOK|TEXT)(?:,| OF)?) (?P<name>.*)",
}
_MARKERS = {role: re.compile(rf"[^\S\n]*(?:{line})", re.I) for role, line in _MARKER_LINES.items()}
# These two are for text in small letters.
_WRAPPING = re.compile(
    r"gutenberg|\be-?(?:book|text)s?\b|small print|^(?:title|author|editor|translator|illustrator"
    r"|(?:release|posting) date|last updated|language|edition|character set encoding):",
    re.M,
)
_TERMS = re.compile(
    r"copyright|licen[sc]e|donat|warrant|refund|trademark|foundation|royalt|electronic|agreement"
    r"|liab|indemn|\btax|\bftp\b|http|www\.|@|comput|distribut|\bfiles?\b|public domain|legal"
)
_CREDIT = re.compile(
    r"[\[(* ]*(?:(?:(?:This|The) )?(?:e-?(?:text|book)|file|text|html(?: version)?) (?:was |is )?)?"
    r"(?:originally )?(?:produced|transcribed|scanned|prepared|typed|proofed|proofread|digiti[sz]ed"
    r"|created|provided|contributed|converted)(?: and \w+)? (?:by|from|at|for|with)\b|Credits:"
    r"|.{0,500}?(?:Project\sGutenberg|Distributed\s+Proofread"
    r"|Anonymous\sVolunteer|pgdp\.net|Internet\s+Archive|http)",
    re.I | re.S,
)
_START_NAME = re.compile(r"GUTENBERG E-?(?:BOOK|TEXT),? ([^*]+)", re.I)
MAX_LINE_CHARACTERS = 600
MAX_HEADER_CHARACTERS = 30_000
MAX_CREDIT_CHARACTERS = 1000
# The wrapping ends where this much text has none of its words.
MAX_OTHER_CHARACTERS = 600
# Less than this between two wrappings, or outside them, is no book.
MIN_BOOK_CHARACTERS = 200
# A licence has a word of law or of computing for fewer characters than this.
CHARACTERS_PER_TERM = 400
# A title's first line that is longer than this was wrapped, and has no subtitle under it.
WRAPPED_LINE = 50


class Work(NamedTuple):
    """One of the books in a file."""

    start: int
    title: str | None
    author: str | None


class _Marker(NamedTuple):
    role: _Role
    start: int
    end: int


def _markers(source: str) -> list[_Marker]:
    lines = set()
    for mention in (found for pattern in _MENTIONS for found in pattern.finditer(source)):
        earliest = max(mention.start() - 80, 0)
        start = source.rfind("\n", earliest, mention.start()) + 1
        if start or not earliest:
            lines.add(start)
    markers = []
    for start in sorted(lines):
        for role, pattern in _MARKERS.items():
            if line := pattern.match(source, start, start + MAX_LINE_CHARACTERS):
                markers.append(_Marker(role, line.end() - len(line[0].lstrip()), line.end()))
                break
    return markers


def _wrapping_among(book: Book, blocks: list[Block]) -> list[Block]:
    """The first of some blocks, up to the last that belongs to the wrapping."""
    count = other = 0
    for number, block in enumerate(blocks, 1):
        text = book.text(block)
        is_wrapping = "Gutenberg" in text or _WRAPPING.search(text.lower())
        if is_wrapping and len(text) < 5 * MAX_CREDIT_CHARACTERS:
            count, other = number, 0
        elif not _TERMS.search(text.lower()):
            other += len(text)
        if other > MAX_OTHER_CHARACTERS:
            break
    return blocks[:count]


def _credits_among(book: Book, blocks: list[Block]) -> Iterator[Block]:
    for block in blocks:
        text = book.text(block)
        if len(text) > MAX_CREDIT_CHARACTERS or not _CREDIT.match(text):
            return
        yield block


def _size(blocks: list[Block]) -> int:
    return sum(block.end - block.start for block in blocks)


def _is_a_book(book: Book, blocks: list[Block]) -> bool:
    """Whether text outside the marked books is a book too, and not more of the wrapping."""
    text = "\n".join(map(book.text, blocks[:200]))
    terms = len(_TERMS.findall(text.lower())) + len(_WRAPPING.findall(text.lower()))
    return len(text) >= max(MIN_BOOK_CHARACTERS, terms * CHARACTERS_PER_TERM)


def _mark_between(book: Book, before: _Marker | None, after: _Marker | None) -> None:
    """Mark the wrapping between two markers, or between one and an end of the file."""
    first = place_of(book, before.end - 1) + 1 if before else 0
    blocks = book.blocks[first : place_of(book, after.start) if after else None]
    role = before.role if before else None
    line = book.source[after.start : after.end].upper() if after else ""
    is_small_print = "SMALL PRINT" in line
    opens = after is not None and after.role == _Role.OPENS
    is_header = role == _Role.HEADER and opens and not is_small_print
    if is_header and _size(blocks) < MAX_HEADER_CHARACTERS:
        leave_out(blocks, Kind.LICENCE)
        return
    if role == _Role.OPENS:
        leave_out(_credits_among(book, blocks), Kind.LICENCE)
    elif before:
        leave_out(_wrapping_among(book, blocks), Kind.LICENCE)
    if opens or is_small_print:
        leave_out(_wrapping_among(book, blocks[::-1]), Kind.LICENCE)
    is_outside = role == _Role.CLOSES or (role != _Role.OPENS and (opens or is_small_print))
    if is_outside:
        rest = [block for block in blocks if block.kind != Kind.LICENCE]
        if not _is_a_book(book, rest):
            leave_out(rest, Kind.LICENCE)


def _field(name: str, header: str) -> str | None:
    """A header's field. A title may go on in indented lines."""
    found = re.findall(rf"^[ \t]*{name}:[ \t]*(\S.*(?:\n[ \t]+[^\s:][^:\n]*$)*)", header, re.M)
    if not found:
        return None
    first, *more = (" ".join(line.split()) for line in found[-1].split("\n"))
    if more and len(first) < WRAPPED_LINE and first[-1].isalnum() and more[0][0].isupper():
        first += ":" if name == "Title" else ","
    return " ".join([first, *more])


def _names_in_markers(source: str, markers: list[_Marker]) -> tuple[str | None, str | None]:
    """The title and author in a line such as "The Project Gutenberg Etext of Emma, by Austen"."""
    for marker in markers:
        line = source[marker.start : marker.end]
        if header := _MARKERS[_Role.HEADER].match(line):
            title, *author = re.split(r",? by\b", header["name"].strip("* "), maxsplit=1)
            return title.strip() or None, "".join(author).strip() or None
        if marker.role == _Role.OPENS and (name := _START_NAME.search(line)):
            return " ".join(name[1].split()) or None, None
    return None, None


def _works(book: Book, markers: list[_Marker]) -> Iterator[Work]:
    """The books between the wrappings, each named by the wrapping before it."""
    reached = at = 0
    for body in bodies(book):
        first = at
        while at < len(markers) and markers[at].start < body[0].start:
            at += 1
        title, author = _names_in_markers(book.source, markers[first:at])
        if not reached:
            title, author = book.title or title, book.author or author
        header = book.source[reached : body[0].start]
        yield Work(reached, _field("Title", header) or title, _field("Author", header) or author)
        reached = body[-1].end


def _true_markers(markers: list[_Marker]) -> Iterator[_Marker]:
    """Within a book that has a closing line, a line that names the e-text opens no header."""
    following: _Role | None = None
    is_within = []
    for marker in reversed(markers):
        is_within.append(following != _Role.OPENS)
        following = following if marker.role == _Role.HEADER else marker.role
    is_open = False
    for marker, no_book_follows in zip(markers, reversed(is_within), strict=True):
        if marker.role != _Role.HEADER:
            is_open = marker.role == _Role.OPENS
        elif is_open and no_book_follows:
            continue
        yield marker


def mark_gutenberg(book: Book) -> list[Work]:
    """Give Gutenberg's header, credits and licence their kind, and set the title and author.

    Returns the books in the file, or nothing if it is not from Project Gutenberg.
    """
    markers = list(_true_markers(_markers(book.source)))
    if not markers or not book.blocks:
        return []
    for index, marker in enumerate(markers):
        # The title in such a line may be wrapped.
        rest = book.source[marker.end : book.blocks[place_of(book, marker.start)].end]
        if marker.role == _Role.CLOSES and len(rest) < 100 and "***" not in rest:
            markers[index] = marker._replace(end=marker.end + len(rest))
    mark_stretches(book, [Block(Kind.LICENCE, m.start, m.end) for m in markers], split=True)
    for before, after in zip([None, *markers], [*markers, None], strict=True):
        _mark_between(book, before, after)
    works = list(_works(book, markers))
    if works:
        book.title = "; ".join(dict.fromkeys(w.title for w in works if w.title)) or None
        book.author = "; ".join(dict.fromkeys(w.author for w in works if w.author)) or None
    return works


def _within(divisions: list[Division], stop: int, start: int, end: int) -> Iterator[Division]:
    """Those of some siblings, which end at `stop`, that begin in a stretch, or else their parts."""
    for division, division_end in with_ends(divisions, stop):
        if division.start < end and division_end > start:
            children = list(_within(division.children, division_end, start, end))
            if division.start >= start:
                yield Division(division.title, division.start, division.kind, children)
            else:
                yield from children


def divide_into_works(book: Book, works: list[Work]) -> None:
    """Where a file holds several books, put the divisions of each under one with its title."""
    if len(works) < 2:
        return
    stories = [Division(work.title or "", work.start, DivisionKind.STORY) for work in works]
    for story, end in with_ends(stories, len(book.source)):
        story.children = list(_within(book.divisions, len(book.source), story.start, end))
    book.divisions = stories

"""Finding the book in a Project Gutenberg file."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ..text.chapters import Chapter
from .model import Book as NewBook
from .model import Kind

_START = re.compile(
    r"^[ \t]*(?:\*{3} ?START OF [^\n]{0,12}PROJECT GUTENBERG[^*]{0,400}\*{3}"
    r"|\*{3} ?START OF [^\n]{0,12}PROJECT GUTENBERG|\*END[* ]+THE SMALL PRINT).*$",
    re.IGNORECASE | re.MULTILINE,
)
_END = re.compile(
    r"^[ \t]*(?:\*+ ?|THE )?END OF (?:TH(?:E|IS) )?(?:COPYRIGHTED )?PROJECT GUTENBERG"
    r"|^[ \t]*\*{3} ?START: FULL LICENSE",
    re.IGNORECASE | re.MULTILINE,
)
# The volunteers' credits and notes come after the START line, as paragraphs of their own.
_CREDIT = re.compile(
    r"\s*+(?:(?:Produced|Transcribed|Scanned|Prepared) (?:by|from)\b"
    r"|(?:This )?e-?(?:text|book|file) (?:was )?(?:prepared|produced|transcribed)|Credits:"
    r"|(?:(?!\n[ \t]*\n).){0,500}?\b(?:Project\sGutenberg|e-?text)).{0,1000}?\n[ \t]*\n",
    re.IGNORECASE | re.DOTALL,
)
_HEADER_CHARACTERS = 30_000


@dataclass(frozen=True)
class Book:
    text: str
    title: str | None
    author: str | None
    offset: int
    """Where the text starts in the file, counting each line end as one character."""
    extracted: bool = False
    """The text came out of markup, so offsets cannot point into the file."""
    chapters: Sequence[Chapter] = ()
    front_words: int = 0
    """How many words of front matter were left out."""


def _field(name: str, header: str) -> str | None:
    match = re.search(rf"^{name}:[ \t]*(\S.*)$", header, re.MULTILINE)
    return match[1].strip() if match else None


def parse_book(file_text: str) -> Book:
    """Leave out Gutenberg's header, credits and licence. Line ends become "\\n"."""
    text = file_text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = text.removeprefix("\ufeff")
    licence = _END.search(text)
    end = licence.start() if licence else len(text)
    # Old files may put their small print after the book.
    markers = _START.finditer(text, 0, min(end, _HEADER_CHARACTERS))
    start = max((marker.end() for marker in markers), default=0)
    header = text[:start]
    while header and (credit := _CREDIT.match(text, start, end)):
        start = credit.end()
    body = text[start:end].lstrip()
    return Book(body.rstrip(), _field("Title", header), _field("Author", header), end - len(body))


def mark_gutenberg(book: "NewBook") -> None:
    """Give Gutenberg's header, credits and licence their kind."""
    old = parse_book(book.source)
    for block in book.blocks:
        if block.start < old.offset or block.start >= old.offset + len(old.text):
            block.kind = Kind.LICENCE
    book.title, book.author = old.title or book.title, old.author or book.author

"""From a file of any supported format to a book's text and chapters."""

import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path

from ..errors import SentiArtError
from ..files.reading import decode, read_bytes, read_limited
from ..text.chapters import Chapter, find_chapters

STANDARD_INPUT = Path("-")
_REFUSED = {b"%PDF-": "a PDF", b"{\\rtf": "an RTF file", b"\xd0\xcf\x11\xe0": "an old Word file"}
_MARKUP = re.compile(r"\s*(?:<\?xml|<!doctype|<!--|<html|<TEI)", re.IGNORECASE)
_GUTENBERG_TITLE = re.compile(
    r"^The Project Gutenberg e-?(?:book|text) of |\s*\| Project Gutenberg$", re.I
)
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


def _read_any(data: bytes, path: Path) -> tuple[Book, set[int]]:
    """The book, and where its markup puts headings."""
    source, suffix = str(path), path.suffix.lower()
    for start, kind in _REFUSED.items():
        if data.startswith(start):
            raise SentiArtError(f"{source} is {kind}. Save it as text, DOCX or EPUB first.")
    zipped = data.startswith(b"PK\x03\x04") or suffix in (".epub", ".docx")
    text = "" if zipped or suffix in (".xml", ".tei") else decode(data, source)
    if (text and not _MARKUP.match(text) and suffix not in (".html", ".htm", ".xhtml")) or not data:
        return parse_book(text), set()
    from . import markup

    if zipped:
        document = markup.read_zipped(data, source)
    elif suffix.startswith((".htm", ".xhtm")) or b"<html" in data[:3000].lower():
        document = markup.read_html(data, source)
    else:
        document = markup.read_tei(data, source)
    book = parse_book("\n\n".join(text for text, _ in document.blocks))
    starts = accumulate((len(text) + 2 for text, _ in document.blocks), initial=-book.offset)
    marked = {
        start for start, (_, heading) in zip(starts, document.blocks, strict=False) if heading
    }
    title = book.title or _GUTENBERG_TITLE.sub("", document.title or "") or None
    return Book(book.text, title, book.author or document.author, 0, extracted=True), marked


def read_book(path: Path, data: bytes | None = None) -> Book:
    """Read a file, or standard input for "-". What precedes the first chapter is left out."""
    if data is None:
        piped = path == STANDARD_INPUT
        data = read_limited(sys.stdin.buffer, "The input") if piped else read_bytes(path)
    book, marked = _read_any(data, path)
    chapters = find_chapters(book.text, marked)
    cut = chapters[0].start if chapters else 0
    return replace(
        book,
        text=book.text[cut:],
        offset=0 if book.extracted else book.offset + cut,
        chapters=[Chapter(title, start - cut) for title, start in chapters],
        front_words=len(book.text[:cut].split()),
    )

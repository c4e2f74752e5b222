"""From a file of any supported format to a Book in which every block has its kind."""

import re
import sys
from pathlib import Path

from ..errors import SentiArtError
from ..files.reading import read_bytes, read_limited
from ..files.tables import JSON_SUFFIXES
from ..text.detection import detect_language
from .apparatus.adverts import mark_adverts
from .apparatus.endings import mark_imprints, mark_the_end
from .apparatus.footnotes import mark_footnotes
from .apparatus.furniture import mark_furniture
from .apparatus.gutenberg import divide_into_works, mark_gutenberg
from .apparatus.producers import mark_producers_notes
from .apparatus.tags import mark_tags
from .apparatus.teasers import mark_teasers
from .apparatus.words import apparatus_words
from .drama.speeches import mark_plays
from .formats import find_format
from .formats.plain import book_of_text
from .headings import heading_words
from .metadata import clean_metadata
from .model import STORY, Book
from .spacing import undo_double_spacing
from .story import story_of
from .structure.contents import mark_contents
from .structure.levels import mend_levels
from .structure.matter import mark_delimited_matter, mark_outer_matter
from .structure.outline import divide_at, find_divisions
from .structure.title_page import mark_title_page
from .units import Unit, find_units
from .verse import mark_verse

STANDARD_INPUT = Path("-")


def _compiled(headings: str) -> re.Pattern[str]:
    try:
        return re.compile(headings)
    except re.error as error:
        raise SentiArtError(f"The headings' pattern {headings!r} is not valid: {error}.") from error


def _mark_apparatus(book: Book, lang: str) -> None:
    """Mark page furniture, notes, captions and adverts. Each step clears the view for the next."""
    words, apparatus = heading_words(lang), apparatus_words(lang)
    mark_furniture(book, apparatus)
    mark_tags(book, words, apparatus)
    mark_producers_notes(book, apparatus)
    mark_footnotes(book, apparatus)
    mark_adverts(book, words, apparatus, mark_the_end(book, words, apparatus))
    mark_teasers(book, words, apparatus)
    mark_imprints(book, apparatus)


def read_book(
    path: Path, data: bytes | None = None, *, lang: str | None = "en", headings: str | None = None
) -> Book:
    """Read a file, or standard input for "-".

    `data` is the file's content, if that is at hand. `lang` chooses the heading words, and None
    has the language detected. `headings` is a regular expression for the lines at which a user
    wants the book divided.
    """
    pattern = None if headings is None else _compiled(headings)
    if path.suffix.lower() in JSON_SUFFIXES:
        raise SentiArtError(f"{path} is a table, not a book. `sentiart analyze` scores its rows.")
    piped = path == STANDARD_INPUT
    source = "The input" if piped else str(path)
    if data is None:
        data = read_limited(sys.stdin.buffer, source) if piped else read_bytes(path)
    book = find_format(data, path.suffix).read(data, source)
    undo_double_spacing(book)
    works = mark_gutenberg(book)
    # By now Project Gutenberg's English is set aside.
    story = (book.text(block) for block in book.blocks if block.kind in STORY)
    book.lang = lang = lang or detect_language("\n".join(story))
    words = heading_words(lang)
    _mark_apparatus(book, lang)
    mend_levels(book, words)
    mark_delimited_matter(book, words)
    is_divided = bool(find_units(book, words))
    listed = set() if is_divided else mark_contents(book, words)
    if not is_divided:
        mark_title_page(book, words, listed)
    mark_verse(book, mark_plays(book, lang))
    if not is_divided:
        find_divisions(book, words, listed)
    # The headings that were found stay headings, though they no longer divide.
    if pattern:
        divide_at(book, pattern)
    mark_outer_matter(book, words, find_units(book, words))
    clean_metadata(book)
    if not pattern:
        divide_into_works(book, works)
    return book


def units_of_text(text: str, lang: str) -> list[Unit]:
    """The chapters of a text that is scored as it stands, with nothing left out."""
    book, words = book_of_text(text), heading_words(lang)
    listed = mark_contents(book, words)
    mark_title_page(book, words, listed)
    find_divisions(book, words, listed)
    return find_units(book, words)


def story_text(path: Path, data: bytes | None = None, lang: str = "en") -> str:
    """A book's story alone, for uses that need no offsets. The parameters are `read_book`'s."""
    return story_of(read_book(path, data, lang=lang)).text

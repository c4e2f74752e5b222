"""The stories and poems of a collection, each as a book of its own."""

from dataclasses import replace

from ..errors import SentiArtError
from .headings import HeadingWords, plain_words
from .model import Book, DivisionKind
from .units import Unit, find_units

LISTED_TITLES = 8


def _title(unit: Unit) -> str:
    return unit.path[-1] if unit.path else ""


def as_book(book: Book, unit: Unit) -> Book:
    """One unit of a book. Its offsets still count in the whole source."""
    return replace(
        book,
        blocks=[block for block in book.blocks if unit.start <= block.start < unit.end],
        insertions=[block for block in book.insertions if unit.start <= block.start < unit.end],
        divisions=unit.children,
        title=_title(unit) or book.title,
    )


def works_in(book: Book, words: HeadingWords) -> list[Book]:
    """A collection's works. A book of chapters or scenes is one work, and gives none.

    Units that only have a number count as works in verse, and as chapters in prose.
    """
    units = find_units(book, words)
    is_verse = 2 * sum(b.end - b.start for b in book.blocks if b.in_lines) > len(book.source)

    def is_work(unit: Unit) -> bool:
        if unit.kind is not None:
            return unit.kind in (DivisionKind.STORY, DivisionKind.POEM)
        numbering = words.numbering(_title(unit))
        return (
            is_verse or numbering is None or (numbering.style == "words" and bool(numbering.title))
        )

    if 2 * sum(map(is_work, units)) <= len(units):
        return []
    return [as_book(book, unit) for unit in units]


def choose_work(book: Book, work: int | str, words: HeadingWords) -> Book:
    """The unit with this number, counted from 1, or with this title or these words in its title."""
    units = find_units(book, words)
    if not units:
        raise SentiArtError("This book has no divisions, so there is no work to choose in it.")
    if isinstance(work, int) or work.isdecimal():
        if not 1 <= int(work) <= len(units):
            raise SentiArtError(f"There is no work {work}: the book has {len(units)}.")
        return as_book(book, units[int(work) - 1])
    wanted = " ".join(plain_words(work))
    titles = [" ".join(plain_words(_title(unit))) for unit in units]
    fitting = [number for number, title in enumerate(titles) if title == wanted]
    fitting = fitting or [n for n, title in enumerate(titles) if f" {wanted} " in f" {title} "]
    if len(fitting) == 1:
        return as_book(book, units[fitting[0]])
    shown = (fitting or list(range(len(units))))[:LISTED_TITLES]
    problem = f"{len(fitting)} titles hold" if fitting else "No title holds"
    examples = "; ".join(f"{number + 1}: {_title(units[number])}" for number in shown)
    raise SentiArtError(f"{problem} {work!r}. Give the work's number, as in {examples}.")

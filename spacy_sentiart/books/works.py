"""The stories and poems of a collection, each as a book of its own."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from ..errors import SentiArtError
from .headings import HeadingWords, plain_words
from .model import STORY, Block, Book, DivisionKind
from .units import Unit, find_units

LISTED_TITLES = 8
# The numbered parts of a poem are stanzas if they are shorter than this.
MAX_STANZA_CHARACTERS = 500
MAIN_NAMES = 3
# In a collection, under this share of a story's main names recurs in the next story.
MAX_RECURRING_SHARE = 0.35
_NAME = re.compile(r"(?<=[a-z,] )[A-ZÀ-Þ][a-zß-ÿ]{2,}\b(?!\.\s[A-Z])")


def _title(unit: Unit) -> str:
    return unit.path[-1] if unit.path else ""


def _is_verse(blocks: list[Block]) -> bool:
    sizes = [(block.end - block.start, block.in_lines) for block in blocks if block.kind in STORY]
    return 2 * sum(size for size, in_lines in sizes if in_lines) > sum(size for size, _ in sizes)


def _own_title(unit: Unit, words: HeadingWords) -> str:
    """A title without its number in the collection."""
    numbering = words.numbering(_title(unit))
    if numbering and numbering.title and not numbering.word and numbering.style != "words":
        is_set_off = re.match(r"\W*\w+[^\w\s'’,]", _title(unit))
        return numbering.title if is_set_off else _title(unit)
    return _title(unit).rstrip(".")


def as_book(book: Book, unit: Unit, words: HeadingWords) -> Book:
    """One unit of a book, divided into its sections. Offsets still count in the whole source."""
    blocks = [block for block in book.blocks if unit.start <= block.start < unit.end]
    has_short_parts = unit.end - unit.start < MAX_STANZA_CHARACTERS * len(unit.children)
    return replace(
        book,
        blocks=blocks,
        insertions=[block for block in book.insertions if unit.start <= block.start < unit.end],
        divisions=[] if has_short_parts and _is_verse(blocks) else unit.children,
        title=_own_title(unit, words) or book.title,
    )


def _have_own_casts(book: Book, units: list[Unit]) -> bool:
    """Whether the names that a unit uses most are absent from the next, as between stories."""
    names = [Counter(_NAME.findall(book.source, unit.start, unit.end)) for unit in units]
    recurs = [
        name in following
        for counts, following in pairwise(names)
        for name, _ in counts.most_common(MAIN_NAMES)
    ]
    return sum(recurs) < MAX_RECURRING_SHARE * len(recurs)


def is_collection(book: Book, words: HeadingWords) -> bool:
    """Whether a book's units are works of their own, and not its chapters or scenes.

    Units that have a title and no number are works, and so are the units of verse. Numbered
    titles could be either, and are works if each has its own people.
    """
    units, is_verse = find_units(book, words), _is_verse(book.blocks)
    sure = possible = 0
    for unit in units:
        numbering = words.numbering(_title(unit))
        if unit.kind is not None:
            sure += unit.kind in (DivisionKind.STORY, DivisionKind.POEM)
        elif is_verse or not numbering or (numbering.style == "words" and numbering.title):
            sure += 1
        elif numbering.title:
            possible += 1
    if 2 * sure > len(units):
        return True
    return 2 * (sure + possible) > len(units) and _have_own_casts(book, units)


def works_in(book: Book, words: HeadingWords) -> list[Book]:
    """Each of a book's units as a book of its own."""
    return [as_book(book, unit, words) for unit in find_units(book, words)]


def choose_work(book: Book, work: int | str, words: HeadingWords) -> Book:
    """The unit with this number, counted from 1, or with this title or these words in its title."""
    units = find_units(book, words)
    if not units:
        raise SentiArtError("This book has no divisions, so there is no work to choose in it.")
    if isinstance(work, int) or work.isdecimal():
        if not 1 <= int(work) <= len(units):
            raise SentiArtError(f"There is no work {work}: the book has {len(units)}.")
        return as_book(book, units[int(work) - 1], words)
    wanted = " ".join(plain_words(work))
    titles = [" ".join(plain_words(_title(unit))) for unit in units]
    fitting = [number for number, title in enumerate(titles) if title == wanted]
    paths = [" ".join(plain_words(" ".join(unit.path))) for unit in units]
    for texts in (titles, paths):
        fitting = fitting or [n for n, text in enumerate(texts) if f" {wanted} " in f" {text} "]
    if len(fitting) == 1:
        return as_book(book, units[fitting[0]], words)
    shown = (fitting or list(range(len(units))))[:LISTED_TITLES]
    problem = f"{len(fitting)} titles hold" if fitting else "No title holds"
    examples = "; ".join(f"{number + 1}: {', '.join(units[number].path)}" for number in shown)
    raise SentiArtError(f"{problem} {work!r}. Give a number up to {len(units)}, as in {examples}.")

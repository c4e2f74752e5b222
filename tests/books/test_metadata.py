import pytest

from spacy_sentiart.books.metadata import clean_metadata
from spacy_sentiart.books.model import Book


def cleaned(title=None, author=None):
    book = Book(source="", blocks=[], title=title, author=author)
    clean_metadata(book)
    return book.title, book.author


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Tides : ELTec edition : ELTeC edition", ("Tides", None)),
        ("Marées: édition ELTeC", ("Marées", None)),
        ("Tides: A\n       Tale.", ("Tides: A Tale", None)),
        ("Tides / by Mrs. A. Moor.", ("Tides", None)),
        ("Tides | Project Gutenberg", ("Tides", None)),
        ("The Project Gutenberg eBook of Led by Tides, by A. Moor", ("Led by Tides", "A. Moor")),
        ("The Project Gutenberg EBook of Led by Tides", ("Led by Tides", None)),
        ("Led by Tides", ("Led by Tides", None)),
        ("Untitled", (None, None)),
    ],
)
def test_titles(title, expected):
    assert cleaned(title) == expected


@pytest.mark.parametrize(
    ("author", "expected"),
    [
        ("Moor, Ada (1850-1900).", "Ada Moor"),
        ("Moor, Ada, 1850-1900.", "Ada Moor"),
        ("Moor, A. B.", "A. B. Moor"),
        ("van der Zee, Ada", "Ada van der Zee"),
        ("Ros de Mar, Ada [Ada Ros] (1850-1900)", "Ada Ros de Mar"),
        ("Moor, Ben, Jr.", "Ben Moor, Jr."),
        ("Ben Moor, Jr.", "Ben Moor, Jr."),
        ("Ada Moor, Ben Moor", "Ada Moor, Ben Moor"),
        ("Moor, Ada; Moor, Ben", "Ada Moor; Ben Moor"),
        ("Unknown", None),
    ],
)
def test_authors(author, expected):
    assert cleaned(author=author) == (None, expected)

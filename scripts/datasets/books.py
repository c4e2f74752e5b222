"""Public-domain books: novels to measure on, and genre fiction to learn usage from."""

from collections.abc import Iterator
from pathlib import Path

from spacy_sentiart.books.model import Book
from spacy_sentiart.books.reading import read_book, story_text
from spacy_sentiart.books.sources import find_files, read_sources
from spacy_sentiart.errors import SentiArtError

from .assets import asset

FETCH = "sentiart genre fetch configs/genre_books.toml --mirror ADDRESS -o assets/genres"
NOVELS = {
    "de": "de_effi_briest_5323",
    "fr": "fr_madame_bovary_14155",
    "nl": "nl_max_havelaar_11024",
}
ENGLISH_NOVELS = (
    "frankenstein_84",
    "pride_and_prejudice_1342",
    "dracula_345",
    "oliver_twist_730",
    "moby_dick_2701",
)


def novel(name: str, lang: str = "en") -> str:
    """The story of a pinned book, such as "alice_11"."""
    return story_text(asset(f"novels/{name}.txt"), lang=lang)


def has_genre_books() -> bool:
    """Whether the genre books have been fetched. They are too many to pin as assets."""
    return asset("genres/labels.csv").is_file()


def book_files(folder: str) -> Iterator[bytes]:
    """The content of each book in a folder of assets, or in its archives."""
    return (source.data for source in read_sources(find_files([asset(folder)], Path("cache"))))


def _genre_files() -> Iterator[bytes]:
    if not has_genre_books():
        raise SentiArtError(f"The genre books are missing. Run: {FETCH}")
    return book_files("genres")


def genre_books() -> Iterator[str]:
    """The text of each genre book."""
    return (story_text(Path("book.txt"), data) for data in _genre_files())


def authored_genre_books() -> Iterator[tuple[str, Book]]:
    """Each genre book, after its author."""
    books = (read_book(Path("book.txt"), data) for data in _genre_files())
    return ((book.author or "", book) for book in books)

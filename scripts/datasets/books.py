"""Public-domain books: novels to measure on, and genre fiction to learn usage from."""

from collections.abc import Iterator
from pathlib import Path

from spacy_sentiart.books.readers import parse_book
from spacy_sentiart.errors import SentiArtError
from spacy_sentiart.files.reading import decode, read_text
from spacy_sentiart.files.sources import find_files, read_sources

from .assets import asset

FETCH = "sentiart genre fetch configs/genre_books.toml --mirror ADDRESS -o assets/genres"
NOVELS = {
    "de": "de_effi_briest_5323",
    "fr": "fr_madame_bovary_14155",
    "nl": "nl_max_havelaar_11024",
}


def novel(name: str) -> str:
    return parse_book(read_text(asset(f"novels/{name}.txt"))).text


def has_genre_books() -> bool:
    return asset("genres/labels.csv").is_file()


def genre_books() -> Iterator[str]:
    if not has_genre_books():
        raise SentiArtError(f"The genre books are missing. Run: {FETCH}")
    for source in read_sources(find_files([asset("genres")], Path("cache"))):
        yield parse_book(decode(source.data, source.name)).text

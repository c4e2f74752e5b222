"""Public-domain books: novels to measure on, and genre fiction to learn usage from."""

import os
import tarfile
import tomllib
from collections.abc import Iterator
from pathlib import Path

from ..books.gutenberg import parse_book
from ..core.files import decode, read_text
from ..errors import SentiArtError
from .assets import asset, download

BOOK_IDS = Path("configs/genre_books.toml")


def novel(name: str) -> str:
    return parse_book(read_text(asset(f"novels/{name}.txt"))).text


def _from_mirror(book_id: int) -> str:
    path = asset(f"genres/{book_id}.txt")
    if not path.is_file():
        mirror = os.environ.get("GUTENBERG_MIRROR")
        if not mirror:
            raise SentiArtError(
                f"{path} is missing. Set GUTENBERG_MIRROR to the address of a Project Gutenberg "
                "mirror to have the books fetched."
            )
        url = f"{mirror.rstrip('/')}/cache/epub/{book_id}/pg{book_id}.txt"
        try:
            download(url, path)
        except OSError as error:
            raise SentiArtError(f"Could not fetch {url} ({error}).") from error
    return read_text(path)


def genre_books(ids: Path = BOOK_IDS) -> Iterator[str]:
    """Each genre's books, from genres/GENRE.tar.xz or else one by one from a mirror."""
    for genre, book_ids in tomllib.loads(ids.read_text(encoding="utf-8")).items():
        path = asset(f"genres/{genre}.tar.xz")
        if not path.is_file():
            yield from (parse_book(_from_mirror(book_id)).text for book_id in book_ids)
            continue
        with tarfile.open(path) as archive:
            for member in archive:
                if file := archive.extractfile(member):
                    yield parse_book(decode(file.read(), member.name)).text

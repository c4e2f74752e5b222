"""Public-domain books: novels to measure on, and genre fiction to learn usage from."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from urllib.error import HTTPError

from tqdm import tqdm

from ..books.gutenberg import parse_book
from ..books.tables import write_csv
from ..core.files import decode, read_text
from ..corpus.sources import find_files, read_sources
from ..errors import SentiArtError
from .assets import asset, download

FETCH = "sentiart genre fetch configs/genre_books.toml --mirror ADDRESS -o assets/genres"
NOVELS = {
    "de": "de_effi_briest_5323",
    "fr": "fr_madame_bovary_14155",
    "nl": "nl_max_havelaar_11024",
}


def novel(name: str) -> str:
    return parse_book(read_text(asset(f"novels/{name}.txt"))).text


def fetch_books(ids: Path, mirror: str, folder: Path) -> dict[str, str]:
    """Download the listed books that the folder lacks. Returns the reason for each failure."""
    try:
        listed = {
            f"{int(book)}.txt": genre
            for genre, books in tomllib.loads(read_text(ids)).items()
            for book in [*books]
        }
    except (ValueError, TypeError) as error:
        raise SentiArtError(f"{ids} must hold lines such as horror = [84, 345]: {error}") from error
    errors = {}
    for name in tqdm(listed, unit="book", disable=None):
        url = f"{mirror.rstrip('/')}/cache/epub/{name.removesuffix('.txt')}/pg{name}"
        try:
            if not (folder / name).is_file():
                download(url, folder / name)
        except HTTPError as error:
            error.close()
            errors[name] = f"{url} gave {error}."
        except (OSError, ValueError) as error:
            raise SentiArtError(f"Could not fetch {url} ({error}).") from error
    if len(errors) < len(listed) and not (folder / "labels.csv").exists():
        write_csv(folder / "labels.csv", {"file": list(listed), "genre": list(listed.values())})
    return errors


def has_genre_books() -> bool:
    return asset("genres/labels.csv").is_file()


def genre_books() -> Iterator[str]:
    if not has_genre_books():
        raise SentiArtError(f"The genre books are missing. Run: {FETCH}")
    for source in read_sources(find_files([asset("genres")], Path("cache"))):
        yield parse_book(decode(source.data, source.name)).text

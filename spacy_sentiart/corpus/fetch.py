"""Downloading labelled books from a Project Gutenberg mirror."""

import tomllib
from pathlib import Path

import pooch
from requests import HTTPError
from tqdm import tqdm

from ..errors import SentiArtError, reported_as
from ..files.csv_output import write_csv
from ..files.downloads import download
from ..files.locks import locked
from ..files.notes import warn
from ..files.output import write_new
from ..files.reading import read_text

CHECKSUM_SUFFIX = ".sha256"


def _read_genres(ids: Path) -> dict[str, str]:
    """The genre of each file name, such as {"84.txt": "horror"}."""
    genres: dict[str, str] = {}
    with reported_as(f"{ids} must hold lines such as horror = [84, 345]"):
        for genre, books in tomllib.loads(read_text(ids)).items():
            if not isinstance(books, list):
                raise TypeError(f"{genre} is no list")
            for name in (f"{int(book)}.txt" for book in books):
                if genres.get(name, genre) != genre:
                    warn(f"{ids}: {name} is under {genres[name]} too, but counts as {genre}.")
                genres[name] = genre
    return genres


def _read_checksums(path: Path) -> dict[str, str]:
    """By file name, the sums in a file as `sha256sum` writes it, if there is one."""
    if not path.is_file():
        return {}
    with reported_as(f"{path} must hold a checksum and a file name on each line"):
        lines = [line.split() for line in read_text(path).splitlines() if line.strip()]
        return {name.removeprefix("*"): checksum.lower() for checksum, name in lines}


def _fetch_book(mirror: str, path: Path) -> str | None:
    """The reason if the mirror lacks this book. A mirror that cannot be reached raises."""
    url = f"{mirror.rstrip('/')}/cache/epub/{path.stem}/pg{path.name}"
    try:
        download(url, path)
    except (HTTPError, FileNotFoundError) as error:
        return f"{url} gave {error}."
    except OSError as error:
        raise SentiArtError(f"Could not fetch {url} ({error}).") from error
    return None


def fetch_books(ids: Path, mirror: str, folder: Path) -> dict[str, str]:
    """Download the books that `folder` lacks, and return the reason for each failure.

    `ids` is a TOML file with a list of Gutenberg ids per genre. Beside it, a file of the same
    name that ends in .sha256 may pin the books. Gutenberg revises its files, so a book that
    differs is kept, and named in a warning.
    """
    genres = _read_genres(ids)
    pins = ids.with_suffix(CHECKSUM_SUFFIX)
    checksums = _read_checksums(pins)
    errors, differing = {}, []
    with locked(folder):
        for name in tqdm(genres, unit="book", disable=None):
            if error := _fetch_book(mirror, folder / name):
                errors[name] = error
            elif name in checksums and pooch.file_hash(str(folder / name)) != checksums[name]:
                differing.append(name)
        if len(errors) < len(genres) and not (folder / "labels.csv").exists():
            labels = {"file": list(genres), "genre": list(genres.values())}
            write_new(folder / "labels.csv", lambda path: write_csv(path, labels))
    if differing:
        warn(
            f"{len(differing)} of the books differ from the copies that {pins.name} pins. They "
            f"are kept, but figures may differ slightly: {', '.join(differing)}"
        )
    return errors

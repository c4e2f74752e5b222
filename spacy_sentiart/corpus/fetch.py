"""Downloading labelled books from a Project Gutenberg mirror."""

import tomllib
from pathlib import Path
from urllib.error import HTTPError

from tqdm import tqdm

from ..errors import SentiArtError
from ..files.csv_output import write_csv
from ..files.downloads import download
from ..files.reading import read_text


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

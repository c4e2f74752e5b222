"""Fetching a file."""

import logging
import shutil
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pooch

from ..errors import SentiArtError


def _copy(url: str, target: str, _registry: object) -> None:
    """A pooch downloader for a mirror on disk."""
    shutil.copyfile(url2pathname(urlsplit(url).path), target)


def download(url: str, path: Path, checksum: str | None = None) -> None:
    """Fetch a file, unless it is there. It appears only once it is whole.

    `checksum` is written as pooch takes it, such as "md5:0cc1...". A download that has another
    raises a SentiArtError and is not kept. A failed transfer raises an OSError.
    """
    logger = pooch.get_logger()
    level = logger.level
    # pooch announces every file.
    logger.setLevel(logging.WARNING)
    try:
        downloader = _copy if url.startswith("file:") else None
        pooch.retrieve(url, checksum, path.name, path.parent, downloader=downloader)
    except ValueError as error:
        if "does not match the known hash" in str(error):
            raise SentiArtError(f"The download from {url} has the wrong checksum.") from error
        raise SentiArtError(f"Could not fetch {url} ({error}).") from error
    finally:
        logger.setLevel(level)

"""Fetching a file."""

import hashlib
from pathlib import Path
from urllib.request import urlopen

from ..errors import SentiArtError

TIMEOUT_SECONDS = 20


def _is_intact(data: bytes, md5: str) -> bool:
    return hashlib.md5(data, usedforsecurity=False).hexdigest() == md5


def download(url: str, path: Path, md5: str | None = None) -> None:
    """Fetch a file. It appears only once it is whole and has the right sum."""
    with urlopen(url, timeout=TIMEOUT_SECONDS) as response:
        data = response.read()
    if md5 and not _is_intact(data, md5):
        raise SentiArtError(f"The download from {url} has the wrong checksum.")
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(path.name + ".part")
    unfinished.write_bytes(data)
    unfinished.replace(path)

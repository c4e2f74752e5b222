"""The file format of every model: named arrays and JSON in a zip file, with no pickles."""

import io
import json
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import SentiArtError, reported_as


def check_format(found: object, readable: int, what: str) -> None:
    """Raise unless the format version `found` in the file `what` is `readable` or older."""
    if found not in range(1, readable + 1):
        raise SentiArtError(
            f"{what} has format {found}, and this release reads format {readable}. "
            "Upgrade spacy-sentiart."
        )


def as_array(data: bytes) -> np.ndarray:
    """Bytes as an array, so that text can be stored beside numbers."""
    return np.frombuffer(data, np.uint8)


def pack(meta: dict[str, Any], arrays: dict[str, Any], version: int) -> bytes:
    """A model file. `meta` is stored as JSON, along with the format's `version`."""
    buffer = io.BytesIO()
    header = as_array(json.dumps({**meta, "format": version}).encode())
    np.savez_compressed(buffer, meta=header, **arrays)
    return buffer.getvalue()


def is_archive(path: Path) -> bool:
    """Whether the file looks like one that `pack` made."""
    try:
        with zipfile.ZipFile(path) as archive:
            return "meta.npy" in archive.namelist()
    except (OSError, zipfile.BadZipFile):
        return False


@contextmanager
def unpacked(
    data: bytes, version: int, source: str
) -> Iterator[tuple[dict[str, Any], dict[str, np.ndarray]]]:
    """The metadata and the arrays of a model file in the format `version`, or an older one.

    Any error within the block is reported as damage to the file, which `source` names.
    """
    with reported_as(f"{source} is not a SentiArt model of this kind, or is damaged"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # Reading a member whole checks its sum.
            members = {name.removesuffix(".npy"): archive.read(name) for name in archive.namelist()}
        arrays = {
            name: np.load(io.BytesIO(member), allow_pickle=False)
            for name, member in members.items()
        }
        meta = json.loads(arrays.pop("meta").tobytes())
        check_format(meta["format"], version, source)
        yield meta, arrays

"""The file format of every model: named arrays and JSON in a zip file, with no pickles."""

import io
import json
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import SentiArtError


def check_format(found: object, readable: int, what: str) -> None:
    if found != readable:
        raise SentiArtError(
            f"{what} has format {found}, and this release reads format {readable}. "
            "Upgrade spacy-sentiart."
        )


def as_array(data: bytes) -> np.ndarray:
    return np.frombuffer(data, np.uint8)


def pack(meta: dict[str, Any], arrays: dict[str, Any], version: int) -> bytes:
    buffer = io.BytesIO()
    header = as_array(json.dumps({**meta, "format": version}).encode())
    np.savez_compressed(buffer, meta=header, **arrays)
    return buffer.getvalue()


def is_archive(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return "meta.npy" in archive.namelist()
    except (OSError, zipfile.BadZipFile):
        return False


def unpack(
    data: bytes, names: Iterable[str], version: int, source: str
) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
    """The metadata and all the arrays, among which these names must be."""
    try:
        arrays = np.load(io.BytesIO(data), allow_pickle=False)
        meta = json.loads(arrays["meta"].tobytes())
        check_format(meta["format"], version, source)
        return meta, {name: arrays[name] for name in {*names, *arrays} - {"meta"}}
    except SentiArtError:
        raise
    except (ValueError, LookupError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise SentiArtError(
            f"{source} is not a SentiArt model of this kind, or is damaged."
        ) from error

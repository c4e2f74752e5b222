"""Each finished book's tables in a file, from which an interrupted run resumes."""

import hashlib
import os
import zlib
from pathlib import Path, PurePosixPath

import srsly

from ..books.sources import BookFile
from ..files.csv_output import Columns

SUFFIX, UNFINISHED_SUFFIX = ".msgpack", ".part"


def cache_file(cache: Path, digest: str, book: BookFile) -> Path:
    """Where in the folder `cache` a book's tables belong, under settings with this `digest`."""
    # The suffix helps to decide how the bytes are read.
    suffix = PurePosixPath(book.name).suffix.lower()
    key = hashlib.sha256((digest + suffix).encode(errors="replace") + book.data)
    return cache / (key.hexdigest()[:32] + SUFFIX)


def store(path: Path, packed_tables: bytes) -> None:
    """Keep a book's tables with their checksum."""
    # Two workers may have copies of one book.
    unfinished = path.with_suffix(f".{os.getpid()}{UNFINISHED_SUFFIX}")
    unfinished.write_bytes(srsly.msgpack_dumps([zlib.crc32(packed_tables), packed_tables]))
    unfinished.replace(path)


def is_intact(path: Path) -> bool:
    """Whether the file is there, and holds what `store` wrote."""
    try:
        checksum, packed_tables = srsly.msgpack_loads(path.read_bytes())
        return bool(checksum == zlib.crc32(packed_tables))
    except Exception:
        # Damage makes msgpack fail in many ways, and the remedy is always to redo the book.
        return False


def load_works(path: Path) -> list[dict[str, Columns] | str]:
    """For each work in a file, its tables by name, or the reason why it has none."""
    _, packed_tables = srsly.msgpack_loads(path.read_bytes())
    return list(srsly.msgpack_loads(packed_tables))


def prune(cache: Path, kept: set[Path]) -> None:
    """Remove the files of other books and settings, and any that a killed run left unfinished."""
    for path in cache.iterdir():
        if path.suffix in (SUFFIX, UNFINISHED_SUFFIX) and path not in kept:
            path.unlink()

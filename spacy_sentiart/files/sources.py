"""The books in folders, globs and archives."""

import glob
import os
import tarfile
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from ..errors import SentiArtError, reported_as
from .reading import read_bytes, read_limited

BOOK_SUFFIXES = (".txt", ".epub", ".html", ".htm", ".xhtml", ".xml", ".tei", ".docx")
# These are reported as refused, where a picture or a table is passed over.
UNREADABLE_SUFFIXES = (".pdf", ".rtf", ".doc", ".odt", ".mobi")
ARCHIVE_SUFFIXES = (".zip", ".tar", ".tar.gz", ".tgz", ".tar.xz", ".tar.bz2")


class BookFile(NamedTuple):
    name: str
    data: bytes = b""
    error: str | None = None


def _is_book(name: str) -> bool:
    hidden = any(
        part.startswith((".", "__MACOSX", "~$")) and part != ".."
        for part in PurePosixPath(name).parts
    )
    return name.lower().endswith(BOOK_SUFFIXES + UNREADABLE_SUFFIXES) and not hidden


def find_files(inputs: Sequence[str | Path], skipped: Path) -> dict[str, Path]:
    """The files by name: their paths below the folder that holds them all."""
    files, roots = set(), []
    for pattern in map(str, inputs):
        matches = [pattern] if Path(pattern).exists() else glob.glob(pattern, recursive=True)  # noqa: PTH207
        if not matches:
            raise SentiArtError(f"Nothing matches {pattern}.")
        for path in (Path(os.path.abspath(match)) for match in matches):  # noqa: PTH100
            root = path if path.is_dir() else path.parent
            roots.append(root)
            files |= {
                file
                for file in (path.rglob("*") if path.is_dir() else [path])
                if not file.is_dir()
                and not file.resolve().is_relative_to(skipped.resolve())
                and (
                    _is_book(file.relative_to(root).as_posix())
                    or file.name.lower().endswith(ARCHIVE_SUFFIXES)
                )
            }
    if not files:
        raise SentiArtError(
            f"No book was found outside the output folder. Books end in {', '.join(BOOK_SUFFIXES)}."
        )
    top = os.path.commonpath(roots)
    return {file.relative_to(top).as_posix(): file for file in sorted(files)}


def _members(path: Path) -> Iterator[tuple[str, IO[bytes]]]:
    """Members are streamed, and never unpacked to disk."""
    if path.suffix.lower() == ".zip":
        with zipfile.ZipFile(path) as archive:
            for name in filter(_is_book, archive.namelist()):
                with archive.open(name) as file:
                    yield name, file
    else:
        with tarfile.open(path) as tar:
            for member in tar:
                if (
                    member.isfile()
                    and _is_book(member.name)
                    and (stream := tar.extractfile(member))
                ):
                    yield member.name.removeprefix("./"), stream


def read_sources(files: dict[str, Path]) -> Iterator[BookFile]:
    for name, path in files.items():
        try:
            if not name.lower().endswith(ARCHIVE_SUFFIXES):
                yield BookFile(name, read_bytes(path))
                continue
            with reported_as("The archive is damaged"):
                for member, file in _members(path):
                    try:
                        yield BookFile(f"{name}/{member}", read_limited(file, member))
                    except SentiArtError as error:
                        yield BookFile(f"{name}/{member}", error=str(error))
        except SentiArtError as error:
            yield BookFile(name, error=str(error))

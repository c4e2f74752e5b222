"""The books in folders, globs and archives.

`find_files` walks the inputs, and `read_sources` reads one book at a time. Whatever is not
read, other than hidden files and the output folder, gets a note or an error.
"""

import glob
import io
import os
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from ..errors import SentiArtError, reported_as
from ..files.archives import Member, is_archive_name, members
from ..files.notes import Note, listing
from ..files.reading import read_bytes, read_limited
from .formats import book_suffixes

# These describe a collection. Scored as books, they would shift its means.
PAPERWORK = ("readme", "license", "licence", "changelog", "contributing")
MAX_ARCHIVE_DEPTH = 3
MAX_INNER_ARCHIVE_BYTES = 1_000_000_000

NOT_A_BOOK = "Not read, since the name is not that of a book"
READ_ELSEWHERE = "Not followed, since the link leads back or to a folder that is read anyway"


class BookFile(NamedTuple):
    """A book's bytes, or the reason why they could not be read."""

    name: str
    data: bytes = b""
    error: str | None = None


@dataclass
class Sources:
    """The books and archives that were found."""

    paths: dict[str, Path]
    """By name: the path below the folder that holds all the inputs."""
    notes: list[Note]
    """What was passed over. `read_sources` adds what it passes over within archives."""


def _is_hidden(name: str) -> bool:
    parts = PurePosixPath(name).parts
    return any(part.startswith((".", "__MACOSX", "~$")) and part != ".." for part in parts)


def _is_book_or_archive(name: str) -> bool:
    path = PurePosixPath(name.lower())
    if path.suffix in book_suffixes():
        return path.stem not in PAPERWORK
    return is_archive_name(name)


def _matches(pattern: str) -> list[Path]:
    # pathlib's glob takes no absolute pattern, and its resolve() would rename linked books.
    matches = [pattern] if Path(pattern).exists() else glob.glob(pattern, recursive=True)  # noqa: PTH207
    if not matches:
        raise SentiArtError(f"Nothing matches {pattern}.")
    return [Path(os.path.abspath(match)) for match in sorted(matches)]  # noqa: PTH100


def _walk(inputs: list[Path], output: Path) -> Iterator[tuple[Path, str | None]]:
    """Each file under the inputs once, and each folder that is left out, with the reason."""
    seen: dict[Path, Path] = {}
    waiting, given = deque(inputs), set(inputs)
    while waiting:
        path = waiting.popleft()
        real = path.resolve() if path.is_dir() else path.parent.resolve() / path.name
        if real.is_relative_to(output):
            continue
        leads_back = path not in given and path.parent.resolve().is_relative_to(real)
        if real in seen or leads_back:
            if path.is_dir() and seen.get(real) != path:
                yield path, READ_ELSEWHERE
            continue
        seen[real] = path
        if not path.is_dir():
            yield path, None
            continue
        try:
            children = sorted(child for child in path.iterdir() if not _is_hidden(child.name))
        except OSError as error:
            yield path, f"The folder could not be read ({error.strerror})"
            continue
        # Links wait, so that a book that can be reached in two ways keeps its real name.
        waiting.extendleft(child for child in children if not child.is_symlink())
        waiting.extend(child for child in children if child.is_symlink())


def find_files(inputs: Sequence[str | Path], output: Path, metadata: Path | None = None) -> Sources:
    """Find the books and archives in files, folders and globs.

    The run's `output` folder and its table of `metadata` are passed over without a note.
    """
    matches = [path for pattern in inputs for path in _matches(str(pattern))]
    if not matches:
        raise SentiArtError("No book, folder or archive was given.")
    top = os.path.commonpath([path if path.is_dir() else path.parent for path in matches])
    sources = Sources({}, [])
    for path, reason in sorted(_walk(matches, output.resolve()), key=lambda found: found[0]):
        if metadata and path.resolve() == metadata.resolve():
            continue
        name = path.relative_to(top).as_posix()
        if reason is None and _is_book_or_archive(name) and not _is_hidden(path.name):
            sources.paths[name] = path
        else:
            sources.notes.append(Note(name, reason or NOT_A_BOOK))
    if not sources.paths:
        others = listing(note.subject for note in sources.notes) or "nothing"
        raise SentiArtError(
            f"No book was found outside the output folder. A book's name ends in .txt, .epub, "
            f".xml or the like, and the inputs hold {others}."
        )
    return sources


def _read_member(name: str, member: Member) -> BookFile:
    try:
        with reported_as("It cannot be unpacked"), member.open() as file:
            return BookFile(name, read_limited(file, member.name))
    except SentiArtError as error:
        return BookFile(name, error=str(error))


def _read_inner_archive(archive: BookFile, notes: list[Note], depth: int) -> Iterator[BookFile]:
    """Archives within archives can multiply without end, so their depth and size are limited."""
    if depth > MAX_ARCHIVE_DEPTH:
        yield BookFile(archive.name, error="It lies too deep in other archives. Unpack it first.")
        return
    size = 0
    for book in _read_archive(archive.name, io.BytesIO(archive.data), notes, depth):
        size += len(book.data)
        if size > MAX_INNER_ARCHIVE_BYTES:
            yield BookFile(archive.name, error="It is too large to read to its end. Unpack it.")
            return
        yield book


def _read_archive(name: str, file: IO[bytes], notes: list[Note], depth: int) -> Iterator[BookFile]:
    try:
        with reported_as("The archive is damaged"):
            for member in members(name, file):
                if _is_hidden(member.name):
                    continue
                if not _is_book_or_archive(member.name):
                    notes.append(Note(f"{name}/{member.name}", NOT_A_BOOK))
                    continue
                found = _read_member(f"{name}/{member.name}", member)
                if is_archive_name(found.name) and not found.error:
                    yield from _read_inner_archive(found, notes, depth + 1)
                else:
                    yield found
    except SentiArtError as error:
        yield BookFile(name, error=str(error))


def read_sources(sources: Sources) -> Iterator[BookFile]:
    """Read the books one at a time. One in an archive has a name such as "old.zip/emma.txt"."""
    for name, path in sources.paths.items():
        try:
            if is_archive_name(name):
                with reported_as("The archive cannot be read"), path.open("rb") as file:
                    yield from _read_archive(name, file, sources.notes, depth=1)
            else:
                yield BookFile(name, read_bytes(path))
        except SentiArtError as error:
            yield BookFile(name, error=str(error))

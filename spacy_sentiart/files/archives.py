"""The members of zip, tar and compressed files. They are streamed, never unpacked to disk."""

import bz2
import gzip
import lzma
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import PurePosixPath
from typing import IO, Any, NamedTuple

_TAR_SUFFIXES = (".tar", ".tar.gz", ".tgz", ".tar.xz", ".txz", ".tar.bz2", ".tbz2")
_COMPRESSED: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}


class Member(NamedTuple):
    """A file in an archive. It can be opened until the next one is taken."""

    name: str
    open: Callable[[], Any]


def is_archive_name(name: str) -> bool:
    """Whether the name ends like an archive that `members` reads."""
    return name.lower().endswith((".zip", *_TAR_SUFFIXES, *_COMPRESSED))


def members(name: str, file: IO[bytes]) -> Iterator[Member]:
    """The files in the archive `name`. That of "emma.txt.gz" is "emma.txt"."""
    path = PurePosixPath(name)
    if path.suffix.lower() == ".zip":
        with zipfile.ZipFile(file) as archive:
            for entry in archive.infolist():
                if not entry.is_dir():
                    yield Member(entry.filename, partial(archive.open, entry))
    elif name.lower().endswith(_TAR_SUFFIXES):
        with tarfile.open(fileobj=file) as tar:
            for info in tar:
                if not info.isdir():
                    yield Member(info.name.removeprefix("./"), partial(tar.extractfile, info))
    else:
        yield Member(path.stem, partial(_COMPRESSED[path.suffix.lower()], file))

"""Reading a user's file, within limits."""

import io
import re
import zipfile
from pathlib import Path
from typing import IO

from charset_normalizer import from_bytes
from charset_normalizer.constant import IANA_SUPPORTED
from charset_normalizer.utils import iana_name

from ..errors import SentiArtError

MAX_FILE_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 100_000_000


def decode(data: bytes, source: str, declared: str | None = None) -> str:
    """UTF-8, UTF-16 or Windows-1252 as text. Here and below, `source` names the file in errors.

    `declared` is the character set that the file names, which takes the place of Windows-1252.
    """
    legacy = iana_name(declared or "cp1252", strict=False)
    # As in browsers. A file that says it is Unicode and is not was saved again by Windows.
    if legacy not in IANA_SUPPORTED or legacy.startswith(("utf", "ascii", "latin_1")):
        legacy = "cp1252"
    matches = from_bytes(data, cp_isolation=["utf_8", "utf_16", legacy], threshold=1.0)
    # A short UTF-8 file can rank better as cp1252, which reads each of its letters as several.
    match = min(matches, key=lambda candidate: len(str(candidate)), default=None)
    if (match is None or match.encoding == legacy) and b"\0" not in data:
        _refuse_broken_utf8(data, source)
    if match is None or "\0" in str(match):
        raise SentiArtError(
            f"{source} is not a text file: it has NUL or undecodable bytes. Save it as UTF-8."
        )
    return str(match)


def _refuse_broken_utf8(data: bytes, source: str) -> None:
    """UTF-8 with stray bytes would pass as another character set, with "â€™" for each "’"."""
    try:
        data.decode()
    except UnicodeDecodeError as error:
        rest = data.decode(errors="ignore")
        strays = len(data) - len(rest.encode())
        letters = len(rest) - len(rest.encode("ascii", "ignore"))
        # Windows-1252 can be valid UTF-8 by chance, as "ß«" is, but never as these are.
        sure_signs = r"[‘’“”„–—…\ufeff]|[a-z][à-ÿ]|[à-ÿ][a-z]"
        if letters > strays or (letters and re.search(sure_signs, rest)):
            line = data.count(b"\n", 0, error.start) + 1
            column = error.start - data.rfind(b"\n", 0, error.start)
            raise SentiArtError(
                f"{source} is UTF-8 in part, but not at line {line}, byte {column}"
                f" (0x{data[error.start]:02X}). Mend that character, and save it as UTF-8."
            ) from error


def read_limited(file: IO[bytes], source: str) -> bytes:
    """The rest of an open file, unless that is over the size limit."""
    data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise SentiArtError(f"{source} is over the limit of {MAX_FILE_BYTES // 10**6} MB.")
    return data


def read_bytes(path: Path) -> bytes:
    """A file's content, unless it is over the size limit."""
    try:
        with path.open("rb") as file:
            return read_limited(file, str(path))
    except OSError as error:
        raise SentiArtError(f"Cannot read {path}: {error.strerror}.") from error


def read_text(path: Path) -> str:
    """A file's text, with its line ends as they are."""
    return decode(read_bytes(path), str(path))


def open_zip(data: bytes, source: str) -> zipfile.ZipFile:
    """An archive that is safe to unpack: zipfile never yields more than a member declares."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise SentiArtError(f"{source} is damaged: it is not a whole zip archive.") from error
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise SentiArtError(
            f"{source} unpacks to over the limit of {MAX_UNPACKED_BYTES // 10**6} MB."
        )
    return archive

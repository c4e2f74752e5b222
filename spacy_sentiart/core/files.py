"""Reading a user's text file."""

from pathlib import Path

from charset_normalizer import from_bytes

from ..errors import SentiArtError

MAX_FILE_BYTES = 50_000_000


def decode(data: bytes, source: str) -> str:
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0).best()
    if match is None or "\0" in str(match):
        raise SentiArtError(
            f"{source} is not a text file: it has NUL or undecodable bytes. Save it as UTF-8."
        )
    return str(match)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise SentiArtError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > MAX_FILE_BYTES:
        raise SentiArtError(f"{path} is over the limit of {MAX_FILE_BYTES // 10**6} MB.")
    return data


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))

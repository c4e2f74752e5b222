"""The cast file in an output folder, which a user may correct between runs."""

import zlib
from pathlib import Path

from spacy.tokens import Doc

from ..characters.cast_file import fingerprint, fingerprint_in, format_cast
from ..errors import SentiArtError
from ..files.reading import read_bytes, read_text

CAST_FILE = "cast.txt"


def earlier_cast(folder: Path, text: str) -> Path | None:
    """The folder's cast file, unless its header says that it is another text's."""
    path = folder / CAST_FILE
    if path.is_file() and fingerprint_in(read_text(path)) in (fingerprint(text), None):
        return path
    return None


def check_cast_fits(path: Path, doc: Doc) -> None:
    """Refuse a cast file that has no header, if most of its characters are not in this book."""
    cast = doc._.characters
    absent = sum(not character.mention_count for character in cast)
    if 2 * absent > len(cast) and fingerprint_in(read_text(path)) is None:
        raise SentiArtError(
            f"{path} seems to be another book's cast: this one lacks {absent} of its {len(cast)} "
            "characters. Move it, or give it as --cast."
        )


def write_cast(scratch: Path, folder: Path, doc: Doc, text: str) -> None:
    """Write the cast that was found into `scratch`, on its way to `folder`."""
    # Another book's cast may hold a user's corrections.
    if (folder / CAST_FILE).exists():
        content = read_bytes(folder / CAST_FILE)
        (scratch / f"cast-{zlib.crc32(content):08x}.txt").write_bytes(content)
    cast = {character.name: character.aliases for character in doc._.characters}
    (scratch / CAST_FILE).write_text(format_cast(cast, text), encoding="utf-8")

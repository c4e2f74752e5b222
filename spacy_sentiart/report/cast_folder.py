"""The cast file in an output folder, which a user may correct between runs."""

import zlib
from pathlib import Path

from spacy.tokens import Doc

from ..characters.cast_file import fingerprint, fingerprint_in, format_cast
from ..files.reading import read_bytes, read_text
from ..pipeline.characters import Characters

CAST_FILE = "cast.txt"


def _has_cast_of(folder: Path, text: str) -> bool:
    path = folder / CAST_FILE
    return path.is_file() and fingerprint_in(read_text(path)) == fingerprint(text)


def with_earlier_cast(component: Characters, folder: Path, text: str) -> Characters:
    """The component with this text's cast from an earlier run, unless it was given a cast."""
    if not component.cast and _has_cast_of(folder, text):
        component = Characters(
            component.name, method=component.method, cast=str(folder / CAST_FILE)
        )
        component.restore({})
    return component


def write_cast(scratch: Path, folder: Path, doc: Doc, text: str) -> None:
    if _has_cast_of(folder, text):
        return
    # Another book's cast may hold a user's corrections.
    if (folder / CAST_FILE).exists():
        content = read_bytes(folder / CAST_FILE)
        (scratch / f"cast-{zlib.crc32(content):08x}.txt").write_bytes(content)
    cast = {character.name: character.aliases for character in doc._.characters}
    (scratch / CAST_FILE).write_text(format_cast(cast, text), encoding="utf-8")

"""The cast file in an output folder, which a user may correct between runs."""

import zlib
from pathlib import Path

from spacy.tokens import Doc

from ..books.model import Book
from ..characters.cast_file import fingerprint, fingerprint_in, format_cast, has_header, parse_cast
from ..characters.found import found_cast
from ..errors import SentiArtError
from ..files.notes import warn
from ..files.reading import read_bytes, read_text

CAST_FILE = "cast.txt"
# A cast without a fingerprint is this book's if the book names this share of its characters.
# One that a user typed may hold slips, where one that release 0.1 found should hold none.
MIN_TYPED_SHARE, MIN_FOUND_SHARE = 0.5, 0.9


def whole_text(book: Book) -> str:
    """The source of a book, or of one work in it."""
    return book.source[book.blocks[0].start : book.blocks[-1].end] if book.blocks else ""


def _share_named(content: str, path: Path, book: Book) -> float:
    text = " ".join(whole_text(book).replace("_", "").replace("’", "'").casefold().split())
    cast = parse_cast(content.replace("’", "'"), str(path))
    # A narrator need never be named.
    narrators = {name for _, names in cast.narrators for name in names}
    named = [
        any(alias.casefold().removeprefix("the ") in text for alias in (*aliases, name))
        or (name in narrators and not aliases)
        for name, aliases in cast.people.items()
    ]
    return sum(named) / len(named)


def earlier_cast(folder: Path, book: Book) -> Path | None:
    """The folder's cast file, unless it is another book's."""
    path = folder / CAST_FILE
    if not path.is_file():
        return None
    content = read_text(path)
    if (stored := fingerprint_in(content)) is not None:
        return path if stored == fingerprint(whole_text(book)) else None
    share = _share_named(content, path, book)
    if has_header(content):
        return path if share >= MIN_FOUND_SHARE else None
    if share < MIN_TYPED_SHARE:
        raise SentiArtError(
            f"{path} seems to be another book's cast: this one names {share:.0%} of its "
            "characters. Move it, or give it as --cast."
        )
    return path


def write_cast(scratch: Path, folder: Path, doc: Doc, book: Book) -> None:
    """Write the cast that was found in `doc` into `scratch`, on its way to `folder`."""
    # Another book's cast may hold a user's corrections.
    if (folder / CAST_FILE).exists():
        content = read_bytes(folder / CAST_FILE)
        name = f"cast-{zlib.crc32(content):08x}.txt"
        (scratch / name).write_bytes(content)
        warn(f"{folder / CAST_FILE} is for another text, so it is not used. It is kept as {name}.")
    text = format_cast(found_cast(doc), whole_text(book))
    (scratch / CAST_FILE).write_text(text, encoding="utf-8")

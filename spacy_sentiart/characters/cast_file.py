"""The cast as a file that a user can correct: one character a line."""

import hashlib
import re
from collections.abc import Mapping, Sequence

from ..errors import SentiArtError
from ..files.model_files import check_format

# The two formats differ only in their fingerprints: 1 has that of the scored text, which changes
# with the way of reading it, and 2 that of the whole source.
FORMAT_VERSION = 2
_HEADER = re.compile(r"^# Cast, format (\d+), of the text (\w+)", re.MULTILINE)


def fingerprint(text: str) -> str:
    """A short hash of a book's text, whatever its white space."""
    # Line by line, so that a long book is never a list of all its words.
    lines = (" ".join(line.split()) for line in text.splitlines())
    return hashlib.sha256(" ".join(filter(None, lines)).encode()).hexdigest()[:12]


def fingerprint_in(content: str) -> str | None:
    """The fingerprint in a cast file's header, or None if that has none of today's format."""
    header = _HEADER.search(content)
    return header[2] if header and int(header[1]) == FORMAT_VERSION else None


def has_header(content: str) -> bool:
    """Whether a cast file still has the first line that we gave it."""
    return bool(_HEADER.search(content))


def format_cast(cast: Mapping[str, Sequence[str]], text: str) -> str:
    """The cast file for these names and their aliases. `text` is that of their book."""
    lines = (f"{name}: {'; '.join(aliases)}\n" for name, aliases in cast.items())
    return (
        f"# Cast, format {FORMAT_VERSION}, of the text {fingerprint(text)}\n"
        "# Name: alias; alias. Add, remove or merge lines, and run the same command again.\n"
        "# Delete this file to have the cast found anew.\n\n" + "".join(lines)
    )


def parse_cast(content: str, source: str) -> dict[str, list[str]]:
    """The names in a cast file, with their aliases. `source` names the file in error messages."""
    if header := _HEADER.search(content):
        check_format(max(int(header[1]), FORMAT_VERSION), FORMAT_VERSION, source)
    cast: dict[str, list[str]] = {}
    for number, line in enumerate(content.splitlines(), 1):
        if line.strip() and not line.lstrip().startswith("#"):
            name, _, aliases = (" ".join(part.split()) for part in line.partition(":"))
            if not name or ";" in name or ":" in aliases:
                raise SentiArtError(f'{source}, line {number}: write "Name: alias; alias".')
            cast.setdefault(name, []).extend(
                filter(None, map(str.strip, re.split("[;,]", aliases)))
            )
    if not cast:
        raise SentiArtError(f"{source} lists no character.")
    return cast

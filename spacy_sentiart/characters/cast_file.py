"""The cast as a file that a user can correct: one character a line, and then the narrators.

Ann Grey: Ann; Miss Grey
"Grey, the elder": Mr. Grey; "Grey, Senior"
@narrator 1-10, 14: Ann Grey
"""

import hashlib
import re
from itertools import groupby
from typing import NamedTuple

from ..errors import SentiArtError
from ..files.model_files import check_format

# Format 1 has the fingerprint of the scored text, which changes with the way of reading it, and
# the others that of the whole source. Format 3 has narrators.
FORMAT_VERSION = 3
NO_NARRATOR = "nobody"
MAX_CHAPTER = 99_999
_HEADER = re.compile(r"^# Cast, format (\d+), of the text (\w+)(?:, in (\d+) chapter)?", re.M)
_QUOTED = r'"(?:[^"]|"")+"'
_PERSON = re.compile(rf"({_QUOTED}|[^:;]+?) ?(?::(.*))?")
_NARRATOR = re.compile(r"@narrator\b([^:]*):(.*)", re.IGNORECASE)
_CHAPTERS = re.compile(r" ?(\d{1,9})(?: ?[-–—] ?(\d{1,9}))? ?")
_NARRATOR_FORM = 'write "@narrator: Name" or "@narrator 1-10, 14: Name".'

NarratorLine = tuple[list[int], list[str | None]]
"""Chapter numbers, or none for the whole text, and who narrates there. None is nobody."""


class GivenCast(NamedTuple):
    """What a cast file says."""

    people: dict[str, list[str]]
    """Each name, with its aliases."""
    narrators: list[NarratorLine]
    chapter_count: int | None
    """How many chapters the text had when the file was written for it."""


def fingerprint(text: str) -> str:
    """A short hash of a book's text, whatever its white space."""
    # Line by line, so that a long book is never a list of all its words.
    lines = (" ".join(line.split()) for line in text.splitlines())
    return hashlib.sha256(" ".join(filter(None, lines)).encode()).hexdigest()[:12]


def fingerprint_in(content: str) -> str | None:
    """The `fingerprint` of the whole source in a cast file's header, if that has one."""
    header = _HEADER.search(content)
    return header[2] if header and 1 < int(header[1]) <= FORMAT_VERSION else None


def has_header(content: str) -> bool:
    """Whether a cast file still has the first line that we gave it."""
    return bool(_HEADER.search(content))


def _quoted(name: str) -> str:
    if re.search('[:;,]|^[#@"]', name) or name == NO_NARRATOR:
        return '"' + name.replace('"', '""') + '"'
    return name


def _unquoted(field: str) -> str:
    return field[1:-1].replace('""', '"') if re.fullmatch(_QUOTED, field) else field


def narrator_key(numbers: list[int]) -> str:
    """What stands before the colon in the line for the narrators of some chapters."""
    runs = []
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        runs.append(f" {run[0]}-{run[-1]}" if len(run) > 1 else f" {run[0]}")
    return f"@narrator{','.join(runs)}"


def _narrator_text(line: NarratorLine) -> str:
    numbers, names = line
    who = "; ".join(NO_NARRATOR if name is None else _quoted(name) for name in names)
    return f"{narrator_key(numbers)}: {who}"


def header_lines(cast: GivenCast, text: str) -> list[str]:
    """The comments that open the file for a cast. `text` is that of its book."""
    header = f"# Cast, format {FORMAT_VERSION}, of the text {fingerprint(text)}"
    if any(numbers for numbers, _ in cast.narrators):
        header += f", in {cast.chapter_count} chapters"
    return [
        header,
        "# Name: alias; alias. Add, remove or merge lines, and run the same command again.",
        '# "@narrator: Name" says who tells the book as "I", and "@narrator 1-3, 7: Name" who',
        "# tells those chapters. Delete this file to have the cast found anew.",
    ]


def format_cast(cast: GivenCast, text: str) -> str:
    """The file for a cast. `text` is that of its book."""
    lines = [
        *header_lines(cast, text),
        "",
        *(
            f"{_quoted(name)}: {'; '.join(map(_quoted, aliases))}".rstrip()
            for name, aliases in cast.people.items()
        ),
        "",
        *map(_narrator_text, cast.narrators),
    ]
    return "\n".join(lines) + "\n"


def _fields(text: str, separators: str) -> list[str]:
    """The parts of a list, each of which may be in quotation marks."""
    pattern = rf" ?({_QUOTED}(?= ?(?:[{separators}]|$))|[^{separators}]+)"
    return list(filter(None, map(str.strip, re.findall(pattern, text))))


def _parse_person(line: str, place: str) -> tuple[str, list[str]]:
    match = _PERSON.fullmatch(line)
    aliases = _fields(match[2] or "", ";,") if match else []
    if not match or any(":" in alias and _unquoted(alias) == alias for alias in aliases):
        raise SentiArtError(
            f'{place}: write "Name: alias; alias". '
            "Put a name that holds a colon or a semicolon in double quotation marks."
        )
    return _unquoted(match[1]), list(map(_unquoted, aliases))


def _chapter_numbers(text: str, place: str) -> list[int]:
    numbers: list[int] = []
    for part in filter(str.strip, re.split("[,;]", text)):
        if not (match := _CHAPTERS.fullmatch(part)):
            raise SentiArtError(f"{place}: {_NARRATOR_FORM}")
        first, last = int(match[1]), int(match[2] or match[1])
        if not 1 <= first <= last <= MAX_CHAPTER:
            raise SentiArtError(
                f"{place}: there is no chapter {part.strip()}. They count up from 1, as in "
                "chapters.csv."
            )
        numbers += range(first, last + 1)
    return numbers


def _narrator_name(field: str, people: dict[str, list[str]], place: str) -> str | None:
    """The line that a narrator's name or alias points to."""
    name = _unquoted(field)
    if field != NO_NARRATOR and name in people:
        return name
    if field.casefold() == NO_NARRATOR:
        return None
    bearers = [person for person in people if person.casefold() == name.casefold()] or [
        person
        for person, aliases in people.items()
        if name.casefold() in map(str.casefold, aliases)
    ]
    if len(bearers) > 1:
        raise SentiArtError(f"{place}: the narrator {name!r} may be {' or '.join(bearers)}.")
    if not bearers:
        raise SentiArtError(
            f"{place}: the narrator {name!r} is not in the cast. Give the name of one of its "
            f"lines, or {NO_NARRATOR}."
        )
    return bearers[0]


def _parse_narrator(line: str, people: dict[str, list[str]], place: str) -> NarratorLine:
    match = _NARRATOR.fullmatch(line)
    if not match or not (fields := _fields(match[2], ";")):
        raise SentiArtError(f"{place}: {_NARRATOR_FORM}")
    return _chapter_numbers(match[1], place), [_narrator_name(f, people, place) for f in fields]


def parse_cast(content: str, source: str) -> GivenCast:
    """Read a cast file of any format. `source` names it in error messages."""
    if header := _HEADER.search(content):
        check_format(max(int(header[1]), FORMAT_VERSION), FORMAT_VERSION, source)
    people: dict[str, list[str]] = {}
    narrator_lines = {}
    for number, written in enumerate(content.splitlines(), 1):
        line, place = " ".join(written.split()), f"{source}, line {number}"
        if line.startswith("@"):
            narrator_lines[place] = line
        elif line and not line.startswith("#"):
            name, aliases = _parse_person(line, place)
            people.setdefault(name, []).extend(aliases)
    if not people:
        raise SentiArtError(f"{source} lists no character.")
    narrators = [_parse_narrator(line, people, place) for place, line in narrator_lines.items()]
    return GivenCast(people, narrators, int(header[3]) if header and header[3] else None)

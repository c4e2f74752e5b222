"""Books with their characters: PDNC, and the roles in the Sherlock Holmes stories."""

import ast
import csv
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from spacy_sentiart.books.reading import story_text
from spacy_sentiart.files.reading import read_text

from .assets import asset

COLLECTIONS = ("adventures_1661", "memoirs_834", "return_108")
_STORY = re.compile(
    r"^(?:ADVENTURE [IVX]+\.|[IVX]+\. THE ADVENTURE|Adventure [IVX]+\.|THE ADVENTURE OF)", re.M
)


class Person(NamedTuple):
    """A character that the annotators list."""

    aliases: set[str]
    role: str


class Quotation(NamedTuple):
    """A speech, by its offset. It is explicit if a tag such as "said Emma" names who speaks."""

    start: int
    speaker: str
    explicit: bool


class AnnotatedBook(NamedTuple):
    """A text with its listed people, by their main names."""

    name: str
    text: str
    people: dict[str, Person]
    quotations: list[Quotation]


def _rows(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader(io.StringIO(read_text(asset(name)), newline="")))


def pdnc() -> Iterator[AnnotatedBook]:
    """The Project Dialogism Novel Corpus. A role is "major", "intermediate" or "minor"."""
    for folder in sorted(asset("pdnc").iterdir()):
        people = {
            row["Main Name"]: Person(
                {row["Main Name"], *ast.literal_eval(row["Aliases"])}, row["Category"]
            )
            for row in _rows(f"pdnc/{folder.name}/character_info.csv")
            if not row["Main Name"].startswith("_")
        }
        quotations = [
            Quotation(
                ast.literal_eval(row["quoteByteSpans"])[0][0],
                row["speaker"],
                row["quoteType"] == "Explicit",
            )
            for row in _rows(f"pdnc/{folder.name}/quotation_info.csv")
        ]
        yield AnnotatedBook(
            folder.name, (folder / "novel_text.txt").read_text("utf-8"), people, quotations
        )


def sherlock_stories() -> Iterator[AnnotatedBook]:
    """Each story. A role is "perpetrator", "victim", "detective" or another, and is often empty."""
    for number, collection in enumerate(COLLECTIONS, 1):
        stories = _STORY.split(story_text(asset(f"sherlock/{collection}.txt")))[1:]
        paths = sorted(asset("sherlock/roles").glob(f"{number:02}_*.csv"))
        for path, text in zip(paths, stories, strict=True):
            people: dict[str, Person] = {}
            for key, alias, _, _, role, *_ in list(csv.reader(read_text(path).splitlines()))[1:]:
                people.setdefault(key, Person(set(), role.strip())).aliases.add(alias.strip())
            yield AnnotatedBook(path.stem, text, people, [])

"""Books with their characters: PDNC, and the roles in the Sherlock Holmes stories."""

import ast
import csv
import io
import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from spacy_sentiart.books.reading import story_text
from spacy_sentiart.files.reading import read_text

from .assets import asset

COLLECTIONS = ("adventures_1661", "memoirs_834", "return_108")
_STORY = re.compile(
    r"^(?:ADVENTURE [IVX]+\.|[IVX]+\. THE ADVENTURE|Adventure [IVX]+\.|THE ADVENTURE OF)", re.M
)
# No author is in both of PDNC's splits. The test has the other novels.
PDNC_DEV = (
    "AlicesAdventuresInWonderland",
    "DaisyMiller",
    "Emma",
    "MansfieldPark",
    "NorthangerAbbey",
    "OliverTwist",
    "TheGambler",
)
NARRATOR_ALIAS = "_narr"
"""PDNC's alias for whoever tells a novel as "I"."""


class Person(NamedTuple):
    """A character that the annotators list."""

    aliases: set[str]
    role: str


class Quotation(NamedTuple):
    """A speech, by its offset."""

    start: int
    speaker: str
    kind: str
    """It is "explicit" with a tag such as "said Emma", "anaphoric" with one such as "she said", and
    "implicit" with none."""
    addressees: list[str]


class SpokenMention(NamedTuple):
    """A name, a description or a pronoun within a speech."""

    start: int
    text: str
    people: list[str]


class AnnotatedBook(NamedTuple):
    """A text with its listed people, by their main names."""

    name: str
    text: str
    people: dict[str, Person]
    quotations: list[Quotation]
    mentions: list[SpokenMention]


def _rows(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader(io.StringIO(read_text(asset(name)), newline="")))


def _quotation(row: dict[str, str]) -> Quotation:
    start = ast.literal_eval(row["quoteByteSpans"])[0][0]
    addressees = ast.literal_eval(row["addressees"] or "[]")
    return Quotation(start, row["speaker"], row["quoteType"].lower(), addressees)


def _mentions(row: dict[str, str]) -> Iterator[SpokenMention]:
    """The columns hold a list for each part of a speech that a tag interrupts."""
    columns = (row[f"mention{name}List"] for name in ("Spans", "Texts", "Entities"))
    spans, texts, people = (chain.from_iterable(ast.literal_eval(cell)) for cell in columns)
    return map(SpokenMention, (start for start, _ in spans), texts, people)


def pdnc(split: str) -> Iterator[AnnotatedBook]:
    """The "dev" or "test" novels of the Project Dialogism Novel Corpus.

    A role is "major", "intermediate" or "minor".
    """
    names = {folder.name for folder in asset("pdnc").iterdir()}
    for name in {"dev": PDNC_DEV, "test": sorted(names.difference(PDNC_DEV))}[split]:
        people = {
            row["Main Name"]: Person(
                {row["Main Name"], *ast.literal_eval(row["Aliases"])}, row["Category"]
            )
            for row in _rows(f"pdnc/{name}/character_info.csv")
            if row["Main Name"] == NARRATOR_ALIAS or not row["Main Name"].startswith("_")
        }
        rows = _rows(f"pdnc/{name}/quotation_info.csv")
        text = asset(f"pdnc/{name}/novel_text.txt").read_text("utf-8")
        mentions = [mention for row in rows for mention in _mentions(row)]
        yield AnnotatedBook(name, text, people, list(map(_quotation, rows)), mentions)


def sherlock_stories() -> Iterator[AnnotatedBook]:
    """Each story. A role is "perpetrator", "victim", "detective" or another, and is often empty."""
    for number, collection in enumerate(COLLECTIONS, 1):
        stories = _STORY.split(story_text(asset(f"sherlock/{collection}.txt")))[1:]
        paths = sorted(asset("sherlock/roles").glob(f"{number:02}_*.csv"))
        for path, text in zip(paths, stories, strict=True):
            people: dict[str, Person] = {}
            for key, alias, _, _, role, *_ in list(csv.reader(read_text(path).splitlines()))[1:]:
                people.setdefault(key, Person(set(), role.strip())).aliases.add(alias.strip())
            yield AnnotatedBook(path.stem, text, people, [], [])

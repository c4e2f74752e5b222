"""The model-labelled people of `labels/`: forms, narrators, references and speakers."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from spacy_sentiart.books.model import Book
from spacy_sentiart.books.reading import read_book

from .labels import listed_books, table

# What a label holds in place of a person's id, which is a number. A letter stands for someone whom
# no labelled form names, within one passage.
NO_ONE, UNKNOWN, UNNAMED_NARRATOR = "-", "?", "n"


class LabelledForm(NamedTuple):
    """A name or a description, by the place of one of its mentions."""

    end: int
    """The offset after its last character."""
    kind: str
    """One of "person", "alluded", "various" and "other"."""
    people: tuple[str, ...]
    """More than one if they share it."""
    gender: str
    """One of "m", "f" and "u"."""


class Reference(NamedTuple):
    """A mention, by the offset after its last character."""

    end: int
    person: str
    passage: int


class Utterance(NamedTuple):
    """A quotation, by the offset of its first character."""

    start: int
    speaker: str
    addressee: str
    passage: int


class LabelledPeople(NamedTuple):
    """A text with its labels. Offsets count in the book's source."""

    name: str
    book: Book
    narrator: str
    """A person's id, or one of "unnamed", "none", "several" and UNKNOWN."""
    forms: list[LabelledForm]
    references: list[Reference]
    utterances: list[Utterance]


def labelled_people(split: str) -> Iterator[LabelledPeople]:
    """The books of "train" or "dev"."""
    rows = defaultdict(list)
    for row in table("people.tsv"):
        rows[row["file"]].append(row)
    listed = {row["file"]: row for row in table("people_books.tsv") if row["split"] == split}
    for name, data in listed_books(listed.values()):
        forms, references, utterances = [], [], []
        for row in rows[name]:
            offset, value = int(row["offset"]), row["value"]
            if row["kind"] == "reference":
                references.append(Reference(offset, value, int(row["passage"])))
            elif row["kind"] == "utterance":
                speaker, _, addressee = value.partition(">")
                utterances.append(
                    Utterance(offset, speaker, addressee or NO_ONE, int(row["passage"]))
                )
            else:
                gender, *people = value.split() or ["u"]
                forms.append(LabelledForm(offset, row["kind"], tuple(people), gender))
        book = read_book(Path(name), data)
        yield LabelledPeople(name, book, listed[name]["narrator"], forms, references, utterances)

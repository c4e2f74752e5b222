"""Narrators, against the model-labelled genre books of labels/narrators.tsv.

A first-person book is right if the character who narrates most of its narration has one of the
labelled names as an alias, or is an unnamed narrator where the label says "unnamed". A third-person
book is right if no stretch of it has a narrator.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from spacy_sentiart.books.reading import read_book
from spacy_sentiart.characters.aliases import alias_key
from spacy_sentiart.characters.member import CastReading
from spacy_sentiart.characters.mentions import NOBODY
from spacy_sentiart.pipeline.assembly import load
from spacy_sentiart.text.arrays import ranges

from ..datasets.books import FETCH, has_genre_books
from ..datasets.labels import listed_books, table
from .people.texts import is_unnamed_narrator, prepare
from .results import Row, Table
from .statistics import bootstrap, mean

THIRD_PERSON, UNNAMED = "none", "unnamed"


def main_narrator(reading: CastReading) -> int:
    """Who narrates the most tokens outside quotations. NOBODY counts as one of the candidates."""
    quotations = reading.scene.quotations
    spoken = ranges(quotations["start"], quotations["end"] - quotations["start"])
    narrated = np.delete(np.arange(len(reading.scene.stream)), spoken)
    narrators, counts = np.unique(reading.narration.at(narrated), return_counts=True)
    return int(narrators[counts.argmax()])


def is_right(reading: CastReading, label: str) -> bool:
    """`label` is THIRD_PERSON, or the narrator's names or UNNAMED with semicolons between them."""
    if label == THIRD_PERSON:
        return bool((reading.narration.narrators == NOBODY).all())
    narrator, names = main_narrator(reading), label.split("; ")
    if narrator == NOBODY:
        return False
    if is_unnamed_narrator(reading, narrator):
        return UNNAMED in names
    return not set(map(alias_key, names)).isdisjoint(map(alias_key, reading.cast[narrator].aliases))


def tables() -> Iterator[Table]:
    """The share of books whose narrator is right. All of them are for the test."""
    if not has_genre_books():
        print(f"Narrators are not evaluated without the genre books. Run: {FETCH}")
        return
    nlp, rows = load(), {row["file"]: row for row in table("narrators.tsv")}
    first_person: list[bool] = []
    third_person: list[bool] = []
    for name, data in listed_books(rows.values()):
        reading = prepare(nlp, read_book(Path(name), data), name).read().reading
        label = rows[name]["narrator"]
        (third_person if label == THIRD_PERSON else first_person).append(is_right(reading, label))
    hits = {
        "Narrator right": first_person + third_person,
        "Narrator right, first-person books": first_person,
        "Narrator right, third-person books": third_person,
    }
    yield Table("Narrators", (Row(t, {"default": bootstrap(mean, h)}) for t, h in hits.items()))

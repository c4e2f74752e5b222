"""The model-labelled ratings of `labels/`: of characters, and of how each regards another."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from spacy_sentiart.affect.dimensions import TRAITS
from spacy_sentiart.books.model import Book
from spacy_sentiart.books.reading import read_book

from .events import labelled_books
from .labels import listed_books, table

MIDDLE, HALF_RANGE, MAX_AFFINITY = 4, 3, 2
# A character is plainly good, or plainly bad, from this far off the middle of the moral scale.
PLAIN = 0.6


class Ratings(NamedTuple):
    """Those of one book, from -1 to 1. A character goes by a mention's offset in the source."""

    characters: np.ndarray
    values: np.ndarray
    """A column for each of TRAITS, and then one from bad to good."""
    pairs: np.ndarray
    """Rows of two characters. Each pair is there in both orders."""
    affinities: np.ndarray
    """How the first regards the second."""


def ratings_by_book() -> dict[str, Ratings]:
    """By file."""
    people: dict[str, list[list[int]]] = defaultdict(list)
    pairs: dict[str, list[tuple[int, int, int]]] = defaultdict(list)
    for row in table("conduct.tsv"):
        people[row["file"]].append([int(row[name]) for name in ("offset", *TRAITS, "moral")])
    for row in table("pairs.tsv"):
        first, second = int(row["first"]), int(row["second"])
        pairs[row["file"]] += [
            (first, second, int(row["affinity"])),
            (second, first, int(row["returned"])),
        ]
    found = {}
    for name, rows in people.items():
        rated, paired = np.array(rows), np.array(pairs[name], int).reshape(-1, 3)
        values = (rated[:, 1:] - MIDDLE) / HALF_RANGE
        found[name] = Ratings(rated[:, 0], values, paired[:, :2], paired[:, 2] / MAX_AFFINITY)
    return found


def rated_books(split: str) -> Iterator[tuple[str, Book, Ratings]]:
    """Each rated book of "train", "dev" or "test": its name, the book, and its ratings."""
    ratings = ratings_by_book()
    rows = (row for name, row in labelled_books(split).items() if name in ratings)
    for name, data in listed_books(rows):
        yield name, read_book(Path(name), data), ratings[name]

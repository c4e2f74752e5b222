"""Which books belong together: in a group, by one author, or in a year."""

import re
from functools import cache

import pandas as pd

from ..errors import SentiArtError
from ..files.notes import listing
from ..files.tables import caseless, column_key
from .folder import LAST_OWN_COLUMN
from .metadata import one_spelling, year_of

ALL = "all"
"""Stands for the column, and for the one group, where books are not grouped."""
NO_AUTHOR = {"anon", "anonymous", "unknown", "various", "anonym", "anonyme", "unbekannt"}
# Life dates, and what a catalogue adds in brackets.
_NOT_THE_NAME = re.compile(r"\(.*?\)|\b\d{3,4}\??\s*[-–]\s*\d{0,4}")


def fact_columns(books: pd.DataFrame) -> list[str]:
    """The columns of `books` that are the user's."""
    columns = list(books)
    return columns[columns.index(LAST_OWN_COLUMN) + 1 :]


def column_of(books: pd.DataFrame, name: str) -> str:
    """The column that a user means by a `name`."""
    if found := [column for column in (name, column_key(name)) if column in books]:
        return found[0]
    theirs = ["author", "lang", *fact_columns(books)]
    raise SentiArtError(f"There is no column to group by named {name}. Try {listing(theirs, 20)}.")


@cache
def _author_key(name: str) -> str:
    """The same for "Mark Twain" and "Twain, Mark (1835-1910)", and "" for no one."""
    words = re.findall(r"\w+", _NOT_THE_NAME.sub("", caseless(name)))
    key = " ".join(sorted(words))
    return "" if key in NO_AUTHOR else key


def group_labels(books: pd.DataFrame, by: str) -> pd.Series:
    """The group of each book that has one, under the commonest of its spellings."""
    if by == ALL:
        return pd.Series(ALL, books.index)
    labels = books[by].dropna().convert_dtypes().astype(str)
    return labels.map(
        one_spelling(labels.tolist(), _author_key if by == "author" else caseless)
    ).dropna()


def largest(labels: pd.Series) -> list[str]:
    """The groups, from the one with the most books down."""
    return list(
        labels.value_counts().sort_index().sort_values(ascending=False, kind="stable").index
    )


def units_of(books: pd.DataFrame, by: str) -> tuple[str, pd.Series]:
    """What is counted as independent, "author" or "book", and each book's number among those.

    It is the book only where the question is about particular authors. A book whose author is
    unknown counts as the only one of its author, and so do the works of one file together.
    """
    own = pd.Series(range(len(books)), books.index)
    files = pd.Series(books.index, books.index).astype(str).str.replace(r"#\d+$", "", regex=True)
    authors = group_labels(books, "author").reindex(books.index).fillna("file " + files)
    units = own.groupby(authors).transform("first")
    return ("book", own) if by == "author" or units.nunique() == 1 else ("author", units)


def times_of(books: pd.DataFrame, over: str) -> pd.Series:
    """The numbers in a column, for each book that has one. Years and decades count in decades."""
    cells = books[over].dropna()
    if over in ("year", "decade"):
        times = cells.astype(str).map(year_of).astype(float) / 10
        return (times + 0.45 * (over == "decade")).dropna()
    return pd.to_numeric(cells, errors="coerce").astype(float).dropna()

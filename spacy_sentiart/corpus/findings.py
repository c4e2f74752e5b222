"""The questions that every corpus run answers unasked."""

from collections.abc import Sequence
from typing import NamedTuple

import pandas as pd

from ..files.notes import Note
from .groups import ALL, column_of, group_labels, times_of
from .inference import MIN_UNITS
from .nearest import nearest_arcs
from .results import MAX_GROUPS, Corpus

USUAL_GROUPS = ("genre", "author", "decade")
TIMES = ("year", "decade")
ALL_SMALL = f"No group by this column has {MIN_UNITS} authors or books, so there is no interval"
NO_GROUP = "No book that counts has a value in this column, so it makes no groups"
TOO_MANY = f"Of the groups by this column, only the {MAX_GROUPS} largest are compared in pairs"


class Findings(NamedTuple):
    """A corpus's statistics."""

    groupings: list[str]
    """The columns by which the books are grouped, and last ALL."""
    over: str | None
    """The column over which the trends run."""
    tables: dict[str, pd.DataFrame]
    notes: list[Note]


def _groupings(books: pd.DataFrame, group_by: Sequence[str]) -> tuple[list[str], list[Note]]:
    usual = [name for name in USUAL_GROUPS if name in books]
    if books["lang"].nunique() > 1:
        usual.append("lang")
    asked = list(dict.fromkeys(column_of(books, name) for name in group_by))
    counts = {by: group_labels(books, by).nunique() for by in asked or usual}
    notes = [Note(by, NO_GROUP) for by in asked if not counts[by]]
    notes += [Note(by, TOO_MANY) for by in asked if counts[by] > MAX_GROUPS]
    return [by for by, count in counts.items() if count and by != ALL], notes


def find_all(corpus: Corpus, group_by: Sequence[str]) -> Findings:
    """Means, contrasts, trends and genders by the columns `group_by`, or by the usual ones."""
    books = corpus.books
    columns, notes = _groupings(books, group_by)
    groupings = [*columns, ALL]
    over = next((name for name in TIMES if name in books and len(times_of(books, name))), None)
    parts = {
        "means": [corpus.means(by) for by in groupings],
        "contrasts": [corpus.contrasts(by) for by in columns],
        "trends": [corpus.trends(over, by) for by in groupings if over and by not in TIMES],
        "genders": [corpus.genders(by) for by in groupings if corpus.has_feelings],
    }
    tables = {
        name: pd.concat(filled, ignore_index=True)
        for name, frames in parts.items()
        if (filled := [frame for frame in frames if len(frame)])
    }
    valence = corpus.arcs("valence")
    counts = valence.index.isin(books.index)
    nearest = pd.DataFrame(nearest_arcs(list(valence.index), valence.to_numpy(), counts))
    # Even without rows, these are columns of text.
    tables["nearest"] = nearest.astype({"book": object, "neighbour": object})
    sizes = tables["means"].groupby("by")["n"].max()
    notes += [Note(by, ALL_SMALL) for by in columns if group_by and sizes[by] < MIN_UNITS]
    notes += [Note(*item) for item in corpus.set_aside.items()]
    return Findings(groupings, over, tables, notes)

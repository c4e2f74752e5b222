"""From the books' cached results to the corpus's tables, one book at a time."""

from collections.abc import Iterator

import pandas as pd

from ..files.csv_output import Columns, UserCells
from .metadata import Facts
from .runner import Run

# A user's value replaces ours in these. Any other column whose name we use gets a prefix.
REPLACEABLE = ("title", "author")


def table_parts(run: Run, table: str) -> Iterator[Columns]:
    """Each book's rows of one table, with its name as the first column."""
    for book, tables in run.tables():
        if columns := tables.get(table):
            rows = len(next(iter(columns.values())))
            yield {"book": [book] * rows, **columns}


def book_rows(run: Run, facts: dict[str, Facts]) -> Iterator[Columns]:
    """Each book's row of the table `books`, with the user's `facts` about it."""
    keys = list(next(iter(facts.values()), {}))
    for file, book, tables in run.works():
        if isinstance(tables, str):
            continue
        columns, book_facts = {"book": [book], **tables["books"]}, dict(facts.get(file, {}))
        if book != file:
            # The title in the metadata is the whole collection's.
            book_facts.pop("title", None)
        for key in keys:
            value = book_facts.get(key) or None
            if key in REPLACEABLE:
                columns[key] = [value or columns[key][0]]
                continue
            name = key
            while name in columns:
                name = f"input_{name}"
            columns[name] = UserCells([value])
        yield columns


def as_frame(rows: Iterator[Columns]) -> pd.DataFrame:
    """One frame from tables of one row each."""
    return pd.DataFrame({name: column[0] for name, column in row.items()} for row in rows)


def as_columns(frame: pd.DataFrame) -> Columns:
    """A frame as the writers of tables take it."""
    return {
        str(name): column.to_numpy()
        if pd.api.types.is_numeric_dtype(column)
        else column.astype(object).where(column.notna(), None).tolist()
        for name, column in frame.items()
    }

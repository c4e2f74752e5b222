"""A user's table of facts about the books, and which row belongs to which book.

A row's `file` cell gives a book's name or an end of it, with or without the suffix. So the book
"old.zip/Emma.txt" takes the row "old.zip/Emma.txt", or else "Emma.txt", or else "Emma". If no
row is spelled like that, one that differs in case or Unicode form will do.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..affect.rated_columns import TableColumns
from ..errors import SentiArtError
from ..files.notes import Note, listing
from ..files.tables import caseless, read_table

Facts = dict[str, str]
"""The cells of a row other than `file`, by column key."""

NO_ROW = "No row of the table names this book"
NO_BOOK = "This row of the table names no book"
NO_DECADE = "Its year gives no decade"
# Also in "c. 1860", "[1860?]", "12.03.1860" and "18600312".
_YEAR = re.compile(r"(?<!\d)(1,?\d{3}|2,?0\d\d)(?:\d{4})?(?!\d)")


def year_of(cell: str) -> int | None:
    """The first year in a cell, if there is one."""
    found = _YEAR.search(cell)
    return int(found[1].replace(",", "")) if found else None


def decade_of(cell: str) -> str:
    """The decade of the first year in a cell, such as "1860s", or "" if there is none."""
    year = year_of(cell)
    return f"{year // 10}0s" if year else ""


def one_spelling(labels: Iterable[str], key: Callable[[str], str] = caseless) -> dict[str, str]:
    """For each label, the commonest of those with the same `key`. One whose key is "" has none."""
    commonest: dict[str, str] = {}
    return {
        label: commonest.setdefault(key(label), label)
        for label, _ in Counter(labels).most_common()
        if key(label)
    }


def _endings(book: str) -> list[str]:
    """The ways to name a book, the fullest first."""
    parts, endings = PurePosixPath(book).parts, []
    for start in range(len(parts)):
        tail = PurePosixPath(*parts[start:])
        endings += [str(tail), str(tail.with_suffix(""))]
    return endings


class Matches(NamedTuple):
    """The facts of each book that has a row, and notes on the books and rows that are left."""

    facts: dict[str, Facts]
    notes: list[Note]


@dataclass(frozen=True)
class Metadata:
    """A table of facts about books."""

    path: Path
    rows: dict[str, Facts]
    """By the `file` cell."""
    notes: list[Note]
    """On the rows whose `file` cell is empty."""

    def _rows_of(self, books: Iterable[str]) -> dict[str, str]:
        """The `file` cell of the row for each book that has one."""
        spellings = defaultdict(list)
        for file in self.rows:
            spellings[caseless(file)].append(file)
        files = {}
        for book in books:
            for ending in _endings(book):
                fitting = [ending] if ending in self.rows else spellings.get(caseless(ending), [])
                if any(self.rows[file] != self.rows[fitting[0]] for file in fitting):
                    raise SentiArtError(
                        f"{self.path}: the rows {listing(fitting)} all fit {book}, with different "
                        "values."
                    )
                if fitting:
                    files[book] = fitting[0]
                    break
        return files

    def match(self, books: Collection[str], unread: Iterable[str] = ()) -> Matches:
        """Find each book's row. Rows for the `unread` books, which have errors, get no note."""
        files = self._rows_of(books)
        if not files:
            raise SentiArtError(
                f"No row of the metadata names a book. Books have names such as {min(books)!r}."
            )
        # A row that spells one book's name exactly is not for another that differs in case.
        exact = {book: file for book, file in files.items() if file in _endings(book)}
        taken = set(exact.values())
        files = {book: file for book, file in files.items() if book in exact or file not in taken}
        for file, count in Counter(files.values()).items():
            if count > 1:
                raise SentiArtError(
                    f"The metadata's {file!r} fits {count} books. Give more of its path."
                )

        facts = {book: self.rows[file] for book, file in files.items()}
        named = {*files.values(), *self._rows_of(unread).values()}
        notes = [Note(book, NO_ROW) for book in books if book not in files]
        notes += [Note(file, NO_BOOK) for file in self.rows if file not in named]
        for book, row in facts.items():
            if row.get("year") and not row["decade"]:
                notes.append(Note(book, NO_DECADE))
        return Matches(facts, notes + self.notes)


def read_metadata(path: Path, *needed: str) -> Metadata:
    """Read a table that has a `file` column and the `needed` ones. A `year` gives a `decade`."""
    wanted = {"file", *needed}
    table = read_table(path, wanted.issubset, f"the columns {', '.join(sorted(wanted))}")
    if not table.rows:
        raise SentiArtError(f"{path} has no rows under its header.")
    columns = TableColumns(path, table)
    cells = {key: columns.text(key) for key in columns.keys if key}
    if "year" in cells:
        cells.setdefault("decade", list(map(decade_of, cells["year"])))
    if "genre" in cells:
        spelling = one_spelling(cells["genre"])
        cells["genre"] = [spelling.get(genre, "") for genre in cells["genre"]]

    metadata = Metadata(path, {}, [])
    for index, row in enumerate(table.rows):
        facts = {key: column[index] for key, column in cells.items()}
        file = facts.pop("file").replace("\\", "/").removeprefix("./")
        if not file:
            metadata.notes.append(Note(f"line {row.line}", NO_BOOK))
        elif metadata.rows.setdefault(file, facts) != facts:
            raise SentiArtError(
                f"{path}, line {row.line}: {file} is listed twice, with different values."
            )
    return metadata

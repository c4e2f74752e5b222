"""The cells of a user's table as columns of numbers, with errors that name the line."""

import re
from math import nan
from pathlib import Path

import numpy as np

from ..errors import SentiArtError
from ..files.tables import Table, column_key, read_table
from .dimensions import EVIDENCE, MAX_VALUE

BLANKS = {"", "na", "n/a", "#n/a", "nan", "null", "none", "-", "–", "—"}
SIGNED_SCORES = ("valence", "aesthetic_potential", "dominance")
Scale = tuple[float, float]
"""The ratings that stand for the lowest and the highest score."""

_THOUSANDS = re.compile(r"[-+−]?[1-9]\d{0,2}[,.]\d{3}")
_DECIMAL_COMMA = re.compile(r"[-+−]?\d+,\d+")
_SPACE_IN_THOUSANDS = re.compile(r"(?<=\d)\s(?=\d{3}\b)")


def parse_number(cell: str) -> float | None:
    """A cell's number, with a decimal point or comma. A blank gives NaN, and text gives None."""
    cell = _SPACE_IN_THOUSANDS.sub("", cell.strip())
    if cell.lower() in BLANKS:
        return nan
    try:
        value = float(cell.lstrip("'").replace(",", ".").replace("−", "-"))
    except ValueError:
        return None
    return value if abs(value) < MAX_VALUE else None


def group_means(values: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """For each number in `groups`, the mean of its values that are not NaN."""
    counts = np.bincount(groups, ~np.isnan(values))
    sums = np.bincount(groups, np.nan_to_num(values))
    return sums / np.where(counts > 0, counts, nan)


class TableColumns:
    """A table from the file `path`, read column by column. A `key` is a `column_key`."""

    def __init__(self, path: Path, table: Table) -> None:
        self.path = path
        self.rows = table.rows
        self.keys = list(map(column_key, table.header))

    def text(self, key: str) -> list[str]:
        """The column's cells, without the spaces around them."""
        if self.keys.count(key) > 1:
            raise SentiArtError(f"{self.path} has more than one column named {key!r}.")
        index = self.keys.index(key)
        return [row.cells[index].strip() for row in self.rows]

    def fail(self, row: int, key: str, problem: str) -> SentiArtError:
        """An error that quotes a cell and goes on with `problem`. `row` counts from 0."""
        cell = self.text(key)[row][:40]
        return SentiArtError(f"{self.path}, line {self.rows[row].line}: {key} {cell!r} {problem}.")

    def is_numeric(self, key: str) -> bool:
        """Whether most of the cells that are filled hold numbers."""
        values = [parse_number(cell) for cell in self.text(key) if cell]
        return 2 * values.count(None) < len(values)

    def numbers(self, key: str) -> np.ndarray:
        """The column's numbers, with NaN for a blank."""
        values = list(map(parse_number, self.text(key)))
        if None in values:
            raise self.fail(values.index(None), key, "is not a number")
        return np.array(values, float)

    def _has_decimal_commas(self) -> bool:
        return any(
            _DECIMAL_COMMA.fullmatch(cell.strip()) for row in self.rows for cell in row.cells
        )

    def unbounded(self, key: str) -> np.ndarray:
        """The numbers of a column that has no scale to tell whether 1,234 is about 1 or 1000."""
        cells = self.text(key)
        # A point may only group thousands in a table that has decimal commas.
        for mark in ",." if self._has_decimal_commas() else ",":
            marked = [row for row, cell in enumerate(cells) if mark in cell]
            if marked and all(_THOUSANDS.fullmatch(cells[row]) for row in marked):
                problem = "may have decimals or thousands. Write thousands with no separator"
                raise self.fail(marked[0], key, f"{problem}, and all decimals with a point")
        return self.numbers(key)

    def scaled(self, key: str, name: str, scale: Scale | None, hint: str = "") -> np.ndarray:
        """A column of ratings on `scale`, mapped to the range of the score called `name`.

        With no scale, they must be in that range already. `hint` ends the error if one is not.
        """
        score_range = (-1, 1) if name in SIGNED_SCORES else (0, 1)
        low, high = sorted(scale or score_range)
        values = self.numbers(key)
        outside = (values < low) | (values > high)
        if outside.any():
            raise self.fail(int(outside.argmax()), key, f"is outside {low:g} to {high:g}{hint}")
        is_reversed = scale and scale[0] > scale[1]
        return np.interp(values, (low, high), score_range[::-1] if is_reversed else score_range)


def read_score_columns(
    path: Path, text_column: str, scale: Scale | None = None, hint: str = ""
) -> tuple[TableColumns, dict[str, np.ndarray]]:
    """A table of rated texts, and its columns that are named for scores, as `scaled` gives them."""
    key = column_key(text_column)
    wanted = f"a column named {text_column!r}, and one named valence, arousal or for an emotion"
    table = read_table(path, lambda keys: key in keys and bool(keys & {*EVIDENCE}), wanted)
    columns = TableColumns(path, table)
    names = (name for name in EVIDENCE if name in columns.keys)
    return columns, {name: columns.scaled(name, name, scale, hint) for name in names}

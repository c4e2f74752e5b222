"""The cells of a user's table as columns of numbers, with errors that name the line."""

from math import nan
from pathlib import Path

import numpy as np

from ..errors import SentiArtError
from ..files.tables import Table, column_key
from .dimensions import MAX_VALUE

BLANKS = {"", "na", "n/a", "nan", "-"}
Scale = tuple[float, float]


def _number(cell: str) -> float | None:
    if cell.strip().lower() in BLANKS:
        return nan
    try:
        value = float(cell.strip().lstrip("'").replace(",", ".").replace("−", "-"))
    except ValueError:
        return None
    return value if abs(value) < MAX_VALUE else None


class TableColumns:
    def __init__(self, path: Path, table: Table) -> None:
        self.path, self.rows = path, table.rows
        self.keys = list(map(column_key, table.header))

    def text(self, key: str) -> list[str]:
        if self.keys.count(key) > 1:
            raise SentiArtError(f"{self.path} has more than one column named {key!r}.")
        at = self.keys.index(key)
        return [cells[at].strip() for _, cells in self.rows]

    def fail(self, row: int, key: str, problem: str) -> SentiArtError:
        cell = self.text(key)[row][:40]
        return SentiArtError(f"{self.path}, line {self.rows[row][0]}: {key} {cell!r} {problem}.")

    def numbers(self, key: str) -> np.ndarray:
        values = list(map(_number, self.text(key)))
        if None in values:
            raise self.fail(values.index(None), key, "is not a number")
        return np.array(values, float)

    def is_numeric(self, key: str) -> bool:
        values = [_number(cell) for cell in self.text(key) if cell]
        return 2 * values.count(None) < len(values)

    def scaled(self, key: str, name: str, scale: Scale | None, hint: str = "") -> np.ndarray:
        """A column on its scale, brought to the range that this score has here."""
        wanted = (-1, 1) if name in ("valence", "aesthetic_potential", "dominance") else (0, 1)
        values, (low, high) = self.numbers(key), scale or wanted
        if (outside := (values < low) | (values > high)).any():
            raise self.fail(int(outside.argmax()), key, f"is outside {low:g} to {high:g}{hint}")
        return np.interp(values, (low, high), wanted)

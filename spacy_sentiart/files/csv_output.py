"""Results as CSV files that spreadsheets show as they are."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

Columns = dict[str, Any]
"""A table by column name: arrays hold numbers, and lists hold text."""

ROWS_AT_A_TIME = 2_000
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
_NUMBER = re.compile(r"[+-]?\d+(?:[.,]\d+)?")
_SIGNS = ("+", "-", "@")
# A function call, a call to another program, or a reference to another sheet or file.
_CALL = re.compile(r"[(|\[]|![\w$]")
_CELL_REFERENCE = re.compile(r"\$?\b[A-Za-z]{1,3}\$?\d+\b")
_ARITHMETIC = re.compile(r"[\d\s.,:%@+\-*/^&<>=]+")
_OPERATION = re.compile(r"[\d.%]\s*[-+*/^&<>=]")


class UserCells(list[str | None]):
    """A column that the user typed. It is written with its line breaks and spacing."""


def one_line(text: str) -> str:
    """Text without line breaks or control characters."""
    return " ".join(_CONTROL.sub(" ", text).split())


def text_cell(text: str) -> str:
    """Text on one line, with an apostrophe before anything that starts like a formula."""
    text = one_line(text)
    if text.startswith(("=", *_SIGNS)) and not _NUMBER.fullmatch(text):
        return "'" + text
    return text


def _would_run(text: str) -> bool:
    """Whether a spreadsheet computes this cell: "=A1" and "-2+3", but not "-2" or "@Anna hi"."""
    text = text.strip()
    if text.startswith("="):
        return len(text) > 1
    if not text.startswith(_SIGNS):
        return False
    if _CALL.search(text):
        return True
    operands, references = _CELL_REFERENCE.subn("0", re.sub(r'"[^"]*"|(?<=\d)[eE][-+]?', "0", text))
    return bool(_ARITHMETIC.fullmatch(operands) and (references or _OPERATION.search(operands)))


def _user_cell(text: str) -> str:
    text = _CONTROL.sub(" ", text)
    return "'" + text if _would_run(text) else text


def _float_cells(values: np.ndarray) -> list[object]:
    """Six significant digits, but whole numbers in full, and nothing for NaN."""
    cells: list[object] = [f"{value:.6g}" for value in values.tolist()]
    for row in np.flatnonzero(np.isfinite(values) & (values == np.trunc(values))).tolist():
        cells[row] = int(values.item(row))
    for row in np.flatnonzero(np.isnan(values)).tolist():
        cells[row] = ""
    return cells


def _cells(column: Sequence[Any] | np.ndarray, rows: slice) -> list[object]:
    if isinstance(column, UserCells):
        return [_user_cell(cell or "") for cell in column[rows]]
    values = column[rows]
    if isinstance(values, np.ndarray):
        if values.dtype.kind == "f":
            return _float_cells(values)
        if values.dtype.kind in "biu":
            return values.tolist()
        values = values.tolist()
    return [text_cell(value) if isinstance(value, str) else value for value in values]


def write_csv_parts(path: Path, parts: Iterator[Columns]) -> None:
    """Write one table from `parts`: one or more runs of rows that have the same columns."""
    first = next(parts)
    header = [
        _user_cell(name) if isinstance(column, UserCells) else text_cell(name)
        for name, column in first.items()
    ]
    # Excel garbles text that has no byte order mark.
    has_text = any(isinstance(column, list) for column in first.values())
    with path.open("w", encoding="utf-8-sig" if has_text else "utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(header)
        for columns in chain([first], parts):
            for start in range(0, max(map(len, columns.values()), default=0), ROWS_AT_A_TIME):
                rows = slice(start, start + ROWS_AT_A_TIME)
                cells = (_cells(column, rows) for column in columns.values())
                writer.writerows(zip(*cells, strict=True))


def write_csv(path: Path, columns: Columns) -> None:
    """Write a table. NaN and None become empty cells."""
    write_csv_parts(path, iter([columns]))

"""Results as CSV files that spreadsheets show as they are."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from math import isnan
from pathlib import Path
from typing import Any

import numpy as np

Columns = dict[str, Any]
"""A table by column name: arrays hold numbers, and lists hold text."""

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_NUMBER = re.compile(r"[+-]?\d+(?:[.,]\d+)?")


def one_line(text: str) -> str:
    """Text without line breaks or control characters."""
    return " ".join(_CONTROL.sub(" ", text).split())


def text_cell(text: str) -> str:
    """An apostrophe stops a spreadsheet from running a cell as a formula."""
    text = one_line(text)
    is_formula = text.startswith(("=", "+", "-", "@")) and not _NUMBER.fullmatch(text)
    return "'" + text if is_formula else text


def _cells(column: Iterable[object]) -> list[object]:
    if isinstance(column, np.ndarray) and column.dtype.kind == "f":
        return [
            "" if isnan(v) else int(v) if v.is_integer() else f"{v:.6g}" for v in column.tolist()
        ]
    values = column.tolist() if isinstance(column, np.ndarray) else column
    return [text_cell(value) if isinstance(value, str) else value for value in values]


def write_csv_parts(path: Path, parts: Iterator[Columns]) -> None:
    """Write runs of rows that have the same columns."""
    first = next(parts)
    # Excel garbles text that has no byte order mark.
    has_text = any(isinstance(column, list) for column in first.values())
    with path.open("w", encoding="utf-8-sig" if has_text else "utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(map(text_cell, first))
        for columns in chain([first], parts):
            writer.writerows(zip(*map(_cells, columns.values()), strict=True))


def write_csv(path: Path, columns: Columns) -> None:
    write_csv_parts(path, iter([columns]))

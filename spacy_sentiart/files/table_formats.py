"""The cells of delimited text, XLSX and JSON files, before any header is looked for."""

import csv
import io
import json
import re
import warnings
from collections.abc import Iterator
from datetime import datetime, time
from pathlib import Path
from typing import NamedTuple

from ..errors import SentiArtError, reported_as
from .reading import MAX_FILE_BYTES, open_zip, read_bytes, read_text


class Row(NamedTuple):
    """The cells of a row, and the line of the file on which it starts."""

    line: int
    cells: list[str]


class Grid(NamedTuple):
    """A sheet of a workbook, or one way to split a text file into cells."""

    rows: list[Row]
    sheet: str = ""
    doubt: str | None = None
    """What the user should know if these rows are used."""
    error: str | None = None
    """Why the file cannot be split in this way."""


def _split(path: Path, text: str, delimiter: str, *, quoted: bool) -> Grid:
    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        strict=True,
        # Spaces belong to the cell, except in a file that is typed like this: 1, "Yes, sir"
        skipinitialspace=bool(re.search(re.escape(delimiter) + ' +"(?!")', text)),
    )
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(Row(line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        return Grid([], error=f"{path}, line {line}: bad quoting ({error}).")
    return Grid(rows)


def _split_at_tabs(path: Path, text: str) -> Grid:
    """Spreadsheets quote a cell that has line breaks. Other programs leave speech marks as is.

    So a speech that opens in one row and closes in a later one looks like one quoted cell. It
    shows by its lines, each of which is a whole row.
    """
    quoted = _split(path, text, "\t", quoted=True)
    literal = _split(path, text, "\t", quoted=False)
    if quoted.error:
        return literal
    ends = [row.line for row in quoted.rows[1:]] + [len(literal.rows) + 1]
    doubt = None
    for row, end in zip(quoted.rows, ends, strict=False):
        lines = [line.cells for line in literal.rows[row.line - 1 : end - 1] if line.cells]
        if len(lines) < 2:
            continue
        are_whole_rows = all(len(cells) == len(row.cells) for cells in lines)
        is_indented_text = not any(cells[0] for cells in lines[1:])
        if are_whole_rows and len(row.cells) > 1 and not is_indented_text:
            return literal
        if len(row.cells) == 1 or any("\t" in cell for cell in row.cells):
            doubt = doubt or (
                f"{path}: lines {row.line} to {end - 1} are within quotation marks, so they were "
                "read as one row. If they are several, save the table as CSV or XLSX."
            )
    return quoted._replace(doubt=doubt)


def read_delimited(path: Path) -> Iterator[Grid]:
    """The file split at the delimiter that its suffix implies, then at each other that it holds."""
    text = read_text(path)
    csv.field_size_limit(MAX_FILE_BYTES)
    usual = "\t" if path.suffix.lower() == ".tsv" else ","
    others = [delimiter for delimiter in ",;\t|" if delimiter != usual and delimiter in text]
    for delimiter in (usual, *others):
        if delimiter == "\t":
            yield _split_at_tabs(path, text)
        else:
            yield _split(path, text, delimiter, quoted=True)


def read_workbook(path: Path) -> list[Grid]:
    """Each sheet of an XLSX file."""
    from openpyxl import load_workbook
    from openpyxl.utils.escape import unescape

    def as_text(value: object) -> str:
        if isinstance(value, datetime) and value.time() == time.min:
            return value.date().isoformat()
        # Excel stores a carriage return as _x000D_.
        return "" if value is None else unescape(str(value))

    data = read_bytes(path)
    open_zip(data, str(path))
    grids = []
    with reported_as(f"{path} is not an XLSX file, or is damaged"), warnings.catch_warnings():
        # openpyxl warns of styles and other parts that it leaves out.
        warnings.simplefilter("ignore", UserWarning)
        for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True):
            sheet.reset_dimensions()
            rows = [Row(line, [*map(as_text, row)]) for line, row in enumerate(sheet.values, 1)]
            grids.append(Grid(rows, sheet.title))
    return grids


def _json_records(path: Path) -> list[tuple[int, object]]:
    """Each record with its line, or with its place in an array."""
    text = read_text(path)
    if text.lstrip().startswith("["):
        with reported_as(f"{path} is not a JSON array"):
            return list(enumerate(json.loads(text), 1))
    records = []
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            with reported_as(
                f"{path}, line {number}: not a JSON object. A table is an array of objects, or "
                "has one object on each line"
            ):
                records.append((number, json.loads(line)))
    return records


def _json_cell(value: object) -> str:
    if isinstance(value, str):
        return value
    return "" if value is None else json.dumps(value, ensure_ascii=False)


def read_json(path: Path) -> Grid:
    """An array of objects, or an object on each line. Their keys make the first row."""
    records = {}
    for number, record in _json_records(path):
        if not isinstance(record, dict):
            raise SentiArtError(f'{path}, line {number}: not an object such as {{"text": ""}}.')
        records[number] = record
    header = list(dict.fromkeys(name for record in records.values() for name in record))
    is_one_object = len(records) == 1 and path.suffix.lower() == ".json"
    rows = [Row(0, header)]
    for number, record in records.items():
        if any(isinstance(value, dict | list) for value in record.values()) and is_one_object:
            raise SentiArtError(f"{path} is one nested object. A table has an object for each row.")
        rows.append(Row(number, [_json_cell(record.get(name)) for name in header]))
    return Grid(rows)

"""Reading a user's table: CSV, TSV, XLSX or JSON lines."""

import csv
import io
import json
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from ..errors import SentiArtError, reported_as
from .reading import MAX_FILE_BYTES, open_zip, read_bytes, read_text

SUFFIXES = (".csv", ".tsv", ".xlsx", ".jsonl")
Rows = list[tuple[int, list[str]]]


class Table(NamedTuple):
    header: list[str]
    rows: Rows
    """Each with its line number, and as long as the header. Empty rows are left out."""


def column_key(name: str) -> str:
    return name.strip().lower()


def _delimited(path: Path) -> Iterator[Rows]:
    """One reading per delimiter."""
    text = read_text(path)
    csv.field_size_limit(MAX_FILE_BYTES)
    failure = None
    for delimiter in "\t,;|" if path.suffix.lower() == ".tsv" else ",;\t|":
        # Tab-separated files often leave the quotation marks of speech as they are.
        for quote in ('"', None) if delimiter == "\t" else ('"',):
            lines = io.StringIO(text, newline="")
            reader = csv.reader(
                lines, delimiter=delimiter, quotechar=quote, strict=True, skipinitialspace=True
            )
            try:
                rows = [(reader.line_num, cells) for cells in reader]
            except csv.Error as error:
                failure = failure or f"{path}, line {reader.line_num}: bad quoting ({error})."
                continue
            if not failure or delimiter in text or path.suffix.lower() == ".tsv":
                yield rows
            break
    if failure:
        raise SentiArtError(failure)


def _sheets(path: Path) -> Iterator[Rows]:
    from openpyxl import load_workbook

    data = read_bytes(path)
    open_zip(data, str(path))
    sheets = []
    with reported_as(f"{path} is not an XLSX file, or is damaged"), warnings.catch_warnings():
        # openpyxl warns of styles and other parts that it leaves out.
        warnings.simplefilter("ignore", UserWarning)
        for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True):
            sheet.reset_dimensions()
            cells = (["" if value is None else str(value) for value in row] for row in sheet.values)
            sheets.append(list(enumerate(cells, 1)))
    return iter(sheets)


def _json_lines(path: Path) -> Iterator[Rows]:
    records = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        try:
            if line.strip():
                records.append((number, {**json.loads(line)}))
        except (ValueError, TypeError, RecursionError) as error:
            raise SentiArtError(f"{path}, line {number}: not a JSON object.") from error
    header = list(dict.fromkeys(name for _, record in records for name in record))

    def cell(value: object) -> str:
        return value if isinstance(value, str) else "" if value is None else json.dumps(value)

    yield [
        (0, header),
        *((n, [cell(record.get(name)) for name in header]) for n, record in records),
    ]


def read_table(path: Path, is_header: Callable[[set[str]], bool], wanted: str) -> Table:
    """The rows under the first line whose column keys fit. `wanted` names them for an error."""
    read = {".xlsx": _sheets, ".jsonl": _json_lines}.get(path.suffix.lower(), _delimited)
    for rows in read(path):
        rows = [(number, cells) for number, cells in rows if "".join(cells).strip()]
        for at, (_, header) in enumerate(rows[:50]):
            if is_header(set(map(column_key, header))):
                for number, cells in rows[at + 1 :]:
                    if "".join(cells[len(header) :]).strip():
                        raise SentiArtError(
                            f"{path}, line {number}: more cells than the header has. "
                            "Put quotation marks around text that holds the separator."
                        )
                body = [
                    (n, (cells + [""] * len(header))[: len(header)]) for n, cells in rows[at + 1 :]
                ]
                return Table([name.strip() for name in header], body)
    raise SentiArtError(f"{path} needs {wanted}.")

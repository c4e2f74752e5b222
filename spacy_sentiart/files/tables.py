"""Reading a user's table: CSV, TSV, XLSX or JSON.

The caller says which columns it needs. The header is the first row that has them, which passes
over titles and settles the delimiter: "file;genre" has the column `file` only when it is split
at semicolons.
"""

import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import mode
from typing import NamedTuple

from ..errors import SentiArtError
from .notes import listing, warn
from .table_formats import Grid, Row, read_delimited, read_json, read_workbook

JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
SUFFIXES = (".csv", ".tsv", ".xlsx", *JSON_SUFFIXES)
MAX_TITLE_ROWS = 50

IsHeader = Callable[[set[str]], bool]
"""Says from the `column_key` of each cell whether a row is the header."""
ImpliedHeader = Callable[[list[str]], list[str] | None]
"""Names the columns if a row is the first of a known layout that has no header."""


class Table(NamedTuple):
    """The names of the columns, and the rows under them."""

    header: list[str]
    rows: list[Row]
    """Each as long as the header. Empty rows are left out."""


def caseless(text: str) -> str:
    """The form in which two names are equal whatever their case, spacing and Unicode form."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def column_key(name: str) -> str:
    """The form under which a column is looked up: in lower case, with single spaces."""
    return " ".join(unicodedata.normalize("NFC", name).lower().split())


def _width(row: Row) -> int:
    return sum(1 for cell in row.cells if cell.strip())


def _table(path: Path, header: list[str], rows: list[Row]) -> Table:
    width, padded = len(header), []
    for line, cells in rows:
        if "".join(cells[width:]).strip():
            raise SentiArtError(
                f"{path}, line {line}: more cells than the header has. "
                "Put quotation marks around text that holds the separator."
            )
        padded.append(Row(line, cells[:width] + [""] * (width - len(cells))))
    return Table([name.strip() for name in header], padded)


def _find_table(
    path: Path, grid: Grid, is_header: IsHeader, implied_header: ImpliedHeader | None
) -> Table | None:
    rows = [row for row in grid.rows if "".join(row.cells).strip()]
    for index, row in enumerate(rows[:MAX_TITLE_ROWS]):
        # A title is narrower than the table. A row that is as wide may be data.
        wide_above = [above for above in rows[:index] if _width(above) >= max(_width(row), 2)]
        if implied_header and not wide_above and (header := implied_header(row.cells)):
            return _table(path, header, rows[index:])
        if is_header(set(map(column_key, row.cells))):
            if wide_above:
                warn(f"{path}: the header is on line {row.line}. The rows above it were left out.")
            return _table(path, row.cells, rows[index + 1 :])
    return None


def _likely_header(grid: Grid) -> list[str]:
    """The first row that is at least as wide as most."""
    rows = [row for row in grid.rows[:MAX_TITLE_ROWS] if _width(row)]
    if not rows:
        return []
    usual_width = mode(map(_width, rows))
    return next(row.cells for row in rows if _width(row) >= usual_width)


def _missing_header(path: Path, grids: list[Grid], wanted: str) -> SentiArtError:
    header = max(map(_likely_header, grids), key=len, default=[])
    errors = [grid.error for grid in grids if grid.error]
    if errors and len(header) < 2:
        return SentiArtError(errors[0])
    if not header:
        return SentiArtError(f"{path} is empty. It needs {wanted}.")
    return SentiArtError(f"{path} needs {wanted}. Its columns are: {listing(header, 30)}.")


def read_sheets(
    path: Path, is_header: IsHeader, wanted: str, implied_header: ImpliedHeader | None = None
) -> dict[str, Table]:
    """The table of each sheet that has one, by the sheet's name. A text file's has the name "".

    `wanted` describes the columns that `is_header` looks for, to complete "The file needs ...".
    """
    suffix = path.suffix.lower()
    grids: Iterable[Grid]
    if suffix == ".xlsx":
        grids = read_workbook(path)
    elif suffix in JSON_SUFFIXES:
        grids = [read_json(path)]
    else:
        grids = read_delimited(path)

    tables, unfit = {}, []
    for grid in grids:
        table = _find_table(path, grid, is_header, implied_header)
        if table is None:
            unfit.append(grid)
            continue
        if grid.doubt:
            warn(grid.doubt)
        if not grid.sheet:
            return {"": table}
        tables[grid.sheet] = table
    if not tables:
        raise _missing_header(path, unfit, wanted)
    if left_out := [grid.sheet for grid in unfit if any(map(_width, grid.rows))]:
        warn(f"{path}: these sheets lack {wanted}, and were left out: {listing(left_out)}")
    return tables


def read_table(
    path: Path, is_header: IsHeader, wanted: str, implied_header: ImpliedHeader | None = None
) -> Table:
    """The first table that `read_sheets` finds. A warning names any other."""
    tables = read_sheets(path, is_header, wanted, implied_header)
    first, *others = tables
    if others:
        warn(f"{path}: only the sheet {first} was read, and not {listing(others)}.")
    return tables[first]

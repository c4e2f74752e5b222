"""Tables that grow book by book, as Parquet or CSV."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

import pyarrow as pa
from pyarrow import parquet

from .csv_output import Columns, write_csv_parts

FORMATS = ("parquet", "csv")
# A Parquet row group is held in memory until it has this many rows, or this many parts.
ROWS_PER_GROUP, PARTS_PER_GROUP = 20_000, 200


def _batch(columns: Columns) -> pa.RecordBatch:
    """Lists hold text, and arrays hold numbers. NaN becomes a missing value."""
    return pa.record_batch(
        {
            name: pa.array(
                values, pa.string() if isinstance(values, list) else None, from_pandas=True
            )
            for name, values in columns.items()
        }
    )


def _groups(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.Table]:
    group, rows = [], 0
    for batch in batches:
        group.append(batch)
        rows += len(batch)
        if rows >= ROWS_PER_GROUP or len(group) >= PARTS_PER_GROUP:
            yield pa.Table.from_batches(group)
            group, rows = [], 0
    if group:
        yield pa.Table.from_batches(group)


def write_table(path: Path, parts: Iterator[Columns]) -> None:
    """Write one table, in the format of the suffix, from runs of rows with the same columns."""
    if path.suffix == ".csv":
        write_csv_parts(path, parts)
        return
    first = _batch(next(parts))
    with parquet.ParquetWriter(path, first.schema) as writer:
        for group in _groups(chain([first], map(_batch, parts))):
            writer.write_table(group)

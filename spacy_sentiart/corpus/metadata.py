"""A user's table of facts about the books."""

from collections import Counter
from collections.abc import Collection
from pathlib import Path, PurePosixPath

from ..errors import SentiArtError
from ..files.tables import column_key, read_table

Metadata = dict[str, dict[str, str]]


def read_metadata(path: Path, *needed: str) -> Metadata:
    """By its `file` cell, each row's other cells. A `year` also gives a `decade`."""
    wanted = {"file", *needed}
    header, rows = read_table(path, wanted.issubset, f"the columns {', '.join(sorted(wanted))}")
    metadata: Metadata = {}
    for line, cells in rows:
        row = {
            column_key(name): cell.strip() for name, cell in zip(header, cells, strict=True) if name
        }
        if "year" in row:
            row.setdefault(
                "decade",
                row["year"][:3] + "0s"
                if row["year"][:4].isdigit() and len(row["year"]) >= 4
                else "",
            )
        file = row.pop("file").replace("\\", "/").removeprefix("./")
        if metadata.setdefault(file, row) != row:
            raise SentiArtError(
                f"{path}, line {line}: {file} is listed twice, with different values."
            )
    return metadata


def match_books(metadata: Metadata, names: Collection[str]) -> Metadata:
    """By book name, the row that gives that name or an end of it, with or without the suffix."""

    def endings(name: str) -> list[str]:
        parts = PurePosixPath(name).parts
        tails = ["/".join(parts[i:]) for i in range(len(parts))]
        return [ending for tail in tails for ending in (tail, tail.rpartition(".")[0])]

    keys = {name: next((e for e in endings(name) if e in metadata), None) for name in names}
    for key, count in Counter(filter(None, keys.values())).items():
        if count > 1:
            raise SentiArtError(
                f"The metadata's {key!r} fits {count} books. Give more of its path."
            )
    if names and not any(keys.values()):
        raise SentiArtError(
            f"No row of the metadata names a book. Books have names such as {min(names)!r}."
        )
    return {name: metadata[key] for name, key in keys.items() if key}

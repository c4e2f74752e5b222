"""From many books to tables and a report."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import srsly
from filelock import FileLock, Timeout

from ..arcs.arc import SERIES
from ..errors import SentiArtError
from ..files.csv_output import Columns, write_csv
from ..files.model_files import check_format
from ..files.output import check_targets, staged
from ..files.sources import find_files
from ..files.table_output import FORMATS, write_table
from .job import FORMAT_VERSION, OPTIONAL_TABLES, Job
from .metadata import Metadata, match_books, read_metadata
from .report import nearest_arcs, write_corpus_report
from .runner import Run, run_books

CACHE, MANIFEST = ".sentiart-cache", "manifest.json"
USUAL_GROUPS = ("genre", "author", "decade")
# A user's own value replaces these. Any other name of ours gets a prefix.
REPLACEABLE = ("title", "author")


def _parts(run: Run, table: str, facts: Metadata) -> Iterator[Columns]:
    names = list(next(iter(facts.values()), ()))
    for book, tables in run.tables():
        columns = tables[table]
        columns = {"book": [book] * len(next(iter(columns.values()))), **columns}
        for name in names:
            value = facts.get(book, {}).get(name) or None
            if name in REPLACEABLE:
                columns[name] = [value or columns[name][0]]
            else:
                columns[f"input_{name}" if name in columns else name] = [value]
        yield columns


def _write(
    scratch: Path, run: Run, job: Job, format: str, facts: Metadata, group_by: Sequence[str]
) -> None:
    for table in ("books", "arcs", *job.tables):
        write_table(
            scratch / f"{table}.{format}", _parts(run, table, facts if table == "books" else {})
        )
    books = pd.DataFrame(
        {name: column[0] for name, column in part.items()} for part in _parts(run, "books", facts)
    )
    if unknown := set(group_by) - set(books):
        raise SentiArtError(f"There is no column to group by named {', '.join(sorted(unknown))}.")
    first = next(_parts(run, "arcs", {}))
    series = [name for name in first if name not in ("book", "position")]
    arcs = np.array(
        [[part[name] for name in series] for part in _parts(run, "arcs", {})], np.float32
    )
    nearest = nearest_arcs(list(run.results), arcs[:, SERIES.index("valence")].astype(float))
    write_table(scratch / f"nearest.{format}", iter([nearest]))
    groups = list(group_by) or [name for name in USUAL_GROUPS if name in books]
    write_corpus_report(
        scratch / "corpus.html", books, first["position"], series, arcs, nearest, groups
    )


def _check_earlier_run(folder: Path) -> None:
    with suppress(OSError, json.JSONDecodeError, UnicodeError, TypeError, KeyError):
        found = json.loads((folder / MANIFEST).read_bytes())["format"]
        check_format(found, FORMAT_VERSION, str(folder / MANIFEST))
    check_targets(folder, "corpus", (MANIFEST, "errors.csv", "corpus.html"), folder)


def analyze_corpus(
    inputs: str | Path | Sequence[str | Path],
    output: str | Path,
    *,
    tables: Sequence[str] = (),
    format: str = "parquet",
    metadata: str | Path | None = None,
    group_by: Sequence[str] = (),
    workers: int | None = None,
    scheduler: str | None = None,
    parser: str = "en_core_web_sm",
    transformer: bool = False,
    encoder: str | None = None,
    **config: Any,
) -> Run:
    """Score every book in folders, globs and archives, and write tables and a report.

    `config` holds the keywords of `load`. Books that could not be read are in
    the result's `errors`.
    """
    if format not in FORMATS:
        raise SentiArtError(f"The format must be one of {', '.join(FORMATS)}, not {format!r}.")
    if unknown := set(tables) - set(OPTIONAL_TABLES):
        raise SentiArtError(
            f"Tables can be {', '.join(OPTIONAL_TABLES)}, not {', '.join(sorted(unknown))}."
        )
    job = Job(config, tuple(sorted(set(tables))), parser, transformer or bool(encoder), encoder)
    folder = Path(output)
    files = find_files([inputs] if isinstance(inputs, str | Path) else inputs, folder)
    rows = read_metadata(Path(metadata)) if metadata else None
    cache = folder / CACHE
    try:
        with staged(folder, "corpus", source=Path(metadata or folder)) as scratch:
            cache.mkdir(exist_ok=True)
            with FileLock(cache / "lock", timeout=0):
                _check_earlier_run(folder)
                run = run_books(files, job, cache, workers, scheduler)
                if not run.results:
                    raise SentiArtError(
                        f"No book could be read. {next(iter(run.errors.values()), '')}"
                    )
                facts = match_books(rows, run.results) if rows else {}
                _write(scratch, run, job, format, facts, [name.lower() for name in group_by])
                write_csv(
                    scratch / "errors.csv",
                    {"book": list(run.errors), "reason": list(run.errors.values())},
                )
                written = sorted(path.name for path in scratch.iterdir())
                manifest = {"format": FORMAT_VERSION, "files": written, "settings": asdict(job)}
                srsly.write_json(scratch / MANIFEST, manifest)
                for path in set(cache.glob("*.msgpack")) - set(run.results.values()):
                    path.unlink()
    except SentiArtError as error:
        if isinstance(error.__cause__, Timeout):
            raise SentiArtError(f"Another run is writing to {folder}.") from None
        raise
    return run

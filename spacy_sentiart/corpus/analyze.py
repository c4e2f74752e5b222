"""From many books to tables and a report."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from itertools import chain
from pathlib import Path
from typing import Any

import srsly

from ..books.sources import find_files
from ..errors import SentiArtError
from ..files.csv_output import write_csv
from ..files.model_files import check_format
from ..files.notes import warn_of
from ..files.output import check_targets, staged
from ..files.table_output import FORMATS, write_table
from ..pipeline.books import ReadingOptions
from .cache import prune
from .folder import MANIFEST
from .job import FORMAT_VERSION, OPTIONAL_TABLES, Job
from .metadata import Facts, read_metadata
from .runner import Run, run_books
from .tables import as_columns, book_rows, table_parts

CACHE = ".sentiart-cache"
ERRORS, NOTES, REPORT = "errors.csv", "notes.csv", "corpus.html"


def _check_choices(format: str, tables: Sequence[str]) -> None:
    if format not in FORMATS:
        raise SentiArtError(f"The format must be one of {', '.join(FORMATS)}, not {format!r}.")
    if unknown := set(tables) - set(OPTIONAL_TABLES):
        raise SentiArtError(
            f"Tables can be {', '.join(OPTIONAL_TABLES)}, not {', '.join(sorted(unknown))}."
        )


def _check_earlier_run(folder: Path) -> None:
    with suppress(OSError, json.JSONDecodeError, UnicodeError, TypeError, KeyError):
        found = json.loads((folder / MANIFEST).read_bytes())["format"]
        check_format(found, FORMAT_VERSION, str(folder / MANIFEST))
    check_targets(folder, "corpus", (MANIFEST, ERRORS, REPORT), folder)


def _write_tables(folder: Path, run: Run, job: Job, format: str, facts: dict[str, Facts]) -> None:
    write_table(folder / f"books.{format}", book_rows(run, facts))
    for table in ("arcs", "words", *job.tables):
        parts = table_parts(run, table)
        # Some tables are for English alone, and no book may be in English.
        if first := next(parts, None):
            write_table(folder / f"{table}.{format}", chain([first], parts))


def _write_findings(
    folder: Path, run: Run, job: Job, format: str, group_by: Sequence[str], count_all: bool
) -> None:
    """The statistics and the page, from the tables that are in `folder` by now."""
    # The workers never need the library of statistics, which is slow to load.
    from .findings import find_all
    from .page import write_corpus_page
    from .results import Corpus

    corpus = Corpus(folder, job.arc_settings(), count_all)
    findings = find_all(corpus, group_by)
    run.notes += findings.notes
    for name, table in findings.tables.items():
        write_table(folder / f"{name}.{format}", iter([as_columns(table)]))
    write_corpus_page(folder / REPORT, corpus, findings, run, job)


def _write_records(folder: Path, run: Run, job: Job) -> None:
    """What was left out, and how the rest was made."""
    write_csv(folder / ERRORS, {"book": list(run.errors), "reason": list(run.errors.values())})
    if run.notes:
        subjects, remarks = zip(*run.notes, strict=True)
        write_csv(folder / NOTES, {"file": list(subjects), "note": list(remarks)})
    written = sorted(path.name for path in folder.iterdir())
    manifest = {
        "format": FORMAT_VERSION,
        "files": written,
        "settings": asdict(job),
        "arc": asdict(job.arc_settings()),
    }
    srsly.write_json(folder / MANIFEST, manifest)


def _path_as_text(setting: Any) -> Any:
    """Settings go into JSON and to other machines."""
    return os.fspath(setting) if isinstance(setting, os.PathLike) else setting


def analyze_corpus(
    inputs: str | Path | Sequence[str | Path],
    output: str | Path,
    *,
    tables: Sequence[str] = (),
    format: str = "parquet",
    metadata: str | Path | None = None,
    group_by: Sequence[str] = (),
    count_all: bool = False,
    workers: int | None = None,
    scheduler: str | None = None,
    transformer: bool = False,
    encoder: str | Path | None = None,
    keep: str = "story",
    headings: str | None = None,
    split: bool = False,
    **config: Any,
) -> Run:
    """Score many books, and write their tables and a report. Call it again to resume.

    Args:
        inputs: One or more books, folders, globs, or zip or tar archives.
        output: The folder for the results.
        tables: The tables to write besides the usual ones: any of "sentences",
            "lines", "chapters", "left_out", "characters", "speeches", "feelings", "relations",
            "character_arcs", "evidence", "contacts", "opinions", "descriptions", "aspects",
            "aspect_kinds" and "features".
        format: "parquet" or "csv".
        metadata: A table whose `file` column names the books. Its other columns join `books`.
        group_by: The columns of `books` by which they are grouped and compared. By default these
            are `genre`, `author`, `decade` and `lang`, where there are any.
        count_all: Whether scraps and copies of other books count in the statistics too.
        workers: The number of processes. By default there is one per core, or one in all
            with the transformer.
        scheduler: The address of a Dask scheduler, to score the books on its cluster.
        transformer: Whether a transformer scores the sentences, which is better and slower.
        encoder: A copy of the transformer's encoder, or a pipeline that you tuned. It implies
            `transformer`.
        keep: What is scored of each book, as in `read`.
        headings: The lines at which each book is divided, as in `read`.
        split: Whether each story or poem of a collection counts as a book of its own.
        **config: The keywords of `load`, such as `lang`, `model` and `emotion_lexicon`. Without
            `lang`, each book's language is detected.

    The result's `errors` give the reason for each book that could not be read. Its `notes`,
    which are also logged as warnings, say what else was left out.
    """
    _check_choices(format, tables)
    job = Job(
        config={name: _path_as_text(value) for name, value in config.items()},
        tables=tuple(sorted(set(tables))),
        transformer=transformer or bool(encoder),
        encoder=_path_as_text(encoder),
        reading=ReadingOptions(keep=keep, headings=headings),
        split=split,
    )
    folder = Path(output)
    table = read_metadata(Path(metadata)) if metadata else None
    if isinstance(inputs, str | Path):
        inputs = [inputs]
    sources = find_files(inputs, folder, metadata=table.path if table else None)
    with staged(folder, "corpus", source=Path(metadata or folder)) as scratch:
        _check_earlier_run(folder)
        (folder / CACHE).mkdir(exist_ok=True)
        run = run_books(sources, job, folder / CACHE, workers, scheduler)
        run.check_any_finished()
        facts: dict[str, Facts] = {}
        if table:
            facts, notes = table.match(run.results, unread=run.errors)
            run.notes += notes
        _write_tables(scratch, run, job, format, facts)
        _write_findings(scratch, run, job, format, group_by, count_all)
        _write_records(scratch, run, job)
        prune(folder / CACHE, kept=set(run.results.values()))
    warn_of(run.notes)
    return run

"""Scoring books in parallel, into a cache from which an interrupted run resumes.

This process reads each book and looks it up in the cache. One that is not there goes to a
worker. Only a few books per worker are under way, so memory does not grow with the corpus.
"""

from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from dataclasses import dataclass, field
from pathlib import Path

from tqdm import tqdm

from ..books.sources import BookFile, Sources, read_sources
from ..errors import SentiArtError
from ..files.archives import is_archive_name
from ..files.csv_output import Columns
from ..files.notes import Note
from .cache import cache_file, is_intact, load_works, store
from .job import Job, forget_pipeline, score_source
from .workers import open_pool

QUEUED_PER_WORKER = 3
OUT_OF_MEMORY = "There was not enough memory. Use fewer workers, or split the book."
OTHER_LANGUAGE = "Has sentences in another language, which are not scored"


@dataclass
class Run:
    """What became of each book. Books go by their names."""

    results: dict[str, Path] = field(default_factory=dict)
    """Each finished book's file in the cache."""
    errors: dict[str, str] = field(default_factory=dict)
    """For each book that could not be read, the reason."""
    reused: int = 0
    """How many books an earlier run had finished."""
    notes: list[Note] = field(default_factory=list)
    """What else was left out: files, sentences in another language, rows of metadata."""

    def works(self) -> Iterator[tuple[str, str, dict[str, Columns] | str]]:
        """Each finished work: its file's name, its own, and its tables or why it has none.

        The third story of a collection that was split is named "tales.txt#3".
        """
        for file, path in self.results.items():
            works = load_works(path)
            for number, work in enumerate(works, 1):
                yield file, f"{file}#{number}" if len(works) > 1 else file, work

    def tables(self) -> Iterator[tuple[str, dict[str, Columns]]]:
        """Each finished book or work with its tables, one file at a time."""
        return ((name, work) for _, name, work in self.works() if not isinstance(work, str))

    def check_any_finished(self) -> None:
        """Raise, with the first reason, if no book could be read."""
        if next(self.tables(), None) is None:
            reasons = [*self.errors.values(), *(f"{n.remark}: {n.subject}" for n in self.notes)]
            raise SentiArtError(f"No book could be read. {next(iter(reasons), '')}")


def _score_into(path: Path | None, job: Job, digest: str, book: BookFile) -> bytes | str | None:
    """A worker's task: `score_source`, but with a `path` the tables go there and are not returned.

    A process pool hangs for good if a worker is killed halfway through a long answer. So only
    the workers of a cluster, which may not share our disk, send their tables back.
    """
    result = score_source(job, digest, book.name, book.data)
    if path and isinstance(result, bytes):
        store(path, result)
        return None
    return result


def _collect(pending: dict[Future, str], run: Run, limit: int, progress: tqdm) -> None:
    """Store results until at most `limit` books are pending."""
    while len(pending) > limit:
        for future in wait(pending, return_when=FIRST_COMPLETED).done:
            name = pending.pop(future)
            try:
                result = future.result()
            except MemoryError:
                result = OUT_OF_MEMORY
            if isinstance(result, str):
                run.errors[name] = result
            elif result is not None:
                store(run.results[name], result)
            progress.update()


def run_books(
    sources: Sources,
    job: Job,
    cache: Path,
    workers: int | None = None,
    scheduler: str | None = None,
) -> Run:
    """Do the job on each book that the folder `cache` lacks. The rest is as in `open_pool`."""
    forget_pipeline()
    digest = job.digest()
    run, earlier = Run(), {path.name for path in cache.iterdir()}
    pending: dict[Future, str] = {}
    total = None if any(map(is_archive_name, sources.paths)) else len(sources.paths)
    with (
        open_pool(workers, scheduler, job.transformer) as pool,
        tqdm(total=total, unit="book", disable=None) as progress,
    ):
        try:
            for book in read_sources(sources):
                if book.error or book.name in run.results:
                    run.errors[book.name] = book.error or "Two files have this name."
                    continue
                run.results[book.name] = cache_file(cache, digest, book)
                if is_intact(run.results[book.name]):
                    # Not one that a copy of this book has just filled.
                    run.reused += run.results[book.name].name in earlier
                    progress.update()
                    continue
                path = None if scheduler else run.results[book.name]
                pending[pool.executor.submit(_score_into, path, job, digest, book)] = book.name
                _collect(pending, run, QUEUED_PER_WORKER * pool.size, progress)
            _collect(pending, run, 0, progress)
        except BrokenExecutor as error:
            raise SentiArtError(
                "A worker was killed, most likely for lack of memory. Run the same command "
                "again, with fewer --workers, to go on."
            ) from error

    # Workers finish in any order.
    run.results = {name: run.results[name] for name in sorted(run.results.keys() - run.errors)}
    run.notes = list(sources.notes)
    for _, name, work in run.works():
        if isinstance(work, str):
            run.errors[name] = work
            continue
        if work["books"]["other_language_words"][0]:
            run.notes.append(Note(name, OTHER_LANGUAGE))
        if lacking := [table for table in job.tables if table not in work]:
            run.notes.append(Note(name, f"Is not in English, so not in {', '.join(lacking)}"))
    run.errors = dict(sorted(run.errors.items()))
    return run

"""Scoring books in parallel, into a cache from which an interrupted run resumes."""

import hashlib
import multiprocessing
import os
import threading
from collections.abc import Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
    wait,
)
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import srsly
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from ..errors import SentiArtError, needs_extra
from ..files.csv_output import Columns
from ..files.sources import ARCHIVE_SUFFIXES, read_sources
from .job import Job, forget_pipeline, score_source

QUEUED_PER_WORKER = 3
CONNECT_SECONDS = 15


class Run(NamedTuple):
    results: dict[str, Path]
    """Each finished book's file in the cache, by name."""
    errors: dict[str, str]
    reused: int

    def tables(self) -> Iterator[tuple[str, dict[str, Columns]]]:
        for name, path in self.results.items():
            yield name, srsly.msgpack_loads(path.read_bytes())


def _start_worker() -> None:
    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threadpool_limits(1)
    threading.Thread(target=exit_with_parent, daemon=True).start()


@contextmanager
def _executor(
    workers: int | None, scheduler: str | None, torch: bool
) -> Iterator[tuple[Executor, int]]:
    if workers is not None and workers < 1:
        raise SentiArtError(f"workers must be 1 or more, not {workers}.")
    if scheduler:
        with needs_extra("dask"):
            from distributed import Client
        try:
            client = Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise SentiArtError(f"Cannot reach the scheduler at {scheduler}: {error}") from error
        with client:
            yield (
                client.get_executor(pure=False),
                workers or max(sum(client.nthreads().values()), 32),
            )
        return
    cores = (
        os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else range(os.cpu_count() or 1)
    )
    # torch spreads over the cores by itself, and its threads do not survive a fork.
    workers = workers or (1 if torch else len(cores))
    start = multiprocessing.get_context("spawn" if torch else None)
    pool = (
        ThreadPoolExecutor(1)
        if workers == 1
        else ProcessPoolExecutor(workers, start, initializer=_start_worker)
    )
    try:
        yield pool, workers
    finally:
        pool.shutdown(cancel_futures=True)


def run_books(
    files: dict[str, Path],
    job: Job,
    cache: Path,
    workers: int | None = None,
    scheduler: str | None = None,
) -> Run:
    """Only a few books are in memory at a time, however many there are."""
    forget_pipeline()
    _, digest = job.pipeline()
    results: dict[str, Path] = {}
    errors: dict[str, str] = {}
    pending: dict[Future, str] = {}
    reused = 0
    total = None if any(name.lower().endswith(ARCHIVE_SUFFIXES) for name in files) else len(files)

    def collect(most: int) -> None:
        while len(pending) > most:
            for future in wait(pending, return_when=FIRST_COMPLETED).done:
                name, result = pending.pop(future), future.result()
                if isinstance(result, str):
                    errors[name] = result
                else:
                    unfinished = results[name].with_suffix(".part")
                    unfinished.write_bytes(result)
                    unfinished.replace(results[name])
                progress.update()

    with (
        _executor(workers, scheduler, job.transformer) as (executor, count),
        tqdm(total=total, unit="book", disable=None) as progress,
    ):
        try:
            for name, data, error in read_sources(files):
                # The suffix helps to decide how the bytes are read.
                key = hashlib.sha256((digest + PurePosixPath(name).suffix.lower()).encode() + data)
                if error or name in results:
                    errors[name] = error or "Two files have this name."
                    continue
                results[name] = cache / f"{key.hexdigest()[:32]}.msgpack"
                if results[name].exists():
                    reused += 1
                    progress.update()
                else:
                    pending[executor.submit(score_source, job, digest, name, data)] = name
                    collect(QUEUED_PER_WORKER * count)
            collect(0)
        except BrokenExecutor as error:
            raise SentiArtError(
                "A worker was killed. Run the same command again to go on."
            ) from error
    finished = {name: results[name] for name in sorted(results) if name not in errors}
    return Run(finished, dict(sorted(errors.items())), reused)

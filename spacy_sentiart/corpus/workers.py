"""Where books are scored: in a thread, in processes, or on a Dask cluster."""

import multiprocessing
import os
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from typing import NamedTuple

from threadpoolctl import threadpool_limits

from ..errors import SentiArtError, needs_extra

CONNECT_SECONDS = 15
# A cluster may still be starting its workers.
MIN_CLUSTER_SIZE = 32
MAX_WINDOWS_PROCESSES = 61


class Pool(NamedTuple):
    """An executor, and the number of books on which it works at once."""

    executor: Executor
    size: int


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _start_process() -> None:
    threadpool_limits(1)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def process_count(workers: int | None, uses_torch: bool) -> int:
    """As many as the user asked for, or else one per core, within the system's limit."""
    if workers is None:
        if uses_torch:
            # torch spreads over the cores by itself.
            workers = 1
        elif hasattr(os, "sched_getaffinity"):
            workers = len(os.sched_getaffinity(0))
        else:
            workers = os.cpu_count() or 1
    if sys.platform == "win32":
        return min(workers, MAX_WINDOWS_PROCESSES)
    return workers


@contextmanager
def _cluster(scheduler: str, workers: int | None) -> Iterator[Pool]:
    with needs_extra("dask"):
        from distributed import Client
    try:
        client = Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SentiArtError(f"Cannot reach the scheduler at {scheduler}: {error}") from error
    with client:
        size = workers or max(sum(client.nthreads().values()), MIN_CLUSTER_SIZE)
        yield Pool(client.get_executor(pure=False), size)


@contextmanager
def open_pool(workers: int | None, scheduler: str | None, uses_torch: bool) -> Iterator[Pool]:
    """The cluster at the address `scheduler`, or else `workers` on this machine."""
    if workers is not None and workers < 1:
        raise SentiArtError(f"workers must be 1 or more, not {workers}.")
    if scheduler:
        with _cluster(scheduler, workers) as pool:
            yield pool
        return
    size = process_count(workers, uses_torch)
    executor: Executor
    if size == 1:
        executor = ThreadPoolExecutor(1)
    else:
        # torch's threads do not survive a fork.
        context = multiprocessing.get_context("spawn" if uses_torch else None)
        executor = ProcessPoolExecutor(size, context, initializer=_start_process)
    try:
        yield Pool(executor, size)
    finally:
        executor.shutdown(cancel_futures=True)

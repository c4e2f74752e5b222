"""Timing work in this process, and commands in their own."""

import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Event
from time import perf_counter, process_time
from typing import NamedTuple

import psutil

ROUNDS = 3
SAMPLE_SECONDS = 0.02


class Measurement(NamedTuple):
    """One line of the benchmark's table."""

    name: str
    value: float
    unit: str


class Cost(NamedTuple):
    """What a command took."""

    seconds: float
    megabytes: float
    """The most memory that any one of its processes was seen to hold."""


def seconds(work: Callable[[], object]) -> float:
    """The processor time that a call takes."""
    start = process_time()
    work()
    return process_time() - start


def _peak_bytes(process: psutil.Process, ended: Event) -> int:
    peak = 0
    while not ended.wait(SAMPLE_SECONDS):
        # A process can end between being listed and being asked.
        with suppress(psutil.NoSuchProcess):
            for member in (process, *process.children(recursive=True)):
                peak = max(peak, member.memory_info().rss)
    return peak


def run_python(*arguments: object) -> Cost:
    """Run Python with these arguments."""
    command = [sys.executable, *map(str, arguments)]
    start, ended = perf_counter(), Event()
    with (
        subprocess.Popen(command, stdout=subprocess.DEVNULL) as child,
        ThreadPoolExecutor() as pool,
    ):
        peak = pool.submit(_peak_bytes, psutil.Process(child.pid), ended)
        try:
            child.wait()
        finally:
            ended.set()
        elapsed = perf_counter() - start
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, command)
    return Cost(elapsed, peak.result() / 1e6)


def run_sentiart(*arguments: object) -> Cost:
    """Run the package's command line with these arguments."""
    return run_python("-m", "spacy_sentiart", *arguments)

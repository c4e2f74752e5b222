"""Timing work in this process, and commands in their own."""

import subprocess
import sys
from collections.abc import Callable
from time import perf_counter, process_time
from typing import NamedTuple

ROUNDS = 3
# A child's peak starts from its parent's, so a small process stands in between.
_PEAK_MEMORY = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(peak * (1 if sys.platform == "darwin" else 1024))
"""


class Measurement(NamedTuple):
    name: str
    value: float
    unit: str


def seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def command(*arguments: object) -> tuple[float, float]:
    """The seconds that Python takes with these arguments, and its largest process's megabytes."""
    start = perf_counter()
    peak = subprocess.check_output(
        [sys.executable, "-c", _PEAK_MEMORY, sys.executable, *map(str, arguments)]
    )
    return perf_counter() - start, int(peak) / 1e6


def sentiart(*arguments: object) -> tuple[float, float]:
    return command("-m", "spacy_sentiart", *arguments)

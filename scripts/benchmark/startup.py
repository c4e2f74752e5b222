"""What the package costs before it has read a word."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from tempfile import TemporaryDirectory

from .clock import Measurement, run_python, run_sentiart

ROUNDS = 5
# The second step is all that spaCy does on account of the entry points.
_STEPS = """
import json, time
marks = [time.perf_counter()]
import spacy
marks.append(time.perf_counter())
import spacy_sentiart.pipeline.factories
marks.append(time.perf_counter())
nlp = spacy.blank("en")
marks.append(time.perf_counter())
nlp.add_pipe("sentiart")
nlp("She wept.")._.valence
marks.append(time.perf_counter())
print(json.dumps([after - before for before, after in zip(marks, marks[1:])]))
"""


def _steps(**environment: str) -> list[float]:
    command = [sys.executable, "-c", _STEPS]
    return json.loads(subprocess.check_output(command, env=os.environ | environment))


def figures() -> Iterator[Measurement]:
    """Each cost beside that of importing spaCy, as the best of several runs."""
    runs = [_steps() for _ in range(ROUNDS)]
    importing, installed, blank, adding = map(min, zip(*runs, strict=True))
    yield Measurement("import spacy", importing, "s")
    yield Measurement(
        "Being installed, added to a blank pipeline", 100 * installed / (importing + blank), "%"
    )
    yield Measurement("First add_pipe", adding / importing, "× import spacy")
    with TemporaryDirectory() as folder:
        compiling = _steps(NUMBA_CACHE_DIR=folder)[-1]
    yield Measurement("First use ever", compiling / importing, "× import spacy")
    helping = min(run_sentiart("--help").seconds for _ in range(ROUNDS))
    whole = min(run_python("-c", "import spacy").seconds for _ in range(ROUNDS))
    yield Measurement("sentiart --help", helping / whole, "× import spacy")

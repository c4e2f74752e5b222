import subprocess
import sys
from contextlib import contextmanager

import pytest

from spacy_sentiart import SentiArtError
from spacy_sentiart.files.locks import locked
from spacy_sentiart.files.output import LEDGER, staged, write_new

WRITER = """
import sys
from pathlib import Path
from spacy_sentiart.files.output import staged
with staged(Path(sys.argv[1]), "compare", source=Path("book")) as scratch:
    (scratch / "half").write_text("unfinished")
    print(flush=True)
    sys.stdin.read()
"""


@contextmanager
def another_run(folder):
    command = [sys.executable, "-c", WRITER, str(folder)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline()
        yield process


def write(folder):
    with staged(folder, "analyze", source=folder / "book") as scratch:
        (scratch / "result").write_text("done")


def names(folder):
    return {path.name for path in folder.iterdir()} - {LEDGER}


def test_a_second_run_is_refused_and_the_first_goes_on(tmp_path):
    with another_run(tmp_path):
        with pytest.raises(SentiArtError, match="Another run is writing"):
            write(tmp_path)
        write_new(tmp_path / "single", lambda path: path.write_text("needs no whole folder"))
    assert names(tmp_path) == {"half", "single"}


def test_the_next_run_removes_only_what_a_killed_one_left(tmp_path):
    (tmp_path / ".sentiart-mybackup").mkdir()
    with another_run(tmp_path) as process:
        process.kill()
        process.wait()
    assert list(tmp_path.glob("*/half"))
    write(tmp_path)
    assert names(tmp_path) == {"result", ".sentiart-mybackup"}


def test_the_holder_may_write(tmp_path):
    with locked(tmp_path):
        write(tmp_path)
    assert names(tmp_path) == {"result"}


def test_a_run_that_writes_nothing_leaves_no_folder(tmp_path):
    with pytest.raises(KeyError), locked(tmp_path / "new/results"):
        raise KeyError
    assert not names(tmp_path)

import subprocess
import sys

import pytest

import spacy_sentiart
from spacy_sentiart.cli import run
from spacy_sentiart.files.locks import locked


def test_lack_of_memory_is_a_message():
    with pytest.raises(SystemExit, match="not enough memory"):
        run(lambda: bytearray(2**60))


def test_public_names_show_in_dir_and_have_docstrings():
    assert set(spacy_sentiart.__all__) <= set(dir(spacy_sentiart))
    assert all(getattr(spacy_sentiart, name).__doc__ for name in spacy_sentiart.__all__)


@pytest.mark.parametrize("command", [["analyze"], ["compare", "--chapters", "1", "2"]])
def test_a_second_run_into_one_folder_is_refused(tmp_path, story_path, command):
    arguments = [sys.executable, "-m", "spacy_sentiart", *command, story_path, "-o", tmp_path]
    with locked(tmp_path):
        result = subprocess.run(arguments, capture_output=True, text=True)
    assert result.returncode == 1 and "Another run" in result.stderr

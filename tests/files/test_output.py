import json

import pytest

from spacy_sentiart import SentiArtError
from spacy_sentiart.files.model_files import pack
from spacy_sentiart.files.output import LEDGER, staged, write_model


def write(folder, command="analyze", **files):
    with staged(folder, command, source=folder / "book") as scratch:
        for name, text in files.items():
            (scratch / name).write_text(text)


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir() if path.name != LEDGER}


def test_a_run_replaces_its_own_files_and_removes_those_that_no_longer_fit(tmp_path):
    (tmp_path / "notes").write_text("mine")
    write(tmp_path, "compare", shift="0")
    write(tmp_path, a="1", b="1", c="1")
    (tmp_path / "c").write_text("edited")
    write(tmp_path, a="2")
    assert contents(tmp_path) == {"notes": "mine", "shift": "0", "a": "2", "c": "edited"}


@pytest.mark.parametrize("written_before", [False, True])
def test_an_unrelated_or_edited_file_stops_the_whole_write(tmp_path, written_before):
    if written_before:
        write(tmp_path, b="1")
    (tmp_path / "b").write_text("mine")
    with pytest.raises(SentiArtError, match="was edited, or not written by this command"):
        write(tmp_path, a="2", b="2")
    assert contents(tmp_path) == {"b": "mine"}


def test_a_ledger_from_the_future_is_refused(tmp_path):
    (tmp_path / LEDGER).write_text(json.dumps({"format": 2}))
    with pytest.raises(SentiArtError, match="Upgrade"):
        write(tmp_path, a="1")


def test_a_model_replaces_only_a_model(tmp_path):
    path, source = tmp_path / "m.npz", tmp_path / "list.csv"
    for name in ("first", "second"):
        write_model(path, pack({"name": name}, {}, 1), source)
    with pytest.raises(SentiArtError, match="is the input"):
        write_model(path, b"", path)
    path.write_text("mine")
    with pytest.raises(SentiArtError, match="not written by this command"):
        write_model(path, b"", source)

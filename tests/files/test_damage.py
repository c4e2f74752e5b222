"""Damaged files and files from a later release get a message, and never a traceback."""

import contextlib
import io
import random
import zipfile
from pathlib import Path

import docx
import pytest
import spacy
from openpyxl import Workbook

import spacy_sentiart
from spacy_sentiart import SentiArtError
from spacy_sentiart.affect.model import AffectModel
from spacy_sentiart.books.reading import read_book
from spacy_sentiart.characters.cast_file import parse_cast
from spacy_sentiart.lexicons.loading import load_model
from spacy_sentiart.pipeline import stateful

LIST = b"word,valence,arousal\nhappy,0.8,0.5\nsad,-0.5,\n"


def saved(document):
    document.save(buffer := io.BytesIO())
    return buffer.getvalue()


def damaged(data, rng):
    """Half of the time, an archive is damaged within a member, and stays a valid archive."""
    if data.startswith(b"PK") and rng.random() < 0.5:
        archive, buffer = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
        chosen = rng.choice(archive.namelist())
        with zipfile.ZipFile(buffer, "w") as copy:
            for name in archive.namelist():
                own = archive.read(name)
                copy.writestr(name, damaged(own, rng) if name == chosen else own)
        return buffer.getvalue()
    at = rng.randrange(len(data))
    return data[:at] + rng.randbytes(rng.randrange(3)) + data[at + rng.choice([0, 1, 9, 10**6]) :]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".npz", ".docx"])
def test_damage_is_reported(tmp_path, suffix):
    (tmp_path / "list.csv").write_bytes(LIST)
    book, document = Workbook(), docx.Document()
    book.active.append(["word", "valence"])
    book.active.append(["happy", 1])
    document.add_paragraph("She was happy.")
    model = load_model("en", str(tmp_path / "list.csv")).to_bytes()
    data = {".csv": LIST, ".xlsx": saved(book), ".npz": model, ".docx": saved(document)}[suffix]
    rng, path, refused = random.Random(0), tmp_path / f"damaged{suffix}", 100
    for _ in range(refused):
        path.write_bytes(damaged(data, rng))
        with contextlib.suppress(SentiArtError):
            read_book(path) if suffix == ".docx" else load_model("en", str(path))
            refused -= 1
    assert refused > 10


def test_a_model_whose_tables_differ_in_length_is_refused(jacobs):
    model = jacobs.get_pipe("sentiart").table
    fields = {name: getattr(model, name) for name in AffectModel.__dataclass_fields__}
    short = AffectModel(**fields | {"words": model.words[1:], "file": b""})
    with pytest.raises(SentiArtError, match="do not fit"):
        AffectModel.from_bytes(short.to_bytes(), "short")


def test_a_later_pipeline_is_refused(jacobs, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(stateful, "FORMAT_VERSION", 2)
        jacobs.to_disk(tmp_path)
    with pytest.raises(SentiArtError, match="Upgrade"):
        spacy.load(tmp_path)


def test_a_later_cast_file_is_refused():
    with pytest.raises(SentiArtError, match="Upgrade"):
        parse_cast("# Cast, format 4, of the text abc\nAnna: Anna\n", "cast.txt")


def test_a_later_corpus_folder_is_refused(story_path, tmp_path):
    Path(tmp_path, "manifest.json").write_text('{"format": 2}')
    with pytest.raises(SentiArtError, match="Upgrade"):
        spacy_sentiart.analyze_corpus(story_path, tmp_path, workers=1)

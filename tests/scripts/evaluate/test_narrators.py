from types import SimpleNamespace

import numpy as np
import pytest

from scripts.datasets.labels import table
from scripts.evaluate import narrators
from spacy_sentiart.characters.member import CastMember
from spacy_sentiart.characters.mentions import NOBODY
from spacy_sentiart.characters.narrators import Narration

ANN, UNNAMED = 0, 1


def reading(first, second):
    """The first narrator has 60 tokens, of which 50 are quoted, and the second has 40."""
    quotations = {"start": np.array([5]), "end": np.array([55])}
    return SimpleNamespace(
        scene=SimpleNamespace(stream=range(100), quotations=quotations),
        cast=[CastMember("Ann Grey", ["Ann", "Miss Grey"], 0), CastMember("Narrator", [], 0)],
        narration=Narration(np.array([0, 60]), np.array([first, second])),
    )


@pytest.mark.parametrize(
    ("first", "second", "label", "is_right"),
    [
        (UNNAMED, ANN, "Annie; Miss Grey", True),
        (UNNAMED, ANN, "Grey", False),
        (UNNAMED, ANN, "unnamed", False),
        (ANN, UNNAMED, "unnamed", True),
        (ANN, UNNAMED, "Ann", False),
        (ANN, NOBODY, "Ann", False),
        (ANN, NOBODY, "none", False),
        (NOBODY, NOBODY, "none", True),
        (NOBODY, NOBODY, "unnamed", False),
    ],
)
def test_the_narrator_of_most_narration_decides(first, second, label, is_right):
    assert narrators.is_right(reading(first, second), label) is is_right


def test_without_the_genre_books_it_is_skipped_with_a_note(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("SENTIART_ASSETS", str(tmp_path))
    assert not list(narrators.tables())
    assert "sentiart genre fetch" in capsys.readouterr().out


def test_the_books_are_half_third_person_and_none_is_trained_on(root, monkeypatch):
    monkeypatch.chdir(root)
    rows = list(table("narrators.tsv"))
    assert (len(rows), sum(row["narrator"] == "none" for row in rows)) == (60, 30)
    assert {row["md5"] for row in rows}.isdisjoint(row["md5"] for row in table("people_books.tsv"))

import pandas as pd
import pytest

from spacy_sentiart import SentiArtError
from spacy_sentiart.cli import app

BOOK = "“Go away,” said Mr. Crane.\n\n“I will not,” said Clara.\n\n" * 6


@pytest.fixture
def names(tmp_path):
    def analyze(*options):
        (tmp_path / "book.txt").write_text(BOOK, "utf-8")
        command = ["analyze", tmp_path / "book.txt", "-o", tmp_path / "out", *options]
        app(list(map(str, command)), standalone_mode=False)
        return pd.read_csv(tmp_path / "out/characters.csv")["name"].tolist()

    (tmp_path / "out").mkdir()
    return analyze


def test_a_retyped_cast_needs_no_header(names, tmp_path, caplog, capsys):
    (tmp_path / "out/cast.txt").write_text("The host: Mr. Crane; Old Crane\nClara\nNell\n")
    assert names() == ["The host", "Clara", "Nell"]
    assert caplog.messages == ["The text lacks these of the cast's aliases: Old Crane; Nell"]
    assert "The cast is that of" in capsys.readouterr().out


def test_another_books_cast_without_a_header_is_refused(names, tmp_path):
    (tmp_path / "out/cast.txt").write_text("Ahab\nStarbuck\n")
    with pytest.raises(SentiArtError, match="another book's cast"):
        names()
    assert (tmp_path / "out/cast.txt").read_text() == "Ahab\nStarbuck\n"


def test_another_books_cast_is_not_passed_over_in_silence(names, tmp_path, caplog):
    (tmp_path / "out/cast.txt").write_text("# Cast, format 3, of the text 0123456789ab\nAhab\n")
    assert names() == ["Mr. Crane", "Clara"] and "is for another text" in caplog.text


def test_a_given_cast_holds_for_one_run(names, tmp_path):
    (tmp_path / "mine.txt").write_text("Both: Mr. Crane; Clara\n")
    assert names("--cast", tmp_path / "mine.txt") == ["Both"]
    assert names() == ["Mr. Crane", "Clara"]
    assert names("--cast", tmp_path / "mine.txt") == ["Both"]
    assert names() == ["Mr. Crane", "Clara"]


def test_the_tables_follow_a_corrected_cast(names, tmp_path):
    names()
    cast = tmp_path / "out/cast.txt"
    cast.write_text(cast.read_text("utf-8").replace("Clara:", "=Miss Vale:"), "utf-8")
    names()
    speeches = pd.read_csv(tmp_path / "out/speeches.csv")
    assert speeches["speaker"].tolist() == ["Mr. Crane", "'=Miss Vale"] * 6
    assert BOOK[speeches["start"][1] : speeches["end"][1]] == "“I will not,”"
    assert pd.read_csv(tmp_path / "out/sentences.csv")["speaker"].equals(speeches["speaker"])

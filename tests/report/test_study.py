import pytest

from spacy_sentiart import SentiArtError
from spacy_sentiart.cli import app
from spacy_sentiart.report.study import run_study

WORDS = {
    "fearful": "terror dread horror panic fright murder danger agony",
    "happy": "joy delight bliss love pleasure kindness happiness laughter",
}


def test_the_study_separates_plain_cases(tmp_path, capsys):
    rows = [
        f"It was a day of {w}.,{label}" for label, words in WORDS.items() for w in words.split()
    ]
    (tmp_path / "passages.csv").write_text("\n".join(["Text,Label", *rows]))
    app(["study", str(tmp_path / "passages.csv"), "--splits", "3"], standalone_mode=False)
    output = capsys.readouterr().out
    assert "8 fearful, 8 happy" in output and "VADER" in output and "LSA" in output
    (line,) = (line for line in output.splitlines() if line.startswith("Logistic"))
    scores = list(map(float, line.split()[2:]))
    assert scores[0] > 0.9 > scores[-1], "LSA cannot place a word that it has not seen"


def test_a_rare_label_is_named(literary):
    with pytest.raises(SentiArtError, match="1 'hapy'"):
        run_study(literary, ["A day."] * 11, ["sad"] * 5 + ["happy"] * 5 + ["hapy"])

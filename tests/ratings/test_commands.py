from itertools import product

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from spacy_sentiart import SentiArtError, load
from spacy_sentiart.cli import app
from spacy_sentiart.ratings.fitting import Fitter

FRAMES = ["The {} was {}.", "We found the {} {}.", "Their {} seemed {} to her."]
THINGS = "sea inn bridge garden road market tower harbour".split()
JUDGEMENTS = "lovely dreadful fine dirty splendid dull grey".split()
TEXTS = [frame.format(*words) for frame, *words in product(FRAMES, THINGS, JUDGEMENTS)]


def run(*arguments):
    app(list(map(str, arguments)), standalone_mode=False)


@pytest.fixture
def ratings(literary):
    """Of a reader who agrees with the model, but dreads the sea."""
    scores = np.array([doc._.valence for doc in literary.pipe(TEXTS)])
    noise = np.random.default_rng(0).normal(0, 0.05, len(TEXTS))
    valences = scores - 0.5 * np.array(["sea " in text for text in TEXTS]) + noise
    return pd.DataFrame({"text": TEXTS, "valence": valences.clip(-1, 1)})


@pytest.fixture
def rated(ratings, tmp_path):
    ratings.to_csv(path := tmp_path / "rated.csv", index=False)
    return path


def test_validate_gives_the_agreement_and_the_worst_cases(ratings, rated, literary, tmp_path):
    run("validate", rated, "-o", tmp_path / "out")
    figures = pd.read_csv(tmp_path / "out/agreement.csv").set_index("measure")
    scores = [doc._.valence for doc in literary.pipe(TEXTS)]
    for measure, function in (("pearson", stats.pearsonr), ("spearman", stats.spearmanr)):
        row = figures.loc[measure]
        assert row["value"] == pytest.approx(function(scores, ratings["valence"])[0], abs=1e-4)
        assert row["low"] < row["value"] < row["high"]
    cases = pd.read_csv(tmp_path / "out/cases.csv")
    assert len(cases) == len(TEXTS) and cases["text"][:10].str.contains("sea").all()
    assert cases["text"].tolist() == [TEXTS[line - 2] for line in cases["line"]]
    assert (tmp_path / "out/agreement.png").stat().st_size > 10_000


def test_another_scale_and_several_raters_give_the_same_figures(ratings, rated, tmp_path):
    nine = 5 + 4 * ratings["valence"]
    spread = np.minimum(nine - 1, 9 - nine) / 2
    raters = [ratings.assign(valence=nine + sign * spread) for sign in (1, -1)]
    pd.concat(raters).to_csv(other := tmp_path / "nine.csv", index=False, sep=";", decimal=",")
    with pytest.raises(SentiArtError, match="--scale 1 9"):
        run("validate", other, "-o", tmp_path / "b")
    run("validate", rated, "-o", tmp_path / "a")
    run("validate", other, "-o", tmp_path / "b", "--scale", 1, 9)
    first, second = (pd.read_csv(tmp_path / name / "agreement.csv") for name in "ab")
    pd.testing.assert_frame_equal(first, second, atol=1e-4)


def test_what_is_left_out_is_named(rated, tmp_path, capsys):
    rated.write_text(rated.read_text() + "1234,0.5\nA lovely day.,\n")
    run("validate", rated, "-o", tmp_path / "out")
    printed = capsys.readouterr().out
    assert f"knows none of their words: lines {len(TEXTS) + 2}." in printed
    assert f"no rating: lines {len(TEXTS) + 3}." in printed


def test_adapt_learns_a_readers_habit(rated, literary, tmp_path, capsys):
    run("adapt", rated, "-o", tmp_path / "mine.npz")
    printed = capsys.readouterr().out
    assert "a gain of 0." in printed and "No gain" not in printed
    mine = load(model=tmp_path / "mine.npz")

    def change(text):
        return mine(text)._.valence - literary(text)._.valence

    assert change("The sea was quiet.") < -0.25
    assert abs(change("The inn was quiet.")) < 0.1
    assert mine("Emma was at the sea.")._.valence == mine("He was at the sea.")._.valence
    doc = mine("The sea was not lovely.")
    assert sum(token._.contribution for token in doc) == pytest.approx(doc._.valence)


def test_ratings_that_teach_nothing_show_no_gain(literary, tmp_path, capsys):
    scores = np.array([doc._.valence for doc in literary.pipe(TEXTS)])
    noisy = (scores + np.random.default_rng(1).normal(0, 0.1, len(TEXTS))).clip(-1, 1)
    pd.DataFrame({"text": TEXTS, "valence": noisy}).to_csv(tmp_path / "rated.csv", index=False)
    run("adapt", tmp_path / "rated.csv", "-o", tmp_path / "mine.npz")
    assert "keep to the model that you had" in capsys.readouterr().out


@pytest.mark.parametrize("lang", ["en", "de"])
def test_the_fit_sees_the_scores_that_users_see(lang):
    nlp = load(lang)
    docs = list(nlp.pipe(["Not bad, but so sad! Gut war es nie.", "", "“Joy,” he cried. Angst."]))
    component = nlp.get_pipe("sentiart")
    scores = Fitter(component.engine, docs).scores(component.table.weights)
    assert scores[:, 0] == pytest.approx([doc._.valence or 0 for doc in docs], abs=1e-5)


@pytest.mark.parametrize(
    ("change", "options", "message"),
    [
        (lambda table: table[:20], [], "50 are needed"),
        (lambda table: table.assign(valence=-0.5), [], "all the same"),
        (lambda table: table.assign(valence=table["valence"].abs()), [], "0 may mean neutral"),
        (lambda table: table.rename(columns={"valence": "mood"}), [], "named valence"),
        (lambda table: table, ["--model", "jacobs2019"], "only averages"),
    ],
)
def test_adapt_refuses_what_it_cannot_use(ratings, tmp_path, change, options, message):
    change(ratings).to_csv(tmp_path / "rated.csv", index=False)
    with pytest.raises(SentiArtError, match=message):
        run("adapt", tmp_path / "rated.csv", "-o", tmp_path / "mine.npz", *options)
    assert not (tmp_path / "mine.npz").exists()


def test_a_scale_on_which_1_is_best_must_be_named_so(ratings, tmp_path, capsys):
    ratings.assign(valence=4 - 3 * ratings["valence"]).to_csv(path := tmp_path / "best.csv")
    with pytest.raises(SentiArtError, match="run against the scores"):
        run("adapt", path, "-o", tmp_path / "mine.npz", "--scale", 1, 7)
    run("adapt", path, "-o", tmp_path / "mine.npz", "--scale", 7, 1)
    assert load(model=tmp_path / "mine.npz")("He died in agony.")._.valence < -0.4
    run("validate", path, "-o", tmp_path / "out", "--scale", 7, 1, "--model", tmp_path / "mine.npz")
    assert "figures flatter it" in capsys.readouterr().out


def test_another_range_and_level_leave_the_order_alone(literary, tmp_path):
    docs = list(literary.pipe(TEXTS))
    before = np.array([[doc._.valence, doc._.arousal] for doc in docs])
    noise = np.random.default_rng(2).normal(0, 0.03, before.shape)
    table = pd.DataFrame(0.5 * before + [-0.1, 0.3] + noise, columns=["valence", "arousal"])
    table.assign(text=TEXTS).to_csv(tmp_path / "rated.csv", index=False)
    run("adapt", tmp_path / "rated.csv", "-o", tmp_path / "mine.npz")
    docs = load(model=tmp_path / "mine.npz").pipe(TEXTS)
    after = np.array([[doc._.valence, doc._.arousal] for doc in docs])
    assert np.diag(np.corrcoef(before.T, after.T), 2).min() > 0.99
    assert after[:, 0].std() == pytest.approx(before[:, 0].std() / 2, rel=0.15)
    assert after[:, 1].mean() == pytest.approx(table["arousal"].mean(), abs=0.01)

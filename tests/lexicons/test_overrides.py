import pandas as pd
import pytest
import spacy

from spacy_sentiart import SentiArtError, load, read
from spacy_sentiart.cli import app

FIXES = "word,valence\ngay,0.7\nwant,-0.4\nsensible,0\n"


@pytest.fixture
def fixes(tmp_path):
    (path := tmp_path / "fixes.csv").write_text(FIXES)
    return path


@pytest.mark.parametrize("model", ["default", "jacobs2019"])
def test_the_words_change_and_nothing_else(fixes, story, model):
    plain, fixed = load(model=model), load(model=model, overrides=fixes)
    assert [t._.valence for t in fixed("gay want sensible")] == pytest.approx([0.7, -0.4, 0])
    assert fixed("sensible")._.valence == 0
    untouched = 0
    for before, after in zip(plain(story).sents, fixed(story).sents, strict=True):
        if not {"gay", "want", "sensible"} & {token.lower_ for token in before}:
            assert (after._.valence, after._.emotions) == (before._.valence, before._.emotions)
            untouched += 1
    assert untouched > 20


@pytest.mark.parametrize("word", ["miserable", "table", "zorblish", "priest"])
def test_the_rules_apply_to_a_changed_word(word):
    nlp = load(overrides={word: 0.8})
    denied, slight, plain, strong = (
        nlp(f"It was {degree}{word}.")._.valence for degree in ("not ", "slightly ", "", "very ")
    )
    assert denied < 0 < slight < plain < strong
    assert 0.3 < plain < 0.9


def test_a_word_at_zero_is_silent_even_when_negated():
    nlp = load(overrides={"dreadful": 0})
    for text in ("It was dreadful.", "It was not dreadful."):
        assert nlp(text)[-2]._.contribution == 0


def test_other_languages_and_forms_that_share_their_weights():
    plain, fixed = load("de"), load("de", overrides={"Freude": -0.8})
    assert fixed("Welche Freude!")._.valence < 0 < fixed("keine Freude")._.valence
    assert fixed("Freuden")._.valence == plain("Freuden")._.valence


def test_emotion_words_are_added_and_removed(tmp_path):
    (path := tmp_path / "words.csv").write_text("word,emotion\nspleen,anger\nsmiled,none\n")
    counts = load(overrides=path)("He smiled, and vented his spleen.")._.emotion_counts
    assert (counts["anger"], counts["joy"]) == (1, 0)


def test_a_saved_pipeline_keeps_them_without_their_file(fixes, tmp_path):
    nlp = load(overrides=fixes)
    nlp.to_disk(tmp_path / "saved")
    fixes.unlink()
    again = spacy.load(tmp_path / "saved")
    assert again("a gay tune")._.valence == nlp("a gay tune")._.valence
    fingerprints = [each.get_pipe("sentiart").fingerprint for each in (nlp, again, load())]
    assert fingerprints[0] == fingerprints[1] != fingerprints[2]


def test_an_edited_export_changes_only_what_was_edited(tmp_path, literary, story, caplog):
    path = tmp_path / "words.csv"
    app(["lexicon", "export", "-o", str(path)], standalone_mode=False)
    table = pd.read_csv(path, keep_default_na=False, dtype=str)
    table.loc[table["word"] == "zebra", "valence"] = "-0.9"
    table.to_csv(path, index=False)
    nlp = load(overrides=path)
    assert nlp("zebra")._.valence == pytest.approx(0.8 * -0.9, abs=1e-4)
    assert nlp(story)._.emotion_arc == literary(story)._.emotion_arc
    load(model=path)
    assert "give it as overrides" in caplog.text


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ({"gay": 7}, "from -1 to 1"),
        ({"gay": "high"}, "from -1 to 1"),
        ({"gay dog": 0.5}, "not a single word"),
        ({"cannot": 0.5}, "several words"),
        ("missing.csv", "missing.csv"),
    ],
)
def test_bad_overrides_are_refused(overrides, message):
    with pytest.raises(SentiArtError, match=message):
        load(overrides=overrides)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("word,sacred\nholy,1\n", "no score named sacred"),
        ("word,arousal\nzorblish,0.9\n", "give it a valence"),
        ("word,remark\ngay,merry\n", "gives no word a value"),
    ],
)
def test_tables_that_cannot_be_applied_are_refused(tmp_path, table, message):
    (path := tmp_path / "words.csv").write_text(table)
    with pytest.raises(SentiArtError, match=message):
        load(overrides=path)


def test_a_model_that_knows_almost_no_word_of_a_book_is_refused(fixes, story, tmp_path):
    (book := tmp_path / "book.txt").write_text(story + "\n\nIt was a gay night.", "utf-8")
    with pytest.raises(SentiArtError, match=r"knows only 0\.\d+% .* --overrides"):
        read(book, load(model=fixes))


def test_the_reports_methods_name_them(fixes, story_path, tmp_path):
    command = ["analyze", str(story_path), "--overrides", str(fixes), "-o", str(tmp_path / "out")]
    app([*command, "--no-characters"], standalone_mode=False)
    assert "own values (fingerprint" in (tmp_path / "out/report.html").read_text("utf-8")

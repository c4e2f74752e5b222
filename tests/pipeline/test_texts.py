"""`score`, and the other ways that make no Doc, give the numbers of those that do."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_sentiart import SentiArtError, load, score, to_frame
from spacy_sentiart.books.reading import read_book
from spacy_sentiart.doc.frames import chapter_table, line_table, sentence_table
from spacy_sentiart.genre.features import affect_features
from spacy_sentiart.pipeline import texts as texts_module
from spacy_sentiart.pipeline.books import score_book, score_without_doc

PARTS = [
    *"not never but very happy sad Joy Mr. Grey said cried wasn’t he'd , . ! “ ” -- 😭".split(),
    *["\n\n", "Das Kind war sehr glücklich und lachte.", "qzxv", ""],
]
texts = st.lists(st.sampled_from(PARTS), max_size=12).map(" ".join) | st.text(max_size=20)
PLAY = (
    "ACT I\n\n"
    + "ANNA.\nI do not fear the night;\nIt is my friend.\n\nBEN.\nAlas, I weep!\n\n" * 15
)


def of_docs(nlp, batch):
    return to_frame(nlp.pipe(batch), "docs").drop(columns="doc")


@given(st.lists(texts, min_size=1, max_size=6))
def test_score_gives_the_numbers_of_docs(literary, batch):
    pd.testing.assert_frame_equal(score(batch), of_docs(literary, batch), check_exact=True)


@pytest.mark.parametrize(
    ("lang", "settings"),
    [("en", {"model": "jacobs2019"}), ("en", {"overrides": {"ferry": -0.9}}), ("de", {})],
)
def test_score_takes_the_settings_of_load(story, lang, settings):
    batch = [*story.split("\n\n"), "Sie war nicht froh.", ""]
    expected = of_docs(load(lang, **settings), batch)
    pd.testing.assert_frame_equal(score(batch, lang, **settings), expected, check_exact=True)
    assert not expected.equals(score(batch))


def test_the_size_of_a_batch_changes_nothing(story, monkeypatch):
    batch = story.split("\n\n")
    whole = score(batch)
    monkeypatch.setattr(texts_module, "BATCH_TEXTS", 3)
    pd.testing.assert_frame_equal(score(iter(batch)), whole, check_exact=True)


def test_a_series_keeps_its_index_and_its_missing_rows():
    series = pd.Series(["A joy.", None, np.nan, pd.NA, "A horror."], index=list("vwxxz"))
    frame = score(series)
    assert frame.index.equals(series.index)
    assert frame["valence"].isna().tolist() == [False, True, True, True, False]
    assert frame["words"].tolist() == [2, 0, 0, 0, 2]


def test_one_string_is_one_text_and_none_are_no_rows():
    assert score("A joy.")["words"].tolist() == [2]
    assert score([]).shape == (0, score("A joy.").shape[1])


def test_half_a_surrogate_pair_is_an_unknown_mark():
    assert score(["A joy \ud83d"])["valence"][0] > 0


@pytest.mark.parametrize(
    ("given_texts", "message"),
    [
        (["Fine.", 3], "position 1 is of type int"),
        ([b"Fine."], "position 0 is of type bytes"),
        ([["Fine."]], "position 0 is of type list"),
        (pd.DataFrame({"text": ["Fine."]}), "one column"),
        ({"a": "Fine."}, "no dict"),
        (None, "not NoneType"),
        (b"Fine.", "not bytes"),
        ({"Fine."}, "not set"),
    ],
)
def test_what_is_no_text_is_refused(given_texts, message):
    with pytest.raises(SentiArtError, match=message):
        score(given_texts)


def test_slips_in_the_settings_are_named(literary):
    with pytest.raises(SentiArtError, match="lang must be a code"):
        score(["Fine."], literary)
    with pytest.raises(SentiArtError, match="'language' is no setting"):
        score(["Fine."], language="fr")


def test_a_text_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(texts_module, "MAX_CHARACTERS", 10)
    with pytest.raises(SentiArtError, match="11 characters"):
        score(["Fine.", "x" * 11])


@pytest.mark.parametrize("kind", ["chapters", "play"])
def test_a_book_without_a_doc_has_the_same_tables(literary, story, tmp_path, kind):
    text = PLAY if kind == "play" else f"CHAPTER I\n\n{story}\n\nCHAPTER II\n\n{story}"
    (tmp_path / "book.txt").write_text(text, encoding="utf-8")
    book = read_book(tmp_path / "book.txt")
    doc, (_, bare) = score_book(literary, book, "")[2], score_without_doc(literary, book, "")
    assert bare.is_dialogue.any() and (bare.lines if kind == "play" else bare.chapters)
    for table in (sentence_table, line_table, chapter_table):
        frames = (pd.DataFrame(table(source).columns) for source in (doc, bare))
        pd.testing.assert_frame_equal(*frames, check_exact=True)
    assert affect_features(bare) == affect_features(doc) is not None

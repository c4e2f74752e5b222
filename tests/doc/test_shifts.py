import numpy as np
import pytest

import spacy_sentiart
from spacy_sentiart import SentiArtError, word_shift
from spacy_sentiart.doc.scores import Scores
from spacy_sentiart.doc.shifts import WordShares

CALM = "He put the cup on the table. "
AFRAID = "She was terrified of the dark wood. "


@pytest.fixture(scope="module")
def counting():
    return spacy_sentiart.load(arc_emotions="counts")


def test_words_share_what_lies_above_the_baseline(literary):
    doc = literary(AFRAID + "They fled from the house in terror and dread.")
    shares = WordShares(doc, "fear").of(doc)
    baseline = Scores(doc).baseline.emotions[2]
    assert 0 < baseline < 0.1 and min(shares.values()) > 0
    assert shares.total() == pytest.approx(doc._.emotions["fear"] - baseline)
    assert {"terrified", "terror"} <= dict(shares.most_common(3)).keys() and "dark" in shares


def test_the_baseline_is_pinned_on_no_word(literary):
    doc = literary(CALM)
    assert WordShares(doc, "fear").of(doc).total() < doc._.emotions["fear"] / 4


def test_what_only_a_transformer_sees_is_pinned_on_no_word(literary):
    doc = literary(CALM + AFRAID)
    scores = Scores(doc)
    # It finds fear in the first sentence, and none in the second.
    scores.replace_sentence_scores(np.repeat([[0.9], [0.0]], 8, axis=1), "a test")
    assert WordShares(doc, "fear").of(doc).total() < 0.01


def test_extremes_of_a_graded_emotion(literary):
    arc = literary(CALM * 60 + AFRAID * 30 + CALM * 60)._.emotion_arc
    first, peak, _ = arc.extremes("fear")
    assert peak.kind == "peak" and "cup" not in peak.passage.text
    assert peak.words[0].word == first.words[0].word == "terrified"
    assert "dark" in dict(peak.words)


def test_counts_shift_by_emotion_words_alone(counting):
    shifts = word_shift(counting(CALM), counting(AFRAID), "fear")
    assert dict(shifts) == {"terrified": pytest.approx(1 / 7)}


def test_graded_emotions_are_not_compared_with_counts(literary, counting):
    graded, counted = literary(AFRAID), counting(AFRAID)
    with pytest.raises(SentiArtError, match="same arc_emotions"):
        word_shift(graded, counted, "fear")
    assert not any(shift for _, shift in word_shift(graded, counted))


def test_an_averaging_models_shifts_sum_to_the_difference(tmp_path):
    (tmp_path / "words.csv").write_text("word,valence,fear\ncup,0.1,0\nwood,-0.2,0.6\n")
    nlp = spacy_sentiart.load(model=tmp_path / "words.csv", arc_emotions="graded")
    before, after = nlp(CALM), nlp(CALM + AFRAID)
    assert dict(word_shift(before, after, "fear")) == {"wood": pytest.approx(0.3)}
    assert word_shift(before, after, "joy") == [] and np.isnan(after._.emotion_arc["joy"]).all()


@pytest.mark.parametrize("text", ["", "1234 ???"])
def test_no_known_word_gives_no_shift(literary, text):
    assert word_shift(literary(text), literary(text), "fear") == []


def test_a_word_is_listed_as_denied_only_if_that_turned_it(literary):
    doc = literary("She was not happy. I don't care for any of his damned filthy tricks.")
    words = WordShares(doc).of(doc)
    assert "not happy" in words and "not filthy" not in words

import numpy as np
import pytest
from matplotlib import pyplot

import spacy_sentiart
from spacy_sentiart.affect.dimensions import EMOTIONS


def test_shape(nlp, story):
    arc = nlp(story)._.emotion_arc
    assert list(arc) == [*EMOTIONS, "valence", "arousal", "emotion_potential"]
    assert all(values.shape == (50,) and np.isfinite(values).all() for values in arc.values())
    frame = arc.to_frame()
    assert frame["position"].tolist() == pytest.approx(np.linspace(0.01, 0.99, 50))
    assert frame["fear"].tolist() == arc["fear"].tolist()


def test_follows_the_story(nlp, story):
    arc = nlp(story)._.emotion_arc
    assert arc["valence"][0] > 0 > arc["valence"][25] and arc["valence"][-1] > 0
    assert arc["anger"].argmax() < arc["fear"].argmax()


@pytest.mark.parametrize("repeats", [1, 3, 500])
def test_an_even_text_has_a_flat_arc(nlp, repeats):
    doc = nlp("She was very afraid. " * repeats)
    assert doc._.emotion_arc["fear"] == pytest.approx(np.full(50, doc._.emotions["fear"]))
    assert doc._.emotion_arc["valence"] == pytest.approx(np.full(50, doc._.valence))


def test_counts_are_rates_per_word():
    doc = spacy_sentiart.load(arc_emotions="counts")("She was very afraid. " * 3)
    assert doc._.emotion_arc["fear"] == pytest.approx(np.full(50, 1 / 4))


def test_graded_sentences_weigh_as_in_a_passage(literary):
    doc = literary("Terror! The clerk put the papers back on the long table. " * 300)
    assert doc._.emotion_arc["fear"][25] == pytest.approx(doc._.emotions["fear"], abs=1e-4)


@pytest.mark.parametrize(
    "settings, emotions",
    [
        ({}, "graded"),
        ({"lang": "de"}, "graded"),
        ({"arc_preset": "syuzhet"}, "graded"),
        ({"arc_preset": "samothrakis2015"}, "counts"),
        ({"model": "jacobs2019"}, "counts"),
        ({"arc_preset": "samothrakis2015", "arc_emotions": "graded"}, "graded"),
        ({"model": "jacobs2019", "arc_emotions": "graded"}, "graded"),
    ],
)
def test_what_the_emotions_hold(settings, emotions):
    assert spacy_sentiart.load(**settings)("Terror.")._.emotion_arc.settings.emotions == emotions


def test_a_users_emotion_words_are_counted(tmp_path):
    for emotion in EMOTIONS:
        (tmp_path / f"{emotion}.txt").write_text("table" if emotion == "fear" else "qualm")
    doc = spacy_sentiart.load(emotion_lexicon=tmp_path)("A table.")
    assert doc._.emotion_arc["fear"] == pytest.approx(np.full(50, 1 / 2))
    doc = spacy_sentiart.load(emotion_lexicon=tmp_path, arc_emotions="graded")("A table.")
    assert doc._.emotion_arc["fear"] == pytest.approx(np.full(50, doc._.emotions["fear"]))


def test_an_unknown_kind_of_emotions_is_refused():
    with pytest.raises(spacy_sentiart.SentiArtError, match="graded or counts"):
        spacy_sentiart.load(arc_emotions="count")


@pytest.mark.parametrize(
    "emotions, label", [("graded", "Graded emotion"), ("counts", "Emotion words per word")]
)
def test_the_axis_says_what_is_measured(emotions, label):
    ax = spacy_sentiart.load(arc_emotions=emotions)("Terror.")._.emotion_arc.plot("fear")
    assert ax.get_ylabel() == label
    pyplot.close(ax.figure)


@pytest.mark.parametrize("window", [0.1, 0.2, 0.5])
def test_matches_a_hann_window_over_words(window):
    afraid = np.random.default_rng(0).random(3000) < np.linspace(0.1, 0.7, 3000)
    nlp = spacy_sentiart.load(arc_window=window, arc_steps=20, arc_emotions="counts")
    arc = nlp(" ".join("Terror." if a else "Table." for a in afraid))._.emotion_arc
    distance = ((np.arange(3000) + 0.5) / 3000 - arc.position[:, None]) / window
    weights = np.cos(np.pi * distance) ** 2 * (np.abs(distance) < 0.5)
    assert arc["fear"] == pytest.approx(weights @ afraid / weights.sum(1), abs=1e-4)


def test_the_papers_preset_counts_per_sentence_without_negation():
    nlp = spacy_sentiart.load(arc_preset="samothrakis2015")
    arc = nlp("She felt fear, but no terror. " * 80)._.emotion_arc
    assert arc["fear"] == pytest.approx(np.full(50, 2))
    assert arc.settings.window == pytest.approx(1 / 3)


def test_a_stretch_with_no_known_word_is_a_gap(literary):
    arc = literary("She was glad. " * 20 + "Жена узнала всё. " * 60)._.emotion_arc
    assert np.isfinite(arc["joy"][0]) and np.isnan(arc["joy"][-1]) and np.isnan(arc["valence"][-1])


@pytest.mark.parametrize("text", ["", "1234 ???", "She was glad."])
def test_plots(nlp, text):
    ax = nlp(text)._.emotion_arc.plot()
    assert [line.get_label() for line in ax.lines] == list(EMOTIONS)
    ax.figure.canvas.draw()
    pyplot.close(ax.figure)

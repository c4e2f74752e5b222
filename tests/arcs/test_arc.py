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
def test_an_even_text_has_a_flat_arc_in_rates_per_word(nlp, repeats):
    doc = nlp("She was very afraid. " * repeats)
    assert doc._.emotion_arc["fear"] == pytest.approx(np.full(50, 1 / 4))
    assert doc._.emotion_arc["valence"] == pytest.approx(np.full(50, doc._.valence))


@pytest.mark.parametrize("window", [0.1, 0.2, 0.5])
def test_matches_a_hann_window_over_words(window):
    afraid = np.random.default_rng(0).random(3000) < np.linspace(0.1, 0.7, 3000)
    nlp = spacy_sentiart.load(arc_window=window, arc_steps=20)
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

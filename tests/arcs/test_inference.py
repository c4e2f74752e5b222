import numpy as np
import pytest

import spacy_sentiart
from spacy_sentiart.arcs.arc import SERIES, ArcSettings, Signal, smooth
from spacy_sentiart.arcs.inference import band_margins, shuffle_p_value
from spacy_sentiart.arcs.smoothing import cosine_transform

SETTINGS = ArcSettings()
GOOD, BAD = "She was glad and the day was lovely. ", "He was wretched in his misery. "
HOLE = GOOD * 60 + BAD * 60 + GOOD * 60


def signal(values):
    table = np.tile(values[:, None], len(SERIES))
    return Signal(np.ones(len(values)), table, np.ones(table.shape), SETTINGS.window)


def noise(rng, size=2000):
    """Scenes of ten sentences share a mood, as in a real book."""
    return rng.normal(0, 0.3, size) + np.convolve(
        rng.normal(0, 0.06, size + 9), np.ones(10), "valid"
    )


def test_the_shape_test_rejects_one_shapeless_text_in_twenty():
    rng = np.random.default_rng(0)
    rejected = [
        shuffle_p_value(signal(noise(rng)), SETTINGS, "valence") <= 0.05 for _ in range(500)
    ]
    assert 0.025 <= np.mean(rejected) <= 0.08


@pytest.mark.parametrize("size", [12, 47, 100])
def test_the_shape_test_and_the_bands_hold_their_level_on_short_texts(size):
    rng = np.random.default_rng(0)
    texts = [signal(noise(rng, size)) for _ in range(300)]
    assert np.mean([shuffle_p_value(text, SETTINGS, "valence") <= 0.05 for text in texts]) <= 0.06
    errors = [abs(smooth(text, SETTINGS)[:, 0]) for text in texts[:100]]
    margins = [band_margins(text, SETTINGS, "valence", 0.95) for text in texts[:100]]
    assert np.mean(np.less_equal(errors, margins)) >= 0.92


def test_four_scenes_are_no_strong_evidence_of_a_shape(literary, story_path):
    assert spacy_sentiart.read(story_path, literary)._.emotion_arc.shape().p_value > 0.02


def test_a_band_keeps_to_its_scale(literary, story_path):
    low, high = spacy_sentiart.read(story_path, literary)._.emotion_arc.bands()
    assert (low.min(), high.max()) == (-1, 1)


def test_a_planted_arc_is_found_and_covered():
    rng = np.random.default_rng(0)
    planted = 0.15 * np.cos(2 * np.pi * np.linspace(0, 1, 2000))
    truth = 0.15 * np.cos(2 * np.pi * (np.arange(50) + 0.5) / 50)
    covered, found = [], []
    for _ in range(200):
        text = signal(planted + noise(rng))
        margins = band_margins(text, SETTINGS, "valence", 0.95)
        covered.append(np.abs(smooth(text, SETTINGS)[:, 0] - truth) <= margins)
        found.append(shuffle_p_value(text, SETTINGS, "valence") <= 0.05)
    assert 0.92 <= np.mean(covered) <= 0.97 and np.mean(found) > 0.95
    assert min(margins[0], margins[-1]) > 1.15 * margins[25]


def test_syuzhets_own_figures():
    values = np.array([[0, 1, 3, 2, -1, -4, -2, 0, 2, 5, 1, 0]]).T
    expected = [-0.1226, 2.3951, 3.1551, -0.0764, -3.8177, -3.2324, 1.2984, 4.4803, 3.0365, -0.1163]
    assert cosine_transform(values, 5, 10)[:, 0] == pytest.approx(expected, abs=1e-4)


def test_the_syuzhet_preset_transforms_the_sentences():
    doc = spacy_sentiart.load(arc_preset="syuzhet")(HOLE)
    values = np.array([[sentence._.valence] for sentence in doc.sents])
    assert doc._.emotion_arc["valence"] == pytest.approx(cosine_transform(values, 5, 100)[:, 0])
    assert doc._.emotion_arc.shape().name == "man in a hole"


def test_the_reagan_preset_slides_ten_thousand_words():
    arc = spacy_sentiart.load(arc_preset="reagan2016", arc_emotions="counts")(
        "Fear came. " * 2500 + "Day came. " * 17_500
    )._.emotion_arc
    assert len(arc.position) == 200 and arc.position[[0, -1]] == pytest.approx([0.125, 0.875])
    assert arc["fear"][[0, -1]] == pytest.approx([0.25, 0])


def test_shapes_and_distances(literary):
    hole, rise, fall = (
        literary(t)._.emotion_arc for t in (HOLE, BAD * 90 + GOOD * 90, GOOD * 90 + BAD * 90)
    )
    assert [arc.shape().name for arc in (hole, rise, fall)] == [
        "man in a hole",
        "rags to riches",
        "tragedy",
    ]
    assert literary((GOOD + BAD) * 200)._.emotion_arc.shape().name == "no clear shape"
    assert hole.distance(hole) == pytest.approx(0) and rise.distance(fall) > 1.7
    assert min(hole.window_dependence().values()) > 0.9


def test_extremes_show_their_passages_and_words(literary):
    first, trough, last = literary(HOLE)._.emotion_arc.extremes()
    assert (first.kind, trough.kind, last.kind) == ("peak", "trough", "peak")
    assert 0.35 < trough.position < 0.65 and "glad" not in trough.passage.text
    assert {shift.word for shift in trough.words[:2]} == {"wretched", "misery"}


def test_an_extreme_lists_no_stop_words_and_its_passage_is_at_its_place(jacobs, story):
    doc = jacobs(story * 3 + HOLE)
    for extreme in doc._.emotion_arc.extremes():
        assert not any(jacobs.vocab[shift.word].is_stop for shift in extreme.words)
        words = np.cumsum([token.is_alpha for token in doc])
        start, end = words[[extreme.passage.start, extreme.passage.end - 1]] / words[-1]
        assert start - 0.01 <= extreme.position <= end + 0.01


def test_word_shifts_sum_to_the_difference(literary, story):
    before, after = literary(story), literary(HOLE + "She was not happy.")
    shifts = dict(spacy_sentiart.word_shift(before, after))
    assert sum(shifts.values()) == pytest.approx(after._.valence - before._.valence, abs=1e-6)
    assert shifts["glad"] > 0 > shifts["not happy"]


def test_narration_and_dialogue_apart(literary):
    arc = literary(f"“{GOOD.strip()}”\n\n{BAD}\n\n" * 30)._.emotion_arc
    assert arc.dialogue["valence"] == pytest.approx(np.full(50, literary(GOOD)._.valence))
    assert arc.narration["valence"] == pytest.approx(np.full(50, literary(BAD)._.valence))
    assert np.isnan(literary(HOLE)._.emotion_arc.dialogue["valence"]).all()


@pytest.mark.parametrize("text", ["", "1234", GOOD])
def test_too_little_text_claims_nothing(literary, text):
    arc = literary(text)._.emotion_arc
    assert arc.shape().name == "no clear shape" and arc.extremes() == []
    assert np.isnan(arc.bands()).all() and arc.by_chapter().empty

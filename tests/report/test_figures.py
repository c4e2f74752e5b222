import io
from itertools import pairwise
from types import SimpleNamespace

import matplotlib
import pytest
from PIL import Image

from spacy_sentiart import load, read
from spacy_sentiart.characters.profiles import DIMENSIONS
from spacy_sentiart.report import figures


@pytest.fixture
def saved(monkeypatch):
    """The figures that a test has saved."""
    kept, save = [], figures._save

    def keep(figure, path, title):
        save(figure, path, title)
        kept.append(figure)

    monkeypatch.setattr(figures, "_save", keep)
    return kept


def character(name, value, has_intervals=True):
    intervals = dict.fromkeys(DIMENSIONS, (value - 0.001, value + 0.001))
    return SimpleNamespace(
        name=name,
        mention_count=1200,
        profile=dict.fromkeys(DIMENSIONS, value),
        intervals=intervals if has_intervals else None,
    )


def assert_nothing_is_cut_off(figure):
    drawn = figure.get_tightbbox()
    assert figure.bbox_inches.contains(*drawn.min) and figure.bbox_inches.contains(*drawn.max)


@pytest.mark.parametrize("font_size", [10, 14])
def test_an_arcs_labels_and_legend_fit(literary, story_path, tmp_path, saved, font_size):
    with matplotlib.rc_context({"font.size": font_size}):
        figures.save_arc(tmp_path / "arc.png", read(story_path, literary)._.emotion_arc, "A Tale")
        assert_nothing_is_cut_off(saved[0])


def test_an_arc_is_fit_for_print_and_counts_as_the_page_does(story_path, tmp_path, saved):
    arc = read(story_path, load(arc_emotions="counts"))._.emotion_arc
    figures.save_arc(tmp_path / "arc.png", arc, "A Tale")
    assert Image.open(io.BytesIO((tmp_path / "arc.png").read_bytes())).info["dpi"][0] > 299
    emotions = saved[0].axes[1]
    assert emotions.get_ylabel() == "Emotion words per thousand words"
    assert emotions.lines[2].get_ydata() == pytest.approx(1000 * arc["fear"])


@pytest.mark.parametrize(
    "cast",
    [
        [],
        [character("Al", 0.1, has_intervals=False)],
        [character("The Dowager Marchioness of Wood", -0.0195), character("Al", 0.0195)],
    ],
)
def test_profiles_fit_and_keep_their_scales_apart(tmp_path, saved, cast):
    figures.save_profiles(tmp_path / "characters.png", cast, "A Tale")
    assert_nothing_is_cut_off(saved[0])
    for left, right in pairwise(saved[0].axes):
        assert left.xaxis.get_tightbbox().x1 < right.xaxis.get_tightbbox().x0
        assert left.get_ylim() == right.get_ylim()


@pytest.mark.parametrize(("suffix", "start"), [("svg", b"<?xml"), ("pdf", b"%PDF")])
def test_other_formats_and_scripts(tmp_path, suffix, start):
    path = tmp_path / f"characters.{suffix}"
    figures.save_profiles(path, [character("寶玉", 0.1)], "紅樓夢")
    assert path.read_bytes().startswith(start)

import numpy as np
import pytest
from matplotlib.figure import Figure

from scripts.datasets.books import novel
from spacy_sentiart import SentiArtError
from spacy_sentiart.characters.arcs import Series, evidence_arc
from spacy_sentiart.doc.scores import Scores


def test_a_characters_arc_follows_what_she_feels(doc, cast):
    arc = cast["Clara"].arc
    np.testing.assert_array_equal(arc.position, doc._.emotion_arc.position)
    assert arc["valence"][5] > 0.15 and arc["valence"][-5] < -0.1
    assert arc.bands()[0][5] > arc.bands()[1][-5] and arc["joy"][5] > 3 * arc["joy"][-5]
    assert arc["sadness"][-5] > 3 * arc["sadness"][5]
    assert not arc["fear"].any() and (arc.bands("fear")[1] > 0).all()
    assert not arc.passages("sadness", end=0.5) and not arc.extremes("fear")
    assert ["wept" in passage.span.text for passage in arc.passages("sadness")] == [True] * 15


def test_a_relation_is_directed_and_turns(cast):
    clara, crane = cast["Clara"], cast["Mr. Crane"]
    hers, his = clara.relations[crane.name], crane.relations[clara.name]
    assert hers.arc["valence"][5] > his.arc["valence"][5] + 0.3
    assert hers.arc["valence"][5] > 0.5 > -0.3 > hers.arc["valence"][-5]
    peak, trough = hers.turning_points
    assert (peak.kind, trough.kind) == ("peak", "trough") and peak.position < 0.5 < trough.position
    assert "loved" in peak.passage.text and "hated" in trough.passage.text
    signs = {(p.kind, p.label): np.sign(p.value) for p in hers.passages()}
    assert (signs["feels", "love"], signs["undergoes", "harm"], signs["says_to", "vice"]) == (
        1,
        -1,
        -1,
    )
    assert cast["Mrs. Vale"].relations[clara.name].valence > 0.5 > his.valence


def test_an_arc_is_missing_while_the_character_is_off_stage(reader, romance):
    doc = reader(romance + "\n\nThe road ran on over the hill, and the river lay below it." * 200)
    clara = doc._.characters[0]
    for arc in (clara.arc, next(iter(clara.relations.values())).arc):
        assert all(
            np.isfinite(arc[name][:10]).all() and np.isnan(arc[name][-10:]).all() for name in arc
        )
        assert np.isnan(arc.bands()[0][-1])


def test_bands_cover_a_steady_rate(literary):
    doc = literary("She went on. " * 1000)
    places, chance, covered = Scores(doc).sentence_offsets, np.random.default_rng(0), []
    for rate in np.repeat([0.01, 0.05, 0.2], 15):
        own = places[chance.random(len(places)) < rate]
        arc = evidence_arc(
            doc, {"fear": Series(own, np.ones(len(own)), np.ones(1000), 10, 3)}, "She"
        )
        low, high = arc.bands("fear")
        covered.append((low <= rate) & (rate <= high))
    assert 0.92 < np.mean(covered) < 0.995


def test_plots_and_wrong_names(cast):
    arc = cast["Clara"].arc
    assert len(arc.plot(ax=Figure().subplots()).lines) == 6
    ax = arc.plot("love", ax=Figure().subplots())
    assert ax.get_ylabel() == "Feelings per sentence" and len(ax.collections) == 1
    with pytest.raises(SentiArtError, match="not one of"):
        arc.extremes("harm")


def test_a_relation_by_alias(cast):
    relations = cast["Mrs. Vale"].relations
    assert relations["Clara"] is relations[cast["Clara"].name] and relations.get("Tom") is None
    with pytest.raises(KeyError, match="There are: Clara"):
        relations["Tom"]


def test_a_steady_relation_has_no_turning_points(cast):
    assert cast["Mrs. Vale"].relations["Clara"].turning_points == []


def test_one_sentence_is_one_harm(reader, romance):
    doc = reader(romance + "\n\nMrs. Vale kicked Mr. Crane, and she beat him." * 5)
    vale = next(c for c in doc._.characters if c.name == "Mrs. Vale")
    assert [p.label for p in vale.relations["Mr. Crane"].passages() if p.label] == ["harm"] * 5


def test_a_turning_point_lies_near_its_passage(reader, assets):
    doc = reader(novel("christmas_carol_46"))
    scrooge, words = doc._.characters[0], np.cumsum([token.is_alpha for token in doc])
    arcs = [scrooge.arc, *(relation.arc for relation in scrooge.relations.values())]
    points = [point for arc in arcs for name in arc for point in arc.extremes(name)]
    assert len(points) > 10
    assert all(abs(words[p.passage.start] / words[-1] - p.position) < 0.06 for p in points)

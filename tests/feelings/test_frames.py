import networkx
import numpy as np
import pandas as pd
import pytest

from spacy_sentiart import analyze_corpus, to_frame, write_graphml
from spacy_sentiart.characters.weights import bundled_weights
from spacy_sentiart.pipeline.assembly import Settings
from spacy_sentiart.report.analyze import analyze_book
from spacy_sentiart.report.tables import FEELING_TABLES


def test_feelings_count_as_the_character_has_them(doc, cast):
    table, clara = to_frame(doc, "feelings"), cast["Clara"]
    own = table.query("experiencer == @clara.name and modality == 'actual'")
    assert own["emotion"].tolist() == [span.label_ for span in clara.feelings]
    assert set(own["experiencer_gender"]) == {"female"}
    hatred = own.query("text == 'hated'")
    assert len(hatred) == 15 and set(hatred["target"]) == {"Mr. Crane"}
    row = to_frame(doc, "characters").set_index("name").loc[clara.name]
    assert row["sadness"] == clara.emotions["sadness"] > 0 == row["jealousy"]
    assert clara.emotions["anger"] == clara.emotions["sadness"]


def test_a_profile_is_the_sum_of_its_passages(doc, cast):
    sums = to_frame(doc, "evidence").groupby("character")[["agreeableness", "good"]].sum()
    *_, agreeableness, _, good = bundled_weights().baseline
    for character in cast.values():
        own = sums.loc[character.name]
        assert character.profile["agreeableness"] == pytest.approx(
            agreeableness + own["agreeableness"], abs=1e-4
        )
        assert character.good == pytest.approx(1 / (1 + np.exp(-good - own["good"])), abs=1e-4)
        assert sum(p.value for p in character.passages("good")) == pytest.approx(own["good"])


def test_what_a_victim_suffers_does_not_count_toward_agreeableness(cast):
    def parts(name):
        return {(p.kind, p.label): p.value for p in cast[name].passages()}

    clara, crane = parts("Clara"), parts("Mr. Crane")
    assert clara["suffers", "harm"] == clara["feels", "sadness"] == 0
    assert crane["does", "harm"] < 0 and crane["said_of", "vice"] < 0 < crane["said_of", "virtue"]
    assert ("does", "harm") not in clara


def test_a_relation_is_the_weighted_mean_of_its_contacts(doc):
    sums = to_frame(doc, "contacts").groupby(["character", "other"])[["value", "weight"]].sum()
    relations = to_frame(doc, "relations").join(sums, on=["character", "other"])
    means = relations["value"] / (relations["weight"] + 3)
    assert len(relations) >= 4
    assert relations["valence"].tolist() == pytest.approx(means.clip(-1, 1).tolist(), abs=1e-5)
    assert relations["valence"].between(relations["valence_low"], relations["valence_high"]).all()


def test_the_table_of_arcs(doc, cast):
    arc, rows = cast["Clara"].arc, to_frame(cast["Clara"].mentions[0], "character_arcs")
    assert set(rows["character"]) == {cast["Clara"].name}
    np.testing.assert_allclose(rows["joy"], arc["joy"])
    np.testing.assert_allclose(rows[["valence_low", "valence_high"]].T, arc.bands())


def test_networkx_reads_the_network(doc, cast, tmp_path):
    write_graphml(doc, tmp_path / "book.graphml")
    graph, clara = networkx.read_graphml(tmp_path / "book.graphml"), cast["Clara"]
    assert graph.is_directed() and list(graph) == [c.name for c in doc._.characters]
    assert graph.nodes[clara.name]["gender"] == "female"
    assert graph.nodes[clara.name]["agreeableness"] == clara.profile["agreeableness"]
    edges = {other: edge["valence"] for other, edge in graph[clara.name].items()}
    assert edges == {other: relation.valence for other, relation in clara.relations.items()}


def test_analyze_and_corpus_write_the_same_tables(romance, tmp_path):
    book = tmp_path / "book.txt"
    book.write_text("_Hush!_\n" + romance, "utf-8")
    analyze_book(Settings(characters=True, feelings=True), book, tmp_path / "one")
    analyze_corpus(book, tmp_path / "many", tables=FEELING_TABLES, format="csv", workers=1)
    assert networkx.read_graphml(tmp_path / "one/network.graphml").number_of_edges() >= 4
    for name in FEELING_TABLES:
        one, many = (pd.read_csv(tmp_path / f"{folder}/{name}.csv") for folder in ("one", "many"))
        assert len(one)
        pd.testing.assert_frame_equal(one, many.drop(columns="book"))
    source, feelings = book.read_text("utf-8"), pd.read_csv(tmp_path / "one/feelings.csv")
    assert [source[row.start : row.end] for row in feelings.itertuples()] == list(feelings["text"])

import csv

import numpy as np
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import DocBin

import spacy_sentiart
from scripts.datasets.books import novel
from spacy_sentiart import SentiArtError
from spacy_sentiart.characters.profiles import DIMENSIONS
from spacy_sentiart.pipeline.assembly import Settings
from spacy_sentiart.report.analyze import analyze_book

SCENE = """
In the morning Mr. Crane came to Oxton, and Miss Clara Vale walked to meet him. She smiled
kindly and comforted the child. Mrs. Vale stayed in Oxton.

“Good day, Mr. Crane,” said Clara gently. “You are welcome.”

“Out of my way!” snarled Mr. Crane, with a brutal sneer.

“Why are you so angry?”

“That is my affair.”

Crane cursed savagely and struck Clara, who trembled and wept.

“Come in, Miss Vale,” said the Queen.

“Good night,” said Mrs. Vale.
"""
BOOK = SCENE * 5
PLAY = "ACT I\n\n" + "MARA.\nIs it you, Osric?\n\nOSRIC.\nIt is I, good Mara.\n\n" * 4


def pipeline(**config):
    nlp = spacy_sentiart.load()
    nlp.add_pipe("sentiart_characters", config=config)
    return nlp


def by_alias(doc):
    return {alias: character for character in doc._.characters for alias in character.aliases}


@pytest.fixture(scope="module")
def reader():
    return pipeline()


@pytest.fixture(scope="module")
def doc(reader):
    return reader(BOOK)


@pytest.mark.parametrize("stock", [False, True])
def test_cast(reader, stock):
    if stock:
        reader = spacy.blank("en")
        reader.add_pipe("sentiart")
        reader.add_pipe("sentiart_characters")
    doc = reader(BOOK)
    assert sorted(sorted(character.aliases) for character in doc._.characters) == [
        ["Clara", "Miss Clara Vale", "Miss Vale"],
        ["Crane", "Mr. Crane"],
        ["Mrs. Vale"],
        ["the Queen"],
    ]
    assert [span.text for span in by_alias(doc)["Crane"].mentions[:4]] == ["Mr. Crane"] * 3 + [
        "Crane"
    ]


@pytest.mark.parametrize("marks", ["“”", '""', "‘’"])
def test_speakers(reader, marks):
    doc = reader(BOOK.translate(str.maketrans("“”", marks)))
    clara, crane = by_alias(doc)["Clara"].name, by_alias(doc)["Crane"].name
    speakers = [span.label_ for span in doc._.speeches[:7]]
    assert speakers == [clara, clara, crane, clara, crane, "the Queen", "Mrs. Vale"]


def test_a_play_uses_its_labels(reader):
    doc = reader(PLAY)
    assert [(s.label_, s.text) for s in doc._.speeches[:2]] == [
        ("Mara", "Is it you, Osric?"),
        ("Osric", "It is I, good Mara."),
    ]


def test_a_label_needs_no_stop_to_put_its_speaker_in_the_cast(reader):
    talk = "MARA\nIs it you, Osric?\n\nOSRIC\nIt is I, good Mara.\n\n" * 90
    doc = reader("ACT I\n\n" + talk + "PORTER\nWho knocks there?\n\n" * 2)
    assert doc._.speeches[-1].label_ == "PORTER"


def test_the_victim_does_not_share_the_villains_words(doc):
    clara, crane = by_alias(doc)["Clara"], by_alias(doc)["Crane"]
    assert clara.intervals["agreeableness"][0] > crane.intervals["agreeableness"][1]
    assert clara.good > 0.5 > crane.good
    assert clara.percentiles["agreeableness"] > crane.percentiles["agreeableness"]
    assert {p.kind for p in clara.passages() if "cursed" in p.span.text} <= {"suffers", "inspires"}
    assert crane.passages()[0].value < 0
    assert {"does", "says"} <= {passage.kind for passage in crane.passages()}


def test_profile_arc_and_relations(doc):
    clara, crane = by_alias(doc)["Clara"], by_alias(doc)["Crane"]
    assert tuple(clara.profile) == DIMENSIONS and 0 <= clara.hybrid_hero_potential <= 1
    assert np.nanmean(crane.arc["anger"]) > np.nanmean(clara.arc["anger"])
    assert clara.relations[crane.name].valence > crane.relations[clara.name].valence


def test_too_little_evidence_gives_no_profile(doc):
    queen = by_alias(doc)["the Queen"]
    assert queen.mention_count == 5
    assert (queen.profile, queen.percentiles, queen.intervals, queen.good) == (None,) * 4


def test_survives_storage_and_workers(reader, doc):
    stored = DocBin(docs=[doc], store_user_data=True).to_bytes()
    copies = [*DocBin().from_bytes(stored).get_docs(doc.vocab), *reader.pipe([BOOK], n_process=2)]
    for copy in copies:
        assert [(c.name, c.aliases, c.profile, c.relations) for c in copy._.characters] == [
            (c.name, c.aliases, c.profile, c.relations) for c in doc._.characters
        ]


PIECES = [
    "Mr.",
    "Crane",
    "Miss",
    "the",
    "Queen",
    "said",
    "he",
    "“",
    "”",
    "'",
    ",",
    ".",
    "\n\n",
    "I",
]


@given(st.lists(st.sampled_from([*PIECES, " ", " "]), max_size=30), st.integers(1, 6))
def test_any_text_gives_spans_inside_it(reader, pieces, repeats):
    doc = reader("".join(piece + " " * (len(piece) > 1) for piece in pieces) * repeats)
    for character in doc._.characters:
        assert len(character.mentions) == character.mention_count
        assert character.mentions or character.is_narrator
        assert len(character.arc["valence"]) == 50
    assert all(span.text for span in doc._.speeches)


def test_the_papers_method_is_repeatable(story):
    pytest.importorskip("gensim")
    poles = "They were curious, dull, careful, careless, lively, timid, kind, cruel, calm, nervous."
    text = BOOK + story + f"\n\n{poles} Fear, pleasure." * 3
    first, second = (pipeline(method="jacobs2019")(text)._.characters[0] for _ in range(2))
    assert first.profile == second.profile and tuple(first.profile) == DIMENSIONS
    assert first.intervals is None and 0 < first.good < 1


def test_a_cast_file(tmp_path):
    path = tmp_path / "cast.txt"
    path.write_text("The ladies: Clara; Mrs. Vale\nThe child: the child\nNobody Here\n", "utf-16")
    cast = pipeline(cast=str(path))(BOOK)._.characters
    counts = [(character.name, character.mention_count) for character in cast]
    assert counts == [("The ladies", 20), ("The child", 5), ("Nobody Here", 0)]
    with pytest.raises(SentiArtError, match="Cannot read"):
        pipeline(cast=str(tmp_path / "typo.txt"))


def test_analyze_reads_a_corrected_cast_back(tmp_path):
    def names(text):
        (tmp_path / "book.txt").write_text(text, encoding="utf-8")
        analyze_book(Settings(characters=True), tmp_path / "book.txt", tmp_path)
        table = (tmp_path / "characters.csv").read_text("utf-8-sig").splitlines()
        return [(row["name"], row["mentions"]) for row in csv.DictReader(table)]

    found, cast = names(BOOK), tmp_path / "cast.txt"
    assert names(BOOK) == found and (tmp_path / "characters.png").is_file()
    corrected = cast.read_text().replace("Mr. Crane:", "=Villain:")
    cast.write_text(corrected)
    assert ("'=Villain", "20") in names(BOOK) and cast.read_text() == corrected
    # Another book neither takes the corrections nor destroys them.
    assert ("Mr. Crane", "24") in names(SCENE * 6)
    assert [path.read_text() for path in tmp_path.glob("cast-*.txt")] == [corrected]


@pytest.mark.usefixtures("assets")
def test_oliver_twist(reader):
    cast = by_alias(reader(novel("oliver_twist_730")))
    bad, good = (
        [cast[name].profile["agreeableness"] for name in names]
        for names in (("Sikes", "Fagin", "Monks"), ("Oliver", "Rose", "Mr. Brownlow"))
    )
    assert max(bad) < min(good)
    assert cast["the beadle"].name == cast["Mr. Bumble"].name

"""The rules, which need a parser."""

import pytest
import spacy

import spacy_sentiart
from spacy_sentiart import SentiArtError
from spacy_sentiart.aspects import parse
from spacy_sentiart.aspects.network import FOLDER

pytest.importorskip("en_core_web_sm")

TEXT = "The nave is splendid, the crypt dismal. The town is not\nbeautiful."
LOW, HIGH = (1, 2), (4, 5)


def pipeline(**config):
    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    nlp.add_pipe("sentiart")
    nlp.add_pipe("sentiart_aspects", config={"method": "rules", **config})
    return nlp


def pairs(doc):
    return [(o._.aspect and o._.aspect.text, o.text, o._.rating) for o in doc.spans["opinions"]]


@pytest.fixture(scope="module")
def judge():
    return pipeline()


@pytest.fixture(scope="module")
def for_books():
    nlp = spacy_sentiart.load()
    nlp.add_pipe("sentiart_aspects", config={"method": "rules", "parser": "en_core_web_sm"})
    return nlp


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We reached a charming village.", [("village", "charming", HIGH)]),
        ("The bay is extremely beautiful.", [("bay", "extremely beautiful", (5,))]),
        ("The road was very bad.", [("road", "very bad", (1,))]),
        ("The inn was dirty and gloomy.", [("inn", "dirty", LOW), ("inn", "gloomy", LOW)]),
        (
            "The garden was charming, but the host was rude.",
            [("garden", "charming", HIGH), ("host", "rude", LOW)],
        ),
        ("We loved the inn.", [("inn", "loved", HIGH)]),
        ("The view delighted us.", [("view", "delighted", HIGH)]),
        (
            "The nave is splendid, the crypt dismal.",
            [("nave", "splendid", HIGH), ("crypt", "dismal", LOW)],
        ),
        (
            "The hall was magnificent, the kitchen filthy.",
            [("hall", "magnificent", HIGH), ("kitchen", "filthy", LOW)],
        ),
        ("The town is not beautiful.", [("town", "not beautiful", LOW)]),
        ("The city is not delightful.", [("city", "not delightful", LOW)]),
        ("The weather was not unpleasant.", [("weather", "not unpleasant", (3, 4))]),
        ("It has no beautiful churches.", [("churches", "no beautiful", LOW)]),
        ("The room was far from clean.", [("room", "far from clean", LOW)]),
        ("It was lovely.", [(None, "lovely", HIGH)]),
        ("We walked to the station.", []),
        ("", []),
        (" \n", []),
    ],
)
def test_forms(judge, text, expected):
    doc = judge(text)
    found = pairs(doc)
    assert [pair[:2] for pair in found] == [pair[:2] for pair in expected]
    assert all(got[2] in wanted[2] for got, wanted in zip(found, expected, strict=True))
    assert all(o._.aspect in [None, *doc.spans["aspects"]] for o in doc.spans["opinions"])


@pytest.mark.parametrize(
    ("text", "antonym"),
    [
        ("The town is not beautiful.", "ugly"),
        ("We did not like the hotel.", "dislike"),
        ("We did not admire the hotel.", None),
    ],
)
def test_antonyms(judge, text, antonym):
    doc = judge(text)
    (opinion,) = doc.spans["opinions"]
    assert (opinion._.antonym, opinion._.negation, opinion._.rating) == (antonym, True, 2)


def test_the_rules_give_kinds_and_holders(for_books):
    doc = for_books('The inn was dirty. "The weather is lovely," she said.')
    found = [(o._.kind, o._.holder) for o in doc.spans["opinions"]]
    assert found == [("lodging", "narrator"), ("weather", "speaker")]


def test_the_size_of_the_pieces_hardly_matters(for_books, story, monkeypatch):
    whole = set(pairs(for_books(story)))
    monkeypatch.setattr(parse, "PIECE_TOKENS", 60)
    assert len(whole & set(pairs(for_books(story)))) > 0.8 * len(whole) > 10


def test_a_missing_parser_names_the_command():
    nlp = spacy_sentiart.load()
    with pytest.raises(SentiArtError, match="python -m spacy download en_core_web_xx"):
        nlp.add_pipe("sentiart_aspects", config={"method": "rules", "parser": "en_core_web_xx"})
    nlp.add_pipe("sentiart_aspects", config={"method": "rules"})
    with pytest.raises(SentiArtError, match="python -m spacy download en_core_web_sm"):
        nlp(TEXT)


def test_jacobs2019_is_refused():
    nlp = spacy_sentiart.load(model="jacobs2019")
    nlp.add_pipe("sentiart_aspects", config={"method": "rules"})
    with pytest.raises(SentiArtError, match="default model"):
        nlp(TEXT)


def test_edited_rules_are_used_and_saved(tmp_path):
    rules = (FOLDER / "rules.toml").read_text().replace('"other",', '"splendid",')
    (tmp_path / "rules.toml").write_text(rules)
    pipeline(rules=str(tmp_path / "rules.toml")).to_disk(tmp_path / "saved")
    (tmp_path / "rules.toml").write_text(rules.replace("min_share", "share"))
    assert [pair[0] for pair in pairs(spacy.load(tmp_path / "saved")(TEXT))] == ["crypt", "town"]
    with pytest.raises(SentiArtError, match="min_share"):
        pipeline(rules=str(tmp_path / "rules.toml"))


def test_senticnet():
    pytest.importorskip("senticnet")
    doc = pipeline(lexicon="senticnet")("The town is lovely, but the inn is dirty.")
    assert [(pair[0], pair[2] > 3) for pair in pairs(doc)] == [("town", True), ("inn", False)]

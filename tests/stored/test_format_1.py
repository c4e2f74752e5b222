"""Files that release 0.1.0 wrote, with the values that it read from them. Never rewrite them.

The folders lack their pages and figures, which are large and are never read back. The two files
that hold the bundled table have only a few of its words.
"""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest
import spacy
from spacy.tokens import DocBin

import spacy_sentiart
from spacy_sentiart import SentiArtError
from spacy_sentiart.cli import app

STORED = Path(__file__).parent / "format_1"
EXPECTED = json.loads((STORED / "expected.json").read_bytes())
BOOK = (STORED / "book.txt").read_text("utf-8")


def character_readings(c):
    passages = [[p.span.text, p.kind, p.value] for p in c.passages()[:3]]
    counts = [c.mention_count, c.speech_count]
    relations = {name: [r.valence, r.sentences] for name, r in c.relations.items()}
    return [c.name, c.aliases, *counts, c.profile, c.intervals, c.good, relations, passages]


def readings(doc):
    found = {
        "tokens": [[t._.valence, t._.contribution, t._.negated, t._.emotion] for t in doc[:90]],
        "sentences": [
            [s._.valence, s._.arousal, s._.emotions, s._.emotion_counts, s._.dimensions]
            for s in list(doc.sents)[:6]
        ],
        "doc": [doc._.valence, doc._.coverage, doc[3:20]._.valence],
        "arc": doc._.emotion_arc["valence"].tolist(),
        "cats": doc.cats,
    }
    if "sentiart_characters" in doc.user_data:
        found["characters"] = list(map(character_readings, doc._.characters))
        found["speeches"] = [[span.text, span.label_] for span in doc._.speeches]
    if "opinions" in doc.spans:
        found["opinions"] = [
            [o.text, str(o._.aspect), o._.rating, o._.negation, o._.antonym]
            for o in doc.spans["opinions"]
        ]
    return found


def assert_close(found, expected):
    if isinstance(expected, dict):
        assert found.keys() == expected.keys()
        for key in expected:
            assert_close(found[key], expected[key])
    elif isinstance(expected, list):
        for own, wanted in zip(found, expected, strict=True):
            assert_close(own, wanted)
    else:
        assert found == pytest.approx(expected, abs=1e-5)


def test_docs():
    spacy_sentiart.register_extensions()
    docs = list(DocBin().from_disk(STORED / "docs.spacy").get_docs(spacy.blank("en").vocab))
    assert_close(list(map(readings, docs)), EXPECTED["docs"])
    for unit in ("tokens", "sentences", "chapters", "characters", "speeches", "opinions"):
        assert len(spacy_sentiart.to_frame(docs[0], unit)) > 1
    for character in docs[0]._.characters:
        assert (character.gender, character.is_narrator) == (None, False)
        assert character.references == character.mentions
        assert character.mentions[0][0]._.character == character


def test_docs_keep_their_characters_arcs_and_have_no_feelings():
    spacy_sentiart.register_extensions()
    doc = next(DocBin().from_disk(STORED / "docs.spacy").get_docs(spacy.blank("en").vocab))
    character = doc._.characters[0]
    assert list(character.arc) == ["valence", "arousal", "emotion_potential"]
    assert character.arc["valence"][[0, 25, 49]] == pytest.approx(
        [float("nan"), -0.338669, -0.698528], abs=1e-5, nan_ok=True
    )
    for unit in ("relations", "contacts", "evidence"):
        assert len(spacy_sentiart.to_frame(doc, unit)) > 1
    with pytest.raises(spacy_sentiart.StaleScoresError, match="read no feelings"):
        _ = character.emotions


def test_docs_keep_their_count_arcs():
    spacy_sentiart.register_extensions()
    doc = next(DocBin().from_disk(STORED / "docs.spacy").get_docs(spacy.blank("en").vocab))
    arc, expected = doc._.emotion_arc, pd.read_csv(STORED / "output/arc.csv")
    assert arc.settings.emotions == "counts"
    for emotion in ("fear", "joy"):
        assert arc[emotion] == pytest.approx(expected[emotion].to_numpy(), abs=1e-5)


def test_a_pipeline_whose_sources_are_gone():
    found = readings(spacy.load(STORED / "pipeline")(BOOK))
    expected = dict(EXPECTED["pipeline"])
    # The saved cast holds. What is read of its members is the work of today's bundled models.
    for readings_of in (found, expected):
        cast = readings_of["characters"]
        readings_of["characters"] = [
            [name, sorted(aliases), *rest[:2]] for name, aliases, *rest in cast
        ]
    assert_close(found, expected)


def test_a_users_model():
    doc = spacy_sentiart.load(model=str(STORED / "model.npz"))(BOOK)
    assert_close(readings(doc), EXPECTED["docs"][1])


def test_a_genre_model():
    nlp = spacy_sentiart.load()
    genre = nlp.add_pipe("sentiart_genre", config={"model": str(STORED / "genre.npz")})
    doc = next(DocBin().from_disk(STORED / "docs.spacy").get_docs(nlp.vocab))
    doc.cats = {}
    assert_close(genre(doc).cats, EXPECTED["docs"][0]["cats"])


def test_an_output_folder_with_a_corrected_cast(tmp_path):
    folder = shutil.copytree(STORED / "output", tmp_path / "output")
    command = ["analyze", str(STORED / "book.txt"), "-o", str(folder)]
    app(command, standalone_mode=False)
    assert pd.read_csv(folder / "characters.csv")["name"][0] == "The villain"
    assert (folder / "cast.txt").read_bytes() == (STORED / "output/cast.txt").read_bytes()

    edited = shutil.copytree(STORED / "output", tmp_path / "edited")
    (edited / "chapters.csv").write_text("my notes")
    with pytest.raises(SentiArtError, match="was edited"):
        app([*command[:-1], str(edited)], standalone_mode=False)


def test_a_corpus_folder_answers_questions():
    corpus = spacy_sentiart.read_corpus(STORED / "corpus")
    book, means = corpus.books.iloc[0], corpus.means().query("measure == 'level'")
    fear = means.query("series == 'fear'").iloc[0]
    assert fear["estimate"] == pytest.approx(1000 * book["fear_count"] / book["words"])
    with pytest.raises(spacy_sentiart.SentiArtError, match="Run the corpus again"):
        corpus.words_behind(fear)


def test_a_corpus_folder(tmp_path):
    folder = shutil.copytree(STORED / "corpus", tmp_path / "corpus")
    before = pd.read_parquet(folder / "books.parquet")
    spacy_sentiart.analyze_corpus(STORED / "book.txt", folder, workers=1)
    after = pd.read_parquet(folder / "books.parquet")
    assert set(before) <= set(after)
    # That release scored the two headings, of two words each.
    assert after["words"][0] == before["words"][0] - 4
    assert after["valence"][0] == spacy_sentiart.read(STORED / "book.txt")._.valence


def test_a_model_that_was_built_on_the_bundled_one(literary, caplog):
    nlp = spacy_sentiart.load(model=str(STORED / "on_default.npz"))
    assert "scores now come from the new model" in caplog.text
    added = [token._.dimensions["sacred"] for token in nlp("holy money zyzzyvas bread")]
    assert added == [0.75, -0.5, 0.25, None]
    assert nlp(BOOK)._.valence == literary(BOOK)._.valence
    assert nlp.get_pipe("sentiart").table.meta["provenance"].endswith("The word list sacred.csv.")
    again = spacy_sentiart.load(model=str(STORED / "on_default.npz"))
    again.from_bytes(nlp.to_bytes())
    assert again("not holy")._.dimensions == nlp("not holy")._.dimensions


def test_a_component_that_was_saved_with_the_bundled_model(literary, caplog):
    component = spacy_sentiart.load().get_pipe("sentiart")
    component.from_bytes((STORED / "default_component.msgpack").read_bytes())
    assert "scores now come from the new model" in caplog.text
    assert component.fingerprint == literary.get_pipe("sentiart").fingerprint


@pytest.mark.parametrize(
    ("book", "genre", "earlier"),
    [
        ("dracula_345", "horror", 0.69),
        ("frankenstein_84", "horror", 0.97),
        ("alice_11", "fantasy", 0.94),
        ("murder_at_bridge_19403", "mystery", 0.92),
    ],
)
def test_a_genre_model_is_carried_over_to_the_new_scores(assets, caplog, book, genre, earlier):
    nlp = spacy_sentiart.load()
    nlp.add_pipe("sentiart_genre", config={"model": str(STORED / "bundled_genre.npz")})
    cats = spacy_sentiart.read(assets / f"novels/{book}.txt", nlp).cats
    assert "carried over" in caplog.text
    # Rescaling is approximate: in Dracula, mystery now comes just ahead.
    assert cats[genre] == pytest.approx(earlier, abs=0.3)

import numpy as np
import pandas as pd
import pytest

import spacy_sentiart
from spacy_sentiart import to_frame
from spacy_sentiart.cli import app

GERMAN = "Der Hund war sehr traurig und die Katze auch."
ENGLISH = "She was so glad that the winter was over."


@pytest.mark.parametrize(
    "text",
    [
        GERMAN,
        "„Das war nicht gut!“",
        "DAS IST EIN SEHR GUTER MANN.",
        "Elle était si triste qu'il ne pouvait pas la voir.",
        "C'est une terrible erreur.",
        "Hij was zo blij dat de winter voorbij was.",
        "El hombre estaba muy triste y no quería comer.",
        "La donna era molto felice con il suo bambino.",
        "Han var meget glad for at se hende igen.",
        "Non est in nobis, sed in deo.",
    ],
)
def test_another_language_is_unknown(nlp, jacobs, text):
    for doc in (nlp(text), jacobs(text)):
        assert (doc._.valence, doc._.arousal, doc._.coverage) == (None, None, 0)
        assert not any(doc._.emotion_counts.values())
        assert all(t._.valence is None and t._.contribution == 0 and not t._.negated for t in doc)
        assert to_frame(doc)["other_language"].all()


@pytest.mark.parametrize(
    "text",
    [
        "She had a certain je ne sais quoi.",
        "It was a fait accompli.",
        "He bowed, and said au revoir, mon ami, with a sad smile.",
        "Monsieur de la Roche smiled.",
        "En den dey come to de do', en dat wuz bad.",
        "Dat's de bes' dog in de worl'.",
        "Ah dinna ken whit ye mean, ma bonnie lass.",
        "Tha mun not be feart o' t' dark.",
        "Dat wuz de smartes' trick!",
        "D--n!",
        "Die, die!",
        "No, no, no.",
        "O men, come on!",
    ],
)
def test_dialect_and_borrowed_phrases_are_scored(nlp, text):
    assert nlp(text)._.valence is not None


@pytest.mark.parametrize("lang", ["de", "fr", "nl", "es", "it", "da"])
def test_english_is_unknown_to_the_other_models(lang):
    assert spacy_sentiart.load(lang)(ENGLISH)._.valence is None


def test_a_mixed_text_takes_its_value_from_its_own_language(nlp):
    doc = nlp(f"{ENGLISH} {GERMAN}")
    assert doc._.valence == pytest.approx(nlp(ENGLISH)._.valence)
    assert doc._.coverage == 9 / 18
    assert to_frame(doc, "docs")["other_language_words"].tolist() == [9]


def test_a_short_sentence_follows_its_neighbours_within_one_text_only(literary):
    doc = literary(f"{GERMAN} Anna war so. {GERMAN} How dreadful! {GERMAN}")
    assert to_frame(doc)["other_language"].tolist() == [True, True, True, False, True]
    texts = [GERMAN, "So, so.", GERMAN]
    assert [doc._.valence is None for doc in literary.pipe(texts)] == [True, False, True]


def test_half_a_book_in_german_has_no_shape_and_is_reported(literary, tmp_path, capsys):
    text = f"{ENGLISH} " * 60 + "He was wretched in all his misery. " * 60 + f"{GERMAN} " * 100
    arc = literary(text)._.emotion_arc
    assert arc.shape().name == "no clear shape" and np.isnan(arc["valence"][-15:]).all()
    (tmp_path / "book.txt").write_text(text)
    app(["analyze", str(tmp_path / "book.txt"), "-o", str(tmp_path)], standalone_mode=False)
    assert "another language: 900 words (48.4%) in 100 of 220" in capsys.readouterr().out
    assert pd.read_csv(tmp_path / "sentences.csv")["valence"].isna().sum() == 100
    assert "(900 words) were not scored" in (tmp_path / "report.html").read_text("utf-8")


def test_old_spellings_are_not_another_language():
    assert spacy_sentiart.load("da")("Ja, saa Farvel, Mille.")._.valence is not None

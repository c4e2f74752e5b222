"""A book's language is detected by the commands, by `read` and in a corpus."""

import pandas as pd
import pytest

import spacy_sentiart
from spacy_sentiart import SentiArtError, analyze_corpus
from spacy_sentiart.cli import app
from spacy_sentiart.text.detection import detect_language

# One small story, in each language.
TEXTS = {
    "en": "The old man came home in the evening. He was very happy, for his daughter was there. "
    "But in the night she fell ill, and he wept bitterly and could not sleep.",
    "de": "Der alte Mann kam am Abend nach Hause. Er war sehr glücklich, denn seine Tochter war "
    "da. Aber in der Nacht wurde sie krank, und er weinte bitterlich und konnte nicht schlafen.",
    "fr": "Le vieil homme rentra le soir. Il était très heureux, car sa fille était là. Mais dans "
    "la nuit elle tomba malade, et il pleura amèrement et ne put pas dormir.",
    "nl": "De oude man kwam in de avond thuis. Hij was zeer gelukkig, want zijn dochter was er. "
    "Maar in de nacht werd zij ziek, en hij weende bitter en kon niet slapen.",
    "es": "El viejo volvió a casa por la tarde. Era muy feliz, porque su hija estaba allí. Pero "
    "por la noche ella cayó enferma, y él lloró amargamente y no pudo dormir.",
    "it": "Il vecchio tornò a casa la sera. Era molto felice, perché sua figlia era là. Ma nella "
    "notte ella si ammalò, ed egli pianse amaramente e non poté dormire.",
    "da": "Den gamle Mand kom hjem om Aftenen. Han var meget lykkelig, for hans Datter var der. "
    "Men om Natten blev hun syg, og han græd bitterligt og kunde ikke sove.",
}
PORTUGUESE = (
    "O velho voltou para casa à noite. Estava muito feliz, porque a sua filha estava lá. Mas "
    "depois ela ficou doente, e ele chorou muito e não conseguiu dormir."
)


def write(folder, lang, times=12):
    path = folder / f"{lang}.txt"
    path.write_text("\n\n".join([TEXTS.get(lang, PORTUGUESE)] * times), "utf-8")
    return path


def run(*arguments):
    app(list(map(str, arguments)), standalone_mode=False)


@pytest.mark.parametrize("lang", TEXTS)
def test_read_finds_the_language_and_the_scale_is_shared(lang, tmp_path, literary):
    doc = spacy_sentiart.read(write(tmp_path, lang, 1))
    assert doc.lang_ == lang
    for own, english in zip(doc.sents, literary(TEXTS["en"]).sents, strict=True):
        assert own._.valence == pytest.approx(english._.valence, abs=0.25)
        assert own._.arousal == pytest.approx(english._.arousal, abs=0.12)


@pytest.mark.parametrize("text", ["", "1 2 3", "Die, die!", "Au revoir, Anna.", "Mario Rossi"])
def test_little_evidence_leaves_english(text):
    assert detect_language(text) == "en"


def test_gutenbergs_english_does_not_outvote_a_short_poem(tmp_path):
    marks = [f"*** {end} OF THE PROJECT GUTENBERG EBOOK X ***" for end in ("START", "END")]
    licence = "You may copy it, give it away or re-use it under the terms of the licence. " * 200
    (tmp_path / "x.txt").write_text("\n\n".join([marks[0], TEXTS["it"], marks[1], licence]))
    assert spacy_sentiart.read(tmp_path / "x.txt").lang_ == "it"


def test_a_language_without_a_model_is_refused_and_not_read_as_its_neighbour(tmp_path):
    with pytest.raises(SentiArtError, match="Portuguese"):
        spacy_sentiart.read(write(tmp_path, "pt"))


def test_analyze_says_what_it_found_and_lang_overrides_it(tmp_path, capsys):
    book = write(tmp_path, "de")
    run("analyze", book, "-o", tmp_path / "out")
    assert "words of German" in capsys.readouterr().out
    assert pd.read_csv(tmp_path / "out/sentences.csv")["valence"].min() < -0.2
    with pytest.raises(SentiArtError, match=r"in German.*--lang de"):
        run("analyze", book, "-o", tmp_path / "out", "--lang", "en")


def test_a_users_words_are_not_applied_to_a_detected_language(tmp_path):
    (tmp_path / "words.csv").write_text("word,valence\ngift,0.9\n")
    with pytest.raises(SentiArtError, match="--lang de"):
        run("analyze", write(tmp_path, "de"), "-o", tmp_path, "--overrides", tmp_path / "words.csv")


def test_a_table_is_read_in_its_language(tmp_path, capsys):
    pd.DataFrame({"text": TEXTS["es"].split(". ")}).to_csv(tmp_path / "rows.csv")
    run("analyze", tmp_path / "rows.csv", "-o", tmp_path / "out")
    assert "3 rows of Spanish" in capsys.readouterr().out
    assert pd.read_csv(tmp_path / "out/scores.csv")["valence"].gt(0.2).tolist() == [0, 1, 0]


def test_books_in_two_languages_are_compared_without_their_words(tmp_path, capsys):
    run("compare", write(tmp_path, "fr"), write(tmp_path, "da"), "-o", tmp_path / "out")
    assert "in French and Danish" in capsys.readouterr().out
    assert not (tmp_path / "out/word_shift.csv").exists()


def test_a_corpus_may_mix_languages(tmp_path):
    books = [write(tmp_path, lang) for lang in ("en", "it", "nl", "pt")]
    tables = ["sentences", "speeches", "feelings"]
    found = analyze_corpus(books, tmp_path / "out", tables=tables, workers=2)
    table = pd.read_parquet(tmp_path / "out/books.parquet")
    assert table["lang"].tolist() == ["en", "it", "nl"]
    alone = [spacy_sentiart.read(book)._.valence for book in books[:3]]
    assert table["valence"].tolist() == pytest.approx(alone, abs=1e-6)
    assert ["Portuguese" in reason for reason in found.errors.values()] == [True]
    assert [note.remark for note in found.notes] == ["Is not in English, so not in feelings"] * 2
    assert analyze_corpus(books[1:3], tmp_path / "out", tables=tables, workers=1).reused == 2
    assert not (tmp_path / "out/feelings.parquet").exists()

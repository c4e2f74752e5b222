import numpy as np
import pandas as pd
import pytest

import spacy_sentiart
from spacy_sentiart import SentiArtError, to_frame
from spacy_sentiart.cli import app

TEXTS = ["She was glad. He was not.", "", "Terror seized him."]


def test_a_row_per_doc_or_span(nlp):
    docs = list(nlp.pipe(TEXTS))
    texts = [*docs, docs[0][1:3]]
    frame = to_frame(texts, "docs")
    np.testing.assert_allclose(frame["valence"], np.array([t._.valence for t in texts], float))
    assert frame["doc"].tolist() == [0, 1, 2, 3] and frame["words"].tolist() == [6, 0, 3, 2]


@pytest.mark.parametrize("unit", ["tokens", "sentences"])
def test_many_docs_give_their_rows_in_turn(nlp, unit):
    frame = to_frame(nlp.pipe(TEXTS), unit)
    assert set(frame["doc"]) == {0, 2}
    last = frame.query("doc == 2").drop(columns="doc").reset_index(drop=True)
    pd.testing.assert_frame_equal(last, to_frame(nlp(TEXTS[2]), unit), check_dtype=False)
    assert to_frame([], unit).empty and to_frame([], "docs").empty


def test_a_span_gives_the_rows_that_it_touches(story_path):
    nlp = spacy_sentiart.load()
    nlp.add_pipe("sentiart_characters")
    doc = spacy_sentiart.read(story_path, nlp)
    chapter = doc.spans["chapters"][1]
    expected = to_frame(doc).query("chapter == 2").reset_index(drop=True)
    pd.testing.assert_frame_equal(to_frame(chapter), expected)
    assert to_frame(chapter, "tokens")["text"].tolist() == [token.text for token in chapter]
    assert to_frame(chapter, "chapters")["title"].tolist() == ["II"]
    character = doc._.characters[-1]
    assert to_frame(character.mentions[0], "characters")["name"].tolist() == [character.name]
    assert len(to_frame(doc.sents)) == len(to_frame(doc)) and to_frame(doc[5:5]).empty


def test_plain_strings_are_refused():
    with pytest.raises(SentiArtError, match="Docs or Spans"):
        to_frame(TEXTS)


def test_only_offsets_move_with_the_files_header(tmp_path):
    names = ["legend", "upstart", "myth"]
    (tmp_path / "list.csv").write_text(f"word,valence,{','.join(names)}\nrabbit,0.1,0.5,0.5,0.5")
    page = "A rabbit ran down the long and winding hole. " * 9
    header = "*** START OF THE PROJECT GUTENBERG EBOOK ***"
    text = f"{header}\n\nChapter 1\n\n{page}\n\nChapter 2\n\n{page}"
    (book := tmp_path / "book.txt").write_text(text)
    options = [str(book), "--model", str(tmp_path / "list.csv"), "-o"]
    app(["analyze", *options, str(tmp_path / "one")], standalone_mode=False)
    corpus = ["--table", "sentences", "--format", "csv", "--workers", "1"]
    app(["corpus", *options, str(tmp_path / "many"), *corpus], standalone_mode=False)
    for table in ("one/sentences", "one/chapters", "one/arc", "many/sentences", "many/books"):
        frame = pd.read_csv(tmp_path / f"{table}.csv")
        assert np.allclose(frame[names].dropna(), 0.5), table
        if "start" in frame:
            assert frame["start"][0] == text.index("Chapter 1")

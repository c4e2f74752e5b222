"""From a book's file to its Doc: what scores, and where it stands in the source."""

import numpy as np
import pandas as pd
import pytest
from spacy.tokens import DocBin

import spacy_sentiart
from spacy_sentiart import SentiArtError, analyze_corpus, read, to_frame
from spacy_sentiart.cli import app

SCENE = """SCENE {}. A dreadful dungeon.

[Enter Misery, weeping.]

MISERY.
I am so glad to see your face again;
Hope is a friend to me, and so is joy,
Grace is the gift that I would give to you.

TERROR.
And I am glad as well. [He trembles.] Come in.

MISERY.
I thank you kindly for the lovely meal.

TERROR.
It was a pleasure to have cooked for you.

"""
PLAY = "".join(f"ACT {act}\n\n{SCENE.format('I')}{SCENE.format('II')}" for act in ("I", "II"))
PAGE = "The miller was _glad_ of the rain, and he walked a long way by the river that day. " * 20
NOVEL = (
    "*** START OF THE PROJECT GUTENBERG EBOOK THE MILL ***\n\n"
    f"CHAPTER I\n\n{PAGE}\n\n[Illustration: A horrible murder.]\n\nShe was un-\nhappy.\n\n"
    f"CHAPTER II\n\n{PAGE}\n\n*** END OF THE PROJECT GUTENBERG EBOOK THE MILL ***\n\nNo warranty."
)
TALES = {"THE MILL": PAGE, "A BAD YEAR": PAGE.replace("glad", "afraid"), "THE THAW": PAGE + "Yes."}
COLLECTION = (
    "CONTENTS\n\n" + "\n".join(TALES) + "".join(f"\n\n\n\n{t}\n\n{p}" for t, p in TALES.items())
)


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "book.txt").write_text(text, "utf-8")
        return tmp_path / "book.txt"

    return save


def test_labels_and_headings_never_score(nlp, saved):
    doc = read(saved(PLAY), nlp)
    silent = [t for t in doc if t.text.strip(".") in ("MISERY", "TERROR", "dreadful", "dungeon")]
    assert len(silent) == 24 and all(t._.valence is None and not t._.contribution for t in silent)
    assert doc._.emotion_counts["fear"] == 4, "only the stage direction has a word of fear"
    frame = to_frame(doc)
    assert len(frame) == len(list(doc.sents)) and "MISERY." not in set(frame["text"])
    spoken = frame.set_index("text")["dialogue"]
    assert spoken["MISERY.\nI am so glad to see your face again;"].all()
    assert not spoken["[He trembles.]"].any() and spoken["Come in."].all()


def test_paths_and_speakers(saved):
    nlp = spacy_sentiart.load()
    nlp.add_pipe("sentiart_characters")
    doc = read(saved(PLAY), nlp)
    (stored,) = (
        DocBin().from_bytes(DocBin(docs=[doc], store_user_data=True).to_bytes()).get_docs(nlp.vocab)
    )
    for own in (doc, stored):
        assert own.spans["chapters"][2]._.path == ("ACT II", "SCENE I. A dreadful dungeon.")
        assert own[:3]._.path is None and own.user_data["left_out"] is not None
    assert [(s.label_.upper(), s.text[:8]) for s in doc._.speeches[:2]] == [
        ("MISERY", "I am so "),
        ("TERROR", "And I am"),
    ]


def test_lines_of_verse(nlp, saved):
    doc = read(saved(PLAY), nlp)
    lines, frame = doc.spans["lines"], to_frame(doc, "lines")
    assert lines[2].text == "Grace is the gift that I would give to you."
    assert lines[2][0]._.valence > 0, "a capital that opens a line is no sign of a name"
    np.testing.assert_allclose(frame["valence"], [line._.valence for line in lines], atol=1e-6)
    assert frame["joy_count"].tolist() == [line._.emotion_counts["joy"] for line in lines]


def test_offsets_point_into_the_file_past_what_is_left_out(saved, tmp_path, capsys):
    app(["analyze", str(saved(NOVEL)), "-o", str(tmp_path / "out")], standalone_mode=False)
    sentences, left_out = (
        pd.read_csv(tmp_path / f"out/{n}.csv") for n in ("sentences", "left_out")
    )
    for row in sentences.itertuples():
        assert NOVEL[row.start : row.end].replace("_", "").replace("-\n", "") == row.text
    assert sentences.set_index("text")["valence"]["She was unhappy."] < 0
    assert left_out["kind"].tolist() == ["licence", "caption", "licence"]
    assert NOVEL[left_out["start"][1] : left_out["end"][1]] == "[Illustration: A horrible murder.]"
    assert "Left out, in words: licence 18, caption 4" in capsys.readouterr().out


def test_keep(literary, saved):
    path = saved(NOVEL)
    story, captions, everything = (
        read(path, literary, keep=k) for k in ("story", "caption", "all")
    )
    assert (
        "murder" not in story.text and "murder" in captions.text and "warranty" not in captions.text
    )
    assert "warranty" in everything.text and everything.user_data["left_out"] == []
    with pytest.raises(SentiArtError, match="keep must be"):
        read(path, literary, keep="notes")


def test_one_work_of_a_collection(literary, saved):
    path = saved(COLLECTION)
    whole = read(path, literary)
    chapter = whole.spans["chapters"][1]
    for work in (2, "2", "bad year"):
        doc = read(path, literary, work=work)
        assert doc.user_data["title"] == "A BAD YEAR" and doc._.valence == chapter._.valence < 0
    for work, cause in ((4, "the book has 3"), ("the", "2 titles hold"), ("Emma", "1: THE MILL")):
        with pytest.raises(SentiArtError, match=cause):
            read(path, literary, work=work)


def test_a_corpus_splits_collections_and_leaves_novels_whole(saved, tmp_path):
    (tmp_path / "novel.txt").write_text(NOVEL, "utf-8")
    (tmp_path / "facts.csv").write_text("file,title,genre\nbook,Tales,short\nnovel,The Mill,long\n")
    inputs = [saved(COLLECTION), tmp_path / "novel.txt"]
    options = {"metadata": tmp_path / "facts.csv", "tables": ["left_out", "lines"], "workers": 1}
    analyze_corpus(inputs, tmp_path / "out", split=True, **options)
    books = pd.read_parquet(tmp_path / "out/books.parquet")
    assert books["book"].tolist() == ["book.txt#1", "book.txt#2", "book.txt#3", "novel.txt"]
    assert books["title"].tolist() == [*TALES, "The Mill"] and books["genre"][2] == "short"
    assert (
        books["left_out_words"][3]
        == pd.read_parquet(tmp_path / "out/left_out.parquet")["words"].sum()
    )
    assert analyze_corpus(inputs, tmp_path / "out", **options).reused == 0


def test_a_short_speech_is_dialogue(literary, saved):
    doc = read(saved(PLAY.replace("I thank you kindly for the lovely meal.", "Yes?")), literary)
    frame = to_frame(doc)
    assert frame.loc[frame["text"].str.endswith("Yes?"), "dialogue"].tolist() == [True] * 4


def test_french_replies_within_guillemets_are_dialogue():
    talk = "« Viens avec moi.\n\n— Je ne veux pas. »\n\nElle partit.\n\n«\u00a0Adieu.\u00a0»"
    assert to_frame(spacy_sentiart.load("fr")(talk))["dialogue"].tolist() == [1, 1, 0, 1]


def test_a_kept_licence_is_in_no_chapter(literary, saved):
    story, everything = (read(saved(NOVEL), literary, keep=keep) for keep in ("story", "all"))
    last, last_of_all = (doc.spans["chapters"][-1].text.split() for doc in (story, everything))
    assert last[-3:] == last_of_all[-3:]


@pytest.mark.parametrize(("names", "books"), [("Anna Bruno Clara", 3), ("Anna Anna Anna", 1)])
def test_numbered_titles_are_split_if_each_has_its_own_people(saved, tmp_path, names, books):
    titles = ["1. THE WEIR.", "2. THE FROST.", "3. HARVEST HOME."]
    pages = [f"That evening poor {name} sat by the fire and wept. " * 30 for name in names.split()]
    text = "\n\n".join(f"{title}\n\n{page}" for title, page in zip(titles, pages, strict=True))
    analyze_corpus(saved(text), tmp_path / "out", split=True, workers=1)
    found = pd.read_parquet(tmp_path / "out/books.parquet")
    assert len(found) == books
    assert books == 1 or found["title"].tolist() == ["THE WEIR", "THE FROST", "HARVEST HOME"]


def test_a_paragraph_to_a_line_gives_the_same_sentences(literary, saved):
    paragraphs = ["CHAPTER I", PAGE.strip(), "Then he said:", '"I am glad"', PAGE.strip()]
    spaced, dense = (
        to_frame(read(saved(gap.join(paragraphs)), literary)) for gap in ("\n\n", "\n")
    )
    pd.testing.assert_frame_equal(dense, spaced)


def test_json_is_not_read_as_a_book(literary, tmp_path):
    (tmp_path / "rows.json").write_text('[{"text": "She was happy."}]')
    with pytest.raises(SentiArtError, match="is a table"):
        read(tmp_path / "rows.json", literary)


@pytest.mark.parametrize("mark", ["--", ".--"])
def test_a_labels_dash_is_no_part_of_the_name(saved, mark):
    lines = ["I have been waiting for you here.", "And I have come as fast as I could."]
    speeches = (f"{name}{mark}{line}" for name, line in zip(("NORA", "GIL"), lines, strict=True))
    nlp = spacy_sentiart.load()
    nlp.add_pipe("sentiart_characters")
    doc = read(saved("ACT I\n\n" + "\n\n".join(list(speeches) * 12)), nlp)
    assert {character.name.upper() for character in doc._.characters} == {"NORA", "GIL"}

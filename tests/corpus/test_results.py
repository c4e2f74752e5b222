import shutil

import numpy as np
import pandas as pd
import pytest

from spacy_sentiart import SentiArtError, analyze_corpus, read, read_corpus, word_shift
from tests.corpus.shelf import analyzed_shelf


@pytest.fixture(scope="module")
def corpus(shelf):
    return read_corpus(shelf)


def one(table, **cells):
    (row,) = table.loc[(table[list(cells)] == pd.Series(cells)).all(axis=1)].itertuples()
    return row


def test_the_four_questions(corpus):
    contrasts = corpus.contrasts("Genre", ["Horror", "western"])
    fear = one(contrasts, series="fear", measure="level")
    assert (fear.books, fear.n, fear.unit) == (10, 5, "author")
    assert fear.low > 0 and fear.effect_size > 2 and fear.p_value < fear.p_adjusted < 0.01
    rises = corpus.means("genre").query("series == 'fear' and measure == 'rise'").set_index("group")
    assert rises["p_adjusted"]["horror"] < 0.05 < rises["p_adjusted"]["western"]
    assert one(corpus.trends(), series="joy", measure="level").low > 0
    genders = corpus.genders().set_index("series")
    assert genders["low"]["fear"] > 0 > genders["high"]["anger"]
    assert corpus.feeling_counts().loc["stray.txt"].sum() == 0 < genders["men_feelings"].min()
    assert genders[["women", "men"]].sum().tolist() == pytest.approx([1, 1])


def test_the_books_pulls_sum_to_each_estimate(corpus):
    tables = corpus.means("genre"), corpus.contrasts("genre"), corpus.trends(), corpus.genders()
    for table in tables:
        for row in table.sample(6, random_state=0).itertuples():
            assert corpus.books_behind(row)["pull"].sum() == pytest.approx(row.estimate, abs=1e-9)


def test_the_words_behind_two_books_are_their_word_shifts(shelf, corpus):
    row = one(corpus.contrasts("shelf", ["s0", "s11"]), series="valence", measure="level")
    first, other = (read(shelf.parent / f"books/{number}.txt") for number in ("00", "11"))
    shifts = dict(word_shift(other, first))
    assert corpus.words_behind(row).to_dict() == pytest.approx(shifts, abs=1e-6)
    assert np.isnan(row.p_value)
    rise = one(corpus.means("genre"), group="horror", series="fear", measure="rise")
    assert corpus.words_behind(rise).index[0] in ("terrified", "afraid", "dreadful", "fear")
    assert "furious" in corpus.words_behind(one(corpus.genders(), series="anger"))


def test_scraps_and_copies_move_no_figure(shelf, corpus):
    assert list(corpus.set_aside) == ["00 copy.txt", "stray.txt"]
    everything = read_corpus(shelf, count_all=True)
    assert not everything.means().equals(corpus.means())
    everything.books = everything.books.drop(index=list(corpus.set_aside))
    pd.testing.assert_frame_equal(everything.means(), corpus.means())


def test_an_authors_further_books_add_no_certainty(corpus):
    twice = read_corpus(corpus._folder)
    twice.books["author"] = twice.books["genre"]
    row = one(twice.contrasts("genre", ["horror", "western"]), series="fear", measure="level")
    assert row.estimate > 0 and np.isnan([row.low, row.p_value, row.p_adjusted]).all()
    twice.books["author"] = "One Hand"
    assert one(twice.means("genre"), group="horror", series="fear", measure="level").n == 10


def test_syuzhets_arcs_do_not_grow_with_their_books(story, tmp_path):
    for copies in (1, 5):
        (tmp_path / f"{copies}.txt").write_text(story * copies, "utf-8")
    analyze_corpus(tmp_path, tmp_path / "out", arc_preset="syuzhet", workers=1)
    short, long = read_corpus(tmp_path / "out").arcs("fear").mean(axis=1)
    assert long == pytest.approx(short, rel=0.1)


def test_csv_tables_give_the_same_answers_as_those_written(shelf, corpus, tmp_path):
    folder = analyzed_shelf(tmp_path, format="csv")
    ours, theirs = corpus.contrasts("genre"), read_corpus(folder).contrasts("genre")
    pd.testing.assert_frame_equal(ours, theirs, rtol=0.01, atol=1e-4)
    (folder / "books.csv").write_bytes((folder / "books.csv").read_bytes().replace(b",", b";"))
    with pytest.raises(SentiArtError, match="was changed after the run"):
        read_corpus(folder)
    written = pd.read_parquet(shelf / "contrasts.parquet").query("by == 'genre'")
    assert written["p_adjusted"].tolist() == pytest.approx(ours["p_adjusted"].tolist(), nan_ok=True)


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda corpus: corpus.means("colour"), "no column"),
        (
            lambda corpus: corpus.contrasts("genre", ["horror", "opera"]),
            "There are horror, western",
        ),
        (lambda corpus: corpus.contrasts("genre", series=["dread"]), "not one of"),
        (lambda corpus: corpus.trends("genre"), "No book has"),
        (
            lambda corpus: corpus.words_behind(
                one(corpus.means(), series="arousal", measure="level")
            ),
            "Words drive",
        ),
        (lambda corpus: read_corpus("."), "no manifest.json"),
    ],
)
def test_mistakes_are_named(corpus, ask, cause):
    with pytest.raises(SentiArtError, match=cause):
        ask(corpus)


def test_another_format_of_a_book_is_a_copy_unless_its_facts_differ(assets, tmp_path):
    for name in (
        "novels/alice_11.txt",
        "formats/alice_gutenberg_11.epub",
        "novels/othello_1531.txt",
    ):
        shutil.copy(assets / name, tmp_path)
    analyze_corpus(tmp_path, tmp_path / "out", workers=1)
    assert list(read_corpus(tmp_path / "out").set_aside) == ["alice_gutenberg_11.epub"]
    (tmp_path / "facts.csv").write_text("file,year\nalice_11,1865\nalice_gutenberg_11,1897\n")
    analyze_corpus(tmp_path, tmp_path / "out", metadata=tmp_path / "facts.csv", workers=1)
    corpus = read_corpus(tmp_path / "out")
    assert not corpus.set_aside
    with pytest.raises(SentiArtError, match="--table feelings"):
        corpus.genders()

import pytest

from spacy_sentiart import SentiArtError
from spacy_sentiart.corpus.metadata import NO_BOOK, NO_DECADE, NO_ROW, decade_of, read_metadata


@pytest.fixture
def match(tmp_path):
    def matches(table, *books, unread=()):
        (tmp_path / "facts.csv").write_text(table, "utf-8")
        return read_metadata(tmp_path / "facts.csv").match(books, unread)

    return matches


@pytest.mark.parametrize("file", ["Thérèse.txt", "THÉRÈSE", "zola\\the\u0301re\u0300se.TXT"])
@pytest.mark.parametrize("book", ["Zola/Thérèse.txt", "Zola/The\u0301re\u0300se.txt"])
def test_case_and_unicode_form_do_not_matter(match, file, book):
    assert match(f"file,genre\n{file},crime", book) == ({book: {"genre": "crime"}}, [])


def test_exact_spelling_comes_first(match):
    facts, notes = match("file,n\nIt,1\nit,2\nShe,3", "it.txt", "It.txt", "She.txt", "she.txt")
    assert {book: row["n"] for book, row in facts.items()} == {
        "It.txt": "1",
        "it.txt": "2",
        "She.txt": "3",
    }
    assert notes == [("she.txt", NO_ROW)]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("file,n\nIt,1\nIT,2", "all fit"),
        ("file,n\nit,1", "fits 2 books"),
        ("file,genre,Genre\nit,a,b", "more than one column"),
    ],
)
def test_doubtful_rows_are_refused(match, table, message):
    with pytest.raises(SentiArtError, match=message):
        match(table, "a/it.txt", "b/it.txt")


def test_what_is_left_over_is_noted(match):
    table = "file,year\na,unknown\ntypo,1900\nscan,1901\n,1902"
    _, notes = match(table, "a.txt", "b.txt", unread=["scan.pdf"])
    assert dict(notes) == {"a.txt": NO_DECADE, "b.txt": NO_ROW, "typo": NO_BOOK, "line 5": NO_BOOK}


def test_a_genre_takes_its_commonest_spelling(match):
    facts, _ = match("file,genre\na,sea  tale\nb,Sea tale\nc,Sea tale", "a.txt", "b.txt", "c.txt")
    assert [row["genre"] for row in facts.values()] == ["Sea tale"] * 3


@pytest.mark.parametrize(
    "year", ["1847", "c. 1847", "[1847?]", "1847-48", "19.10.1847", "1847.0", "1,847", "18471019"]
)
def test_decades(year):
    assert decade_of(year) == "1840s"


@pytest.mark.parametrize("year", ["", "n.d.", "19th century", "184?", "41847"])
def test_no_decade_is_guessed(year):
    assert decade_of(year) == ""

import pytest

from spacy_sentiart.books.headings import heading_words
from spacy_sentiart.books.model import DivisionKind, Kind
from spacy_sentiart.books.reading import read_book
from spacy_sentiart.books.story import story_of
from spacy_sentiart.books.units import find_units

from ..samples import MILL, RAIN, joined, kept, read

TERMS = joined(
    "You may copy this eBook under the terms of its licence.",
    "Donations go to the Project Gutenberg Foundation, which gives no warranty.",
)
SMALL_PRINT = joined(
    "***START**THE SMALL PRINT!**FOR PUBLIC DOMAIN ETEXTS**START***",
    "We are not liable for damages.",
    "*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*Ver.04.29.93*END*",
)
STORY = joined(MILL, RAIN)


def modern(title, text):
    return joined(
        f"The Project Gutenberg eBook of {title}",
        f"Title: {title}\n\nAuthor: Ada Reed",
        f"*** START OF THE PROJECT GUTENBERG EBOOK {title.upper()} ***",
        "Produced by a volunteer and the Online Distributed\nProofreading Team",
        text,
        f"*** END OF THE PROJECT GUTENBERG EBOOK {title.upper()} ***",
        TERMS,
    )


OLD_HEADER = "The Project Gutenberg Etext of The Mill, by Ada Reed"
OLD_END = "End of the Project Gutenberg Etext of The Mill"
VINTAGES = {
    "modern": modern("The Mill", STORY),
    "no blank lines at the markers": modern("The Mill", STORY).replace("\n\n***", "\n***"),
    "small print first": joined(OLD_HEADER, "Do not remove this.", SMALL_PRINT, STORY, OLD_END),
    "small print last": joined(OLD_HEADER, STORY, OLD_END, TERMS, SMALL_PRINT),
    "small print last, no end line": joined(OLD_HEADER, STORY, SMALL_PRINT),
    "no start line": joined(OLD_HEADER, TERMS, "Language: English", STORY, OLD_END),
}


@pytest.mark.parametrize("text", VINTAGES.values(), ids=VINTAGES)
def test_every_vintage_gives_the_story_and_its_names(text):
    book = read(text)
    assert story_of(book).text == STORY
    assert (book.title, book.author) == ("The Mill", "Ada Reed")


def test_a_story_may_speak_of_gutenberg():
    text = joined(MILL, "Gutenberg had printed it, he said, and Project Gutenberg copied it.", RAIN)
    assert kept(text) == kept(modern("The Mill", text)) == text


def test_joined_books_are_all_kept_as_stories():
    chapters = joined("CHAPTER I", MILL, "CHAPTER II", RAIN)
    book = read(joined(modern("The Mill", chapters), modern("The Lane", chapters)))
    assert story_of(book).text == joined(chapters, chapters)
    assert [(d.title, d.kind, len(d.children)) for d in book.divisions] == [
        ("The Mill", DivisionKind.STORY, 2),
        ("The Lane", DivisionKind.STORY, 2),
    ]
    assert [unit.path for unit in find_units(book, heading_words("en"))] == [
        ("The Mill",),
        ("The Lane",),
    ]


def test_text_after_the_licence_is_kept():
    assert kept(joined(modern("The Mill", MILL), STORY)) == joined(MILL, STORY)


def test_real_files_hold_one_book_between_their_wrappings(assets):
    for name in ("othello_1531.txt", "sonnets_1041.txt", "alice_11.txt"):
        book = read_book(assets / "novels" / name)
        assert book.title and book.blocks[0].kind == Kind.LICENCE
        assert "gutenberg" not in story_of(book).text.lower()
        assert all(division.kind != DivisionKind.STORY for division in book.divisions)

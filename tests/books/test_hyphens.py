import pytest

from spacy_sentiart.books.story import story_of

from .samples import read

KNOWN = {"unhappy", "happy", "ill", "natured", "today", "to", "day"}


def text_of(text):
    return story_of(read(text), known_words=KNOWN).text


@pytest.mark.parametrize("hyphen", ["-", "- ", "\u00ad", "¬", "⸗"])
def test_a_broken_word_is_joined(hyphen):
    assert text_of(f"She was un{hyphen}\n  happy there.") == "She was unhappy there."


@pytest.mark.parametrize(
    ("text", "joined"),
    [
        ("He was ill-\nnatured.", "He was ill-natured."),
        ("He was ill⸗\nnatured.", "He was ill-natured."),
        ("He came to-\nday.", "He came today."),
        ("He came to-\nday, and to-day he left.", "He came to-day, and to-day he left."),
        ("She was wret-\nched.", "She was wretched."),
        ("She stopped--\nand ran.", "She stopped--\nand ran."),
    ],
)
def test_the_book_decides_before_the_known_words(text, joined):
    assert text_of(text) == joined


def test_a_word_is_joined_over_a_page_break():
    assert text_of("She was un-\n\n[Pg 9]\n\nhappy there.") == "She was unhappy there."

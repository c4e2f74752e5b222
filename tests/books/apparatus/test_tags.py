import pytest

from ..samples import MILL, RAIN, joined, kept, left_out, read


@pytest.mark.parametrize(
    ("kind", "tag"),
    [
        ("caption", "[Illustration]"),
        ("caption", "[Illustration: THE WHEEL [detail]\n\nHe pulled in vain.\n\n]"),
        ("caption", "[Illustration: never closed"),
        ("caption", "[Frontispiece: The mill]"),
        ("note", "[Sidenote: A wet week.]"),
        ("note", "[Footnote 4: race] That is, the channel.]"),
        ("note", "[Transcriber’s Note: One page is torn.\n\nIt was not mended.]"),
        ("note", "[The mill burned down in 1840.--Ed.]"),
        ("note", "[* A kind of sluice.]"),
    ],
)
def test_a_tag_is_left_out(kind, tag):
    text = joined(MILL, tag, RAIN)
    assert left_out(text) == [(kind, tag)]
    assert kept(text) == joined(MILL, RAIN)


def test_a_tag_within_a_sentence_leaves_one_space():
    assert kept(MILL.replace("down to", "down [Sidenote: Dawn.] to")) == MILL


@pytest.mark.parametrize(
    "bracket",
    [
        "[He never knew why.]",
        "[Music plays.]",
        "[Picture her dismay when he came home.]",
        "[NOTE.--I had this from the miller, who printed it in an edition of his own.--A. R.]",
    ],
)
def test_a_storys_own_brackets_stay(bracket):
    assert left_out(joined(MILL, bracket, RAIN)) == []


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        ("[Illustration: T]he miller woke.", "The miller woke."),
        ("[Illustration: T]\n\nHE miller woke.", "THE miller woke."),
        ("[Illustration: I] woke early.", "I woke early."),
        ("[Illustration: T]\n\nThe miller woke.", "The miller woke."),
    ],
)
def test_a_drop_capital_is_given_back(text, opening):
    assert kept(joined(RAIN, text, MILL)) == joined(RAIN, opening, MILL)


def test_a_heading_in_a_picture_is_given_back():
    text = joined(
        "[Illustration: A wheel\n\nChapter I.]", MILL, "[Illustration: Chapter II.]", RAIN
    )
    assert [division.title for division in read(text).divisions] == ["Chapter I.", "Chapter II."]


def test_tags_are_language_data():
    assert kept(joined(MILL, "[Voetnoot 1: Een sluis.]", RAIN), "nl") == joined(MILL, RAIN)

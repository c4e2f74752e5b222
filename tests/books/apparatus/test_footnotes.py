import pytest

from ..samples import MILL, RAIN, joined, kept, left_out


@pytest.mark.parametrize("mark", ["[1]", "{1}", "(1)", "[A]", "*", "[*]", "†"])
def test_a_note_goes_with_its_mark(mark):
    marked = MILL.replace("race,", f"race,{mark}")
    text = joined(marked, f"{mark} A channel for water.", RAIN)
    assert kept(text) == joined(MILL, RAIN)
    assert left_out(text) == [("note", mark), ("note", f"{mark} A channel for water.")]


def test_endnotes_of_several_paragraphs_go_with_their_heading():
    story = [MILL + "[1]", RAIN + " [2]", *[MILL, RAIN] * 4]
    notes = [
        "FOOTNOTES:",
        "[1] It was oak.",
        "Some say that it was ash.",
        "[2] In May.",
        "Or June.",
    ]
    assert kept(joined(*story, *notes)) == joined(*[MILL, RAIN] * 5)


def test_story_between_two_notes_stays():
    text = joined(MILL + "[1] So.[2]", "[1] It was oak.", RAIN, "[2] In May.", MILL)
    assert kept(text) == joined(MILL + " So.", RAIN, MILL)


@pytest.mark.parametrize(
    "paragraphs",
    [
        ["He had two reasons, (1) rain and (2) cold.", "(1) It rained.", "(2) It was cold."],
        ["She wrote down what she needed.", "* a rope for the well", "* a lamp for the loft"],
        ["NOTES", "1. Mend the wheel, he wrote.", "2. Sell the horse, he wrote."],
        ["[1] He went down to the wheel.", "[2] He came back."],
    ],
)
def test_a_storys_lists_stay(paragraphs):
    assert left_out(joined(MILL, *paragraphs, RAIN)) == []


def test_emphasis_is_no_note():
    text = joined(MILL, "He was *very* cold.", "*Never* again, he thought.", RAIN)
    assert left_out(text) == []


def test_numbered_endnotes_answer_marks_in_brackets():
    story = [MILL + "[1]", RAIN + "[2]", *[MILL, RAIN] * 4]
    notes = ["NOTES", "1. It was oak.", "Some say that it was ash.", "2. It was in May."]
    assert kept(joined(*story, *notes)) == joined(*[MILL, RAIN] * 5)


def test_emphasis_over_two_stanzas_is_no_note():
    song = ["*The wheel goes round,", "the wheel stands still.*"]
    assert left_out(joined(MILL, *song, RAIN, *song, MILL)) == []

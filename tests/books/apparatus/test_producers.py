import pytest

from ..samples import MILL, RAIN, joined, kept

STORY = joined(*[MILL, RAIN] * 3)
NOTES = [
    "Transcriber's Note: Two misprints were mended.",
    "TRANSCRIBER’S NOTES\n\nSpelling is as in the original.\n\nItalics are shown by _underscores_.",
    "+-----------------------+\n| Transcriber's note:   |\n| Errors are corrected. |\n+------+",
    "This etext was produced from a weekly of 1931. Typographical errors have been corrected.",
]


@pytest.mark.parametrize("note", NOTES)
def test_a_note_at_either_end_is_left_out(note):
    assert kept(joined(note, STORY)) == kept(joined(STORY, note)) == STORY


def test_a_list_of_corrections_is_left_out():
    corrections = ["Transcriber's Note", "Page 4", "he wnet down", "Page 9: weel => wheel"]
    assert kept(joined(STORY, *corrections)) == STORY


def test_the_story_goes_on_after_a_note():
    assert kept(joined(STORY, NOTES[0], '"Stop," he said.', MILL)) == joined(
        STORY, '"Stop," he said.', MILL
    )


def test_a_character_may_be_a_transcriber():
    text = joined("The transcriber put down her pen and went home.", STORY)
    assert kept(text) == text

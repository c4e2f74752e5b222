import random
import re
import time

import numpy as np
import pytest

from spacy_sentiart.books.builder import BookBuilder
from spacy_sentiart.books.model import STORY, Kind
from spacy_sentiart.books.story import story_of

from .samples import MILL, RAIN, joined, read

PIECES = [
    *["mill", "Ada", "water", "ran", "cold,", "slept.", "isnʼt", "THE END", "7", "CHAPTER I"] * 4,
    *["_wet_", "*so*", "un-\nhappy", "mis\u00adtake", "a\u2060b", "oak[1]", "\n\n[1] Ash"],
    *["[Pg 4]", "[Illustration: a\n\nwheel]", "[Sidenote: rain]", "[Illustration: T]he", "[", "]"],
    *["\n\n* * *\n\n", "\f", "_", "ill-", "\n\nTranscriber's Note:", "\u200b"],
]
LETTER = re.compile(r"[^\W_ʼ]")


@pytest.mark.parametrize("keep", [STORY, set(Kind), STORY | {Kind.NOTE}, {Kind.CAPTION}])
def test_offsets_are_exact_and_every_letter_is_accounted_for(keep):
    for seed in range(300):
        rng = random.Random(seed)
        gaps = [" "] * 6 + ["\n", "\n\n", "  \n", ""]
        book = read("".join(rng.choice(PIECES) + rng.choice(gaps) for _ in range(60)))
        story = story_of(book, keep)
        letters = np.array([found.start() for found in LETTER.finditer(story.text)], int)
        places = story.to_source(letters)
        assert [book.source[at] for at in places] == [story.text[at] for at in letters]
        assert (story.to_source(letters + 1, ends=True) == places + 1).all()
        assert (story.to_text(places) == letters).all()

        dropped = [
            found.start()
            for record in story.left_out
            for found in LETTER.finditer(book.source, record["start"], record["end"])
        ]
        assert sorted([*places, *dropped]) == [m.start() for m in LETTER.finditer(book.source)]
        in_blocks = "".join(story.text[block.start : block.end] for block in story.blocks)
        assert "".join(in_blocks.split()) == "".join(story.text.split())


def test_a_paragraph_runs_on_after_a_note():
    story = story_of(read(joined(MILL, "He went down to", "[Sidenote: Dawn.]", "the wheel.", RAIN)))
    assert story.text == joined(MILL, "He went down to\nthe wheel.", RAIN)
    assert len(story.blocks) == 3


def test_neighbours_of_one_kind_share_a_record():
    book = read(joined(MILL, "[Illustration: Oak]", "[Illustration: Ash]", "[Sidenote: Elm]", RAIN))
    records = story_of(book).left_out
    assert [(record["kind"], record["words"]) for record in records] == [
        ("caption", 4),
        ("note", 2),
    ]


def test_an_insertion_stays_if_its_kind_is_kept():
    book = read("He was _cold_ [Sidenote: Winter.] and wet.")
    assert story_of(book).text == "He was cold and wet."
    assert story_of(book, set(Kind)).text == "He was cold [Sidenote: Winter.] and wet."


def test_a_block_within_a_line_leaves_the_line_whole():
    builder = BookBuilder()
    builder.add(Kind.PROSE, "He met")
    builder.add(Kind.VARIANT, "nobody", gap=" ")
    builder.add(Kind.PROSE, "Ada.", gap=" ")
    assert story_of(builder.build()).text == "He met Ada."


@pytest.mark.parametrize(
    "unit",
    [
        *["[", "]", "[Illustration: ", "[Footnote 1: a]\n\n", "a[1] ", "[1] a\n\n", "a* ", " *a"],
        *["_a ", "a-\n", "a", " ", "\f", "1\n", "A 1\n\n", "a  5\n", "(1)", "THE END\n\n", "=a "],
        *["Transcriber's Note\n\n", "Cloth, $1.00\n\n", "NOTES\n\n", "[Pg 1]", "Gutenberg ", "1"],
        *[
            "CONTENTS\n\n",
            "CHAPTER I\n\n",
            "-",
            "---\n\n",
            "The day is done,\nAnd night is near;\n",
        ],
        "*** START OF THE PROJECT GUTENBERG EBOOK A ***\n\nAda ran.\n\n",
    ],
)
def test_time_grows_with_size_only(unit):
    def seconds(size):
        started = time.process_time()
        story_of(read(f"{MILL}\n\nAda {unit * (size // len(unit))} ran."))
        return time.process_time() - started

    assert seconds(80_000) < 8 * seconds(20_000) + 0.3


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_each_kind_of_line_end_is_one_line_feed(line_end):
    text = f"{MILL}\nHe went in.\n\n{RAIN}\n"
    assert read(text.replace("\n", line_end)).source == text

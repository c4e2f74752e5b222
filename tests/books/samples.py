"""Small books for the tests of what is left out."""

import textwrap
from pathlib import Path

from spacy_sentiart.books.reading import read_book
from spacy_sentiart.books.story import story_of

MILL = (
    "The miller woke before the birds and went down to the wheel, which had stopped in the "
    "night. He found a branch in the race, and pulled at it until his hands were numb."
)
RAIN = (
    "It rained for the rest of that week, and nobody came up the lane with corn. His daughter "
    "sat at the window and counted the carts that went by on the far side of the water."
)


def read(text, lang="en"):
    return read_book(Path("book.txt"), text.encode(), lang=lang)


def joined(*paragraphs):
    return "\n\n".join(paragraphs)


def kept(text, lang="en"):
    """The story's text."""
    return story_of(read(text, lang)).text


def left_out(text, lang="en"):
    """The kind and text of each part that is left out."""
    book = read(text, lang)
    records = story_of(book).left_out
    return [(record["kind"], book.source[record["start"] : record["end"]]) for record in records]


def wrapped_lines(count):
    """Lines of one long paragraph, each of which ends and begins in mid-sentence."""
    clauses = [f"and then the {n}th cart went slowly over the old bridge" for n in range(4, 999)]
    return textwrap.wrap("So it began, " + " ".join(clauses), 66)[:count]

import textwrap

import pytest

from spacy_sentiart.books.drama.speeches import mark_plays
from spacy_sentiart.books.formats.plain import read_plain
from spacy_sentiart.books.model import Kind
from spacy_sentiart.books.reading import read_book
from spacy_sentiart.books.verse import mark_verse, verse_lines

PROSE = (
    "The ferry left the quay before dawn, and the river lay so grey under the mist that "
    "Nora could not tell where the water ended. Gilbert stood by the rail with his hands in "
    "his pockets and counted the lamps of London as they went out one after another."
)
PARAGRAPH = textwrap.fill(PROSE, 70)
STANZA = """The river runs beneath the hill,
And carries down the rain;
The wheel is turning at the mill
To grind the miller's grain."""
COUPLET = "  The tide is out, the boats are dry,\n  And gulls go crying through the sky."
UNCAPITALISED = """Der Fluss geht leise durch die Nacht,
und keiner hört ihn gehen;
der Fährmann hat ein Licht gemacht
und bleibt am Ufer stehen."""
FREE = """  I hear the ferrymen calling across the water in the first grey of the
      morning, each to each,
  I see the ropes, the wet planks, the baskets of the women going to market,
  The boy asleep on the sacks, and the old pilot who has known the river since
      Easter of the flood,
  All these I take with me."""


def read(*paragraphs):
    book = read_plain("\n\n".join(paragraphs).encode(), "poems.txt")
    mark_verse(book, mark_plays(book, "en"))
    return book


def texts(book, kind):
    return [book.text(block) for block in book.blocks if block.kind == kind]


@pytest.mark.parametrize("verse", [STANZA, COUPLET, UNCAPITALISED, FREE])
def test_verse_in_a_novel(verse):
    book = read(PARAGRAPH, "Then she sang:", verse, '"Again," he said.', PARAGRAPH)
    assert texts(book, Kind.VERSE) == [verse.strip()]
    assert [block.in_lines for block in book.blocks] == [False, False, True, False, False]


@pytest.mark.parametrize(
    "text",
    [
        textwrap.fill(PROSE, 36),
        textwrap.indent(textwrap.fill(PROSE, 50), "      "),
        textwrap.fill(PROSE, 70, subsequent_indent="    "),
        textwrap.fill(PROSE, 70).replace("\n", "\n\n"),
        "THE FERRY\nA Tale of the River\nBy Anna Writer",
        "Mrs. Nora Gray,\n12, Quay Street,\nLondon.",
        "I remain, my dear sir,\n    Your most obedient servant,\n        Gilbert Gray.",
        "1. A coil of rope,\n2. Two loaves of bread,\n3. A lamp and its oil.",
        "A coil of rope\nTwo loaves of bread\nA lamp with oil\nSome dry socks",
        "Rope and tar     3 shillings\nBread and ale    2 shillings\nLamp oil         1 shilling",
        '"Where is it?"\n"It has gone."\n"Then we must walk."\n"So we must."',
    ],
)
def test_what_is_no_verse(text):
    assert texts(read(PARAGRAPH, text, PARAGRAPH), Kind.VERSE) == []


def test_a_doubtful_block_goes_with_its_neighbours():
    doubtful = "It is late.\nThe mill is still."
    assert doubtful in texts(read(STANZA, doubtful, STANZA), Kind.VERSE)
    assert doubtful in texts(read(PARAGRAPH, doubtful, PARAGRAPH), Kind.PROSE)


def test_a_narrator_between_stanzas():
    assert texts(read(COUPLET, "She drew breath.", COUPLET), Kind.PROSE) == ["She drew breath."]


@pytest.mark.parametrize("title", ["THE MILL", "The Old Mill", "XII.", "7"])
def test_a_title_is_parted_from_its_stanza(title):
    book = read(f"{title}\n{STANZA}", STANZA, title, STANZA)
    assert texts(book, Kind.PROSE) == [title, title]
    assert texts(book, Kind.VERSE) == [STANZA] * 3


def test_a_short_first_line_is_no_title():
    stanza = f"Old Father Thames\n{STANZA}"
    assert stanza in texts(read(*[STANZA] * 8, stanza), Kind.VERSE)


def test_one_line_to_a_block():
    lines = STANZA.split("\n") * 2
    assert texts(read("The Mill", *lines), Kind.VERSE) == lines
    # Without any blank lines, the lines are joined.
    assert texts(read("\n".join(["The Mill", *lines])), Kind.VERSE) == ["\n".join(lines)]


def test_speeches_in_verse_and_in_prose():
    turns = [f"NORA.\n{STANZA}", "GILBERT.\nAnd do you think so?"] * 3
    turns += [f"NORA.\n{PARAGRAPH}", "GILBERT.\nDo you? Do you say so?"] * 3
    book = read("ACT I", *turns)
    in_lines = [block.in_lines for block in book.blocks if block.kind == Kind.SPEECH]
    assert in_lines[:5] == [True] * 5
    assert in_lines[6:] == [False] * 6


@pytest.mark.parametrize("indent", [None, 2])
def test_a_wrapped_line_is_one_line(indent):
    text = FREE.strip()
    lines = [text[start:end] for start, end in verse_lines(text, indent)]
    assert [(line.split()[0], line.split()[-1]) for line in lines] == [
        ("I", "each,"),
        ("I", "market,"),
        ("The", "flood,"),
        ("All", "me."),
    ]


@pytest.mark.parametrize("stanza", [STANZA, UNCAPITALISED])
def test_an_indented_line_is_a_line(stanza):
    lines = stanza.split("\n")
    text = "{}  \n    {}\n\n{}\n    {}".format(*lines)
    assert [text[start:end] for start, end in verse_lines(text)] == lines


def test_the_sonnets(assets):
    book = read_book(assets / "novels" / "sonnets_1041.txt")
    counts = [len(verse_lines(text)) for text in texts(book, Kind.VERSE)]
    # Sonnet 99 has a line more, and 126 two fewer.
    assert sorted(counts) == [12, *[14] * 152, 15]

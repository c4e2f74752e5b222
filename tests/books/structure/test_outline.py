"""Chapters and matter in plain text, on made-up books."""

import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_sentiart import SentiArtError
from spacy_sentiart.books.headings import heading_words
from spacy_sentiart.books.reading import read_book
from spacy_sentiart.books.story import story_of
from spacy_sentiart.books.units import find_units

PARAGRAPH = (
    "The miller went down to the weir before it was light, and stood a long\n"
    "while looking at the water, which had risen in the night and was still\n"
    "rising. Nobody else in the house was awake."
)
PAGE = "\n\n".join([PARAGRAPH] * 8)
STANZA = (
    "The river runs beneath the hill,\nAnd carries down the rain;\n"
    "The wheel is turning at the mill\nTo grind the miller's grain."
)
TITLES = ["The Weir", "A Visit from the Agent", "Harvest Home", "The Long Frost"]


def book_of(*blocks, **options):
    return read_book(Path("book.txt"), "\n\n".join(blocks).encode(), **options)


def paths(*blocks, lang="en", **options):
    book = book_of(*blocks, lang=lang, **options)
    return [" / ".join(unit.path) for unit in find_units(book, heading_words(lang))]


def under(*headings):
    return [block for heading in headings for block in (heading, PAGE)]


@pytest.mark.parametrize(
    ("lang", "heading", "number"),
    [
        ("en", "CHAPTER XIV.", 14),
        ("en", "Chapter the Twenty-First", 21),
        ("en", "CHAPTER ONE HUNDRED AND TWO", 102),
        ("en", "The Third Book", 3),
        ("en", "Chapter 2.IV.--The Siege", 4),
        ("de", "Siebenundzwanzigstes Kapitel", 27),
        ("de", "3. Aufzug", 3),
        ("fr", "Chapitre quatre-vingt-douze", 92),
        ("fr", "SCÈNE PREMIÈRE", 1),
        ("nl", "Twee en veertigste hoofdstuk", 42),
        ("nl", "Drieëntwintigste Hoofdstuk", 23),
    ],
)
def test_numbers(lang, heading, number):
    numbering = heading_words(lang).numbering(heading)
    assert numbering.number == number and numbering.kind


@pytest.mark.parametrize(
    "headings",
    [
        ["CHAPTER I", "CHAPTER II", "CHAPTER III"],
        ["Chapter 1. The Weir", "Chapter 2. Frost", "CHAPTER THE LAST"],
        ["Chapter One", "Chapter Tow", "Chapter Three", "Chapter Four"],
        ["1", "2", "3"],
        ["ONE", "TWO", "THREE"],
        ["I. The Weir", "II. Frost", "II. Thaw", "IV. Flood", "V. Drought"],
        ["PART I", "PART II"],
        ["Letter 1", "Letter 2", "Chapter 1", "Chapter 2"],
    ],
)
def test_each_heading_opens_a_chapter(headings):
    assert paths(*under(*headings)) == headings


def test_headings_nest_and_take_their_titles():
    chapters = ["CHAPTER I", "THE WEIR", PAGE, "CHAPTER II", "FROST", PAGE]
    assert paths("BOOK I", *chapters, "BOOK II", *chapters)[1:3] == [
        "BOOK I / CHAPTER II. FROST",
        "BOOK II / CHAPTER I. THE WEIR",
    ]


def poems(third):
    """Five numbered poems, of which the third opens with this text."""
    openings = {"I": STANZA, "II": STANZA, "III": third, "IV": STANZA, "V": STANZA}
    return [block for number, text in openings.items() for block in (number, text, STANZA)]


@pytest.mark.parametrize(
    ("title", "gap"),
    [
        ("THE HAPPY MILLER", "\n\n"),
        ("THE HAPPY MILLER", "\n"),
        ("TOO LATE!", "\n\n"),
        ("THE WEIR", "\n\nIt was written at the mill, and first printed there.\n\n"),
        ("The Happy Miller", "\n\n"),
        ("1850", "\n\n"),
    ],
)
def test_one_poem_among_many_has_a_title_under_its_number(title, gap):
    blocks = poems(f"{title}{gap}{STANZA}")
    assert paths(*blocks) == ["I", "II", f"III. {title}", "IV", "V"]
    book = book_of(*blocks)
    assert [block.kind for block in book.blocks if title in book.text(block)] == ["heading"]


@pytest.mark.parametrize("opening", ["Old Father Thames\n", "And then she sang again\n\n"])
def test_a_poems_first_line_is_no_title(opening):
    assert paths(*poems(opening + STANZA)) == ["I", "II", "III", "IV", "V"]


def test_capitals_that_open_one_chapter_of_prose_are_no_title():
    blocks = [*under("I", "II"), "III", "NO ROAD THIS WAY", STANZA, PAGE, *under("IV")]
    assert paths(*blocks) == ["I", "II", "III", "IV"]


def test_a_heading_may_touch_its_text():
    blocks = [f"CHAPTER {number}\n{PAGE}" for number in ("I", "II")]
    assert paths(*blocks) == ["CHAPTER I", "CHAPTER II"]


def test_a_very_short_chapter_counts():
    assert len(paths("Chapter 1", PAGE, "Chapter 2", "It rained.", "Chapter 3", PAGE)) == 3


def test_sections_within_a_chapter_or_a_story_are_no_units():
    sections = under("1", "2", "3")
    assert paths("Chapter I", PAGE, "Chapter II", *sections, "Chapter III", PAGE)[1:] == [
        "Chapter II",
        "Chapter III",
    ]
    stories = [TITLES[0].upper(), *sections, *under(*map(str.upper, TITLES[1:]))]
    assert paths("CONTENTS", "\n".join(TITLES), *stories) == list(map(str.upper, TITLES))


def test_titles_that_only_their_layout_shows():
    assert paths(*under(*(f"\n\n\n{title}" for title in TITLES))) == TITLES


@pytest.mark.parametrize(
    "interruptions",
    [
        ["I", "1984", "MIX"],
        ["1. Eggs", "2. Flour", "3. Salt"],
        ["NO TRESPASSING", "KEEP OUT!", "Yours truly,"],
        ["Chapter three was the one that she liked best.", "Part one of the plan had failed."],
    ],
)
def test_an_undivided_story_gets_no_chapters(interruptions):
    assert paths(PAGE, PAGE, *interruptions, PAGE, PAGE) == []


@pytest.mark.parametrize("title", ["CONTENTS", "Table of Contents:", ""])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_contents_are_left_out(title, gap):
    entries = gap.join(f"Chapter {n}. {name} ..... {n}7" for n, name in enumerate(TITLES, 1))
    headings = [f"Chapter {n}. {name}" for n, name in enumerate(TITLES, 1)]
    assert paths(title, entries, *under(*headings)) == headings
    assert story_of(book_of(title, entries, *under(*headings))).text.startswith(headings[0] + "\n")


@pytest.mark.parametrize("title", ["PRELUDE", "Introduction", "PREFACE", "ILLUSTRATIONS", ""])
def test_story_before_the_first_chapter_is_kept(title):
    book = book_of(title, PARAGRAPH.replace("miller", "widow"), *under("CHAPTER I", "CHAPTER II"))
    assert "The widow went" in story_of(book).text
    assert len(find_units(book, heading_words("en"))) == 2


def test_a_title_page_and_a_preface_about_the_book_are_left_out():
    preface = (
        "The author hopes that readers of this second edition will find the book\n"
        "improved, and thanks the publishers for their patience with it."
    )
    front = ["THE MILL", "by", "A. Writer", "Copyright, 1901", "PREFACE", preface]
    story = story_of(book_of(*front, *under("CHAPTER I", "CHAPTER II"), "INDEX", "Weir, 3, 19"))
    assert story.text.startswith("CHAPTER I\n") and story.text.endswith("awake.")
    assert {part["kind"] for part in story.left_out} == {"front_matter", "back_matter"}


def test_a_users_headings_have_the_last_word():
    blocks = ["CHAPTER I", f"Day 1\n{PAGE}", "CHAPTER II", f"{PARAGRAPH}\n  Day 2\n{PAGE}"]
    assert paths(*blocks, headings=r"Day \d+$") == ["Day 1", "Day 2"]
    for pattern, cause in (("Week", "No line begins"), ("(", "not valid")):
        with pytest.raises(SentiArtError, match=cause):
            paths(*blocks, headings=pattern)


BLOCKS = [PARAGRAPH, "CONTENTS", "CHAPTER I", "Chapter 2", "II", "3.", "BOOK I", "PREFACE", "* * *"]
BLOCKS += [
    *TITLES,
    "by",
    "_",
    "Epilogue",
    "ACT I",
    "SCENE I",
    "NORA.\nYes.",
    "INDEX",
    "\n\n",
    "(1)",
]


@given(st.integers(0, 10**6))
def test_any_jumble_gives_whole_blocks_and_ordered_units(seed):
    rng = random.Random(seed)
    book = book_of(*rng.choices(BLOCKS, k=rng.randrange(25)))
    assert [
        word for block in book.blocks for word in book.text(block).split()
    ] == book.source.split()
    edges = [
        edge for unit in find_units(book, heading_words("en")) for edge in (unit.start, unit.end)
    ]
    assert edges == sorted(edges)


def test_a_chapters_own_prologue_is_no_chapter():
    blocks = [*under("CHAPTER I.", "CHAPTER II."), "CHAPTER III.", "The Weir", *under("PROLOGUE")]
    assert paths(*blocks) == ["CHAPTER I", "CHAPTER II", "CHAPTER III"]


def test_titles_with_rules_subtitles_and_half_titles():
    contents = "The Weir\nOde on the Opening of the\n  New Mill\nA Dedication\nHarvest Home"
    blocks = [
        *("CONTENTS", contents, "THE WEIR."),
        *under("THE WEIR.\n---<>---", "ODE ON THE OPENING OF THE\nNEW MILL."),
        *under("A DEDICATION.\n---<>---", "HARVEST HOME.\nAugust 9, 1861.\n---<>---"),
    ]
    assert paths(*blocks) == [
        "THE WEIR.",
        "ODE ON THE OPENING OF THE NEW MILL.",
        "A DEDICATION.",
        "HARVEST HOME.",
    ]


def test_the_title_under_a_part_is_that_of_its_first_story():
    first, second = TITLES, [f"{title} Again" for title in TITLES]
    blocks = ["PART I", *under(*map(str.upper, first)), "PART II", *under(*map(str.upper, second))]
    expected = [f"PART I / {t.upper()}" for t in first] + [f"PART II / {t.upper()}" for t in second]
    assert paths(*blocks) == expected


def test_stray_numbers_do_not_group_chapters():
    blocks = under("CHAPTER I", "CHAPTER II", "CHAPTER III", "CHAPTER IV")
    blocks += [*under("1. Never lend money.", "CHAPTER V", "2. Never borrow it.", "CHAPTER VI")]
    assert paths(*blocks) == [f"CHAPTER {n}" for n in ("I", "II", "III", "IV", "V", "VI")]


def test_found_headings_stay_unscored_under_a_users_own():
    book = book_of(*under("CHAPTER I", "Noon", "CHAPTER II", "Night"), headings="N\\w+$")
    headings = [book.text(block) for block in book.blocks if block.kind == "heading"]
    assert headings == ["CHAPTER I", "Noon", "CHAPTER II", "Night"]


def test_a_first_paragraph_that_ends_in_a_year_is_no_entry_of_the_contents():
    opening = f"{PARAGRAPH} That was in March, 1878."
    contents = [f"CHAPTER {n} The Weir--The Frost--The Thaw" for n in ("I", "II", "III")]
    blocks = ["CONTENTS", *contents, "CHAPTER I", opening, *under("CHAPTER II", "CHAPTER III")]
    assert opening in story_of(book_of(*blocks)).text
    assert paths(*blocks) == ["CHAPTER I", "CHAPTER II", "CHAPTER III"]


STANZA = (
    "The river runs beneath the mill,\nThe wheel goes round and round;\n"
    "And when the wheel is standing still,\nThere is no other sound."
)


def test_contents_in_two_columns_do_not_swallow_the_first_poems():
    titles = ["SPRING", "CITY WALLS", "THE WEIR", "INLAND", "ALMS", "THE THAW", "EBB", "RAIN"]
    rows = (f"  {one:20}{other}" for one, other in zip(titles[:4], titles[4:], strict=True))
    poems = [block for title in titles for block in (title, STANZA, STANZA)]
    assert paths("CONTENTS", "\n".join(rows), "SECOND APRIL", *poems) == titles


def test_a_misprinted_title_does_not_put_the_first_page_into_the_contents():
    titles = [*TITLES, *(f"{title} Again" for title in TITLES)]
    contents = [f"{number}    {title}" for number, title in enumerate(titles, 1)]
    talk = ['"Is the weir safe?"', "He did not know.", '"Harvest Home"']
    first = ["CHAPTER 1", "The Wcir", PARAGRAPH, *talk, PAGE]
    book = book_of("CONTENTS", *contents, *first, *under("CHAPTER 2", "CHAPTER 3"))
    assert "\n\n".join([PARAGRAPH, *talk]) in story_of(book).text


def test_contents_that_run_into_the_first_paragraph():
    paragraph = " ".join([" ".join(PARAGRAPH.split())] * 2)
    table = "\n".join(f"{n}. {title}  {9 * n}" for n, title in enumerate(TITLES, 1))
    blocks = [f"CONTENTS\n{table}\nCHAPTER I.\n{paragraph}", *under("CHAPTER II.", "CHAPTER III.")]
    assert story_of(book_of(*blocks)).text.startswith(f"CHAPTER I.\n{paragraph}")


def test_an_index_of_first_lines_is_not_story():
    index = "\n".join(f"The river runs beneath the mill      {page}" for page in range(7, 15))
    book = book_of(*under("BOOK I", "BOOK II"), "BOOK I", index, "BOOK II", index)
    assert "14" not in story_of(book).text
    assert len(find_units(book, heading_words("en"))) == 2


def test_stories_whose_sections_are_numbered_as_they_are():
    blocks = [*under("\n\nI. THE WEIR"), "\n\nII. THE AGENT"]
    blocks += under("I. HIS COAT", "II. HIS HAT", "III. HIS DOG", "\n\nIII. THE FROST")
    assert paths(*blocks) == ["I. THE WEIR", "II. THE AGENT", "III. THE FROST"]


def test_captions_that_are_sentences_go_with_their_list_and_a_prologue_stays():
    caption = "_Stood a long while looking at the water, which had risen in the night._"
    blocks = ["ILLUSTRATIONS", caption, caption, "PROLOGUE", STANZA]
    text = story_of(book_of(*blocks, *under("CHAPTER I", "CHAPTER II"))).text
    assert caption.strip("_") not in text and STANZA in text


@pytest.mark.parametrize(
    "apparatus",
    [
        "PAGE  LINE  ORIGINAL   CHANGED TO\n  10     6  terible    terrible",
        "[Updater's note: a terrible line is missing?]",
        "[Terrible drawing omitted.]",
        "* * * * *\n\nHis other terrible tales may be had wherever books are sold.",
    ],
)
def test_what_follows_the_last_page(apparatus):
    text = story_of(book_of(*under("CHAPTER I", "CHAPTER II"), apparatus)).text
    assert text.endswith(PARAGRAPH)


def test_an_epilogue_is_scored_but_is_no_numbered_chapter():
    book = book_of(*under("CHAPTER I", "CHAPTER II", "EPILOGUE"))
    _, last = find_units(book, heading_words("en"))
    assert book.source[last.end :] == f"EPILOGUE\n\n{PAGE}" and not story_of(book).left_out


def test_a_heading_that_fills_a_gap_is_taken_once():
    book = book_of("3. C", "II.", "1. A", "\n\nCHAPTER III")
    assert " ".join(map(book.text, book.blocks)).split() == book.source.split()

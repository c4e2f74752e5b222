import pytest

from ..samples import MILL, RAIN, joined, kept, left_out, wrapped_lines

LINES = wrapped_lines(80)
PAGES = ["\n".join(LINES[start : start + 10]) for start in range(0, 80, 10)]
BREAKS = {
    "tags": lambda n: f" [Pg {n}] ",
    "braces": lambda n: f" {{{n}}}\n",
    "bare numbers": lambda n: f"\n\n{n}\n\n",
    "numbers within the paragraph": lambda n: f"\n- {n} -\n",
    "heads with numbers": lambda n: f"\n\nTHE MILL {n}\n\n" if n % 2 else f"\n\n{n} ADA REED\n\n",
    "heads alone": lambda n: "\n\nTHE MILL\n\n",
    "numbers and heads": lambda n: f"\n\n{n}\n\nThe Mill\n\n",
    "form feeds": lambda n: f"\n\n{n}\n\fThe mill by the water\n\n",
    "form feeds alone": lambda n: "\n\f",
}


@pytest.mark.parametrize("page_break", BREAKS.values(), ids=BREAKS)
def test_a_sentence_runs_on_over_pages(page_break):
    text = "".join(page + page_break(n) for n, page in enumerate(PAGES[:-1], 11)) + PAGES[-1]
    story = kept(joined(MILL, RAIN, text))
    assert [p.split() for p in story.split("\n\n")] == [
        paragraph.split() for paragraph in (MILL, RAIN, " ".join(LINES))
    ]


@pytest.mark.parametrize("form_feed", ["", "\f"])
def test_numbered_sections_are_no_pages(form_feed):
    text = joined(*(f"{form_feed}{n}\n\n{MILL}\n\n{RAIN}" for n in range(1, 9)))
    assert left_out(text) == []


def test_line_numbers_leave_the_margin():
    lines = [f"The wheel goes round, the {n}th time round," for n in range(1, 17)]
    numbered = [f"{line}     {n}" if n % 5 == 0 else line for n, line in enumerate(lines, 1)]
    assert kept(joined(MILL, "\n".join(numbered), RAIN)) == joined(MILL, "\n".join(lines), RAIN)


def test_verse_numbers_stay():
    verses = "\n".join(f"{n}  And the wheel went round again." for n in range(1, 17))
    assert left_out(joined(MILL, verses, RAIN)) == []


@pytest.mark.parametrize("row", ["\n\n*   *   *\n\n", "\n* * * * *\n", "\n\n-----\n\n"])
def test_a_row_of_asterisks_is_a_break(row):
    assert kept(joined(RAIN, f"{MILL}{row}and so he slept.")) == joined(
        RAIN, MILL, "and so he slept."
    )


def test_pages_of_verse_are_known_by_their_length():
    page = "\n".join(["The wheel goes round and round again,"] * 30)
    assert kept("".join(f"{page}\n\n{n}\n\n" for n in range(1, 11))).split() == page.split() * 10

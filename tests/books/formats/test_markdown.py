import pytest


@pytest.mark.parametrize(
    ("line_end", "encoding"), [("\n", "utf-8"), ("\r", "cp1252"), ("\r\n", "utf-16")]
)
def test_front_matter_headings_and_footnotes(read, prose, line_end, encoding):
    text = (
        "---\ntitle: 'Tides: A Tale'\nauthor: [Ada Moor, Ben Moor]\n---\n\n"
        f"Ebb\n===\n\nShe was *not*[^1] [glad](x.html).\n\n[^1]: A gloss.\n\n# Flood {{#f}}\n\n"
        f"{prose}\n\n[^unused]: Another.\n\n[home]: x.html\n"
    )
    reading = read("a.md", text.replace("\n", line_end).encode(encoding))
    assert reading.kept == ["Ebb", "She was not glad.", "Flood", prose]
    assert reading.paths == [("Ebb",), ("Flood",)]
    notes = [text for kind, text in reading.left_out if kind == "note"]
    assert notes == ["[1]", "A gloss.", "Another.", "[home]: x.html"]
    assert (reading.book.title, reading.book.author) == ("Tides: A Tale", "Ada Moor; Ben Moor")


def test_story_between_two_rules_is_no_front_matter(read, prose):
    assert read("a.md", f"---\n{prose}\n\n---\n\n{prose}").kept == [prose, prose]


def test_chapters_without_markup_are_still_found(read, prose):
    text = "".join(f"**Chapter {n}**\n\n{prose}\n\n" for n in "123")
    assert read("a.markdown", text).paths == [(f"Chapter {n}",) for n in "123"]

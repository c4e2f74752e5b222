import pytest

FOUNTAIN = """Title: _Tides_
Author: Ada Moor

FADE IN:

INT. BOAT - NIGHT #1#

The lamp *swings*. [[Too dark?]]

ADA (V.O.)
(softly)
I am not
afraid.

/* BEN
Liar. */

CUT TO:

.EXT. QUAY - DAY

@BEN
Home.
"""
INDENTED = """
     FADE IN:

     INT. BOAT - NIGHT

     The lamp
     swings.
                         ADA (CONT'D)
                    (softly)
               I am not
               afraid.
                                                  2.

     EXT. QUAY - DAY

                         BEN

               Home.
"""
FINAL_DRAFT = "<FinalDraft><Content>{}</Content></FinalDraft>".format(
    "".join(
        f'<Paragraph Type="{type_name}"><Text>{text[:2]}</Text><Text>{text[2:]}</Text></Paragraph>'
        for type_name, text in [
            ("Transition", "FADE IN:"),
            ("Scene Heading", "INT. BOAT - NIGHT"),
            ("Action", "The lamp swings."),
            ("Character", "ADA (V.O.)"),
            ("Parenthetical", "(softly)"),
            ("Dialogue", "I am not afraid."),
            ("Scene Heading", "EXT. QUAY - DAY"),
            ("Character", "BEN"),
            ("Dialogue", "Home."),
        ]
    )
)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.fountain", FOUNTAIN),
        ("a.txt", FOUNTAIN.replace("\n", "\r")),
        ("a.txt", INDENTED),
        ("a.txt", INDENTED.replace("\n", "\r\n").encode("utf-16")),
        ("a.fdx", FINAL_DRAFT),
    ],
    ids=["fountain", "fountain as text", "indented", "saved by Windows", "final draft"],
)
def test_scenes_speakers_and_action(read, name, text):
    reading = read(name, text)
    assert [block for block in reading.blocks if block not in reading.left_out] == [
        ("heading", "INT. BOAT - NIGHT"),
        ("stage_direction", "The lamp swings."),
        ("speaker", "ADA"),
        ("stage_direction", "(softly)"),
        ("speech", "I am not afraid."),
        ("heading", "EXT. QUAY - DAY"),
        ("speaker", "BEN"),
        ("speech", "Home."),
    ]
    assert reading.paths == [("INT. BOAT - NIGHT",), ("EXT. QUAY - DAY",)]


def test_the_title_page_and_comments_are_recorded(read):
    reading = read("a.fountain", FOUNTAIN)
    assert (reading.book.title, reading.book.author) == ("Tides", "Ada Moor")
    notes = [text for kind, text in reading.left_out if kind == "note"]
    assert notes == ["[[Too dark?]]", "/* BEN Liar. */"]


def test_a_novel_that_quotes_a_script_is_prose(read, prose):
    assert not read("a.txt", INDENTED + f"\n{prose}\n" * 500).book.extracted

import random
import time

import pytest

from spacy_sentiart.books.builder import BookBuilder
from spacy_sentiart.books.drama.speeches import mark_plays
from spacy_sentiart.books.formats.plain import read_plain
from spacy_sentiart.books.model import Block, Kind
from spacy_sentiart.books.reading import read_book
from spacy_sentiart.books.verse import mark_verse

SPEECHES = [
    "Where is the ferry?",
    "It left before you woke.",
    "Then I shall swim.",
    "You will drown!",
    "Will you miss me?",
    "I have not made up my mind.",
    "Hand me the oar.",
    "Take it, and my coat too.",
]
STORY = "The river lay grey under the mist, and nobody on the quay had a word to say."


def dialogue(layout="{}. {}", names=("NORA", "GILBERT"), gap="\n\n"):
    return gap.join(layout.format(names[i % 2], text) for i, text in enumerate(SPEECHES))


def parts(text, lang="en"):
    book = read_plain(text.encode(), "play.txt")
    mark_plays(book, lang)
    return [(block.kind, book.text(block)) for block in book.blocks]


def of_kind(kind, text, lang="en"):
    return [part for found, part in parts(text, lang) if found == kind]


def amid(text, lang="en", **layout):
    """The parts of a text that stands in the middle of a play."""
    play = dialogue(**layout)
    return parts(f"{play}\n\n{text}\n\n{play}", lang)[16:-16]


@pytest.mark.parametrize("gap", ["\n\n", "\n"])
@pytest.mark.parametrize(
    ("layout", "names"),
    [
        ("{}. {}", ("NORA", "GILBERT")),
        ("{}: {}", ("NORA", "MRS. GRAY")),
        ("{}--{}", ("NORA", "FIRST CITIZEN")),
        ("{}. {}", ("LADY T", "REV. S")),
        ("{}. {}", ("Lady T", "Page")),
        ("{}.\n{}", ("Nor.", "1 Clown")),
        ("{}.\n{}", ("NORA", "ROS. and GUIL")),
        ("  {}. {}", ("Nor", "K. Hen")),
        ("_{}_. {}", ("Nora", "Gilbert")),
        ("_{}._ {}", ("Nora", "Duke of York")),
        ("**{}:** {}", ("Nora", "Gilbert")),
        ("{}\n{}", ("NORA", "GILBERT")),
        ("{}\t{}", ("NORA", "GILBERT")),
        ("{} {}", ("NORA", "GILBERT")),
        ("{}:\n{}", ("Nora", "A voice")),
        ("                    {}\n\n{}", ("NORA", "GILBERT")),
        ("{}\n\n{}", ("Nora", "Gilbert")),
        ("- {} -\n\n{}", ("Nora", "Gilbert")),
    ],
)
def test_layouts(layout, names, gap):
    names = [name.rstrip(".") for name in names]
    found = parts(dialogue(layout, names, gap))
    labels = [layout.format(name, "").strip() for name in names]
    assert found[::2] == [(Kind.SPEAKER, label) for label in labels * 4]
    assert found[1::2] == [(Kind.SPEECH, speech) for speech in SPEECHES]


@pytest.mark.parametrize(
    ("lang", "layout", "turn", "expected"),
    [
        ("en", "{}. {}", "NORA (laughing). No.", ["NORA", "(laughing).", "No."]),
        ("en", "{}. {}", "NORA. [_Aside._] No.", ["NORA.", "[_Aside._]", "No."]),
        ("en", "{}. {}", "NORA [rising] No.", ["NORA", "[rising]", "No."]),
        ("en", "{}. {}", "NORA -- [rising.] -- No.", ["NORA", "-- [rising.] --", "No."]),
        ("en", "{}. {}", "NORA -- [rising.] No.", ["NORA", "-- [rising.]", "No."]),
        ("en", "{}. {}", "NORA -- [rising.] --\nNo.", ["NORA", "-- [rising.] --", "No."]),
        ("en", "{}. {}", "NORA -- [rising.]\n-- No.", ["NORA", "-- [rising.]\n--", "No."]),
        ("en", "{}. {}", "MRS. GRAY—(rising)—No.", ["MRS. GRAY", "—(rising)—", "No."]),
        ("en", "{}. {}", "NORA - [rising] - No.", ["NORA", "- [rising] -", "No."]),
        ("en", "{}. {}", "NORA. [Rising.] -- No.", ["NORA.", "[Rising.] --", "No."]),
        ("en", "{}--{}", "NORA--[Rising.]--No.", ["NORA--", "[Rising.]--", "No."]),
        ("en", "{}. {}", "NORA. [Rising.] --or not.", ["NORA.", "[Rising.]", "--or not."]),
        ("en", "{}\n{}", "CRIES [off]\nNo.", ["CRIES", "[off]", "No."]),
        ("de", "{}:\n{}", "DER WIRT (leise):\nNein.", ["DER WIRT", "(leise):", "Nein."]),
        ("fr", "{}.\n{}", "NORA, à part.\nNon.", ["NORA", ", à part.", "Non."]),
        ("fr", "{}. — {}", "NORA, riant. — Non.", ["NORA", ", riant. —", "Non."]),
        ("nl", "{}. {}", "DE BODE (zacht). Nee.", ["DE BODE", "(zacht).", "Nee."]),
    ],
)
def test_a_direction_after_the_name(lang, layout, turn, expected):
    kinds = [Kind.SPEAKER, Kind.STAGE, Kind.SPEECH]
    assert amid(turn, lang, layout=layout) == list(zip(kinds, expected, strict=True))


def test_dashes_around_a_direction_in_every_turn():
    text = dialogue("{} -- [softly.] -- {}")
    assert of_kind(Kind.SPEAKER, text) == ["NORA", "GILBERT"] * 4
    assert of_kind(Kind.SPEECH, text) == SPEECHES


def test_dashes_within_a_speech_stay_speech():
    assert amid("NORA. I am--[She rises.]--Oh, so tired.")[1:] == [
        (Kind.SPEECH, "I am--"),
        (Kind.STAGE, "[She rises.]"),
        (Kind.SPEECH, "--Oh, so tired."),
    ]


@pytest.mark.parametrize(
    "direction",
    [
        "[Exit.",
        "[They sit down\nby the fire.]",
        "(The lamp goes out.)",
        "_The lamp goes out_.",
        "Enter a Pilot, with a rope.",
        "[Enter] NORA and a Pilot",
        "NORA goes to the window and opens it.",
        "The curtain falls.",
    ],
)
def test_directions_apart(direction):
    assert amid(direction) == [(Kind.STAGE, direction)]


@pytest.mark.parametrize(
    "speech",
    [
        "And the river was never so high.",
        "Enter my house, and be welcome.",
        "Wait, NORA. I am not done.",
        "Yes. That was the year of the flood.",
        "I saw [her] on the quay [12] at noon.",
        "It was (as I think) a _very_ old boat.",
        "_Row me home, my love_.",
    ],
)
def test_later_paragraphs_of_a_speech(speech):
    assert amid(speech) == [(Kind.SPEECH, speech)]


def test_directions_within_a_speech():
    assert amid("NORA. Go. [He goes.] At last!\n    [Exit.\nWait for me!\n  Enter a Pilot.") == [
        (Kind.SPEAKER, "NORA."),
        (Kind.SPEECH, "Go."),
        (Kind.STAGE, "[He goes.]"),
        (Kind.SPEECH, "At last!"),
        (Kind.STAGE, "[Exit."),
        (Kind.SPEECH, "Wait for me!"),
        (Kind.STAGE, "Enter a Pilot."),
    ]


def test_a_speech_that_looks_like_a_label():
    found = amid("Nora.\nGilbert.", layout="{}.\n{}", names=("Nora", "Gilbert"))
    assert found == [(Kind.SPEAKER, "Nora."), (Kind.SPEECH, "Gilbert.")]


def test_the_persons_of_a_scene_are_no_label():
    found = amid("SCÈNE II.\n\nNORA, GILBERT.", "fr", layout="{}.\n\n{}")
    assert found == [(Kind.PROSE, "SCÈNE II."), (Kind.STAGE, "NORA, GILBERT.")]


def test_what_surrounds_a_play_stays_prose():
    front = ["PREFACE", STORY, "CHARACTERS", "NORA. A widow.", "GILBERT. A pilot."]
    play = f"ACT I.\nSCENE I. A quay.\nFog.\n\nBOY. Boat ahoy!\n\n{dialogue()}\n\n[Exeunt.]"
    text = "\n\n".join([*front, play, "NOTES", STORY])
    assert of_kind(Kind.PROSE, text) == [*front, "ACT I.", "SCENE I. A quay.", "NOTES", STORY]
    assert of_kind(Kind.STAGE, text) == ["Fog.", "[Exeunt.]"]
    assert of_kind(Kind.SPEAKER, text) == ["BOY.", *["NORA.", "GILBERT."] * 4]


def test_a_play_in_a_novel_counts_for_its_stretch():
    novel = [STORY, '"Again?" he asked.', '"Again."', '"Well, then."', STORY]
    text = "\n\n".join([*novel, dialogue(), *novel, dialogue(), *novel])
    assert of_kind(Kind.PROSE, text) == novel * 3
    assert of_kind(Kind.SPEECH, text) == SPEECHES * 2


def test_a_narrator_between_the_speeches_of_a_novel():
    text = "\n\n".join([*[STORY] * 50, dialogue(), "The witness wept.", dialogue()])
    assert of_kind(Kind.PROSE, text)[-1] == "The witness wept."


def test_a_long_monologue_does_not_end_the_play():
    monologue = [STORY] * 60
    found = amid("\n\n".join(monologue))
    assert found == [(Kind.SPEECH, paragraph) for paragraph in monologue]


@pytest.mark.parametrize(
    "text",
    [
        dialogue(names=("Monday", "Tuesday")),
        dialogue(names=("3 May", "4 May")),
        dialogue(names=("Yes", "No")),
        dialogue("{}: {}", ("From", "Subject")),
        dialogue("{}. {}", ("Q", "A")),
        dialogue("{}:\n\n{}", ("The king said", "The queen said")),
        dialogue("{}:\n\n{}", ("DEAR ANNA", "DEAR TOM")),
        dialogue("- {}. {}", ("Nora", "Gilbert")),
        dialogue('"{}. {}"', ("Nora", "Gilbert")),
        dialogue("{}\n\n{}" + f"\n\n{STORY}" * 20),
        "\n\n".join(f"{word}. What you hold." for word in "OAR ROPE HELM MAST SAIL KEEL".split()),
        f"_Source_.--{STORY}\n\n_Remarks_.--{STORY}\n\n" * 6,
    ],
)
def test_what_is_no_play(text):
    assert {kind for kind, _ in parts(text)} == {Kind.PROSE}


def test_markup_keeps_its_kinds_and_its_insertions():
    builder = BookBuilder()
    builder.add(Kind.HEADING, "Act I")
    builder.add(Kind.PROSE, "A quay.")
    builder.add(Kind.SPEECH, "Marked up.")
    for paragraph in dialogue().split("\n\n"):
        builder.add(Kind.PROSE, paragraph.replace("swim.", "swim. [Note a]"))
    book = builder.build()
    start = book.source.index("[Note a]")
    book.insertions.append(Block(Kind.NOTE, start, start + 8))
    speeches = mark_plays(book, "en")
    assert [block.kind for block in book.blocks[:3]] == [Kind.HEADING, Kind.STAGE, Kind.SPEECH]
    assert len(speeches) == len(SPEECHES)
    assert book.text(speeches[2]) == "Then I shall swim. [Note a]"


def test_no_text_is_lost_from_a_jumble():
    pieces = [*dialogue().split("\n\n") * 3, "NORA", "NORA.", "[", "]", "(", "_", "ACT I", "Exit"]
    pieces += ["CAST", "* * *", "(so).", "NORA, low.", "And the tide,", "IV", "\x0c", "\xa0"]
    for seed in range(200):
        choose = random.Random(seed).choice
        text = "".join(choose(pieces) + choose(["\n", "\n\n", "\n\n", " "]) for _ in range(60))
        book = read_plain(text.encode(), "jumble.txt")
        mark_verse(book, mark_plays(book, "en"))
        texts = [book.text(block) for block in book.blocks]
        assert all(part and part == part.strip() for part in texts)
        assert "".join("".join(texts).split()) == "".join(text.split())


@pytest.mark.parametrize("piece", ["[", "(a", "_a ", "A ", "NORA. ", "A. B,\n", " ", "NORA.\n"])
def test_hostile_text_takes_linear_time(piece):
    text = f"{dialogue()}\n\n" * 100 + f"NORA. {piece * 30_000}\n\n{dialogue()}"
    book = read_plain(text.encode(), "hostile.txt")
    started = time.process_time()
    mark_verse(book, mark_plays(book, "en"))
    assert time.process_time() - started < 5


def test_othello(assets):
    book = read_book(assets / "novels" / "othello_1531.txt")
    labels = [book.text(block) for block in book.blocks if block.kind == Kind.SPEAKER]
    assert labels.count("IAGO.") == book.source.count("\nIAGO.\n")
    speeches = {book.text(b)[:24]: b.in_lines for b in book.blocks if b.kind == Kind.SPEECH}
    assert speeches["It is the cause, it is t"]
    assert not speeches["Reputation, reputation, "]


def test_a_novel_has_no_speakers(assets):
    book = read_book(assets / "novels" / "dracula_345.txt")
    assert not any(block.kind == Kind.SPEAKER for block in book.blocks)

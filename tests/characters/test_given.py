import random
import re

import numpy as np
import pytest

import spacy_sentiart
from scripts.datasets.books import novel
from spacy_sentiart import SentiArtError
from spacy_sentiart.characters import recording
from spacy_sentiart.characters.cast_file import format_cast, parse_cast
from spacy_sentiart.characters.found import found_cast
from spacy_sentiart.characters.records import stored_cast

SISTERS = """Ann{A} sat down, and she{A} sighed. Kate{K} laughed.

Miss Grey{A} rose. “I{A} am going,”{AT} she{A} said.

“You{A} may go,”{TA} said Tom{T}.

“So am I{K},”{KT} said Miss Grey{K}.

“I want my tea,” said the poor old man. An old man and Hope passed by, without hope.

“Wait,” said the brass kettle, and the kettle’s lid fell.
"""
CAST = "Ann: Ann; Miss Grey\nKate: Kate; Miss Grey\nTom: Tom\n"
ANN = ["Ann", "she", "Miss Grey", "I", "she", "You"]
KATE = ["Kate", "I", "Miss Grey"]
CHAPTER = """

The house was cold, and I{N} lit the fire.

“Are you{N} there?”{TN} said Tom{T}.

“I{N} am,”{NT} I{N} said.

“Good.”{TN}

“Come in.”{NT}

"""
TALE = f"CHAPTER I{CHAPTER}CHAPTER II{CHAPTER}"
PLAY = "ACT I\n\n" + "MARA.\nIs it you, Osric?\n\nOsr.\nIt is I, good Mara.\n\n" * 4


def references(doc):
    return {c.name: [span.text for span in c.references] for c in doc._.characters}


def speakers(doc):
    return [span.label_ for span in doc._.speeches]


def test_renaming_and_merging_relabel(told):
    doc = told(SISTERS, "The sisters: Ann; Miss Grey; Kate\nThomas: Tom")
    assert sorted(references(doc)["The sisters"]) == sorted(ANN + KATE)
    assert speakers(doc)[:3] == ["The sisters", "Thomas", "The sisters"]
    assert [c.gender for c in doc._.characters] == ["female", "male"]


def test_a_removed_line_is_nobodys_even_with_a_shared_alias(told):
    doc = told(SISTERS, "Catherine: Kate; Miss Grey\nTom")
    assert references(doc) == {"Catherine": KATE, "Tom": ["Tom"]}
    assert speakers(doc)[:3] == ["", "Tom", "Catherine"]


def test_pronouns_and_speeches_move_with_their_alias(told):
    doc = told(SISTERS, "Ann: Ann\nKate: Kate; Miss Grey\nTom")
    assert references(doc)["Ann"] == ANN[:2]
    assert references(doc)["Kate"] == ["Kate", *ANN[2:], *KATE[1:]]
    assert speakers(doc)[:3] == ["Kate", "Tom", "Kate"]
    assert doc._.speeches[1]._.addressee.name == "Kate"


def test_an_alias_can_move_to_a_new_person(told):
    doc = told(SISTERS, "Ann: Ann\nKate: Kate; Miss Grey\nTom\nEdith: Miss Grey")
    assert references(doc) == {"Ann": ANN[:2], "Edith": ANN[2:], "Kate": KATE, "Tom": ["Tom"]}
    assert doc._.speeches[0]._.speaker.gender == "female"


def test_a_shared_alias_goes_to_the_one_named_last(told):
    doc = told(SISTERS, "Ann: Ann; Miss Grey; the old man\nKate: Kate\nTom: Tom; the old man")
    assert speakers(doc)[:4] == ["Ann", "Tom", "Ann", "Ann"]
    doc = told(SISTERS, "Ann: Ann; the old man\nKate: Kate; Miss Grey\nTom: Tom; the old man")
    assert speakers(doc)[3] == "Tom"


def test_new_aliases_are_found_by_their_words(told, caplog):
    doc = told(SISTERS, CAST + "Grandpa: the old man; Grey\nHope\nPot: the kettle; brass kettle")
    assert references(doc) == {
        "Ann": ANN,
        "Kate": KATE,
        "Tom": ["Tom"],
        "Grandpa": ["I", "my", "the poor old man"],
        "Hope": ["Hope"],
        "Pot": ["brass kettle", "kettle"],
    }
    assert speakers(doc) == ["Ann", "Tom", "Kate", "Grandpa", "Pot"]
    assert caplog.messages == ["The text lacks these of the cast's aliases: Grey"]


def test_an_unnamed_narrator_can_be_named(told, caplog):
    found = references(told(TALE, narrators="NN"))
    doc = told(TALE, "Tom\nJo\n@narrator: Jo", "NN")
    assert references(doc) == {"Tom": found["Tom"], "Jo": found["the narrator"]}
    assert speakers(doc) == ["Tom", "Jo"] * 4 and not caplog.messages


@pytest.mark.parametrize(("name", "label"), [("Jo", "Jo"), ("nobody", "")])
def test_a_chapter_gets_another_narrator(told, name, label):
    cast = f"Tom\nJo\nthe narrator:\n@narrator 2: {name}\n@narrator: the narrator"
    doc = told(TALE, cast, "NN")
    assert speakers(doc) == ["Tom", "the narrator"] * 2 + ["Tom", label] * 2
    assert references(doc)["the narrator"] == ["I", "you", "I", "I"]
    assert references(doc)["Jo"] == (["I", "you", "I", "I"] if label else [])
    told_by = [(c.name, span.text[:10]) for c in doc._.characters for span in c.narration]
    assert (("Jo", "CHAPTER II") in told_by) == bool(label)
    assert ("the narrator", "CHAPTER I\n") in told_by


def test_a_narrator_whom_the_reader_missed(told):
    doc = told(TALE.replace("{N}", "").replace("{NT}", ""), "Tom\nJo\n@narrator 1: Jo")
    assert references(doc)["Jo"] == ["I"] * 3
    assert speakers(doc) == ["Tom", "Jo", "Tom", ""] + ["Tom", ""] * 2


def test_the_narrators_that_were_found_are_written(told):
    content = format_cast(found_cast(told(TALE, narrators="N-")), TALE)
    assert content.endswith("the narrator:\n\n@narrator 1: the narrator\n@narrator 2: nobody\n")
    with pytest.raises(SentiArtError, match="of 2 chapters, and the text now has 3"):
        told(f"{TALE}CHAPTER III{CHAPTER}", content, "N-")
    with pytest.raises(SentiArtError, match="chapter 3, and the text's chapters number 2"):
        told(TALE, "Tom\n@narrator 2-3: Tom")


def test_a_saved_component_keeps_its_narrators(tmp_path):
    (tmp_path / "cast.txt").write_text("Jo\n@narrator: Jo")
    nlp = spacy_sentiart.load()
    component = nlp.add_pipe("sentiart_characters", config={"cast": str(tmp_path / "cast.txt")})
    data = component.to_bytes()
    component.cast = None
    component.from_bytes(data)
    assert nlp("I wept.")[0]._.character.name == "Jo"


@pytest.fixture(scope="module", params=["tale", "play", "treasure_island_120", "frankenstein_84"])
def book(request):
    """A Doc that the bundled model has read, and a function that gives its record for a cast."""
    text = {"tale": re.sub(r"{\w+}", "", TALE + "\n".join([SISTERS] * 5)), "play": PLAY}.get(
        request.param
    )
    if text is None:
        request.getfixturevalue("assets")
        text = novel(request.param)[:120_000]
    nlp = spacy_sentiart.load()
    nlp.add_pipe("sentiart_characters")
    doc = nlp(text)

    def corrected(cast):
        return recording.make_record(doc, "default", parse_cast(format_cast(cast, ""), "cast.txt"))

    return doc, corrected


def test_an_unchanged_file_changes_nothing(book):
    doc, corrected = book
    found, again = stored_cast(doc), corrected(found_cast(doc))
    for field in found.__dataclass_fields__:
        np.testing.assert_equal(getattr(again, field), getattr(found, field), field)


def belongings(record, name):
    index = record.names.index(name)
    tables = (record.references, record.mentions, record.speeches, record.narration)
    rows = [table[table[:, 2] == index, :2].tolist() for table in tables]
    return rows, np.flatnonzero(record.addressees == index).tolist(), record.genders[index]


def correct_one(cast, rng):
    """A cast with one random correction, and the names of those whom that concerns."""
    people = {name: list(aliases) for name, aliases in cast.people.items()}
    name, other = rng.sample(list(people), 2)
    edit = rng.choice(["rename", "merge", "remove", "move", "split", "drop"])
    heir = {"rename": "Xq", "merge": other, "remove": None}.get(edit, name)
    concerned = {name, other} if edit in ("merge", "move") else {name}
    if heir != name:
        aliases = people.pop(name)
        if heir:
            people.setdefault(heir, []).extend(aliases)
    elif people[name]:
        alias = people[name].pop(rng.randrange(len(people[name])))
        # To take a shared alias from one line is to give it to the others.
        concerned |= {person for person, aliases in people.items() if alias in aliases}
        if edit != "drop":
            people.setdefault(other if edit == "move" else "Xq", []).append(alias)
    narrators = [(at, [heir if n == name else n for n in names]) for at, names in cast.narrators]
    return cast._replace(people=people, narrators=narrators), concerned


def test_correcting_one_person_disturbs_no_other(book):
    doc, corrected = book
    cast, found, rng = found_cast(doc), stored_cast(doc), random.Random(0)
    for _ in range(20):
        changed, concerned = correct_one(cast, rng)
        record = corrected(changed)
        for name in cast.people.keys() - concerned:
            assert belongings(record, name) == belongings(found, name), (name, changed)

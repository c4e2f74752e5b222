"""A reader that is told its answers, so that what is built on them is tested without the model."""

import re

import numpy as np
import pytest

import spacy_sentiart
from spacy_sentiart.characters import lists, recording
from spacy_sentiart.characters.member import CastMember, CastReading, Odds
from spacy_sentiart.characters.mentions import NAME, NOBODY
from spacy_sentiart.characters.naming import usual_spelling
from spacy_sentiart.characters.narrators import Narration
from spacy_sentiart.characters.scene import read_scene

ANSWER = re.compile(r"\{(\w)(\w?)\}")
PEOPLE = {
    "A": ("Ann", lists.FEMALE),
    "K": ("Kate", lists.FEMALE),
    "T": ("Tom", lists.MALE),
    "N": ("the narrator", lists.EITHER),
}


def told_reading(marked, narrators, stream, chapters):
    letters = [letter for letter in PEOPLE if f"{{{letter}" in marked]
    number = {letter: i for i, letter in enumerate(letters)}
    # An answer goes by how many characters other than white space stand before it.
    answers = {
        len("".join(ANSWER.sub("", marked[: match.start()]).split())): match.groups()
        for match in ANSWER.finditer(marked)
    }
    sizes = np.cumsum([len(stream.strings[kind]) for kind in stream.kind])

    def answered(records, part):
        found = (answers.get(size, "--")[part] for size in sizes[records["end"] - 1])
        return np.array([number.get(letter, NOBODY) for letter in found], np.int32)

    scene = read_scene(stream)
    referents, forms = answered(scene.mentions, 0), scene.mentions["form"]
    is_alias = (scene.mentions["kind"] == NAME) & (referents != NOBODY)
    cast = []
    for i, letter in enumerate(letters):
        named = is_alias & (referents == i)
        groups = [np.flatnonzero(named & (forms == form)) for form in dict.fromkeys(forms[named])]
        aliases = [usual_spelling(scene, group) for group in groups]
        cast.append(CastMember(PEOPLE[letter][0], aliases, PEOPLE[letter][1]))
    tellers = np.array([number.get(letter, NOBODY) for letter in narrators])
    narration = Narration(np.append(0, chapters[1 : len(tellers)]), tellers)
    speakers, addressees = (answered(scene.quotations, part) for part in (0, 1))
    answers = referents, is_alias, speakers, addressees
    return CastReading(scene, cast, *answers, narration, Odds.certain(scene))


@pytest.fixture
def told(monkeypatch, tmp_path):
    """Reads a text in which {A} follows a mention of Ann, and {AT} a speech of hers to Tom.

    `narrators` has a letter for each chapter, and `cast` is the content of a cast file.
    """

    def read(marked, cast=None, narrators="-"):
        monkeypatch.setattr(
            recording, "read_cast", lambda *text: told_reading(marked, narrators, *text)
        )
        nlp, path = spacy_sentiart.load(), tmp_path / "cast.txt"
        path.write_text(cast or "", "utf-8")
        nlp.add_pipe("sentiart_characters", config={"cast": cast and str(path)})
        return nlp(ANSWER.sub("", marked))

    return read

from types import SimpleNamespace

import numpy as np

from scripts.datasets.casts import AnnotatedBook, Person, Quotation, SpokenMention
from scripts.evaluate.people.novels import ListedPeople, alias_tally, outcomes
from scripts.evaluate.people.texts import Answers, PreparedText
from spacy_sentiart.characters.member import CastMember
from spacy_sentiart.characters.mentions import NOBODY
from spacy_sentiart.characters.narrators import Narration

NOVEL = AnnotatedBook(
    "tale",
    "",
    {
        "Ann": Person({"Ann", "Miss Grey"}, "major"),
        "Kate": Person({"Kate", "Miss Grey", "Kitty"}, "intermediate"),
        "Tom": Person({"Tom", "_narr"}, "major"),
    },
    [
        Quotation(11, "Ann", "explicit", ["Tom"]),
        Quotation(31, "Tom", "anaphoric", ["Ann", "Kate"]),
        Quotation(61, "Tom", "implicit", ["Ann"]),
    ],
    [
        SpokenMention(10, "You", ["Tom"]),
        SpokenMention(20, "her", ["Kitty"]),
        SpokenMention(30, "she", ["Ann"]),
        SpokenMention(40, "you", ["Ann", "Kate"]),
    ],
)
ALIASES = [["Ann", "Miss Grey"], ["Kate", "Miss Grey"], ["Kitty"], [], ["Bath"]]
READING = SimpleNamespace(
    scene=SimpleNamespace(
        mentions={"end": np.array([2, 3, 4])},
        quotations={"start": np.array([1, 3]), "end": np.array([3, 5])},
    ),
    cast=[CastMember("", aliases, 0) for aliases in ALIASES],
    referents=np.array([3, 0, NOBODY]),
    speakers=np.array([0, 3]),
    addressees=np.array([3, 0]),
    narration=Narration(np.array([0]), np.array([3])),
)


def test_what_is_missed_or_unanswered_is_wrong():
    starts = np.arange(0, 70, 10)
    answers = Answers(PreparedText(None, None, starts, starts + 3), READING)
    assert outcomes(NOVEL, answers) == {
        "Major and intermediate characters found": [True, True, True],
        "Characters found that it lists": [True, True, True, True, False],
        "Speakers of all quotations": [True, True, False],
        "Speakers of explicit quotations": [True],
        "Speakers of anaphoric quotations": [True],
        "Speakers of implicit quotations": [False],
        "Addressees, where there is one": [True, False],
        "He, she and you in quotations": [True, False, False],
        "He, she and you in quotations, where answered": [True, False],
    }


def test_a_shared_alias_is_merged_with_each_of_its_bearers():
    assert alias_tally(READING, ListedPeople(NOVEL)) == (2, 2, 4)

"""The word lists and the trait table of the characters component."""

import tomllib
from functools import cache
from typing import NamedTuple

import numpy as np

from ..affect.dimensions import TRAITS
from ..files.model_files import unpacked
from ..text.language import DATA, get_language

FOLDER = DATA / "en" / "characters"
FORMAT_VERSION = 1
MALE, FEMALE, EITHER = 1, -1, 0

_SETTINGS = tomllib.loads((FOLDER / "words.toml").read_text(encoding="utf-8"))
_CUES = get_language("en").cues


def _words(name: str) -> frozenset[str]:
    return frozenset(_SETTINGS[name].split())


EPITHETS, SAINTS, PARTICLES, CALENDAR = map(_words, ("epithets", "saints", "particles", "calendar"))
AGES: dict[str, int] = _SETTINGS["ages"]
RENAMINGS, COORDINATORS, INVOKED = map(_words, ("renamings", "coordinators", "invoked"))
ANIMALS, THINGS = _words("animals"), _words("things")
CONTINUING_VERBS, REPLYING_VERBS = _words("continuing_verbs"), _words("replying_verbs")
CONTINUING_WORDS, REPLYING_WORDS = _words("continuing_words"), _words("replying_words")
REFLEXIVE_MARK = _SETTINGS["reflexive_mark"]
# For each noun, the first of its line.
SYNONYMS = {
    noun: line.split()[0] for line in _SETTINGS["synonyms"].splitlines() for noun in line.split()
}
DEFINITE, INDEFINITE, INTENSIFIERS = map(_words, ("definite", "indefinite", "intensifiers"))
PREPOSITIONS, PLACE_WORDS, COPULAS = map(_words, ("prepositions", "place_words", "copulas"))
ENDEARMENTS, INTRODUCTIONS, DOCUMENTS = map(_words, ("endearments", "introductions", "documents"))
TITLE_LINK, POSSESSIVE_MARK = _SETTINGS["title_link"], _SETTINGS["possessive_mark"]
RECIPIENT_MARK, UNNAMED_NARRATOR = _SETTINGS["recipient_mark"], _SETTINGS["unnamed_narrator"]
VERB_ENDING, ADVERB_ENDING = _SETTINGS["verb_ending"], _SETTINGS["adverb_ending"]
VERB_PARTICLES, BEFORE_VERBS = _words("verb_particles"), _words("before_verbs")
PARTICIPLE_ENDING = _SETTINGS["participle_ending"]
ARTICLE = _SETTINGS["definite"].split()[0]
SPEECH_VERBS = _words("more_speech_verbs") | set(_CUES["speech_verb"])
VERBS = _words("irregular_verbs") | set(_CUES["person_verb"])
NAME_LINKS, PLURAL_ENDING = PARTICLES | {TITLE_LINK}, _SETTINGS["plural_ending"]
_NICKNAME_LINES = [line.split() for line in _SETTINGS["nicknames"].splitlines()]
# For each first name, the numbers of the lines that hold it.
NICKNAMES = {
    name: {number for number, names in enumerate(_NICKNAME_LINES) if name in names}
    for line in _NICKNAME_LINES
    for name in line
}
FULL_NAMES = dict.fromkeys(_words("male_names"), MALE) | dict.fromkeys(
    _words("female_names"), FEMALE
)
# A short form has the gender of the names that it stands for, if they agree.
FIRST_NAMES = {
    name: int(np.sign(sum(FULL_NAMES.get(full, 0) for i in lines for full in _NICKNAME_LINES[i])))
    for name, lines in NICKNAMES.items()
} | FULL_NAMES
NAME_ENDINGS, GROUP_WORDS = _SETTINGS["name_endings"], _words("group_words")
# For each pronoun, its words as a subject, an object, a possessive and a reflexive.
PRONOUNS = {name: [set(w.split()) for w in cases] for name, cases in _SETTINGS["pronouns"].items()}
OWNERS = {word for cases in PRONOUNS.values() for word in cases[2]}
# For each trait, its high and its low pole.
POLES = {t: tuple(_SETTINGS["poles"][t][end].split() for end in ("high", "low")) for t in TRAITS}


class Title(NamedTuple):
    """What a title says of its bearer."""

    full: str
    """The title that it stands for: "dr" gives "doctor"."""
    kind: str
    gender: int


def _title_gender(kind: str) -> int:
    if kind == "other":
        return EITHER
    return FEMALE if kind.endswith(("female", "married")) else MALE


TITLE_KINDS = tuple(_SETTINGS["titles"])
TITLES = {
    entry.partition("=")[0]: Title(entry.rpartition("=")[2], kind, _title_gender(kind))
    for kind, entries in _SETTINGS["titles"].items()
    for entry in entries.split()
}


class Noun(NamedTuple):
    """What a noun says of the person whom it describes."""

    kind: str
    gender: int


NOUN_KINDS = tuple(_SETTINGS["nouns"])
OTHER_NOUN = Noun("other", EITHER)
NOUNS = dict.fromkeys((FOLDER / "nouns.txt").read_text(encoding="utf-8").split(), OTHER_NOUN) | {
    word: Noun(kind, gender)
    for kind, by_gender in _SETTINGS["nouns"].items()
    for words, gender in zip(by_gender, (MALE, FEMALE, EITHER), strict=True)
    for word in words.split()
}


class TraitTable(NamedTuple):
    """What words say about the five traits."""

    rows: dict[str, int]
    """Row 0 stands for an unknown word."""
    values: np.ndarray
    """A row per word, and a column for each of TRAITS."""


@cache
def trait_table() -> TraitTable:
    """Read the bundled table, once."""
    data = (FOLDER / "traits.npz").read_bytes()
    with unpacked(data, FORMAT_VERSION, "The trait table") as (_, arrays):
        words = arrays["words"].tobytes().decode().split("\n")
        return TraitTable(
            {word: row for row, word in enumerate(words)}, arrays["values"] / np.float32(100)
        )

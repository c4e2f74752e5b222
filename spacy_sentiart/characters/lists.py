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
MALE, FEMALE, EITHER = "male", "female", ""

_SETTINGS = tomllib.loads((FOLDER / "words.toml").read_text(encoding="utf-8"))
_CUES = get_language("en").cues


def _words(name: str) -> frozenset[str]:
    return frozenset(_SETTINGS[name].split())


MARRIED = _words("married_titles")
TITLES = {
    **dict.fromkeys(_words("male_titles"), MALE),
    **dict.fromkeys(MARRIED | _words("unmarried_titles"), FEMALE),
    **dict.fromkeys(_words("other_titles"), EITHER),
}
EPITHETS, PARTICLES, NOT_CHARACTERS = map(_words, ("epithets", "particles", "not_characters"))
VAGUE_NOUNS, PLACE_WORDS, COPULAS = map(_words, ("vague_nouns", "place_words", "copulas"))
SPEECH_VERBS = _words("more_speech_verbs") | set(_CUES["speech_verb"])
PERSON_VERBS = frozenset(_CUES["person_verb"])
NICKNAMES = [line.split() for line in _SETTINGS["nicknames"].split("\n") if line]
SUBJECT_PRONOUNS = {"he": MALE, "she": FEMALE}
PRONOUNS = {**SUBJECT_PRONOUNS, "his": MALE, "himself": MALE, "her": FEMALE, "herself": FEMALE}
# For each trait, its high and its low pole.
POLES = {t: tuple(_SETTINGS["poles"][t][end].split() for end in ("high", "low")) for t in TRAITS}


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

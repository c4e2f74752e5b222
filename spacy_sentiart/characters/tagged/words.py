"""A language's words for reading tags and labels."""

from dataclasses import dataclass
from functools import cache

from ...text.language import get_language
from ...text.spelling import fold
from ..lists import FEMALE, MALE


@dataclass(frozen=True)
class CastWords:
    """The lists of a language's cast.toml, with some of its other files'. All are folded."""

    articles: frozenset[str]
    clitics: frozenset[str]
    fillers: frozenset[str]
    adverb_ending: str
    vague: frozenset[str]
    familiar_titles: frozenset[str]
    unmarried_titles: frozenset[str]
    kin_titles: frozenset[str]
    saints: frozenset[str]
    titles: dict[str, str]
    """For each title, the one that it is short for, or itself."""
    genders: dict[str, int]
    particles: frozenset[str]
    conjunctions: frozenset[str]
    openers: frozenset[str]
    """The words that begin a label and are no name: "Erster Bürger"."""
    capitalised_nouns: bool


@cache
def cast_words(lang: str) -> CastWords:
    """Read a language's lists, once."""
    language = get_language(lang)
    settings = language.settings("drama") | language.settings("cast")

    def listed(name: str) -> frozenset[str]:
        return frozenset(word.rstrip(".") for word in fold(settings[name]).split())

    titles, genders = {title: title for title in language.cues["title"]}, {}
    for name, gender in (("male_titles", MALE), ("female_titles", FEMALE)):
        for entry in listed(name):
            title = titles[entry.partition("=")[0]] = entry.rpartition("=")[2]
            genders[title] = gender
    return CastWords(
        articles=listed("articles"),
        clitics=listed("clitics"),
        fillers=listed("fillers"),
        adverb_ending=settings["adverb_ending"],
        vague=listed("vague"),
        familiar_titles=listed("familiar_titles"),
        unmarried_titles=listed("unmarried_titles"),
        kin_titles=listed("kin_titles"),
        saints=listed("saints"),
        titles=titles,
        genders=genders,
        particles=listed("particles"),
        conjunctions=listed("conjunctions"),
        openers=listed("openers"),
        capitalised_nouns=language.spelling.capitalised_nouns,
    )

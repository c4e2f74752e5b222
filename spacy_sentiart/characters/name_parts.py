"""Taking a name or a description apart, into its title, its names and its noun."""

from collections.abc import Container
from itertools import pairwise
from typing import NamedTuple

from . import lists
from .names import Key

WIFE_OF = "wife of "


class Parts(NamedTuple):
    """A key in its parts: ("dr", "j", "grey") has the title "doctor" and the names ("grey",)."""

    title: lists.Title | None
    names: Key
    noun: lists.Noun | None
    """If the form is no more than a noun for a person."""
    head: str
    """Its title or its noun, if it has either, or a synonym that stands for that."""


def _names_in(key: Key, hyphenated: Container[tuple[str, str]]) -> Key:
    names: list[str] = []
    for before, word in pairwise(("", *key)):
        if before in lists.SAINTS:
            names.append(f"{min(lists.SAINTS)} {word}")
        elif names and (before, word) in hyphenated:
            names[-1] += f"-{word}"
        elif word not in lists.TITLES and word not in lists.NAME_LINKS and len(word) > 1:
            names.append(word)
    # "Mr. King"
    return key[-1:] if not names and len(key) > 1 and {*key} <= lists.TITLES.keys() else (*names,)


def parts_of(key: Key, hyphenated: Container[tuple[str, str]]) -> Parts:
    """Take a key apart. Two words that the book has `hyphenated` are one name."""
    words = (word for word in key[:-1] or key if word not in lists.SAINTS)
    title = next((lists.TITLES[word] for word in words if word in lists.TITLES), None)
    bare = key[-1] if len(key) == 1 or (len(key) == 2 and key[0] in lists.AGES) else ""
    noun, names = lists.NOUNS.get(bare), _names_in(key, hyphenated)
    is_wife = title is not None and title.kind == "married" and len(names) > 1
    if is_wife and lists.FIRST_NAMES.get(names[0]) != lists.FEMALE:
        # "Mrs. John Grey" is not called John.
        names = (WIFE_OF + names[0], *names[1:])
    head = title.full if title else bare if noun else ""
    return Parts(title, names, noun, lists.SYNONYMS.get(head, head))

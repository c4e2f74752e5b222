"""The cast, its aliases, speakers and spoken pronouns, against PDNC.

A character stands for the listed people who have its commonest listed alias, and an unnamed
narrator for PDNC's narrator. An answer is right if its character stands for the annotated person.
A quotation or a pronoun that was not found, or has no answer, counts as wrong.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations
from pathlib import Path

import numpy as np
from spacy.language import Language

from spacy_sentiart.books.reading import read_book
from spacy_sentiart.characters.aliases import alias_key
from spacy_sentiart.characters.member import CastReading
from spacy_sentiart.characters.mentions import NOBODY
from spacy_sentiart.characters.names import Key
from spacy_sentiart.errors import SentiArtError

from ...datasets.casts import NARRATOR_ALIAS, AnnotatedBook
from ...datasets.litbank import HE, SECOND_PERSON, SHE
from ..results import Row
from ..statistics import bootstrap, pooled_f1, share, tally
from .texts import Answers, PreparedText, is_unnamed_narrator, prepare

KINDS_OF_QUOTATION = ("explicit", "anaphoric", "implicit")
PRONOUNS = HE | SHE | SECOND_PERSON


class ListedPeople:
    """The people whom a book's annotators list, by their main names."""

    def __init__(self, book: AnnotatedBook) -> None:
        self._people = book.people
        self.by_alias: dict[Key, set[str]] = {}
        for name, person in book.people.items():
            for alias in person.aliases:
                self.by_alias.setdefault(alias_key(alias), set()).add(name)

    def called(self, name: str) -> set[str]:
        """Those whom an annotation means. PDNC names some speakers by an alias."""
        return {name} if name in self._people else self.by_alias.get(alias_key(name), set())

    def identify(self, aliases: Iterable[str]) -> set[str]:
        """Those who have the first of these aliases that is listed."""
        listed = (self.by_alias[key] for key in map(alias_key, aliases) if key in self.by_alias)
        return next(listed, set())


def prepare_novel(nlp: Language, novel: AnnotatedBook) -> PreparedText:
    """Read a novel as a user's text file is read."""
    book = read_book(Path(f"{novel.name}.txt"), novel.text.encode())
    if book.source != novel.text:
        raise SentiArtError(f"Reading {novel.name} moves the offsets of its annotations.")
    return prepare(nlp, book, novel.name)


def _identities(reading: CastReading, listed: ListedPeople) -> list[set[str]]:
    return [
        listed.identify([NARRATOR_ALIAS] if is_unnamed_narrator(reading, i) else member.aliases)
        for i, member in enumerate(reading.cast)
    ]


def alias_tally(reading: CastReading, listed: ListedPeople) -> tuple[int, int, int]:
    """Over the pairs of listed aliases that the cast holds: is each pair one person?

    A pair is merged if some character has both, and is one person if some listed person has.
    """
    bearers, people = defaultdict(set), listed.by_alias
    for character, member in enumerate(reading.cast):
        for key in people.keys() & map(alias_key, member.aliases):
            bearers[key].add(character)
    pairs = list(combinations(bearers, 2))
    merged = np.array([bool(bearers[a] & bearers[b]) for a, b in pairs], bool)
    same_person = np.array([bool(people[a] & people[b]) for a, b in pairs], bool)
    return tally(merged, same_person)


def outcomes(novel: AnnotatedBook, answers: Answers) -> dict[str, list[bool]]:
    """By task: whether each of a novel's items is right."""
    listed = ListedPeople(novel)
    identities = _identities(answers.reading, listed)
    found = set().union(*identities)

    def is_right(character: int, name: str) -> bool:
        return character != NOBODY and not identities[character].isdisjoint(listed.called(name))

    def is_one_person(names: list[str]) -> bool:
        return len(names) == 1 and bool(listed.called(names[0]))

    speakers, addressees = [], []
    for quotation in novel.quotations:
        speaker, addressee = answers.voices(quotation.start)
        speakers.append((quotation.kind, is_right(speaker, quotation.speaker)))
        if is_one_person(quotation.addressees):
            addressees.append(is_right(addressee, quotation.addressees[0]))
    pronouns = [
        (answers.referents.get(start + len(text), NOBODY), people[0])
        for start, text, people in novel.mentions
        if text.lower() in PRONOUNS and is_one_person(people)
    ]
    return {
        "Major and intermediate characters found": [
            name in found for name, person in novel.people.items() if person.role != "minor"
        ],
        "Characters found that it lists": [bool(names) for names in identities],
        "Speakers of all quotations": [hit for _, hit in speakers],
        **{
            f"Speakers of {wanted} quotations": [hit for kind, hit in speakers if kind == wanted]
            for wanted in KINDS_OF_QUOTATION
        },
        "Addressees, where there is one": addressees,
        "He, she and you in quotations": [is_right(*pair) for pair in pronouns],
        "He, she and you in quotations, where answered": [
            is_right(character, name) for character, name in pronouns if character != NOBODY
        ],
    }


def pdnc_rows(novels: Iterable[tuple[AnnotatedBook, Answers]]) -> Iterator[Row]:
    """Each figure pools the items of all the novels."""
    counts, alias_tallies = defaultdict(list), []
    for novel, answers in novels:
        for task, hits in outcomes(novel, answers).items():
            counts[task].append((sum(hits), len(hits)))
        alias_tallies.append(alias_tally(answers.reading, ListedPeople(novel)))
    for task, per_book in counts.items():
        yield Row(task, {"default": bootstrap(share, *np.transpose(per_book))})
    yield Row("Pairs of aliases merged: F1", {"default": bootstrap(pooled_f1, alias_tallies)})

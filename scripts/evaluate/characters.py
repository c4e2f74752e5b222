"""The cast, its aliases and speakers against PDNC; profiles against roles and labels."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict
from spacy.tokens import Doc

from spacy_sentiart.characters.character import Character
from spacy_sentiart.characters.given import alias_key
from spacy_sentiart.characters.mentions import Key
from spacy_sentiart.characters.records import stored_cast
from spacy_sentiart.pipeline.characters import METHODS

from ..build.good_and_bad import characters_pipeline, classifier, labelled_characters
from ..datasets.assets import ensure_assets
from ..datasets.casts import AnnotatedBook, pdnc, sherlock_stories
from .results import Estimate, Row, Table
from .statistics import bootstrap, macro_f1, pooled_f1, share, tally


def _people_by_alias(book: AnnotatedBook) -> dict[Key, set[str]]:
    people = defaultdict(set)
    for name, person in book.people.items():
        for alias in person.aliases:
            people[alias_key(alias)].add(name)
    return dict(people)


def _identities(cast: Sequence[Character], book: AnnotatedBook) -> list[set[str]]:
    """For each character found, the listed people who have its commonest listed alias."""
    people = _people_by_alias(book)
    identities = []
    for character in cast:
        listed = [people[key] for key in map(alias_key, character.aliases) if key in people]
        identities.append(listed[0] if listed else set())
    return identities


def _alias_tally(cast: Sequence[Character], book: AnnotatedBook) -> tuple[int, int, int]:
    """Over the pairs of listed aliases that the cast holds: is each pair one person?"""
    people = _people_by_alias(book)
    found = {key: c.index for c in cast for key in map(alias_key, c.aliases) if key in people}
    pairs = list(combinations(found, 2))
    merged = np.array([found[a] == found[b] for a, b in pairs])
    same_person = np.array([bool(people[a] & people[b]) for a, b in pairs])
    return tally(merged, same_person)


def _speaker_hits(doc: Doc, book: AnnotatedBook, identities: list[set[str]]) -> list[bool]:
    """For each of the book's quotations, whether it was found and given to the right speaker."""
    starts, ends, speakers = stored_cast(doc).speeches.T
    people = _people_by_alias(book)
    hits = []
    for quotation in book.quotations:
        true = {quotation.speaker}
        if quotation.speaker not in book.people:
            # PDNC names some speakers by an alias.
            true = people.get(alias_key(quotation.speaker), set())
        speech = starts.searchsorted(quotation.start, "right") - 1
        attributed = speech >= 0 and quotation.start < ends[speech] and speakers[speech] >= 0
        hits.append(attributed and bool(true & identities[speakers[speech]]))
    return hits


def _pdnc_rows() -> Iterator[Row]:
    """Intervals resample whole novels."""
    nlp = characters_pipeline("default")
    counts, alias_tallies = defaultdict(list), []
    for book in pdnc():
        doc = nlp(book.text)
        identities = _identities(doc._.characters, book)
        found = set().union(*identities)
        speakers = _speaker_hits(doc, book, identities)
        outcomes = {
            "Major and intermediate characters found": [
                name in found for name, person in book.people.items() if person.role != "minor"
            ],
            "Characters found that it lists": [bool(names) for names in identities],
            "Speakers of explicit quotations": [
                hit for hit, q in zip(speakers, book.quotations, strict=True) if q.explicit
            ],
            "Speakers of all quotations": speakers,
        }
        for task, hits in outcomes.items():
            counts[task].append((sum(hits), len(hits)))
        alias_tallies.append(_alias_tally(doc._.characters, book))
    for task, per_book in counts.items():
        yield Row(task, {"default": bootstrap(share, *np.transpose(per_book))})
    yield Row("Pairs of aliases merged: F1", {"default": bootstrap(pooled_f1, alias_tallies)})


def _good_and_bad_rows() -> Iterator[Row]:
    scores, counts = {}, {}
    for method in METHODS:
        features, is_good, books = labelled_characters(method)
        predicted = cross_val_predict(
            classifier(), features, is_good, groups=books, cv=LeaveOneGroupOut()
        )
        scores[method] = bootstrap(macro_f1, predicted, is_good)
        counts[method] = Estimate(len(is_good))
    yield Row("Good against bad: macro-F1", scores)
    yield Row("Labelled characters with a profile", counts)


def _perpetrator_rows() -> Iterator[Row]:
    """Over pairs of a perpetrator and another character of the same story."""
    nlp = characters_pipeline("default")
    stories, counts = list(sherlock_stories()), []
    for story in stories:
        doc = nlp(story.text)
        cast = doc._.characters
        perpetrators, others = [], []
        for character, names in zip(cast, _identities(cast, story), strict=True):
            if not names or not character.profile:
                continue
            if any(story.people[name].role.startswith("perpetrator") for name in names):
                perpetrators.append(character.profile["agreeableness"])
            else:
                others.append(character.profile["agreeableness"])
        if pairs := [perpetrator < other for perpetrator in perpetrators for other in others]:
            counts.append((sum(pairs), len(pairs)))
    auc = bootstrap(share, *np.transpose(counts))
    yield Row("Holmes stories: the perpetrator is less agreeable, AUC", {"default": auc})
    yield Row("Holmes stories with such a pair", {"default": Estimate(len(counts), len(stories))})


def tables() -> Iterator[Table]:
    """Finding the characters, and profiling them."""
    ensure_assets(["pdnc/", "sherlock/", "novels/"])
    yield Table("PDNC", _pdnc_rows())
    yield Table("Profiles", [*_good_and_bad_rows(), *_perpetrator_rows()])

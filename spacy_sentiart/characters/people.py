"""A book's people before it is read in order, and that reading.

Every form that may mean somebody belongs to a person, if only to one of its own: "the waiter" is a
person, whom a pronoun can mean, though never one of the cast.
"""

from typing import NamedTuple

import numpy as np

from .discourse.choosing import Desk, make_desk
from .discourse.habits import VOTE_SLOTS, count_habits
from .discourse.reader import read_book
from .discourse.state import ANSWER, FOCUS, FORM, LONG_AGO, PERSON, Book
from .forms import Forms
from .identity import Identities, find_identities
from .mentions import FIRST_PERSON, NAME, NOBODY
from .narrators import Narration, find_narration, narrators_other_name
from .ranker import PeopleModel, Ranker
from .scene import Scene
from .verdicts import CHARACTER, NO_PERSON, Verdicts, judge_forms

MIN_PERSON = 0.12
READINGS = 2


class People(NamedTuple):
    """People go by number, the most named first."""

    forms: Forms
    verdicts: Verdicts
    form_records: np.ndarray
    records: np.ndarray
    """A PERSON for each."""
    narration: Narration
    unnamed_narrator: int

    @property
    def of_form(self) -> np.ndarray:
        """Each form's own person."""
        return self.form_records["options"][:, 0]


def _commonest(person: np.ndarray, ids: np.ndarray, weights: np.ndarray, count: int) -> np.ndarray:
    """Per person: the id, other than 0, of the weightiest form that has one."""
    found, order = np.zeros(count, np.int32), np.argsort(weights, kind="stable")
    order = order[ids[order] > 0]
    found[person[order]] = ids[order]
    return found


def _person_records(forms: Forms, verdicts: Verdicts, person: np.ndarray, count: int) -> np.ndarray:
    records = np.zeros(count, PERSON)
    weights = forms.count + 1e-3
    totals = np.bincount(person, weights, count) + 1e-6

    def mean(values: np.ndarray) -> np.ndarray:
        return np.bincount(person, weights * values, count) / totals

    records["gender"], records["named"] = mean(verdicts.gender), mean(forms.is_name) > 0
    records["age"], records["character"] = mean(forms.age), mean(verdicts.classes[:, CHARACTER])
    records["person"] = 1 - mean(verdicts.classes[:, NO_PERSON])
    tags = np.bincount(person, forms.uses["tags"], count)
    records["fame"], records["talk"] = (
        np.sqrt(totals / totals.max()),
        np.sqrt(tags / max(tags.max(), 1)),
    )
    for kind in ("married", "unmarried"):
        records[kind] = np.sqrt(mean(forms.is_titled(kind)))
    has_surname = forms.name_places[1]
    records["surname"] = _commonest(person, forms.words["last"] * has_surname, weights, count)
    records["title"] = _commonest(person, forms.words["head"], weights, count)
    return records


def _form_records(forms: Forms, verdicts: Verdicts, identities: Identities) -> np.ndarray:
    records = np.zeros(len(forms), FORM)
    records["options"], records["odds"] = identities
    records["gender"], records["frequency"] = verdicts.gender, np.log1p(forms.count) / 4
    records["head"], records["noun_kind"] = forms.words["head"], forms.noun_kinds
    records["has_name"], records["age"] = forms.sizes > 0, forms.age
    records["is_ignored"] = verdicts.classes[:, NO_PERSON] > 1 - MIN_PERSON
    records["is_fixed"] = records["has_name"] & (identities.options[:, 1] == NOBODY)
    return records


def find_people(scene: Scene, chapters: np.ndarray, model: PeopleModel) -> People:
    """Judge the forms, join them, and find the narrators. `chapters` has their first tokens."""
    forms = Forms(scene)
    verdicts = judge_forms(forms, model)
    identities = find_identities(forms, verdicts, model)
    own = identities.options[:, 0]
    if pair := narrators_other_name(forms, verdicts, own, model):
        identities.options[identities.options == pair[1]] = pair[0]
    narration = find_narration(forms, verdicts, own, chapters, model)
    # So far a person went by a form, and the unnamed narrator came after the last.
    fame = np.bincount(own, forms.count * verdicts.classes[:, CHARACTER], len(forms) + 1)
    order = np.argsort(-fame, kind="stable")
    number = np.append(np.argsort(order), NOBODY)
    identities = identities._replace(options=number[identities.options])
    records = _person_records(forms, verdicts, identities.options[:, 0], len(order))
    unnamed = int(number[len(forms)])
    records[["character", "person"]][unnamed] = 1
    narration = narration._replace(narrators=number[narration.narrators])
    return People(
        forms, verdicts, _form_records(forms, verdicts, identities), records, narration, unnamed
    )


def _unread_book(people: People) -> Book:
    """A Book whose only answers are those that names and the narrator give."""
    mentions, quotations = people.forms.scene.mentions, people.forms.scene.quotations
    forms, form = people.form_records, mentions["form"]
    narrators = people.narration.at(np.append(mentions["start"], len(people.forms.scene.stream)))
    is_name = (mentions["kind"] == NAME) & ~forms["is_ignored"][form] & ~mentions["in_heading"]
    is_narrator = (mentions["kind"] == FIRST_PERSON) & (mentions["quotation"] == NOBODY)
    referents = np.zeros(len(mentions) + 1, ANSWER)
    person = np.where(is_name, people.of_form[form], np.where(is_narrator, narrators[:-1], NOBODY))
    referents["person"] = np.append(person, NOBODY)
    referents["odds"] = referents["person"] != NOBODY
    speakers = referents[quotations["tag"]]
    addressees = referents[np.full(len(quotations), NOBODY)]
    names = np.flatnonzero(is_name)
    names = names[np.argsort(person[names], kind="stable")]
    next_names = np.full(len(mentions), NOBODY, np.int32)
    next_names[names[:-1]] = np.where(np.diff(person[names]) == 0, names[1:], NOBODY)
    records = people.records.copy()
    for field in ("last", "last_subject", "last_name", "last_described", "next_name"):
        records[field] = NOBODY
    records["next_name"][person[names[::-1]]], records["last_turn"] = names[::-1], LONG_AGO
    votes, focus = np.zeros(VOTE_SLOTS, np.float32), np.zeros(1, FOCUS)
    for field in FOCUS.names or ():
        focus[field] = NOBODY
    answers = (referents[:-1], speakers, addressees)
    return Book(mentions, quotations, forms, records, narrators, next_names, *answers, votes, focus)


def follow_people(people: People, rankers: Ranker, desk: Desk | None = None) -> Book:
    """Read the book, and return it with its answers. Training passes a `desk` that records."""
    book, desk = _unread_book(people), desk or make_desk(rankers)
    for reading in range(READINGS):
        this = book._replace(people=book.people.copy(), focus=book.focus.copy())
        this.focus["rereading"], this.votes[:] = reading > 0, 0
        count_habits(tuple(this))
        read_book(tuple(this), tuple(rankers), tuple(desk))
    return book

"""Joining forms into people: Lizzy with Elizabeth, but not Mr. with Mrs. Bennet.

1. The forms that may mean a person are taken in turn, full names first.
2. A `ranker` weighs each person found so far, unless their names conflict, against the form's being someone new. It sees the
   evidence of `form_pairs`, summed over that person's forms.
3. A second sweep takes each form out and places it again, now that all the others are known.

The last probabilities are kept. A form such as "Miss Bennet" that could mean two people is decided
anew at each mention, in `discourse`.
"""

from typing import NamedTuple

import numpy as np

from . import lists
from .form_pairs import (
    LINKS,
    conflicts,
    first_person_share,
    meeting_features,
    spread,
    word_features,
)
from .forms import CHARACTER, NO_PERSON, Forms, Verdicts, one_hot
from .mentions import NOBODY
from .ranker import PeopleModel, logits_of, softmax

MAX_FORMS = 450
MIN_PERSON = 0.25
# The most mentioned people are candidates for a frequent form even without a word in common.
MAIN_PEOPLE, MIN_UNLINKED_COUNT = 12, 3
OPTIONS = 4
MIN_OPTION, MIN_UNLINKED = 0.1, 0.75
_PROFILED_USES = ("quoted", "addressed", "tags", "definite", "beside_first_person", "label")


class Identities(NamedTuple):
    """Per form: the OPTIONS people whom it may mean. A person goes by one of their forms."""

    options: np.ndarray
    """The first is its own person, and NOBODY fills the row."""
    odds: np.ndarray


def forms_to_join(forms: Forms, verdicts: Verdicts) -> np.ndarray:
    """The forms that may mean one person, in the order in which they are placed."""
    may_join = np.where(
        forms.is_name,
        verdicts.classes[:, NO_PERSON] < 1 - MIN_PERSON,
        verdicts.classes[:, CHARACTER] > MIN_PERSON,
    )
    chosen = np.flatnonzero(may_join & (forms.count > 0))
    chosen = chosen[np.argsort(-forms.count[chosen], kind="stable")][:MAX_FORMS]
    return chosen[np.argsort(-np.minimum(forms.sizes[chosen], 2), kind="stable")]


class Grouping:
    """The chosen forms while they are being placed. Forms and people go by their places there."""

    def __init__(self, forms: Forms, verdicts: Verdicts, model: PeopleModel) -> None:
        self.chosen = chosen = forms_to_join(forms, verdicts)
        self.person = np.full(len(chosen), NOBODY)
        self.count = count = forms.count[chosen].astype(np.float32)
        self._words, self._meetings = word_features(forms, chosen), meeting_features(forms, chosen)
        self._is_linked = self._words[..., :LINKS].any(-1)
        self._conflicts = conflicts(forms, verdicts.gender, chosen)
        self._has_met = self._meetings[..., 1:4].any(-1)
        self._spread = spread(forms, chosen)
        self._sentences = (forms.scene.stream.sentence[-1] + 1) / self._spread.shape[1]
        self._first_person = first_person_share(forms)
        first, last = (forms.name_facts(model.names, place)[chosen] for place in (0, -1))
        self._profiles = np.column_stack(
            [
                verdicts.gender[chosen],
                verdicts.classes[chosen],
                forms.is_name[chosen],
                one_hot(forms.title_kinds[chosen], len(lists.TITLE_KINDS)),
                one_hot(np.minimum(forms.sizes[chosen], 2), 3),
                forms.noun_kinds[chosen] >= 0,
                first[:, 2:],
                last[:, 3],
                *(forms.uses[use][chosen] / count for use in _PROFILED_USES),
            ]
        ).astype(np.float32)

    def _candidates(self, form: int, others: np.ndarray) -> np.ndarray:
        is_candidate = np.zeros(len(self.person) + 1, bool)
        is_candidate[others[self._is_linked[form]]] = True
        if self.count[form] >= MIN_UNLINKED_COUNT:
            totals = np.bincount(others + 1, self.count, len(others) + 1)[1:]
            main = np.argsort(-totals, kind="stable")[:MAIN_PEOPLE]
            is_candidate[main[totals[main] > 0]] = is_candidate[others[self._has_met[form]]] = True
        is_candidate[others[self._conflicts[form]]] = False
        return np.flatnonzero(is_candidate[:-1])

    def weigh(self, form: int) -> tuple[np.ndarray, np.ndarray]:
        """The people whom a form may join, then NOBODY for a new one; and each one's features."""
        others = self.person.copy()
        others[form] = NOBODY
        people = np.append(self._candidates(form, others), NOBODY)
        members = ((others == people[:, None]) & (others != NOBODY)).astype(np.float32)
        weights, count = members * self.count, self.count[form]
        totals = weights.sum(1, keepdims=True)
        shares, words = weights / np.maximum(totals, 1), self._words[form].astype(np.float32)
        any_words, meetings = members @ words > 0, members @ self._meetings[form]
        profiles, own = shares @ self._profiles, self._profiles[form]
        linked = any_words[:, :LINKS].any(1, keepdims=True)
        fitting = totals * linked * (profiles[:, :1] * own[0] > -0.3)
        spreads, own_spread = members @ self._spread, self._spread[form]
        overlap = spreads @ own_spread[:, None]
        lengths = np.sqrt((spreads**2).sum(1, keepdims=True) * (own_spread @ own_spread))
        alike = [
            np.log1p(count) / 3,
            np.log1p(np.count_nonzero(fitting)),
            np.log1p(fitting.sum()) / 3,
            count / self.count.max(),
            self._first_person,
            *own,
        ]
        features = [
            (people == NOBODY)[:, None],
            any_words,
            np.sqrt(shares @ words),
            np.log1p(weights @ words) / 3,
            np.log1p(meetings) / 2,
            np.minimum(np.sqrt(meetings / np.maximum(np.minimum(totals, count), 1)), 2),
            np.log((meetings[:, :1] + 0.5) / (overlap / self._sentences + 0.5)) / 2,
            overlap / np.maximum(lengths, 1e-6),
            np.log1p(totals) / 3,
            np.log1p(members.sum(1, keepdims=True)),
            fitting / max(fitting.sum(), 1),
            (fitting == fitting.max()) & (fitting > 0),
            profiles,
            np.sqrt(np.abs(profiles[:, -len(_PROFILED_USES) :] * own[-len(_PROFILED_USES) :])),
            profiles[:, :1] * own[0],
            members @ self._profiles[:, 6 : 9 + len(lists.TITLE_KINDS)] > 0,
            np.broadcast_to(alike, (len(people), len(alike))),
        ]
        return people, np.concatenate(features, 1, dtype=np.float32)

    def is_linked(self, form: int, people: np.ndarray) -> np.ndarray:
        """Whether each of some people has another form with a word like one of this form's."""
        linked = (
            self._is_linked[form] & (self.person != NOBODY) & (np.arange(len(self.person)) != form)
        )
        return (people[:, None] == self.person[linked]).any(1)

    def place(self, form: int, person: int) -> None:
        """Give a form to a person, or with NOBODY make it a person by itself."""
        left = np.flatnonzero(self.person == form)
        left = left[left != form]
        if len(left) and person != form:
            # Those who went by this form go by the next of theirs.
            self.person[left] = left[0]
        self.person[form] = form if person == NOBODY else person


def find_identities(forms: Forms, verdicts: Verdicts, model: PeopleModel) -> Identities:
    """Join the forms. One that joins no other is a person by itself."""
    grouping = Grouping(forms, verdicts, model)
    chosen, rivals = grouping.chosen, {}
    for form in [*range(len(chosen))] * 2:
        people, features = grouping.weigh(form)
        odds = softmax(logits_of(model.identity, features)[:, 0])
        is_linked = grouping.is_linked(form, people)
        # Two names with no word in common are joined only on strong evidence.
        odds[:-1] *= is_linked[:-1] | (
            odds[:-1] > (MIN_UNLINKED if forms.sizes[chosen[form]] else 0)
        )
        order = np.argsort(-odds, kind="stable")[:OPTIONS]
        # A person is remembered by their commonest form, which is the least likely to move.
        rivals[form] = [
            (np.argmax((grouping.person == people[i]) * grouping.count), odds[i])
            for i in order[1:]
            if is_linked[i] and odds[i] > MIN_OPTION
        ]
        grouping.place(form, people[order[0]])
    options = np.full((len(forms), OPTIONS), NOBODY, np.int32)
    odds = np.zeros(options.shape, np.float32)
    options[:, 0], options[chosen, 0] = np.arange(len(forms)), chosen[grouping.person]
    for form, others in rivals.items():
        own = options[chosen[form], 0]
        people = {options[chosen[other], 0]: chance for other, chance in others}
        for place, person in enumerate(people.keys() - {own}, 1):
            options[chosen[form], place], odds[chosen[form], place] = person, people[person]
    odds[:, 0] = 1 - odds.sum(1)
    return Identities(options, odds)

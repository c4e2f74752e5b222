"""Joining forms into people: Lizzy with Elizabeth, but not Mr. with Mrs. Bennet.

1. Every form that may mean a person begins as a group by itself.
2. A `ranker` gives each two groups that do not conflict the probability of being one person. It
   sees their words (`form_pairs`) and how they meet in the text (`meetings`).
3. The surest pairs are joined first, and the rest are weighed again, until none is likely.

A form such as "Miss Bennet" that could mean two people keeps both. It is decided anew at each
mention, in `discourse`.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from .forms import Forms, Verdicts
from .grouping import Grouping, forms_to_join
from .mentions import NOBODY
from .ranker import PeopleModel, Ranker, logits_of

# The probability that a pair needs in each round.
ROUNDS = (0.95, 0.85, 0.7, 0.6, 0.5, 0.5, 0.5)
OPTIONS, MIN_OPTION = 4, 0.1
Judge = Callable[[Grouping, np.ndarray, np.ndarray], np.ndarray]
"""Gives the probabilities of some pairs of groups."""


class Identities(NamedTuple):
    """Per form: the OPTIONS people whom it may mean. A person goes by one of their forms."""

    options: np.ndarray
    """The first is its own person, and NOBODY fills the row."""
    odds: np.ndarray


def same_person(ranker: Ranker, groups: Grouping, large: np.ndarray, small: np.ndarray) -> np.ndarray:
    """The Judge of a model, once it is given its `ranker`."""
    return (1 + np.tanh(logits_of(ranker, groups.features(large, small))[:, 0] / 2)) / 2


def join_groups(groups: Grouping, judge: Judge) -> np.ndarray:
    """Join the groups. Returns the probability of each two linked forms, as it was at first."""
    at_first = np.zeros(groups.conflicts.shape, np.float32)
    for number, least in enumerate(ROUNDS):
        large, small = groups.candidates()
        if not len(large):
            break
        odds = judge(groups, large, small)
        if not number:
            at_first[large, small] = odds * groups.is_linked[large, small]
        if odds.max() < ROUNDS[-1]:
            break
        counts = groups.count.copy()
        for pair in np.argsort(-odds, kind="stable")[: np.count_nonzero(odds >= least)].tolist():
            one, other = large[pair], small[pair]
            # The odds no longer hold once the smaller has changed, or the larger has much.
            is_as_weighed = groups.count[other] == counts[other] and groups.count[one] > 0
            is_as_weighed &= groups.count[one] - counts[one] < counts[one] / 2
            if is_as_weighed and not groups.conflicts[one, other]:
                groups.join(one, other)
    return at_first + at_first.T


def find_identities(forms: Forms, verdicts: Verdicts, model: PeopleModel) -> Identities:
    """Join the forms. One that joins no other is a person by itself."""
    options = np.full((len(forms), OPTIONS), NOBODY, np.int32)
    odds = np.zeros(options.shape, np.float32)
    options[:, 0], odds[:, 0] = np.arange(len(forms)), 1
    chosen = forms_to_join(forms, verdicts)
    groups = Grouping(forms, verdicts, model.names, chosen)
    conflicts = groups.conflicts.copy()
    at_first = join_groups(groups, partial(same_person, model.identity))
    options[chosen, 0] = chosen[groups.group]
    # A name is shared with the bearers of longer or commoner names.
    sizes, count = forms.sizes[chosen], forms.count[chosen]
    may_mean = (sizes[:, None] < sizes) | (count[:, None] < count)
    is_rival = (at_first > MIN_OPTION) & may_mean & (groups.group[:, None] != groups.group)
    for form in np.flatnonzero(is_rival.any(1) & (sizes < 2)).tolist():
        rivals = np.zeros(len(chosen), np.float32)
        np.maximum.at(rivals, groups.group, at_first[form] * is_rival[form])
        rivals[groups.group[conflicts[form]]] = 0
        best = np.argsort(-rivals, kind="stable")[: min(OPTIONS - 1, np.count_nonzero(rivals))]
        places = np.s_[chosen[form], 1 : 1 + len(best)]
        options[places], odds[places] = chosen[best], rivals[best]
        own = at_first[form, groups.group == groups.group[form]].max()
        odds[chosen[form], 0] = max(own, 1 - rivals.sum(), MIN_OPTION)
    return Identities(options, odds / odds.sum(1, keepdims=True))

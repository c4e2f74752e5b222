"""Joining forms into people: Lizzy with Elizabeth, but not Mr. with Mrs. Bennet.

1. Every form that may mean a person begins as a group by itself.
2. A few pairs are joined outright. A `ranker` gives each other two groups that do not conflict the
   probability of being one person, from their words (`form_pairs`) and their `meetings`.
3. The surest pairs are joined first, and the rest are weighed again, until none is likely.

A form such as "Miss Bennet" that could mean two people keeps both. It is decided anew at each
mention, in `discourse`.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from .forms import Forms
from .grouping import Grouping, forms_to_join
from .mentions import NOBODY
from .ranker import PeopleModel, Ranker, logits_of
from .verdicts import CHARACTER, Verdicts

# The probability that a pair needs in each round.
ROUNDS = (0.95, 0.85, 0.7, 0.6, 0.5, 0.46, 0.46)
# What a pair needs in any round: with a name in common, with another link, and with none
# or with a stray form that conflicts.
MIN_ODDS = (0.46, 0.55, 0.68)
OPTIONS, MIN_OPTION, MIN_SHARED = 4, 0.15, 0.35
# A person may take this many times their own mentions from a shared name.
RIVAL_REACH = 8
Judge = Callable[[Grouping, np.ndarray, np.ndarray], np.ndarray]
"""Gives the probabilities of some pairs of groups."""


class Identities(NamedTuple):
    """Per form: the OPTIONS people whom it may mean. A person goes by one of their forms."""

    options: np.ndarray
    """The first is its own person, and NOBODY fills the row."""
    odds: np.ndarray


def same_person(
    ranker: Ranker, groups: Grouping, large: np.ndarray, small: np.ndarray
) -> np.ndarray:
    """The Judge of a model, once it is given its `ranker`."""
    return (1 + np.tanh(logits_of(ranker, groups.features(large, small))[:, 0] / 2)) / 2


def _join_likely(groups: Grouping, judge: Judge, least: float) -> bool:
    """One round. Says whether any pair was likely at all."""
    large, small = groups.candidates()
    odds, counts = judge(groups, large, small) if len(large) else np.zeros(0), groups.count.copy()
    # A false merge does more harm than a split, and is likelier with no name in common.
    links = [groups.share_a_word[large, small], groups.is_linked[large, small]]
    needed = np.select(
        [link & (groups.clashes[large, small] == 0) for link in links], MIN_ODDS[:2], MIN_ODDS[2]
    )
    odds = np.where(odds > needed, odds, 0)
    for pair in np.argsort(-odds, kind="stable")[: np.count_nonzero(odds >= least)].tolist():
        one, other = large[pair], small[pair]
        # The odds no longer hold once the smaller has changed, or the larger has much.
        is_as_weighed = groups.count[other] == counts[other]
        is_as_weighed &= 0 < groups.count[one] < 1.5 * counts[one]
        if is_as_weighed and not groups.conflicts(one)[other]:
            groups.join(one, other)
    return bool((odds >= ROUNDS[-1]).any())


def _rival_odds(
    apart: Grouping, groups: Grouping, is_short: np.ndarray, judge: Judge
) -> np.ndarray:
    """By form and by group: the odds that a short name also means the people of other groups."""
    size, group = len(groups.group), groups.group
    is_rival = apart.is_linked & ~apart.conflicts() & (group[:, None] != group)
    shared = np.flatnonzero(is_short & is_rival.any(1))
    both, odds = apart.with_copies(shared), np.zeros((size, size), np.float32)
    for form in np.flatnonzero(group != np.arange(size)).tolist():
        both.join(group[form], form)
    large, small = both.candidates()
    people, copies = np.minimum(large, small), np.maximum(large, small) - size
    kept = np.flatnonzero((people < size) & (copies >= 0) & both.is_linked[large, small])
    kept = kept[group[shared[copies[kept]]] != people[kept]]
    if len(kept):
        odds[shared[copies[kept]], people[kept]] = judge(both, large[kept], small[kept])
    return odds


def join_groups(groups: Grouping, is_short: np.ndarray, judge: Judge) -> np.ndarray:
    """Join the groups. Returns the odds that each form that `is_short` means each other group."""
    apart = groups.with_copies(np.zeros(0, int))
    for pair in groups.sure_links:
        one, other = sorted(groups.group[pair])
        if one != other:
            groups.join(one, other)
    for least in ROUNDS:
        if not _join_likely(groups, judge, least):
            break
    return _rival_odds(apart, groups, is_short, judge)


def find_identities(forms: Forms, verdicts: Verdicts, model: PeopleModel) -> Identities:
    """Join the forms. One that joins no other is a person by itself."""
    options = np.full((len(forms), OPTIONS), NOBODY, np.int32)
    odds = np.zeros(options.shape, np.float32)
    options[:, 0], odds[:, 0] = np.arange(len(forms)), 1
    chosen = forms_to_join(forms, verdicts)
    groups = Grouping(forms, verdicts, model.names, chosen)
    is_character = verdicts.classes[chosen, CHARACTER] > 0.5
    is_short = is_character & (forms.sizes[chosen] < 2)
    rivals = join_groups(groups, is_short, partial(same_person, model.identity))
    counts, group = groups.form_count, groups.group
    # A name is not shared with someone who is hardly there.
    rivals *= is_character * np.minimum(1, RIVAL_REACH * groups.count / counts[:, None])
    rivals[rivals < MIN_OPTION] = 0
    options[chosen, 0] = chosen[group]
    for form in np.flatnonzero(rivals.any(1)).tolist():
        people = np.argsort(-rivals[form], kind="stable")[: OPTIONS - 1]
        people = people[rivals[form, people] > 0]
        chances = rivals[form, people]
        # A name that joined nobody, and that others share, is no person by itself.
        if groups.count[group[form]] > counts[form] or chances.sum() < MIN_SHARED:
            people = np.append(group[form], people)
            chances = np.append(max(1 - chances.sum(), chances[0]), chances)
        places = np.s_[chosen[form], : len(people)]
        options[places], odds[places] = chosen[people], chances
    return Identities(options, odds / odds.sum(1, keepdims=True))

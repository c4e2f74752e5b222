"""The scope of negation, from the cue words in a language's cues.toml.

1. Find the negators, leaving out those in phrases that deny nothing, such as "not only".
2. Each negates the words after it, up to the next pause or clause. A short aside between
   commas is skipped.
3. Each negated word gets its distance from the negator, in content words. The model has a
   weight for each distance.
4. Some negators also negate a verb before them: "I love thee not", "Ich fürchte den Tod nicht".
5. The scope that users see adds the neutral words of the clause, on both sides.

In "She was not sad, but tired", "sad" is negated at distance 1. The scope is "She was" and
"sad", and the comma ends it.
"""

from typing import NamedTuple

import numpy as np

from . import roles as r
from .arrays import ahead, behind, has, last_index, since, until

MAX_DISTANCE = 6
MAX_ASIDE_WORDS = 3


class Negation(NamedTuple):
    """Parallel arrays over pieces."""

    kind: np.ndarray
    """Where a word's meaning is negated, its distance from the negator; else 0.

    Distances from a local negator start after MAX_DISTANCE.
    """
    scope: np.ndarray
    """Those words, and the neutral rest of their clause: "she was" in "she was not sad"."""


def _asides(roles: np.ndarray, negator: np.ndarray) -> np.ndarray:
    """The pieces from comma to comma in "was not, I think, happy"."""
    aside = np.zeros(len(roles), bool)
    opened = negator & behind(has(roles, r.AUXILIARY)) & ahead(has(roles, r.COMMA))
    for comma in np.flatnonzero(opened) + 1:
        window = roles[comma + 1 : comma + MAX_ASIDE_WORDS + 3]
        pauses = np.flatnonzero(has(window[:-1], r.PAUSE))
        if len(pauses) and window[pauses[0]] & r.COMMA:
            resumed = window[pauses[0] + 1]
            if not resumed & (r.CLAUSE | r.SUBJECT | r.AUXILIARY | r.PAUSE):
                aside[comma : comma + pauses[0] + 2] = True
    return aside


def _verbs_before(roles: np.ndarray, negator: np.ndarray, opening: np.ndarray) -> np.ndarray:
    """The verbs of "I love thee not" and "Fear not"."""
    follows = negator & has(roles, r.FOLLOWING_NEGATOR) & ~ahead(has(roles, r.INFINITIVE))
    verb = has(roles, r.WORD) & ~has(roles, r.CLOSED_CLASS)
    with_object = ahead(has(roles, r.OBJECT)) & ahead(follows, 2)
    bare = ahead(follows) & (opening | behind(has(roles, r.SUBJECT)))
    return verb & (with_object | bare)


def _earlier_verbs(
    roles: np.ndarray, late: np.ndarray, opening: np.ndarray, closing: np.ndarray
) -> np.ndarray:
    """The verb of "Ich fürchte den Tod nicht", and the first word of "Froh war sie nicht"."""
    content = has(roles, r.WORD) & ~has(roles, r.CLOSED_CLASS)
    content &= (opening | ~has(roles, r.CAPITALISED)) & ~behind(has(roles, r.DETERMINER))
    auxiliary = has(roles, r.AUXILIARY)
    # After an auxiliary, what is denied is still to come.
    late = late & ~(since(auxiliary, opening) & ahead(content))
    placed = behind(has(roles, r.SUBJECT)) | ahead(has(roles, r.SUBJECT | r.OBJECT | r.DETERMINER))
    verb = (placed | ahead(late)) & ~since(auxiliary, opening)
    fronted = opening & ahead(auxiliary) & ahead(has(roles, r.SUBJECT), 2)
    return content & until(late, closing) & (verb | fronted)


def with_paired_negators(roles: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """Roles in which "ne" and "pas" are negators wherever they stand together."""
    barrier = has(roles, r.PAUSE | r.CLAUSE)
    opener = has(roles, r.NEGATION_OPENER)
    # "un pas" and "une personne" are nouns.
    partner = has(roles, r.PAIRED_NEGATOR) & ~behind(has(roles, r.DETERMINER))
    partner |= has(roles, r.NEGATOR) & ~has(roles, r.LOCAL_NEGATOR)
    pseudo = has(roles, r.PSEUDO_NEGATOR)
    partner &= ~pseudo & ~behind(since(partner & pseudo, barrier | starts))
    after = partner & since(opener, barrier | starts)
    before = partner & ahead(opener & ~starts)
    bare = (
        partner & has(roles, r.BARE_NEGATOR) & (starts | behind(barrier | has(roles, r.AUXILIARY)))
    )
    paired = opener & until(after, barrier | ahead(starts))
    return roles | r.NEGATOR * (after | before | bare | paired)


def find_negation(roles: np.ndarray, starts: np.ndarray) -> Negation:
    """Follow each negator to the ends of its clause. `starts` marks the sentences."""
    word = has(roles, r.WORD | r.NUMBER)
    negator = has(roles, r.NEGATOR) & ~has(roles, r.PSEUDO_NEGATOR)
    aside = _asides(roles, negator)
    barrier = has(roles, r.PAUSE | r.CLAUSE) & ~aside
    after = since(negator, barrier | starts) & word & ~negator & ~aside

    cue = last_index(negator)
    content = np.cumsum(word & ~has(roles, r.CLOSED_CLASS) & ~aside, dtype=np.int32)
    negated = np.flatnonzero(after)
    distance = np.clip(content[negated] - content[cue[negated]], 1, MAX_DISTANCE)
    kind = np.zeros(len(roles), np.int32)
    kind[negated] = distance + MAX_DISTANCE * has(roles[cue[negated]], r.LOCAL_NEGATOR)
    opening = starts | behind(barrier)
    kind[_verbs_before(roles, negator & ~starts, opening)] = 1
    if (late := negator & has(roles, r.LATE_NEGATOR)).any():
        kind[_earlier_verbs(roles, late, opening, barrier | ahead(starts))] = 1

    reaches_back = negator & ~has(roles, r.LOCAL_NEGATOR)
    before = until(reaches_back, barrier | has(roles, r.SUBORDINATOR) | ahead(starts))
    beyond = since(reaches_back, (barrier & ~has(roles, r.RELATIVE)) | starts)
    neutral = word & ~has(roles, r.NEGATOR | r.CHARGED) & ~aside
    return Negation(kind, (kind > 0) | ((before | beyond) & neutral))

"""Telling names and titles from other capitalised words, within one sentence."""

import numpy as np

from . import roles as r
from .arrays import ahead, behind, has, since
from .spelling import Spelling


def find_names(roles: np.ndarray, starts: np.ndarray, spelling: Spelling) -> np.ndarray:
    """Which pieces are part of a name. `starts` marks the sentences."""
    previous = behind(roles) * ~starts
    following = ahead(roles * ~starts)
    capital = has(roles, r.CAPITALISED) & ~has(roles, r.CLOSED_CLASS)
    capital_next = ahead(capital & ~starts)
    opening = starts | has(previous, r.QUOTE | r.COLON | r.DASH | r.BRACKET | r.TERMINAL)

    # In a headline or a shout, a capital says nothing.
    lower = has(roles, r.WORD) & ~has(roles, r.CAPITALISED)
    lower &= has(roles, r.AUXILIARY) | ~has(roles, r.CLOSED_CLASS)
    sentence = np.cumsum(starts, dtype=np.int32)
    in_prose = np.zeros(len(roles) + 1, bool)
    in_prose[sentence[lower]] = True
    marked = capital & in_prose[sentence] & ~opening & ~has(roles, r.UPPER)
    marked &= not spelling.capitalised_nouns

    proper = capital & (has(roles, r.PROPER) | ~has(roles, r.KNOWN | r.CHARGED))
    nameable = capital & has(roles, r.NAMEABLE | r.GIVEN_NAME | r.TITLE)
    title = (capital | spelling.small_titles) & has(roles, r.TITLE) & capital_next
    # "I MISS HOME" and "Major Storm Hits" hold no title.
    title &= has(roles, r.SHORT_TITLE) | in_prose[sentence] | ahead(proper | nameable)
    if spelling.capitalised_nouns:
        # "seiner Frau Angst machen"
        title &= ~has(previous, r.DETERMINER) | ahead(proper)
    acts = has(following, r.SPEECH_VERB | r.PERSON_VERB)

    name = proper | title | (behind(title) & capital)
    name |= nameable & ~has(roles, r.PERSONIFIED) & (marked | acts)
    name |= nameable & has(roles, r.GIVEN_NAME) & ahead((proper | nameable) & ~starts)
    name |= marked & (has(previous, r.SPEECH_VERB) | behind(marked) | ahead(marked))
    # A name runs on over the capitalised words after it.
    name = since(name, starts | ~(marked | proper | nameable))

    # "Will" and "May" are verbs, unless a capital sets them apart.
    verb_like = has(roles, r.GIVEN_NAME) & has(roles, r.CAPITALISED) & ~has(roles, r.UPPER)
    return name | (verb_like & ((~opening & in_prose[sentence]) | acts))

"""Telling names and titles from other capitalised words, within one sentence.

1. A capital is marked if nothing else explains it: the word opens no sentence or quotation, the
   sentence is no headline, and the language does not capitalise its nouns.
2. A capitalised word is a name if the model lists it as one, or does not know it.
3. So is a title, with the capitalised word after it.
4. An everyday word that people bear as a name needs a marked capital, a verb such as "said"
   after it, or a surname.
5. A name runs on over the capitalised words that follow.

"Hope" is a name in "They met Hope there" and in "Hope said nothing", but not in "Hope was gone".
"""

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
    opening |= has(roles, r.VERSE_LINE)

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

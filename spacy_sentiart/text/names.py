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

from typing import NamedTuple

import numpy as np

from .compiled import Record, rule, step
from .traits import PADDING


class Capitals(NamedTuple):
    """How a language uses capitals. Its spelling.toml explains the fields."""

    capitalised_nouns: bool
    small_titles: bool


@rule
def _has_capital(piece: Record) -> bool:
    return piece.capitalised and not piece.closed_class


@rule
def _is_proper(piece: Record) -> bool:
    return _has_capital(piece) and (piece.proper or not (piece.known or piece.charged))


@rule
def _is_nameable(piece: Record) -> bool:
    return _has_capital(piece) and (piece.nameable or piece.given_name or piece.title)


@rule
def _may_be_name(piece: Record) -> bool:
    return _is_proper(piece) or _is_nameable(piece)


@rule
def _acts(piece: Record) -> bool:
    return piece.speech_verb or piece.person_verb


@rule
def _is_prose(sentence: np.ndarray) -> bool:
    """In a headline or a shout, a capital says nothing."""
    for piece in sentence:
        if piece.word and not piece.capitalised and (piece.auxiliary or not piece.closed_class):
            return True
    return False


@rule
def _is_inner(sentence: np.ndarray, i: int) -> bool:
    """Whether a piece opens no sentence, quotation or line of verse."""
    before = sentence[i - 1]
    return i > 0 and not sentence[i].verse_line and (before.comma or not before.pause)


@step
def _is_title(sentence: np.ndarray, i: int, in_prose: bool, capitals: Capitals) -> bool:
    piece, following = sentence[i], sentence[i + 1]
    if not (piece.title and _has_capital(following)):
        return False
    # "seiner Frau Angst machen"
    if capitals.capitalised_nouns and sentence[i - 1].determiner and not _is_proper(following):
        return False
    # "I MISS HOME" and "Major Storm Hits" hold no title.
    is_likely = piece.short_title or in_prose or _may_be_name(following)
    return is_likely and (capitals.small_titles or _has_capital(piece))


@step
def _begins_name(sentence: np.ndarray, i: int) -> bool:
    before, piece, following = sentence[i - 1], sentence[i], sentence[i + 1]
    if _is_nameable(piece):
        if not piece.personified and (piece.marked or _acts(following)):
            return True
        if piece.given_name and _may_be_name(following):
            return True
    return _is_proper(piece) or (
        piece.marked and (before.speech_verb or before.marked or following.marked)
    )


@step
def find_names(sentence: np.ndarray, capitals: Capitals) -> None:
    """Set `name` for the pieces of a sentence."""
    length, in_prose = len(sentence) - PADDING, _is_prose(sentence)
    if in_prose and not capitals.capitalised_nouns:
        for i in range(length):
            piece = sentence[i]
            piece.marked = _has_capital(piece) and not piece.upper and _is_inner(sentence, i)
    in_name = after_title = False
    for i in range(length):
        piece = sentence[i]
        if not (piece.capitalised or piece.title):
            in_name = False
            continue
        is_title = _is_title(sentence, i, in_prose, capitals)
        runs_on = in_name and (piece.marked or _may_be_name(piece))
        in_name = is_title or after_title or runs_on or _begins_name(sentence, i)
        piece.name, after_title = in_name, is_title
        # "Will" and "May" are verbs, unless a capital sets them apart.
        if piece.given_name and piece.capitalised and not piece.upper:
            piece.name |= (in_prose and _is_inner(sentence, i)) or _acts(sentence[i + 1])

"""Each word's context in its sentence, by rule: names, negation, degree and contrast.

1. Cue phrases, such as "not only", add their classes to those of the single words.
2. Names take the row that all persons share, and "cried" beside a quotation takes that of "said".
3. `text.negation` finds what is negated.
4. Intensifiers and dampeners set the degree of the next word, and add nothing themselves.
5. Each word is placed before or after a "but", or in a concession.
6. The network is to see the words and the pauses, with hints of what the rules found. It sees
   "Mr. Grey" or "her mother" as one person, so that no name or identity can move a score.

In "Emma was not rich, but very happy", "Emma" is a person, "rich" is negated and stands before
the contrast, and "happy" is boosted and stands after it. The rules set only indices:
`composition` and `network` have the weights.
"""

from typing import NamedTuple

import numpy as np

from ..text.compiled import Record, rule, step
from ..text.language import LanguageData
from ..text.names import Capitals, find_names
from ..text.negation import find_negation, pair_negators
from ..text.phrases import Phrases, apply_phrases
from ..text.traits import PADDING
from .composition import (
    AFTER_BUT,
    BEFORE_BUT,
    BOOSTED,
    CONCEDED,
    DAMPENED,
    TWICE_BOOSTED,
)
from .model import PERSON_ROW, UNKNOWN_ROW, AffectModel
from .network import BREAK_HINT, COMMA_HINT, IDIOM_HINT, NUMBER_HINT

MAX_TAG_PIECES = 4


class Rules(NamedTuple):
    """What the rules need of a language and a model."""

    phrases: np.ndarray
    phrase_bounds: np.ndarray
    capitalised_nouns: bool
    small_titles: bool
    pairs_negators: bool
    stand_in: np.ndarray
    said_row: int


def make_rules(language: LanguageData, model: AffectModel) -> Rules:
    """Gather the rules' tables."""
    spelling, cues = language.spelling, language.cues
    said = next(iter(cues["speech_verb"]), "")
    return Rules(
        *language.phrases,
        spelling.capitalised_nouns,
        spelling.small_titles,
        bool(cues["negation_opener"]),
        np.require(model.stand_in, np.int32, ["C", "W"]),
        model.rows.get(said, UNKNOWN_ROW),
    )


@step
def _reaches_quote(sentence: np.ndarray, verb: int, direction: int) -> bool:
    """Whether a few pieces lead on to an opening quotation mark, or back to a closing one."""
    for distance in range(1, MAX_TAG_PIECES + 1):
        i = verb + direction * distance
        if not 0 <= i < len(sentence) - PADDING or sentence[i].clause:
            return False
        if sentence[i].quote:
            # An opening mark has a space before it, and a closing one has none.
            return (sentence[i].gap > 0) == (direction > 0)
    return False


@rule
def _choose_rows(sentence: np.ndarray, rules: Rules) -> None:
    for i in range(len(sentence) - PADDING):
        piece = sentence[i]
        piece.seen_row = rules.stand_in[piece.row]
        if piece.name:
            # A name keeps nothing of the word that it may also be.
            row = piece.row
            sentence[i] = sentence[-1]
            piece.word = piece.name = True
            piece.row, piece.seen_row = row, PERSON_ROW
        elif piece.loud_verb:
            for direction in (-1, 1):
                if _reaches_quote(sentence, i, direction):
                    piece.seen_row = rules.stand_in[rules.said_row]
        # Every word for a person must have the same effect on its neighbours: a pronoun's.
        piece.closed_class |= piece.seen_row == PERSON_ROW


@rule
def _set_degrees(sentence: np.ndarray) -> None:
    boosters = 0
    for i in range(len(sentence) - PADDING):
        piece, target = sentence[i], sentence[i + 1]
        boosts = piece.booster or (piece.charged_booster and not target.closed_class)
        boosters = boosters + 1 if boosts and target.word else 0
        piece.adverb = target.word and (boosts or piece.dampener)
        if not piece.adverb or target.negation:
            continue
        if piece.dampener:
            target.degree = DAMPENED
        else:
            target.degree = TWICE_BOOSTED if boosters > 1 else BOOSTED


@rule
def _set_sides(sentence: np.ndarray) -> None:
    length, last_but = len(sentence) - PADDING, -1
    for i in range(length):
        piece = sentence[i]
        # "not only kind but brave" adds, and does not oppose.
        if piece.pseudo_negator and piece.negator:
            break
        if piece.contrast and not piece.pseudo_negator:
            last_but = i
    conceded = False
    for i in range(length):
        piece = sentence[i]
        conceded = piece.concession or (conceded and not piece.pause)
        if conceded:
            piece.side = CONCEDED
        elif last_but >= 0:
            piece.side = BEFORE_BUT if i <= last_but else AFTER_BUT


@rule
def _hint(piece: Record) -> int:
    if piece.pseudo_negator:
        return IDIOM_HINT
    if piece.number:
        return NUMBER_HINT
    if piece.colon or piece.dash or piece.bracket or piece.ellipsis:
        return BREAK_HINT
    return COMMA_HINT if piece.comma else piece.negation


@step
def read_context(sentence: np.ndarray, rules: Rules) -> None:
    """Apply all the rules to the pieces of a sentence."""
    for i in range(len(sentence) - PADDING):
        # The hyphens that join words were skipped.
        if sentence[i].hyphen:
            sentence[i].dash = sentence[i].pause = True
    apply_phrases(sentence, Phrases(rules.phrases, rules.phrase_bounds))
    find_names(sentence, Capitals(rules.capitalised_nouns, rules.small_titles))
    _choose_rows(sentence, rules)
    if rules.pairs_negators:
        pair_negators(sentence)
    find_negation(sentence)
    _set_degrees(sentence)
    _set_sides(sentence)
    for i in range(len(sentence) - PADDING):
        piece = sentence[i]
        is_same_person = piece.seen_row == PERSON_ROW and sentence[i - 1].seen_row == PERSON_ROW
        piece.seen = not (piece.quote or piece.stop or is_same_person)
        piece.hint = _hint(piece)
        # These words act through their neighbours alone.
        is_operator = piece.adverb or (piece.pseudo_negator and not piece.comparative)
        piece.weight_row = UNKNOWN_ROW if is_operator else piece.seen_row

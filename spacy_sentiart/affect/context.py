"""Each word's context in its sentence, by rule: names, negation, degree and contrast.

1. Cue phrases, such as "not only", add their roles to those of the single words.
2. Names take the row that all persons share, and "cried" beside a quotation takes that of "said".
3. `text.negation` finds what is negated.
4. Intensifiers and dampeners set the degree of the next word, and add nothing themselves.
5. Each word is placed before or after a "but", or in a concession.
6. The network is to see the words and the pauses, with hints of what the rules found. It sees
   "Mr. Grey" or "her mother" as one person, so that no name or identity can move a score.

In "Emma was not rich, but very happy", "Emma" is a person, "rich" is negated and stands before
the contrast, and "happy" is boosted and stands after it. The result holds only indices:
`composition` and `network` have the weights.
"""

from typing import NamedTuple

import numpy as np

from ..text import roles as r
from ..text.arrays import ahead, behind, has, ranges, since, until
from ..text.language import LanguageData
from ..text.names import find_names
from ..text.negation import find_negation, with_paired_negators
from ..text.sentences import abbreviation_stops
from .composition import (
    AFTER_BUT,
    BEFORE_BUT,
    BOOSTED,
    CONCEDED,
    DAMPENED,
    NEGATION_KINDS,
    TWICE_BOOSTED,
    Context,
)
from .lookup import Pieces
from .model import PERSON_ROW, UNKNOWN_ROW, AffectModel
from .network import Sequence

# A piece's hint is its kind of negation, or else that of the last of these roles that it has.
HINTED_ROLES = (r.COMMA, r.COLON | r.DASH | r.BRACKET | r.ELLIPSIS, r.NUMBER, r.PSEUDO_NEGATOR)
HINTS = NEGATION_KINDS + len(HINTED_ROLES)
MAX_TAG_PIECES = 4
_ONLY_IN_WORDS = r.WORD | r.CAPITALISED | r.UPPER | r.KNOWN


class RuleResults(NamedTuple):
    """What the rules make of each piece."""

    context: Context
    name: np.ndarray
    negated: np.ndarray
    """In the scope of a negation."""
    adverb: np.ndarray
    """Only sets the degree of the next word: "dreadfully" in "dreadfully kind"."""
    seen: np.ndarray
    """The numbers of the pieces that the network sees."""
    sequence: Sequence
    """Those pieces, as its input."""


def meaningful(roles: np.ndarray) -> np.ndarray:
    """The pieces that context rules see: no markup, and no mark within a word or name."""
    spaced = has(roles, r.SPACE)
    word = has(roles, r.WORD)
    # A wrapped line may break after a hyphen.
    joins = has(roles, r.HYPHEN) & ~spaced & behind(word)
    joins &= ahead(word & (~spaced | has(roles, r.LINE_BREAK)))
    return ~(has(roles, r.MARKUP) | joins | abbreviation_stops(roles))


def _with_cue_phrases(pieces: Pieces, starts: np.ndarray, language: LanguageData) -> np.ndarray:
    """Roles, with those of cue phrases added and loose hyphens read as dashes."""
    roles = pieces.roles | r.DASH * has(pieces.roles, r.HYPHEN)
    for length in (2, 3):
        at, phrase = _find_in_sentences(language.phrases.find(pieces.cue, length), starts, length)
        bits = language.phrase_roles[phrase]
        opens = bits & r.CLAUSE
        roles[at] |= opens
        roles[at + length - 1] |= bits & ~opens
        covered = ranges(at, np.full(len(at), length))
        roles[covered] |= np.repeat(bits & r.PSEUDO_NEGATOR, length)
    return roles


def _find_in_sentences(
    matches: tuple[np.ndarray, np.ndarray], starts: np.ndarray, length: int
) -> tuple[np.ndarray, np.ndarray]:
    at, phrase = matches
    within = ~(starts[at + 1] | starts[at + length - 1])
    return at[within], phrase[within]


def _degrees(roles: np.ndarray, starts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each word's degree, and the adverbs that set one."""
    target = has(roles, r.WORD) & ~starts
    booster = has(roles, r.BOOSTER) & ahead(target)
    booster |= has(roles, r.CHARGED_BOOSTER) & ahead(target & ~has(roles, r.CLOSED_CLASS))
    dampener = has(roles, r.DAMPENER) & ahead(target)
    degree = np.zeros(len(roles), np.int32)
    degree[behind(booster)] = BOOSTED
    degree[behind(booster & behind(booster))] = TWICE_BOOSTED
    degree[behind(dampener)] = DAMPENED
    return degree, booster | dampener


def _reaches_quote(roles: np.ndarray, stops: np.ndarray, *, opening: bool) -> bool:
    """Whether the first few pieces lead to an opening, or else a closing, quotation mark."""
    for bits, stop in zip(roles[:MAX_TAG_PIECES].tolist(), stops, strict=False):
        if stop:
            return False
        if bits & r.QUOTE:
            # A closing quote has no space before it, and an opening one has.
            return bool(bits & r.SPACE) == opening
        if bits & r.CLAUSE:
            return False
    return False


def _loud_verbs(roles: np.ndarray, starts: np.ndarray) -> list[int]:
    """The places where "cried" stands by a quotation, and so means "said"."""
    return [
        verb
        for verb in np.flatnonzero(has(roles, r.LOUD_VERB)).tolist()
        if _reaches_quote(roles[:verb][::-1], starts[: verb + 1][::-1], opening=False)
        or _reaches_quote(roles[verb + 1 :], starts[verb + 1 :], opening=True)
    ]


def _contrasts(roles: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """Each piece's place among CONTRASTS."""
    cue = has(roles, r.CONTRAST) & ~has(roles, r.PSEUDO_NEGATOR)
    # "not only kind but brave" adds, and does not oppose.
    cue &= ~since(has(roles, r.PSEUDO_NEGATOR) & has(roles, r.NEGATOR), starts)
    contrast = since(cue, starts) * np.int32(AFTER_BUT)
    contrast[until(cue, ahead(starts))] = BEFORE_BUT
    contrast[since(has(roles, r.CONCESSION), has(roles, r.PAUSE) | starts)] = CONCEDED
    return contrast


def _network_input(
    rows: np.ndarray, roles: np.ndarray, negation: np.ndarray, starts: np.ndarray
) -> tuple[np.ndarray, Sequence]:
    """The pieces that the network sees, by their numbers and as a Sequence."""
    person = rows == PERSON_ROW
    is_seen = ~has(roles, r.QUOTE | r.STOP) & ~(person & behind(person) & ~starts)
    seen = np.flatnonzero(is_seen)
    roles, hint = roles[seen], negation[seen]
    for number, role in enumerate(HINTED_ROLES, NEGATION_KINDS):
        hint[has(roles, role)] = number
    lengths = np.bincount(np.cumsum(starts)[seen])
    before = ranges(np.zeros_like(lengths), lengths)
    return seen, Sequence(rows[seen], hint, before, np.repeat(lengths - 1, lengths) - before)


def read_context(
    pieces: Pieces, starts: np.ndarray, language: LanguageData, model: AffectModel
) -> RuleResults:
    """Apply the context rules to meaningful pieces. `starts` marks the sentences."""
    roles = _with_cue_phrases(pieces, starts, language)
    name = find_names(roles, starts, language.spelling)
    rows = model.stand_in[pieces.row]
    rows[name] = PERSON_ROW
    if loud := [verb for verb in _loud_verbs(roles, starts) if not name[verb]]:
        rows[loud] = model.stand_in[model.rows.get(language.cues["speech_verb"][0], UNKNOWN_ROW)]
    roles[name] &= _ONLY_IN_WORDS
    # Every word for a person must have the same effect on its neighbours: a pronoun's.
    roles[rows == PERSON_ROW] |= r.FUNCTION

    if language.cues["negation_opener"]:
        roles = with_paired_negators(roles, starts)
    negation = find_negation(roles, starts)
    degree, adverbs = _degrees(roles, starts)
    degree[negation.kind > 0] = 0
    seen, sequence = _network_input(rows, roles, negation.kind, starts)
    # These words act through their neighbours alone.
    rows[adverbs | (has(roles, r.PSEUDO_NEGATOR) & ~has(roles, r.COMPARATIVE))] = UNKNOWN_ROW
    context = Context(rows, negation.kind, degree, _contrasts(roles, starts))
    return RuleResults(context, name, negation.scope, adverbs, seen, sequence)

"""Each word's context in its sentence: names, negation, degree, contrast and phrases.

1. Cue phrases, such as "not only", add their roles to those of the single words.
2. Names take the row that all persons share, and "cried" beside a quotation takes that of "said".
3. `text.negation` finds what is negated.
4. Intensifiers and dampeners set the degree of the next word, and add nothing themselves.
5. The model's phrases are matched, with those adverbs left out.
6. A word's setting combines its side of a contrast, whether its clause is hypothetical, its
   sentence's last mark and its position.

In "Emma was not rich, but very happy", "Emma" is a person, "rich" is negated and stands before
the contrast, and "happy" is boosted and stands after it. The result holds only indices:
`composition` has the weights.
"""

from typing import NamedTuple

import numpy as np

from ..text import roles as r
from ..text.arrays import ahead, behind, has, ranges, since, until
from ..text.language import LanguageData
from ..text.names import find_names
from ..text.negation import find_negation, with_paired_negators
from ..text.sentences import abbreviation_stops
from .composition import BOOSTED, DAMPENED, SETTING_SIZES, TWICE_BOOSTED, Context
from .lookup import Pieces
from .model import PERSON_ROW, UNKNOWN_ROW, AffectModel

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


def _settings(roles: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """One index for a word's clause, its sentence's last mark and its place."""
    ends = ahead(starts)
    pause = has(roles, r.PAUSE) | starts
    contrast_cue = has(roles, r.CONTRAST) & ~has(roles, r.PSEUDO_NEGATOR)
    # "not only kind but brave" adds, and does not oppose.
    contrast_cue &= ~since(has(roles, r.PSEUDO_NEGATOR) & has(roles, r.NEGATOR), starts)
    # 0 is no contrast, 1 is before "but", 2 is after it, and 3 is a concession.
    contrast = since(contrast_cue, starts) * np.int32(2)
    contrast[until(contrast_cue, ends)] = 1
    contrast[since(has(roles, r.CONCESSION), pause)] = 3
    hypothetical = since(has(roles, r.HYPOTHETICAL), pause)

    first = np.flatnonzero(starts)
    lengths = np.diff(first, append=len(roles))
    marks = np.bitwise_or.reduceat(roles, first)
    # 0 is a statement, 1 a question and 2 an exclamation.
    ending = np.where(has(marks, r.QUESTION), 1, 2 * has(marks, r.EXCLAMATION)).astype(np.int32)
    word = has(roles, r.WORD)
    seen = np.cumsum(word, dtype=np.int32) - word
    total = np.repeat(np.add.reduceat(word, first, dtype=np.int32) + 1, lengths)
    position = SETTING_SIZES["position"] * (seen - np.repeat(seen[first], lengths)) // total
    index = np.zeros(len(roles), np.int32)
    parts = (contrast, hypothetical, np.repeat(ending, lengths), position)
    for part, size in zip(parts, SETTING_SIZES.values(), strict=True):
        index = index * size + part
    return index


def _entries(rows: np.ndarray, starts: np.ndarray, model: AffectModel, length: int) -> np.ndarray:
    """The multiword entry, counted from 1, whose evidence each piece takes."""
    at, phrase = _find_in_sentences(model.phrase_index.find(rows, length), starts, length)
    entries = np.zeros(len(rows), np.int32)
    # Where two entries credit one word, the later in the table holds, on every platform.
    np.maximum.at(entries, at + model.phrases[phrase, 3], (phrase + 1).astype(np.int32))
    return entries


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
    # "was very sad" must differ from "was sad" by its degree alone.
    kept = np.flatnonzero(~adverbs)
    kept_starts = np.diff(np.cumsum(starts, dtype=np.int32)[kept], prepend=0) > 0
    pair, triple = np.zeros((2, len(rows)), np.int32)
    pair[kept], triple[kept] = (_entries(rows[kept], kept_starts, model, n) for n in (2, 3))
    roles[adverbs] &= ~r.WORD
    # These words act through their neighbours alone.
    silent = adverbs | (has(roles, r.PSEUDO_NEGATOR) & ~has(roles, r.COMPARATIVE))
    rows[silent] = UNKNOWN_ROW
    pair[silent] = triple[silent] = 0
    degree[negation.kind > 0] = 0
    context = Context(rows, pair, triple, negation.kind, degree, _settings(roles, starts), starts)
    return RuleResults(context, name, negation.scope, adverbs)

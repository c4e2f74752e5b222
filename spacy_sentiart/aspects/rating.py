"""Rating an opinion from 1 to 5, by the rules or by a user's own model.

1. Take the opinion's strongest word.
2. If it is negated, weaken its antonym's valence: "not beautiful" is somewhat "ugly", a 2.
3. Otherwise take the model's linear score or, by the rules, the word's valence times its degree.
4. Four thresholds turn that value into a rating.
"""

from bisect import bisect
from typing import NamedTuple

import numpy as np

from .antonyms import antonyms
from .model import AspectModel
from .parse import Parse, Range
from .rules import DEGREE, Rules, is_content_word, is_negated

# The range that the model's evidence for a negated word is read in.
NEGATED_EVIDENCE_SCALE = 0.6
WORDNET_CLASSES = {"ADJ": "a", "ADV": "r", "NOUN": "n", "VERB": "v"}


class Rating(NamedTuple):
    """How an opinion was rated."""

    value: int
    """From 1 (very negative) to 5 (very positive)."""
    negated: bool
    antonym: str | None
    """The word by which a negated one was rated."""


def strongest_word(parse: Parse, span: Range, valence: np.ndarray) -> int:
    """The span's content word of the greatest absolute `valence`, or else any strongest word."""

    def strength(i: int) -> tuple[bool, float]:
        return is_content_word(parse, i), abs(valence[i])

    return max(range(*span), key=strength)


def _degree(parse: Parse, span: Range, rules: Rules) -> float:
    """The factor by which an opinion's intensifiers change its value."""
    start, end = span
    modifiers = parse.traits[start : end - 1]
    if any("dampener" in traits for traits in modifiers):
        return rules.dampened
    if any(traits & DEGREE for traits in modifiers) or "JJS" in parse.tag[start:end]:
        return rules.boosted
    return 1.0


def _rate_negated(parse: Parse, word: int, rules: Rules) -> Rating:
    adjectival = parse.tag[word] in ("VBG", "VBN") and parse.word[word] in antonyms()["a"]
    word_class = "a" if adjectival else WORDNET_CLASSES.get(parse.pos[word], "")
    antonym, valence = antonyms().get(word_class, {}).get(parse.word[word], (None, 0))
    if antonym:
        value = rules.antonym * valence
    else:
        value = NEGATED_EVIDENCE_SCALE * np.tanh(parse.scores.evidence[word])
    return Rating(1 + bisect(rules.thresholds, value), True, antonym)


def opinion_features(parse: Parse, span: Range, vectors: np.ndarray, rules: Rules) -> np.ndarray:
    """The inputs of the linear rating. Their order and scales are part of the stored model."""
    inside = slice(*span)
    valences, evidence = parse.valence[inside], parse.scores.evidence
    word = strongest_word(parse, span, parse.valence)
    valence, arousal, beauty = parse.scores.norms[word].tolist()
    total = float(evidence[inside].sum())
    around = evidence[slice(*parse.sentence_of(word))]
    values = [
        1,
        valence,
        valence**3,
        valence * arousal,
        valence * (_degree(parse, span, rules) - 1),
        valence * np.log(len(valences)),
        beauty,
        np.tanh(total),
        np.tanh(total / 4),
        valences.max(),
        valences.min(),
        np.tanh((around.sum() - total) / 4),
    ]
    return np.concatenate([np.multiply(values, 2), vectors[word] / 2, vectors[inside].mean(0) / 2])


def rate(
    parse: Parse,
    span: Range,
    valence: np.ndarray,
    vectors: np.ndarray,
    rules: Rules,
    model: AspectModel | None,
) -> Rating:
    """Rate by the model if there is one, and else by the rules. Negation is always by rule.

    `valence` and `vectors` have an entry for each token of the parse.
    """
    word = strongest_word(parse, span, valence)
    if is_negated(parse, word):
        return _rate_negated(parse, word, rules)
    if model is None:
        value = valence[word] * _degree(parse, span, rules)
        return Rating(1 + bisect(rules.thresholds, value), False, None)
    score = opinion_features(parse, span, vectors, rules) @ model.rating
    return Rating(1 + int(model.thresholds.searchsorted(score)), False, None)

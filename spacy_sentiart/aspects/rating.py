"""Rating an opinion from 1 to 5."""

import json
from bisect import bisect
from functools import cache
from typing import NamedTuple

import numpy as np

from ..text import roles as r
from .model import FOLDER, AspectModel
from .parse import Parse, Range
from .rules import DEGREE, Rules, is_negated

# The range that the model's evidence for a negated word is read in.
NEGATED_EVIDENCE_SCALE = 0.6
WORDNET_CLASSES = {"ADJ": "a", "ADV": "r", "NOUN": "n", "VERB": "v"}


class Rating(NamedTuple):
    value: int
    negated: bool
    antonym: str | None


@cache
def _antonyms() -> dict[str, dict[str, list]]:
    """By WordNet class and word: the antonym and its valence."""
    return json.loads((FOLDER / "antonyms.json").read_text(encoding="utf-8"))


def strongest_word(parse: Parse, span: Range, valence: np.ndarray) -> int:
    def strength(i: int) -> tuple[bool, float]:
        return not parse.roles[i] & (DEGREE | r.CLOSED_CLASS), abs(valence[i])

    return max(range(*span), key=strength)


def _degree(parse: Parse, span: Range, rules: Rules) -> float:
    roles = 0
    for bits in parse.roles[span[0] : span[1] - 1]:
        roles |= bits
    if roles & r.DAMPENER:
        return rules.dampened
    return rules.boosted if roles & DEGREE or "JJS" in parse.tag[slice(*span)] else 1.0


def _rate_negated(parse: Parse, word: int, rules: Rules) -> Rating:
    adjectival = parse.tag[word] in ("VBG", "VBN") and parse.word[word] in _antonyms()["a"]
    word_class = "a" if adjectival else WORDNET_CLASSES.get(parse.pos[word], "")
    antonym, valence = _antonyms().get(word_class, {}).get(parse.word[word], (None, 0))
    if antonym:
        value = rules.antonym * valence
    else:
        value = NEGATED_EVIDENCE_SCALE * np.tanh(parse.scores.evidence[word])
    return Rating(1 + bisect(rules.thresholds, value), True, antonym)


def opinion_features(parse: Parse, span: Range, vectors: np.ndarray, rules: Rules) -> np.ndarray:
    inside = slice(*span)
    norms, evidence = parse.scores.norms[inside], parse.scores.evidence
    word = strongest_word(parse, span, parse.scores.norms[:, 0])
    valence, arousal, beauty = parse.scores.norms[word].tolist()
    total = float(evidence[inside].sum())
    around = evidence[slice(*parse.sentence.searchsorted(parse.sentence[word] + np.array([0, 1])))]
    values = [
        1,
        valence,
        valence**3,
        valence * arousal,
        valence * (_degree(parse, span, rules) - 1),
        valence * np.log(len(norms)),
        beauty,
        np.tanh(total),
        np.tanh(total / 4),
        norms[:, 0].max(),
        norms[:, 0].min(),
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
    """Rate by the model if there is one, and else by the rules. Negation is always by rule."""
    word = strongest_word(parse, span, valence)
    if is_negated(parse, word):
        return _rate_negated(parse, word, rules)
    if model is None:
        value = valence[word] * _degree(parse, span, rules)
        return Rating(1 + bisect(rules.thresholds, value), False, None)
    score = opinion_features(parse, span, vectors, rules) @ model.rating
    return Rating(1 + int(model.thresholds.searchsorted(score)), False, None)

"""A user's values for a few words, on top of any model.

1. Each word gets the user's values as its own, and a row of its own in the weights.
2. Its evidence is set so that, as a sentence by itself, it goes most of the way from a neutral
   sentence to those values, as the model's own words do.
3. The network neither sees it nor changes it, so only the rules apply: negation, degree, contrast.

With "gay" at 0.7, "a gay tune" is positive and "not gay" negative. A sentence without any of the
words keeps its score.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import isfinite
from pathlib import Path
from typing import Any, Self

import numpy as np

from ..affect.composition import NO_CONTRAST, SCORES, Weights, sentence_score
from ..affect.dimensions import EMOTIONS, EVIDENCE, NORMS
from ..affect.model import UNKNOWN_ROW, AffectModel
from ..errors import SentiArtError
from ..files.notes import listing, warn
from ..text.language import get_language
from .word_lists import read_word_list, single_word

# A value this near the model's own is no change. So an edited export changes only what was edited.
SAME_VALUE = 1e-3
# How much of that way a word goes.
REACH = 0.8
# The dilution of a word of valence 1 or -1, as a share of an empty sentence's.
DILUTION = 0.5


@dataclass(frozen=True)
class Overrides:
    """What a user has said about some words."""

    values: dict[str, dict[str, float]]
    """By word, then by score."""
    emotion_words: dict[str, int]
    """The words whose counted emotions change, with a bit for each. 0 is not to be counted."""

    def to_json(self) -> str:
        """What `from_json` reads."""
        return json.dumps(vars(self), sort_keys=True)

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Read saved overrides."""
        return cls(**json.loads(text))


def _from_mapping(valences: Mapping[str, Any], lang: str) -> Overrides:
    values = {}
    for entry, valence in valences.items():
        if not (word := single_word(entry, lang)):
            raise SentiArtError(f"overrides: {entry!r} is not a single word.")
        if not (isinstance(valence, int | float) and isfinite(valence) and abs(valence) <= 1):
            raise SentiArtError(f"overrides: the valence of {entry!r} must be from -1 to 1.")
        values[word] = {"valence": float(valence)}
    return Overrides(values, {})


def read_overrides(source: str | Mapping[str, Any], lang: str) -> Overrides:
    """From the path of a word list, or from valences by word."""
    if not isinstance(source, str):
        return _from_mapping(source, lang)
    lexicon = read_word_list(Path(source), lang)
    for note in lexicon.notes:
        warn(f"{source}: {note}")
    values: dict[str, dict[str, float]] = {}
    for name, column in lexicon.scores.items():
        for row in np.flatnonzero(~np.isnan(column)).tolist():
            values.setdefault(lexicon.words[row], {})[name] = column.item(row)
    emotion_words = dict.fromkeys(lexicon.uncounted, 0) | lexicon.emotion_words
    if not values and not emotion_words:
        raise SentiArtError(f"{source} gives no word a value. It needs a column such as valence.")
    return Overrides(values, emotion_words)


def _as_in_texts(word: str, model: AffectModel) -> str:
    """The form under which texts look a word up: "hath" is found as "has"."""
    forms = get_language(model.meta["lang"]).spelling.words.get(word, [word])
    if len(forms) > 1:
        raise SentiArtError(f"overrides: {word!r} is read as several words, {' '.join(forms)}.")
    return forms[0]


def _changes(model: AffectModel, overrides: Overrides) -> dict[str, dict[str, float]]:
    """The values that the model does not have already."""
    names = [*NORMS, *model.dimensions]
    given = {name for values in overrides.values.values() for name in values}
    if unknown := listing(sorted(given - {*names, *EMOTIONS})):
        raise SentiArtError(
            f"overrides: the model has no score named {unknown}. Its scores are "
            f"{', '.join([*names, *EMOTIONS])}."
        )
    changes = {}
    for entry, values in overrides.values.items():
        word = _as_in_texts(entry, model)
        present = dict(zip(names, model.norms[model.rows.get(word, 0)].tolist(), strict=True))
        same = {n for n in values.keys() & present if abs(values[n] - present[n]) < SAME_VALUE}
        if new := {name: value for name, value in values.items() if name not in same}:
            changes[word] = new
    return changes


def _with_rows_of_their_own(model: AffectModel, rows: np.ndarray) -> AffectModel:
    """Give these words new rows of weights, which the network passes over."""
    weights, network, earlier = model.weights, model.network, model.stand_in[rows]
    stand_in = model.stand_in.copy()
    stand_in[rows] = len(weights.evidence) + np.arange(len(rows))

    def extended(table: np.ndarray, copied: np.ndarray) -> np.ndarray:
        return np.concatenate([table, table[copied]])

    weights = weights._replace(
        evidence=extended(weights.evidence, earlier),
        dilution=extended(weights.dilution, earlier),
    )
    if network:
        unknown = np.full(len(rows), UNKNOWN_ROW)
        embedding, charge = extended(network.embedding, unknown), extended(network.charge, unknown)
        network = replace(network, embedding=embedding, charge=charge)
    return replace(model, stand_in=stand_in, weights=weights, network=network)


def _set_weights(weights: Weights, row: int, values: Mapping[str, float]) -> None:
    """Write the weights of a word that has these values."""
    empty, _, bias = weights.link
    if "valence" in values:
        weights.dilution[row] = DILUTION * empty[0] * abs(values["valence"])
    neutral = np.array([sentence_score(weights.link, score, 0, 0) for score in range(SCORES)])
    wanted = neutral + REACH * ([values.get(name, np.nan) for name in EVIDENCE] - neutral)
    logits = np.append(np.arctanh(wanted[0]), 2 * np.arctanh(2 * wanted[1:] - 1))
    evidence = (
        (logits - bias) * (empty + weights.dilution[row]) / weights.contrast_gain[NO_CONTRAST]
    )
    weights.evidence[row] = np.where(np.isnan(wanted), weights.evidence[row], evidence)


def with_overrides(model: AffectModel, overrides: Overrides) -> AffectModel:
    """The model with the user's values."""
    if not (changes := _changes(model, overrides)):
        return model
    model, names = model.with_words(changes), [*NORMS, *model.dimensions]
    if not model.averages:
        weighed = [word for word, values in changes.items() if values.keys() & {*EVIDENCE}]
        model = _with_rows_of_their_own(model, np.array([model.rows[w] for w in weighed], int))
    for word, values in changes.items():
        row = model.rows[word]
        for name in values.keys() & names:
            model.norms[row, names.index(name)] = values[name]
        if np.isnan(model.norms[row, 0]):
            raise SentiArtError(f"overrides: the model lacks {word!r}, so give it a valence too.")
        if model.averages:
            for name in values.keys() & EVIDENCE:
                model.weights.evidence[row, EVIDENCE.index(name)] = values[name]
        elif values.keys() & EVIDENCE:
            _set_weights(model.weights, model.stand_in[row], values)
    note = f"Overrides change {listing(changes)}."
    meta = model.meta | {"provenance": f"{model.meta['provenance']} {note}"}
    return replace(model, meta=meta)


def counted_words(words: Mapping[str, int], overrides: Overrides) -> dict[str, int]:
    """The emotion words, with the user's changes."""
    return {word: bits for word, bits in {**words, **overrides.emotion_words}.items() if bits}

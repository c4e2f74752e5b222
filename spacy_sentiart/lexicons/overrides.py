"""A user's values for a few words, on top of any model.

1. Each word gets the user's values as its own, and a row of its own in the weights.
2. Its evidence is that of a typical word with those values.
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

from ..affect.dimensions import EMOTIONS, EVIDENCE, NORMS
from ..affect.model import RESERVED, UNKNOWN_ROW, AffectModel
from ..errors import SentiArtError
from ..files.notes import listing, warn
from ..text.language import get_language
from .word_lists import read_word_list, single_word

# A value this near the model's own is no change. So an edited export changes only what was edited.
SAME_VALUE = 1e-3
# The words by which the weight of a value is judged lie this many deviations from the mean.
TELLING_DEVIATIONS = 2
# The evidence of a word that is set to 1 for an emotion.
FULL_EMOTION = 3.0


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
            f"overrides: the model has no score named {unknown}. To add a dimension, use "
            "`sentiart lexicon build --base`."
        )
    changes = {}
    for entry, values in overrides.values.items():
        word = _as_in_texts(entry, model)
        present = dict(zip(names, model.norms[model.rows.get(word, 0)].tolist(), strict=True))
        if new := {n: v for n, v in values.items() if not abs(v - present.get(n, 9)) < SAME_VALUE}:
            changes[word] = new
    return changes


def _with_rows_of_their_own(model: AffectModel, rows: np.ndarray) -> AffectModel:
    """Give these words new rows of weights, which the network passes over."""
    weights, network, earlier = model.weights, model.network, model.stand_in[rows]
    stand_in = model.stand_in.copy()
    stand_in[rows] = len(weights.evidence) + np.arange(len(rows))

    def extended(table: np.ndarray, copied: np.ndarray) -> np.ndarray:
        return np.concatenate([table, table[copied]])

    weights = replace(
        weights,
        evidence=extended(weights.evidence, earlier),
        dilution=extended(weights.dilution, earlier),
    )
    if network:
        unknown = np.full(len(rows), UNKNOWN_ROW)
        embedding, charge = extended(network.embedding, unknown), extended(network.charge, unknown)
        network = replace(network, embedding=embedding, charge=charge)
    return replace(model, stand_in=stand_in, weights=weights, network=network)


class _TypicalWord:
    """How the model's own words turn their values into evidence."""

    def __init__(self, model: AffectModel) -> None:
        usable = (model.stand_in >= len(RESERVED)) & ~np.isnan(model.norms[:, :2]).any(1)
        rows, norms = model.stand_in[usable], model.norms[usable, :2]
        self.neutral = np.array([0, norms[:, 1].mean()])
        offsets = norms - self.neutral
        offsets *= np.abs(offsets) > TELLING_DEVIATIONS * offsets.std(0)
        spread = np.maximum((offsets**2).sum(0), 1e-9)
        self.slopes = (offsets * model.weights.evidence[rows, :2]).sum(0) / spread
        self.dilution = np.abs(offsets[:, 0]) @ model.weights.dilution[rows] / spread[0]

    def evidence(self, name: str, value: float) -> float:
        """For a word with this value for one of EVIDENCE."""
        if name in EMOTIONS:
            return FULL_EMOTION * value
        column = EVIDENCE.index(name)
        return float(self.slopes[column] * (value - self.neutral[column]))


def with_overrides(model: AffectModel, overrides: Overrides) -> AffectModel:
    """The model with the user's values."""
    if not (changes := _changes(model, overrides)):
        return model
    typical = None if model.averages else _TypicalWord(model)
    model, names = model.with_words(changes), [*NORMS, *model.dimensions]
    if typical:
        weighed = [word for word, values in changes.items() if values.keys() & {*EVIDENCE}]
        model = _with_rows_of_their_own(model, np.array([model.rows[w] for w in weighed], int))
    for word, values in changes.items():
        row = model.rows[word]
        for name in values.keys() & names:
            model.norms[row, names.index(name)] = values[name]
        if np.isnan(model.norms[row, 0]):
            raise SentiArtError(f"overrides: the model lacks {word!r}, so give it a valence too.")
        for name in values.keys() & EVIDENCE:
            if typical:
                place = model.stand_in[row], EVIDENCE.index(name)
                model.weights.evidence[place] = typical.evidence(name, values[name])
            else:
                model.weights.evidence[row, EVIDENCE.index(name)] = values[name]
        if typical and "valence" in values:
            model.weights.dilution[model.stand_in[row]] = typical.dilution * abs(values["valence"])
    note = f"Overrides change {listing(changes)}."
    meta = model.meta | {"provenance": f"{model.meta['provenance']} {note}"}
    return replace(model, meta=meta)


def counted_words(words: Mapping[str, int], overrides: Overrides) -> dict[str, int]:
    """The emotion words, with the user's changes."""
    return {word: bits for word, bits in {**words, **overrides.emotion_words}.items() if bits}

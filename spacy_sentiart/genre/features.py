"""What a book's affect looks like, as one row of numbers.

No feature names a word, and none is a count: all are rates, means or spreads over stretches
of fixed size, so that length does not give the genre away. There are four groups:

1. Dynamics: how the sentences' scores move through the book, as in "fear persistence".
2. The word space: the share of words in each cell, as in "words of valence 0 and arousal 4".
3. Evidence: the share of words that add so much in context, as in "words of fear evidence 5".
4. Levels, in narration and in dialogue, as in "dialogue: joy mean".

The names are stored in genre models, so they must not change.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import prod
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc

from ..affect import passages
from ..affect.dimensions import EMOTIONS, EVIDENCE
from ..affect.passages import Summaries
from ..doc.scored_text import ScoredText, scored_text
from ..text.arrays import has

SCENE_SENTENCES = 20
VALENCE_BINS, AROUSAL_BINS = (-0.6, -0.3, 0, 0.3, 0.6), (0.35, 0.45, 0.55, 0.65)
BEAUTY_BINS = (-0.3, -0.15, 0, 0.15, 0.3, 0.45)
AFFECT_EVIDENCE_BINS = (-1, -0.5, -0.2, -0.07, 0.07, 0.2, 0.5, 1)
EMOTION_EVIDENCE_BINS = (-1.5, -0.5, 0, 0.5, 1, 2, 4)
# A word with less evidence than this for every emotion has no leading one.
MIN_LEADING_EVIDENCE = 0.4
# Keeps the logarithm of a rate finite.
MIN_RATE = 3e-4
Features = Iterator[tuple[str, float]]


def _log_scaled(table: Summaries) -> Summaries:
    """Each sentence's means, with the graded emotions as logarithms."""
    logarithmic = Summaries(table.means.copy())
    logarithmic.emotions = np.log(table.emotions + 1e-3)
    return logarithmic


def _levels(table: Summaries) -> Features:
    """Each score's mean, spread and outer deciles, and the rates of the emotion words."""
    values, words = _log_scaled(table).means, table.words.sum()
    statistics = {
        "mean": np.average(values, axis=0, weights=table.known_words),
        "spread": values.std(0),
        "low": np.quantile(values, 0.1, axis=0),
        "high": np.quantile(values, 0.9, axis=0),
    }
    for statistic, row in statistics.items():
        yield from zip((f"{name} {statistic}" for name in passages.MEANS), row, strict=True)
    rates = np.log(table.emotion_counts.sum(0) / words + MIN_RATE)
    yield from zip((f"{name} words" for name in EMOTIONS), rates, strict=True)


def _dynamics(table: Summaries) -> Features:
    """How the scores move, and how they correlate.

    "persistence" is the correlation of neighbouring sentences, and "scene swing" the spread of
    the scenes' means. "fall" and "dip" are the first two cosine components of the book's arc.
    """
    values = _log_scaled(table).evidence
    values -= values.mean(0)
    spread = values.std(0) + 1e-9
    scenes = values[: len(values) // SCENE_SENTENCES * SCENE_SENTENCES]
    scene_means = scenes.reshape(-1, SCENE_SENTENCES, len(EVIDENCE)).mean(1)
    place = (np.arange(len(values)) + 0.5) / len(values)
    statistics = {
        "persistence": (values[1:] * values[:-1]).mean(0) / spread**2,
        "scene swing": np.sqrt((scene_means**2).mean(0)),
        "fall": np.cos(np.pi * place) @ values / len(values),
        "dip": np.cos(2 * np.pi * place) @ values / len(values),
    }
    for statistic, row in statistics.items():
        yield from zip((f"{name} {statistic}" for name in EVIDENCE), row, strict=True)
    correlations = values.T @ values / len(values) / np.outer(spread, spread)
    for i, j in combinations(range(len(EVIDENCE)), 2):
        yield f"{EVIDENCE[i]} with {EVIDENCE[j]}", correlations[i, j]


class _Axis(NamedTuple):
    """A way to sort words into bands."""

    name: str
    bands: np.ndarray
    """Each word's."""
    size: int


def _banded(name: str, values: np.ndarray, bins: Sequence[float]) -> _Axis:
    return _Axis(name, np.searchsorted(bins, values), len(bins) + 1)


def _shares(*axes: _Axis) -> Features:
    """The share of the words in each cell of a grid."""
    shape = [axis.size for axis in axes]
    cells = np.ravel_multi_index([axis.bands for axis in axes], shape)
    shares = np.bincount(cells, minlength=prod(shape)) / len(cells)
    for bands, share in zip(np.ndindex(*shape), np.log(shares + 3 * MIN_RATE), strict=True):
        cell = (f"{axis.name} {band}" for axis, band in zip(axes, bands, strict=True))
        yield f"words of {' and '.join(cell)}", share


def _word_space(norms: np.ndarray, evidence: np.ndarray) -> Features:
    """How the words spread over their own values, and over what they add to their sentences."""
    valence = _banded("valence", norms[:, 0], VALENCE_BINS)
    arousal = _banded("arousal", norms[:, 1], AROUSAL_BINS)
    beauty = _banded("beauty", norms[:, 2], BEAUTY_BINS)
    emotions = evidence[:, -len(EMOTIONS) :]
    leading = np.where(emotions.max(1) > MIN_LEADING_EVIDENCE, emotions.argmax(1), len(EMOTIONS))
    emotion = _Axis("leading emotion", leading, len(EMOTIONS) + 1)
    for axes in ((valence, arousal), (valence, beauty), (valence, emotion), (beauty, emotion)):
        yield from _shares(*axes)
    yield from _shares(valence, arousal, beauty)
    for name, column in zip(EVIDENCE, evidence.T, strict=True):
        bins = EMOTION_EVIDENCE_BINS if name in EMOTIONS else AFFECT_EVIDENCE_BINS
        yield from _shares(_banded(f"{name} evidence", column, bins))


def affect_features(source: Doc | ScoredText) -> dict[str, float] | None:
    """A scored text's features by name, or None for a text of less than a scene."""
    scored = scored_text(source)
    scores, spoken = scored.scores, scored.is_dialogue
    known = scores.sentences.known_words > 0
    table, averaged = scores.sentences[known], has(scores.pieces.flags, passages.AVERAGED)
    if len(table) < SCENE_SENTENCES or not averaged.any():
        return None
    features = dict(_dynamics(table))
    values, norms, _ = scores.pieces
    features.update(_word_space(norms[averaged], values.evidence[averaged]))
    features["dialogue share"] = table.words[spoken[known]].sum() / table.words.sum()
    for part, chosen in (("narration", ~spoken[known]), ("dialogue", spoken[known])):
        # A book with hardly any of one part is described by all its sentences.
        sentences = table[chosen] if chosen.sum() >= SCENE_SENTENCES else table
        features |= {f"{part}: {name}": value for name, value in _levels(sentences)}
    return {name: float(value) for name, value in features.items()}

"""What each piece of a sentence stores: its values, its word's own norms, and its flags."""

from typing import Any, NamedTuple

import numpy as np

from ..text.compiled import Record, rule, step
from ..text.traits import PADDING
from . import passages
from .composition import SCORES, Weights, fill_evidence
from .dimensions import NORMS
from .model import PERSON_ROW, UNKNOWN_ROW, AffectModel
from .network import DENIED, OTHER_SENSE, Layers, Workspace, likeliest_use
from .passages import PieceArrays

# "Not beautiful" is less than "ugly": the share of a word's value that negation reverses.
NEGATED_SHARE = -0.5
VALENCE, AROUSAL, BEAUTY = map(NORMS.index, ("valence", "arousal", "aesthetic_potential"))
FIRST_ADDED = len(NORMS)


class WordTables(NamedTuple):
    """A model's words, as compiled code takes them."""

    norms: np.ndarray
    pivots: np.ndarray
    """Per column of the norms: the value about which negation reverses it, or NaN for none."""
    weights: Weights
    every_sense: bool
    """Whether an emotion word counts even where the network finds no emotion meant."""


def word_arrays(model: AffectModel) -> tuple[np.ndarray, np.ndarray, tuple[np.ndarray, ...]]:
    """A model's norms, pivots and weights, for WordTables."""
    has_two_poles = {name: name != "arousal" for name in NORMS} | model.dimensions
    neutral = model.meta.get("neutral", {})
    pivots = [neutral.get(name, 0) if poles else np.nan for name, poles in has_two_poles.items()]
    weights = Weights(*(np.require(table, np.float32, ["C", "W"]) for table in model.weights))
    weights = weights._replace(dilution=weights.dilution.reshape(-1))
    return (
        np.require(model.norms, np.float32, ["C", "W"]),
        np.array(pivots, np.float32),
        tuple(weights),
    )


@rule
def _norm(tables: WordTables, piece: Record, column: int, negated: bool) -> float:
    """One of a word's norms, with any negation applied. A neutral word stays as it is."""
    value, pivot = tables.norms[piece.row, column], tables.pivots[column]
    if negated and not np.isnan(pivot):
        return pivot + np.float32(NEGATED_SHARE) * (value - pivot)
    return value


@rule
def _fill_means(tables: WordTables, piece: Record, negated: bool, values: np.ndarray) -> None:
    """The values that every model simply averages over words."""
    valence = _norm(tables, piece, VALENCE, negated)
    values[passages.EMOTION_POTENTIAL] = abs(valence) * tables.norms[piece.row, AROUSAL]
    values[passages.AESTHETIC_POTENTIAL] = _norm(tables, piece, BEAUTY, negated)
    for column in range(FIRST_ADDED, len(tables.pivots)):
        values[passages.PIECE_WIDTH + column - FIRST_ADDED] = _norm(tables, piece, column, negated)
    # A model without a link averages its evidence too.
    if not len(tables.weights.link):
        for score in range(SCORES):
            values[score] = tables.weights.evidence[piece.row, score]
            if negated and score >= passages.FIRST_EMOTION:
                values[score] *= 0
        values[VALENCE] = valence


@rule
def _flags(piece: Record, is_judged: bool, reading: np.ndarray, every_sense: bool) -> int:
    """The rules' findings, with the network's in their place for a word that it judges."""
    in_scope, negated, is_meant = piece.in_scope, piece.negation > 0, not piece.adverb
    if is_judged:
        use = likeliest_use(reading)
        in_scope = negated = use == DENIED
        is_meant = every_sense or use != OTHER_SENSE
    # Emoji are known, but are no words to the rules.
    is_word = piece.word or piece.known
    return (
        (piece.emotions if is_meant else 0)
        | (passages.IN_SCOPE if in_scope else 0)
        | (passages.NEGATED if negated else 0)
        | (passages.WORD if is_word else 0)
        | (passages.COUNTED if is_word and not piece.name else 0)
        | (passages.KNOWN if piece.known else 0)
        | (passages.AVERAGED if piece.known and piece.weight_row != PERSON_ROW else 0)
    )


@step
def fill_scores(
    sentence: np.ndarray,
    tables: WordTables,
    network: Layers,
    work: Workspace,
    scores: PieceArrays,
    start: int,
) -> None:
    """Write the rows of a sentence that has been read, from row `start` on. They hold zeros."""
    weights = tables.weights
    for i in range(len(sentence) - PADDING):
        piece, values, reading = sentence[i], scores.values[start + i], work.readings[i]
        charge: Any = np.float32(0)
        if piece.seen and len(network.charge):
            charge = network.charge[piece.weight_row]
        is_judged = charge > 0 and piece.charged and not piece.closed_class
        flags = scores.flags[start + i] = _flags(piece, is_judged, reading, tables.every_sense)
        for column in range(len(tables.pivots)):
            row = piece.row if piece.known else UNKNOWN_ROW
            scores.norms[start + i, column] = tables.norms[row, column]
        if flags & passages.AVERAGED:
            _fill_means(tables, piece, (flags & passages.NEGATED) > 0, values)
        if len(weights.link):
            fill_evidence(weights, piece, charge, reading, values)
            values[passages.DILUTION] = weights.dilution[piece.weight_row]
        else:
            values[passages.DILUTION] = piece.known


@step
def forget(scores: PieceArrays, start: int, end: int) -> None:
    """Make a run of pieces unknown words of another language."""
    unknown_word = passages.WORD | passages.COUNTED | passages.OTHER_LANGUAGE
    for i in range(start, end):
        for column in range(scores.values.shape[1]):
            scores.values[i, column] = 0
        for column in range(scores.norms.shape[1]):
            scores.norms[i, column] = np.nan
        scores.flags[i] = unknown_word if scores.flags[i] & passages.WORD else 0

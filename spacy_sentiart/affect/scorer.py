"""The one scoring path: tokens in, scored pieces and sentences out."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from ..text import roles as r
from ..text.arrays import behind, has
from ..text.language import get_language
from ..text.sentences import sentence_starts
from . import passages
from .composition import word_evidence
from .context import RuleResults, meaningful, read_context
from .dimensions import EVIDENCE, NORMS
from .lookup import Lookup, Pieces
from .model import PERSON_ROW, UNKNOWN_ROW, AffectModel
from .passages import Scored

# "Not beautiful" is less than "ugly": the share of a word's value that negation turns.
NEGATED_SHARE = -0.5

# Blocks of this size stay in the processor's cache.
BLOCK_PIECES = 30_000

_take = partial(np.take, axis=0)


class Tokens(NamedTuple):
    """The tokens of one or more texts, end to end."""

    keys: np.ndarray
    spell: Callable[[Any], str]
    spaced: np.ndarray
    given_starts: np.ndarray
    """The first token of each text, and the sentence starts that are already set."""
    fixed: np.ndarray
    """Where no further sentence starts may be added."""


class Layout(NamedTuple):
    """The meaningful pieces of some tokens, in sentences."""

    pieces: Pieces
    token_starts: np.ndarray
    piece_starts: np.ndarray


class Analysis(NamedTuple):
    scored: Scored
    token_bounds: np.ndarray
    """The first piece of each token, then the number of pieces."""
    sentence_bounds: np.ndarray
    """The first token of each sentence, then the number of tokens."""
    sentences: np.ndarray
    """One summary per sentence."""


def _changes(values: np.ndarray) -> np.ndarray:
    return np.diff(values, prepend=-1) != 0


class TextScorer:
    """Scores tokens with one model and one emotion lexicon."""

    def __init__(self, model: AffectModel, emotions: Mapping[str, int]) -> None:
        self.model = model
        self.language = get_language(model.meta["lang"])
        self.lookup = Lookup(self.language, model, emotions)

    def lay_out(self, tokens: Tokens) -> Layout:
        pieces = self.lookup.pieces(tokens.keys, tokens.spaced, tokens.spell)
        starts = tokens.given_starts.copy()
        if not tokens.fixed.all():
            given = _changes(np.cumsum(starts)[pieces.token])
            found = np.flatnonzero(sentence_starts(pieces.roles, given) & ~given)
            token = pieces.token[found]
            # A token such as "happy.--She" cannot be split, and stays with its first word.
            word = has(pieces.roles, r.WORD)
            inside = behind(pieces.token + 1)[found] == token + 1
            first = np.searchsorted(pieces.token, token)
            words_before = np.cumsum(word) - word
            found = np.where(
                inside & (words_before[found] > words_before[first]),
                np.searchsorted(pieces.token, token, "right"),
                found,
            )
            token = pieces.token[found[found < len(word)]]
            starts[token[~tokens.fixed[token]]] = True
        pieces = pieces.select(np.flatnonzero(meaningful(pieces.roles)))
        return Layout(pieces, starts, _changes(np.cumsum(starts)[pieces.token]))

    def read(self, layout: Layout) -> RuleResults:
        return read_context(layout.pieces, layout.piece_starts, self.language, self.model)

    def _with_negation(self, name: str, values: np.ndarray, negated: np.ndarray) -> np.ndarray:
        """Word values with negation applied. A neutral word stays as it is."""
        neutral = self.model.meta.get("neutral", {}).get(name, 0)
        values = values.copy()
        values[negated] = neutral + NEGATED_SHARE * (values[negated] - neutral)
        return values

    def _score(self, layout: Layout, scored: Scored) -> None:
        """Fill the arrays of `scored`."""
        pieces, weights = layout.pieces, self.model.weights
        parts, norms, flags = scored
        word = has(pieces.roles, r.WORD)
        known = has(pieces.roles, r.KNOWN)
        if self.model.meta["plain"] or not len(word):
            name = in_scope = negated = person = adverb = np.zeros(len(word), bool)
        else:
            context, name, in_scope, adverb = self.read(layout)
            negated = context.negation > 0
            person = context.row == PERSON_ROW

        known &= ~name
        averaged = known & ~person
        if len(weights.link) and len(word):
            parts[:, : len(EVIDENCE)] = word_evidence(weights, context, _take, np)
            parts[:, passages.DILUTION] = weights.dilution[context.row]
        else:
            parts[:, : len(EVIDENCE)] = _take(weights.evidence, pieces.row * averaged)
            parts[negated, 2 : len(EVIDENCE)] *= 0
            parts[:, 0] = self._with_negation("valence", parts[:, 0], negated & averaged)
            parts[:, passages.DILUTION] = known
        norms[:] = _take(self.model.norms, np.where(known, pieces.row, UNKNOWN_ROW))
        potential = np.abs(self._with_negation("valence", norms[:, 0], negated)) * norms[:, 1]
        beauty = self._with_negation("aesthetic_potential", norms[:, 2], negated)
        parts[:, len(EVIDENCE)] = np.where(averaged, potential, 0)
        parts[:, len(EVIDENCE) + 1] = np.where(averaged, beauty, 0)
        for i, (added, two_poles) in enumerate(self.model.dimensions.items()):
            values = self._with_negation(added, norms[:, len(NORMS) + i], negated & two_poles)
            parts[:, passages.DILUTION + 1 + i] = np.where(averaged, values, 0)

        flags[:] = pieces.emotions * ~(name | adverb)
        for flag, mask in (
            (passages.IN_SCOPE, in_scope),
            (passages.NEGATED, negated),
            (passages.WORD, word),
            (passages.COUNTED, word & ~name),
            (passages.KNOWN, known),
            (passages.AVERAGED, averaged),
        ):
            flags |= mask * np.uint16(flag)

    def __call__(self, tokens: Tokens) -> Analysis:
        layout = self.lay_out(tokens)
        count = len(tokens.keys)
        token_bounds = np.zeros(count + 1, np.int32)
        np.cumsum(np.bincount(layout.pieces.token, minlength=count), out=token_bounds[1:])
        sentence_bounds = np.append(np.flatnonzero(layout.token_starts), count).astype(np.int32)
        bounds = token_bounds[sentence_bounds]
        added = len(self.model.dimensions)
        scored = Scored.empty(bounds[-1], added)
        sentences = np.empty((len(bounds) - 1, passages.COLUMNS + added))
        firsts = np.flatnonzero(_changes(bounds[:-1] // BLOCK_PIECES))
        for first, last in pairwise([*firsts, len(sentences)]):
            start, end = bounds[first], bounds[last]
            block, piece = scored.slice(start, end), slice(start, end)
            pieces = layout.pieces.select(piece)
            self._score(
                layout._replace(pieces=pieces, piece_starts=layout.piece_starts[piece]), block
            )
            cuts = bounds[first : last + 1] - start
            sentences[first:last] = passages.summarise(block, cuts, self.model.weights.link)
        return Analysis(scored, token_bounds, sentence_bounds, sentences)

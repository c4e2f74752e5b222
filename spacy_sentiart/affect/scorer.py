"""The one scoring path: tokens in, scored pieces and sentences out.

1. `lookup` cuts the tokens into pieces, and finds each in the model's table.
2. Sentences are marked, and those in another language are set aside.
3. `context` applies the rules for names, negation and degree.
4. The `network`, where the model has one, reads each word in its sentence. For a charged word it
   has the last say on negation, and on whether an emotion is meant.
5. `composition` gives each piece its evidence, which `passages` adds up per sentence.

In "She wasn't happy.", the pieces are she, was, not and happy. The last is negated, so its
evidence is negative, and so is the sentence.
"""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from ..text import roles as r
from ..text.arrays import ahead, behind, has
from ..text.language import get_language
from ..text.sentences import sentence_starts
from . import passages
from .composition import word_evidence
from .context import RuleResults, meaningful, read_context
from .dimensions import NORMS
from .lookup import Lookup, Pieces
from .model import PERSON_ROW, UNKNOWN_ROW, AffectModel
from .network import (
    DENIED,
    OTHER_SENSE,
    OUTPUTS,
    Network,
    Reading,
    Sequence,
    run_network,
    split_outputs,
)
from .passages import PieceScores, Summaries

# "Not beautiful" is less than "ugly": the share of a word's value that negation reverses.
NEGATED_SHARE = -0.5

# Blocks of these sizes stay in the processor's cache.
BLOCK_PIECES, NETWORK_PIECES = 30_000, 4000

_take = partial(np.take, axis=0)


class Tokens(NamedTuple):
    """The tokens of one or more texts, end to end."""

    keys: np.ndarray
    """An integer per token, the same for the same text."""
    spell: Callable[[Any], str]
    """Gives the text of a key."""
    spaced: np.ndarray
    """Whether a space follows each token."""
    text_starts: np.ndarray
    """The index of each text's first token."""
    given_starts: np.ndarray
    """Marks those tokens, and the sentence starts that are already set."""
    fixed: np.ndarray
    """Where no further sentence starts may be added."""
    unscored: np.ndarray
    """Marks the tokens that the model must not see, such as a heading's."""
    line_starts: np.ndarray
    """Marks the first token of each line of verse."""


class Layout(NamedTuple):
    """The meaningful pieces of some tokens, in sentences."""

    pieces: Pieces
    token_starts: np.ndarray
    """Marks the first token of each sentence."""
    piece_starts: np.ndarray
    """Marks its first piece."""


class Analysis(NamedTuple):
    """All the scores of some tokens."""

    pieces: PieceScores
    token_bounds: np.ndarray
    """The first piece of each token, then the number of pieces."""
    sentence_bounds: np.ndarray
    """The first token of each sentence, then the number of tokens."""
    sentences: Summaries


def _changes(values: np.ndarray) -> np.ndarray:
    return np.diff(values, prepend=-1) != 0


def _first_pieces(marked_tokens: np.ndarray, pieces: Pieces) -> np.ndarray:
    """Marks the first piece from each marked token on."""
    return _changes(np.cumsum(marked_tokens)[pieces.token])


def _sentence_tokens(pieces: Pieces, given_starts: np.ndarray) -> np.ndarray:
    """The tokens that begin a sentence, besides the given ones."""
    given = _first_pieces(given_starts, pieces)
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
    return pieces.token[found[found < len(word)]]


def _forget(scores: PieceScores, chosen: np.ndarray) -> None:
    """Make the chosen pieces unknown words of another language."""
    scores.values.values[chosen] = 0
    scores.norms[chosen] = np.nan
    unknown_word = passages.WORD | passages.COUNTED | passages.OTHER_LANGUAGE
    scores.flags[chosen] = np.where(has(scores.flags[chosen], passages.WORD), unknown_word, 0)


def _network_reading(network: Network, rules: RuleResults) -> Reading:
    """What the network makes of each piece. One that it does not see gets zeros."""
    outputs = np.zeros((len(rules.name), OUTPUTS), np.float32)
    starts = np.flatnonzero(rules.sequence.before == 0)
    for start, end in pairwise([*starts[_changes(starts // NETWORK_PIECES)], len(rules.seen)]):
        part = Sequence(*(column[start:end] for column in rules.sequence))
        outputs[rules.seen[start:end]] = run_network(network, part, _take, np)
    return split_outputs(outputs)


class _Uses(NamedTuple):
    """How each piece is used in its sentence."""

    name: np.ndarray
    person: np.ndarray
    in_scope: np.ndarray
    negated: np.ndarray
    no_emotion: np.ndarray
    """Not to be counted, even if it is an emotion word."""


class TextScorer:
    """Scores tokens with one model and one emotion lexicon.

    With `every_sense`, an emotion word counts even where the network finds no emotion meant.
    """

    def __init__(
        self, model: AffectModel, emotions: Mapping[str, int], *, every_sense: bool = False
    ) -> None:
        self.model = model
        self.every_sense = every_sense
        self.language = get_language(model.meta["lang"])
        self.lookup = Lookup(self.language, model, emotions)

    def lay_out(self, tokens: Tokens) -> Layout:
        """Cut tokens into pieces and sentences."""
        pieces = self.lookup.pieces(tokens.keys, tokens.spaced, tokens.spell)
        if tokens.unscored.any():
            pieces = pieces.select(np.flatnonzero(~tokens.unscored[pieces.token]))
        if tokens.line_starts.any():
            pieces.roles[_first_pieces(tokens.line_starts, pieces)] |= r.VERSE_LINE
        starts = tokens.given_starts.copy()
        if not tokens.fixed.all():
            found = _sentence_tokens(pieces, starts)
            starts[found[~tokens.fixed[found]]] = True
        pieces = pieces.select(np.flatnonzero(meaningful(pieces.roles)))
        return Layout(pieces, starts, _first_pieces(starts, pieces))

    def read(self, layout: Layout) -> RuleResults:
        """Apply the rules for names, negation and degree."""
        return read_context(layout.pieces, layout.piece_starts, self.language, self.model)

    def _with_negation(self, name: str, values: np.ndarray, negated: np.ndarray) -> np.ndarray:
        """Word values with negation applied. A neutral word stays as it is."""
        neutral = self.model.meta.get("neutral", {}).get(name, 0)
        values = values.copy()
        values[negated] = neutral + NEGATED_SHARE * (values[negated] - neutral)
        return values

    def _fill_means(self, scores: PieceScores, negated: np.ndarray, averaged: np.ndarray) -> None:
        """Fill in the values that every model simply averages over words."""
        valence, arousal, beauty = scores.norms[:, : len(NORMS)].T
        potential = np.abs(self._with_negation("valence", valence, negated)) * arousal
        beauty = self._with_negation("aesthetic_potential", beauty, negated)
        scores.values.emotion_potential = np.where(averaged, potential, 0)
        scores.values.aesthetic_potential = np.where(averaged, beauty, 0)
        added = scores.norms[:, len(NORMS) :]
        for i, (name, has_two_poles) in enumerate(self.model.dimensions.items()):
            column = added[:, i]
            if has_two_poles:
                column = self._with_negation(name, column, negated)
            scores.values.added[:, i] = np.where(averaged, column, 0)

    def read_in_context(self, layout: Layout) -> tuple[RuleResults, Reading | None]:
        """Apply the rules, and the network where the model has one.

        If the network takes a first word such as "Joy" for a name, both run again with it as one.
        """
        rules, network = self.read(layout), self.model.network
        if not network:
            return rules, None
        reading, roles = _network_reading(network, rules), layout.pieces.roles
        firsts = rules.seen[rules.sequence.before == 0]
        wanted = r.GIVEN_NAME | r.CAPITALISED | r.CHARGED
        doubtful = firsts[((roles[firsts] & wanted) == wanted) & ~rules.name[firsts]]
        names = doubtful[reading.use[doubtful].argmax(1) == OTHER_SENSE]
        # "Hope is ..." is too often a maxim to be decided so.
        names = names[~has(roles[names], r.CLOSED_CLASS) & ~ahead(has(roles, r.AUXILIARY))[names]]
        if len(names):
            roles[names] |= r.PROPER
            rules = self.read(layout)
            reading = _network_reading(network, rules)
        return rules, reading

    def _uses(self, pieces: Pieces, rules: RuleResults, reading: Reading | None) -> _Uses:
        """The rules' findings, with the network's in their place for the words that it judges."""
        rows = rules.context.row
        in_scope, negated = rules.negated.copy(), rules.context.negation > 0
        no_emotion = rules.name | rules.adverb
        if self.model.network and reading:
            charged = has(pieces.roles, r.CHARGED) & ~has(pieces.roles, r.CLOSED_CLASS)
            judged = np.flatnonzero(charged & (self.model.network.charge[rows] > 0))
            use = reading.use[judged].argmax(1)
            in_scope[judged] = negated[judged] = use == DENIED
            if not self.every_sense:
                no_emotion[judged] = use == OTHER_SENSE
        return _Uses(rules.name, rows == PERSON_ROW, in_scope, negated, no_emotion)

    def _fill(self, scores: PieceScores, layout: Layout) -> None:
        pieces, weights, network = layout.pieces, self.model.weights, self.model.network
        values, norms, flags = scores
        # Emoji are known, but are no words to the rules.
        word = has(pieces.roles, r.WORD | r.KNOWN)
        if self.model.meta["plain"] or not len(word):
            uses = _Uses(*[np.zeros(len(word), bool)] * len(_Uses._fields))
        else:
            rules, reading = self.read_in_context(layout)
            uses = self._uses(pieces, rules, reading)
        name, person, in_scope, negated, no_emotion = uses

        known = has(pieces.roles, r.KNOWN) & ~name
        averaged = known & ~person
        if len(word) and not self.model.averages:
            values.evidence = word_evidence(weights, rules.context, _take, np, network, reading)
            values.dilution = weights.dilution[rules.context.row]
        else:
            values.evidence = _take(weights.evidence, pieces.row * averaged)
            values.emotions[negated] *= 0
            values.valence = self._with_negation("valence", values.valence, negated & averaged)
            values.dilution = known
        norms[:] = _take(self.model.norms, np.where(known, pieces.row, UNKNOWN_ROW))
        self._fill_means(scores, negated, averaged)

        flags[:] = pieces.emotions * ~no_emotion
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
        """Score the tokens, a block of whole sentences at a time."""
        layout = self.lay_out(tokens)
        pieces, count = layout.pieces, len(tokens.keys)
        token_bounds = np.zeros(count + 1, np.int32)
        np.cumsum(np.bincount(pieces.token, minlength=count), out=token_bounds[1:])
        sentence_bounds = np.append(np.flatnonzero(layout.token_starts), count).astype(np.int32)
        bounds = token_bounds[sentence_bounds]
        other_language = self.lookup.detector.find(
            pieces.common_row, pieces.roles, layout.piece_starts, token_bounds[tokens.text_starts]
        )
        added = len(self.model.dimensions)
        scores = PieceScores.empty(bounds[-1], added)
        sentences = Summaries.zeros(len(bounds) - 1, added)
        firsts = np.flatnonzero(_changes(bounds[:-1] // BLOCK_PIECES))
        for first, last in pairwise([*firsts, len(sentences)]):
            start, end = bounds[first], bounds[last]
            block, inside = scores.between(start, end), slice(start, end)
            starts = layout.piece_starts[inside]
            self._fill(block, layout._replace(pieces=pieces.select(inside), piece_starts=starts))
            if other_language[inside].any():
                _forget(block, other_language[inside])
            cuts = bounds[first : last + 1] - start
            summaries = passages.summarise(block, cuts, self.model.weights.link)
            sentences.values[first:last] = summaries.values
        return Analysis(scores, token_bounds, sentence_bounds, sentences)

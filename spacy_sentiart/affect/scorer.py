"""The one scoring path: tokens in, scored pieces and sentences out.

1. `lookup` reads each distinct token into pieces, and finds each in the model's table.
2. `text.layout` marks the sentences.
3. Each `sentence` in turn is read by the rules and the network, and its `word_scores` written.
   One in another language is set aside.
4. `passages` adds the pieces up per sentence.

In "She wasn't happy.", the pieces are she, was, not and happy. The last is negated, so its
evidence is negative, and so is the sentence.
"""

from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..text.compiled import entry
from ..text.language import get_language
from ..text.layout import Layout, lay_out
from ..text.other_languages import FOREIGN, NATIVE, Votes, judge_language
from ..text.pieces import Pieces, place_pieces
from ..text.tokens import Tokens
from ..text.traits import PADDING, PIECE
from .composition import Weights
from .context import Rules, make_rules
from .lookup import Lookup
from .model import AffectModel
from .network import Layers, Workspace, make_layers, make_workspace
from .passages import PieceArrays, PieceScores, Summaries, summarise
from .sentence import load_sentence, read_sentence
from .word_scores import WordTables, fill_scores, forget, make_word_tables

_NO_PIECES = np.zeros(0, PIECE)


class Analysis(NamedTuple):
    """All the scores of some tokens."""

    layout: Layout
    pieces: PieceScores
    sentences: Summaries
    findings: np.ndarray
    """If they were asked for: each piece as the rules left it."""


class _Tables(NamedTuple):
    """All that compiled code needs of a model and its language."""

    is_plain: bool
    votes: Votes
    rules: Rules
    network: Layers
    words: WordTables


@entry
def _score(
    tables: _Tables,
    pieces: Pieces,
    layout: Layout,
    room: np.ndarray,
    work: Workspace,
    scores: PieceArrays,
    findings: np.ndarray,
) -> None:
    """`room` holds the sentence that is being read, and ends in a blank piece."""
    # Where the sentences begin that have been undecided since one in another language.
    undecided = -1
    for number in range(len(layout.offsets)):
        start, end = layout.piece_bounds[number], layout.piece_bounds[number + 1]
        stretch = Pieces(pieces.forms, pieces.places[start:end])
        sentence = room[: end - start + PADDING]
        load_sentence(stretch, sentence, room[-1])
        language = judge_language(sentence, tables.votes)
        if not tables.is_plain:
            read_sentence(stretch, sentence, tables.rules, tables.network, work)
        fill_scores(sentence, tables.words, tables.network, work, scores, start)
        for i in range(start, min(end, len(findings))):
            findings[i] = sentence[i - start]

        opens_text = layout.offsets[number, 0] == 0
        if opens_text or language == NATIVE:
            undecided = -1
        if language == FOREIGN:
            forget(scores, start if undecided < 0 else undecided, end)
            undecided = end


class TextScorer:
    """Scores tokens with one model and one emotion lexicon.

    With `every_sense`, an emotion word counts even where the network finds no emotion meant.
    """

    def __init__(
        self, model: AffectModel, emotions: Mapping[str, int], *, every_sense: bool = False
    ) -> None:
        self.model = model
        self.language = get_language(model.meta["lang"])
        self.lookup = Lookup(self.language, model, emotions)
        self._tables = _Tables(
            bool(model.meta["plain"]),
            self.lookup.detector.votes,
            make_rules(self.language, model),
            make_layers(model.network),
            make_word_tables(model, every_sense=every_sense),
        )

    def with_weights(self, weights: Weights) -> "TextScorer":
        """A scorer for the same words and network, with other weights."""
        scorer = copy(self)
        scorer.model = replace(self.model, weights=weights, file=b"")
        words = make_word_tables(scorer.model, every_sense=self._tables.words.every_sense)
        scorer._tables = self._tables._replace(words=words)
        return scorer

    def __call__(self, tokens: Tokens, *, with_findings: bool = False) -> Analysis:
        """Score the tokens, and mark the sentences that they open."""
        pieces = place_pieces(tokens, self.lookup.forms(tokens.strings))
        layout, longest = lay_out(tokens, pieces)
        count, words = layout.piece_bounds.item(-1), self._tables.words
        scores = PieceScores.zeros(count, words.norms.shape[1])
        findings = np.zeros(count, PIECE) if with_findings else _NO_PIECES
        room, work = np.zeros(longest + PADDING, PIECE), make_workspace(longest)
        _score(self._tables, pieces, layout, room, work, scores.arrays(), findings)
        sentences = summarise(scores, layout.piece_bounds, words.weights.link)
        return Analysis(layout, scores, sentences, findings)

"""The one scoring path: tokens in, scored pieces and sentences out.

1. `lookup` reads each distinct token into pieces, and finds each in the model's table.
2. `text.layout` marks the sentences.
3. Each sentence in turn goes through the rules in `context`, and the `network` if there is one.
   If that takes the first word for a name, both run again with it as one.
4. Its `word_scores` are written, unless it is in another language.
5. `passages` adds the pieces up per sentence.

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
from ..text.traits import PADDING, blank_pieces
from .composition import Weights
from .context import Rules, make_rules, read_context
from .lookup import Lookup
from .model import AffectModel
from .network import Layers, Workspace, make_layers, make_workspace, run_network
from .passages import PieceArrays, PieceScores, Summaries, summarise
from .sentence import doubtful_name, load_sentence
from .word_scores import WordTables, fill_scores, forget, word_arrays

_NO_PIECES = blank_pieces(0)


class Analysis(NamedTuple):
    """All the scores of some tokens."""

    layout: Layout
    pieces: PieceScores
    sentences: Summaries
    findings: np.ndarray
    """If they were asked for: each piece as the rules left it."""


@entry
def _score(
    reader: tuple,
    words: tuple,
    forms: np.ndarray,
    places: np.ndarray,
    piece_bounds: np.ndarray,
    offsets: np.ndarray,
    room: np.ndarray,
    workspace: tuple,
    outputs: tuple,
    findings: np.ndarray,
) -> None:
    """`room` holds the sentence that is being read, and ends in a blank piece."""
    votes, rules, network = Votes(*reader[0]), Rules(*reader[1]), Layers(*reader[2])
    is_plain, every_sense = reader[3:]
    tables = WordTables(words[0], words[1], Weights(*words[2]), every_sense)
    work, scores = Workspace(*workspace), PieceArrays(*outputs)
    # Where the sentences begin that have been undecided since one in another language.
    undecided = -1
    for number in range(len(offsets)):
        start, end = piece_bounds[number], piece_bounds[number + 1]
        stretch = Pieces(forms, places[start:end])
        sentence = room[: end - start + PADDING]
        load_sentence(stretch, room)
        language = judge_language(sentence, votes)
        for attempt in range(0 if is_plain else 2):
            read_context(sentence, rules)
            name = -1
            if len(network.layers):
                run_network(network, sentence, work)
                name = doubtful_name(sentence, work)
            if name < 0 or attempt:
                break
            load_sentence(stretch, room)
            sentence[name].proper = True
        fill_scores(sentence, tables, network, work, scores, start)
        for i in range(start, min(end, len(findings))):
            findings[i] = sentence[i - start]

        opens_text = offsets[number, 0] == 0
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
        self._words = word_arrays(model)
        self._reader = (
            tuple(self.lookup.detector.votes),
            tuple(make_rules(self.language, model)),
            tuple(make_layers(model.network)),
            bool(model.meta["plain"]),
            every_sense,
        )

    def with_weights(self, weights: Weights) -> "TextScorer":
        """A scorer for the same words and network, with other weights."""
        scorer = copy(self)
        scorer.model = replace(self.model, weights=weights, file=b"")
        scorer._words = word_arrays(scorer.model)
        return scorer

    def __call__(self, tokens: Tokens, *, with_findings: bool = False) -> Analysis:
        """Score the tokens, and mark the sentences that they open."""
        runs, forms = self.lookup.forms(tokens)
        places = place_pieces(tokens.records, runs, forms)
        layout, longest = lay_out(tokens.records, forms, places)
        bounds, (norms, _, weights) = layout.piece_bounds, self._words
        count = bounds.item(-1)
        scores = PieceScores.zeros(count, norms.shape[1])
        findings = blank_pieces(count) if with_findings else _NO_PIECES
        room, work = blank_pieces(longest + PADDING), make_workspace(longest)
        arrays = (forms, places, bounds, layout.offsets, room, work, scores.arrays(), findings)
        _score(self._reader, self._words, *arrays)
        return Analysis(layout, scores, summarise(scores, bounds, weights[-1]), findings)

"""Fitting a model's tables to a few hundred ratings.

1. Three things may change: the size of all evidence, a level that every word adds by its
   dilution, and the evidence of each word that recurs. Words with like embeddings move together.
2. Each text's score is nearly linear in these changes. The slopes are measured on the model itself.
3. Ridge regression finds the changes. Its penalty is the largest within one standard error of the
   best when each text in turn is left out, so ratings that teach nothing change little.

If a reader rates every sentence with "sea" higher than the model does, "sea" gains evidence, and
"ocean" gains a little. The network stays as it is, and goes on reading negation and context.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from scipy import sparse
from spacy.tokens import Doc

from ..affect.composition import sentence_logits, squash, word_evidence
from ..affect.dimensions import EVIDENCE
from ..affect.model import RESERVED
from ..affect.scorer import TextScorer
from ..doc.batches import make_batch
from ..doc.scores import Scores

PENALTIES = np.geomspace(0.03, 300_000, 22)
# How freely size, level and the embeddings' directions move, beside a single word.
SIZE_FREEDOM, LEVEL_FREEDOM, KIN_FREEDOM = 100.0, 100.0, 0.5
# One rating cannot say which of its words it is about.
MIN_TEXTS_PER_WORD = 4
STEP = 0.01

_take = partial(np.take, axis=0)


def _sums(groups: np.ndarray, count: int, weights: np.ndarray) -> sparse.csr_array:
    """The matrix that adds weighted rows up by their groups."""
    return sparse.csr_array((weights, (groups, np.arange(len(groups)))), (count, len(groups)))


def _kernel_ridge(kernel: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """The dual coefficients, under the largest penalty that predicts about as well as the best."""
    strengths, axes = np.linalg.eigh(kernel)
    inverses = 1 / (strengths.clip(0)[:, None] + PENALTIES)
    coefficients = axes @ (inverses * (axes.T @ targets)[:, None])
    left_out_errors = (coefficients / (axes**2 @ inverses)) ** 2
    excess = left_out_errors - left_out_errors[:, [left_out_errors.mean(0).argmin()]]
    within_chance = excess.mean(0) <= excess.std(0) / np.sqrt(len(excess))
    return coefficients[:, np.flatnonzero(within_chance)[-1]]


class Fitter:
    """Holds what a model's rules and network make of some scored Docs."""

    def __init__(self, scorer: TextScorer, docs: Sequence[Doc]) -> None:
        self.model = model = scorer.model
        layout = scorer.lay_out(make_batch(docs).tokens)
        rules, self.reading = scorer.read_in_context(layout)
        self.context = rules.context
        known = [Scores(doc).sentences.known_words for doc in docs]
        self.sentence = (np.cumsum(layout.token_starts) - 1)[layout.pieces.token]
        self.by_sentence = _sums(self.sentence, sum(map(len, known)), np.ones(len(self.sentence)))
        # A text's score is the mean of its sentences', weighted by their known words.
        shares = np.concatenate([words / max(words.sum(), 1) for words in known])
        texts = np.repeat(np.arange(len(docs)), list(map(len, known)))
        self.by_text = _sums(texts, len(docs), shares)
        self.dilution = self.by_sentence @ model.weights.dilution[self.context.row]

    def _movable(self) -> np.ndarray:
        """The rows of the weights that may change. Persons and function words may not."""
        if self.model.network:
            return self.model.network.charge > 0
        evidence = self.model.weights.evidence
        return evidence.any(1) & (np.arange(len(evidence)) >= len(RESERVED))

    def _directions(self, column: int) -> np.ndarray:
        """Per row of the weights: how far it moves with the size, the level and its kin."""
        weights, network = self.model.weights, self.model.network
        parts = [SIZE_FREEDOM * weights.evidence[:, column], LEVEL_FREEDOM * weights.dilution]
        if network:
            embedding = network.embedding - network.embedding.mean(0)
            kin = embedding / np.linalg.norm(embedding, axis=1, keepdims=True).clip(1e-6)
            parts.append(KIN_FREEDOM * kin * weights.dilution[:, None])
        return np.column_stack(parts)

    def _piece_evidence(self, table: np.ndarray) -> np.ndarray:
        weights = replace(self.model.weights, evidence=table)
        return word_evidence(weights, self.context, _take, np, self.model.network, self.reading)

    def _sentence_scores(self, evidence: np.ndarray) -> np.ndarray:
        return squash(sentence_logits(self.model.weights.link, evidence, self.dilution), np)

    def scores(self, table: np.ndarray) -> np.ndarray:
        """A row of EVIDENCE per Doc, with `table` in place of the model's evidence."""
        return self.by_text @ self._sentence_scores(self.by_sentence @ self._piece_evidence(table))

    def _slopes(self, column: int) -> sparse.csr_array:
        """How each Doc's score in this column changes with each row's evidence."""
        table, step = self.model.weights.evidence, STEP * np.eye(len(EVIDENCE))[column]
        pieces = self._piece_evidence(table)
        of_piece = (self._piece_evidence(table + step) - pieces)[:, column] / STEP
        sums = self.by_sentence @ pieces
        of_sentence = (self._sentence_scores(sums + step) - self._sentence_scores(sums)) / STEP
        slopes = of_piece * of_sentence[self.sentence, column] * self._movable()[self.context.row]
        return self.by_text @ self.by_sentence @ _sums(self.context.row, len(table), slopes).T

    def change(self, name: str, docs: np.ndarray, errors: np.ndarray) -> np.ndarray:
        """What to add to each row's evidence for the score `name`.

        `errors` are the ratings minus the scores of the Docs with the numbers `docs`.
        """
        column = EVIDENCE.index(name)
        slopes, directions = self._slopes(column)[docs], self._directions(column)
        shared = slopes @ directions
        recurring = np.asarray((slopes != 0).sum(0)) >= MIN_TEXTS_PER_WORD
        single = sparse.csr_array(slopes.multiply(recurring))
        coefficients = _kernel_ridge((single @ single.T).toarray() + shared @ shared.T, errors)
        change = single.T @ coefficients + directions @ (shared.T @ coefficients)
        return change * self._movable()

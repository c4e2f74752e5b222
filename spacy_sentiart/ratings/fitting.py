"""Fitting a model's tables to a few hundred ratings.

1. The score's range and level are fitted first, which leaves the texts in their order. Valence
   keeps its level: 0 stays neutral, and no part of a score lacks a word.
2. What is left of each error is nearly linear in the words' evidence. The slopes are measured on
   the model itself.
3. Ridge regression finds a change for each word that recurs, and one that words with like
   embeddings share. Its penalty is the largest within one standard error of the best, when each
   run of rows in turn is left out. So ratings that teach nothing change little.

If a reader rates every sentence with "sea" higher than the model does, "sea" gains evidence, and
"ocean" gains a little. The network stays as it is, and goes on reading negation and context.
"""

from collections.abc import Sequence
from functools import partial

import numpy as np
from scipy import optimize, sparse
from spacy.tokens import Doc

from ..affect.composition import SCORES, Weights, sentence_score
from ..affect.dimensions import EVIDENCE
from ..affect.model import RESERVED
from ..affect.scorer import TextScorer
from ..doc.batches import marked_tokens
from ..doc.scores import Scores

PENALTIES = np.geomspace(0.03, 30_000, 19)
RUN_ROWS = 20
MIN_SIZE, MAX_SIZE = 0.2, 5.0
# How freely words move with their kin, beside alone.
KIN_FREEDOM = 0.5
# One rating cannot say which of its words it is about.
MIN_TEXTS_PER_WORD = 4
STEP = 0.01


def _sums(groups: np.ndarray, count: int, weights: np.ndarray) -> sparse.csr_array:
    """The matrix that adds weighted rows up by their groups."""
    return sparse.csr_array((weights, (groups, np.arange(len(groups)))), (count, len(groups)))


def _kernel_ridge(kernel: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """The dual coefficients, under the largest penalty that predicts about as well as the best."""
    strengths, axes = np.linalg.eigh(kernel)
    inverses = 1 / (strengths.clip(0)[:, None] + PENALTIES)
    coefficients = axes @ (inverses * (axes.T @ targets)[:, None])
    run_errors = []
    for run in np.array_split(np.arange(len(targets)), max(len(targets) // RUN_ROWS, 5)):
        # A run's errors without it follow from its own block of the inverse.
        blocks = (axes[run] * inverses.T[:, None]) @ axes[run].T
        errors = np.linalg.solve(blocks, coefficients[run].T[..., None])
        run_errors.append((errors**2).mean((1, 2)))
    excess = np.array(run_errors)
    excess -= excess[:, [excess.mean(0).argmin()]]
    within_chance = excess.mean(0) <= excess.std(0) / np.sqrt(len(excess))
    return coefficients[:, np.flatnonzero(within_chance)[-1]]


class Fitter:
    """Scores some Docs again, with other weights in place of their model's."""

    def __init__(self, scorer: TextScorer, docs: Sequence[Doc]) -> None:
        self.scorer, self.model, self.tokens = scorer, scorer.model, marked_tokens(docs)
        analysis = scorer(self.tokens, with_findings=True)
        self.rows = analysis.findings["weight_row"]
        known = [Scores(doc).sentences.known_words for doc in docs]
        sizes = np.diff(analysis.layout.piece_bounds)
        self.sentence = np.repeat(np.arange(len(sizes)), sizes)
        self.by_sentence = _sums(self.sentence, len(sizes), np.ones(len(self.sentence)))
        # A text's score is the mean of its sentences', weighted by their known words.
        shares = np.concatenate([words / max(words.sum(), 1) for words in known])
        texts = np.repeat(np.arange(len(docs)), list(map(len, known)))
        self.by_text = _sums(texts, len(docs), shares)
        self.dilution = self.by_sentence @ self.model.weights.dilution[self.rows]

    def _movable(self) -> np.ndarray:
        """The rows of the weights that may change. Persons and function words may not."""
        if self.model.network:
            return self.model.network.charge > 0
        evidence = self.model.weights.evidence
        return evidence.any(1) & (np.arange(len(evidence)) >= len(RESERVED))

    def _kinship(self) -> np.ndarray:
        """Per row of the weights: how far it moves along each axis of the embeddings."""
        dilution, network = self.model.weights.dilution[:, None], self.model.network
        if not network:
            return dilution[:, :0]
        embedding = network.embedding - network.embedding.mean(0)
        lengths = np.linalg.norm(embedding, axis=1, keepdims=True).clip(1e-6)
        return KIN_FREEDOM * dilution * embedding / lengths

    def _piece_evidence(self, weights: Weights) -> np.ndarray:
        return self.scorer.with_weights(weights)(self.tokens).pieces.values.evidence.astype(float)

    def _sentence_scores(self, link: np.ndarray, evidence: np.ndarray) -> np.ndarray:
        columns = (sentence_score(link, i, evidence[:, i], self.dilution) for i in range(SCORES))
        return np.column_stack(list(columns))

    def scores(self, weights: Weights) -> np.ndarray:
        """A row of EVIDENCE per Doc, with these weights in place of the model's."""
        sums = self.by_sentence @ self._piece_evidence(weights)
        return self.by_text @ self._sentence_scores(weights.link, sums)

    def _slopes(self, weights: Weights, column: int) -> sparse.csr_array:
        """How each Doc's score in this column changes with each row's evidence."""
        table, step = weights.evidence, STEP * np.eye(len(EVIDENCE))[column]
        pieces = self._piece_evidence(weights)
        of_piece = (self._piece_evidence(weights._replace(evidence=table + step)) - pieces) / STEP
        sums, squashed = self.by_sentence @ pieces, partial(self._sentence_scores, weights.link)
        of_sentence = (squashed(sums + step) - squashed(sums)) / STEP
        slopes = of_piece[:, column] * of_sentence[self.sentence, column]
        slopes *= self._movable()[self.rows]
        return self.by_text @ self.by_sentence @ _sums(self.rows, len(table), slopes).T

    def _rescaled(
        self, weights: Weights, column: int, docs: np.ndarray, ratings: np.ndarray
    ) -> Weights:
        """The weights with this column's range, and its level, fitted to the ratings."""
        sums, unit = self.by_sentence @ self._piece_evidence(weights), np.eye(len(EVIDENCE))[column]

        def errors(size_and_level: np.ndarray) -> np.ndarray:
            size, level = size_and_level
            link = weights.link + np.outer([0, 0, level], unit)
            return (self.by_text @ self._sentence_scores(link, size * sums))[docs, column] - ratings

        limits = ([MIN_SIZE, -np.inf], [MAX_SIZE, np.inf])
        size, level = optimize.least_squares(errors, [1.0, 0.0], bounds=limits).x
        gains, link = weights.contrast_gain.copy(), weights.link.copy()
        gains[:, column] *= size
        if EVIDENCE[column] != "valence":
            link[2, column] += level
        return weights._replace(contrast_gain=gains, link=link)

    def fitted(self, weights: Weights, name: str, docs: np.ndarray, ratings: np.ndarray) -> Weights:
        """The weights, fitted to the ratings on the score `name` of the Docs with these numbers."""
        column = EVIDENCE.index(name)
        weights = self._rescaled(weights, column, docs, ratings)
        errors = ratings - self.scores(weights)[docs, column]
        slopes, kinship = self._slopes(weights, column)[docs], self._kinship()
        shared = slopes @ kinship
        recurring = np.asarray((slopes != 0).sum(0)) >= MIN_TEXTS_PER_WORD
        single = sparse.csr_array(slopes.multiply(recurring))
        kernel = (single @ single.T).toarray() + shared @ shared.T
        # A difference in level is no reason to change any word, so a free constant takes it up.
        coefficients = _kernel_ridge(kernel + PENALTIES[-1], errors)
        change = single.T @ coefficients + kinship @ (shared.T @ coefficients)
        table = weights.evidence.copy()
        table[:, column] += change * self._movable()
        return weights._replace(evidence=table)

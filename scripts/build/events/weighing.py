"""Learning what evidence is worth, by ridge regression on the ratings of characters and pairs."""

from collections.abc import Iterable, Sequence
from math import prod
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.optimize import lsq_linear
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.model_selection import GroupKFold, cross_val_predict

from spacy_sentiart.affect.passages import Summaries
from spacy_sentiart.characters import contacts, roles
from spacy_sentiart.characters.events.finding import mention_ending_at
from spacy_sentiart.characters.events.labels import ACTUAL, DENIED, LABELS
from spacy_sentiart.characters.evidence import EVENT_FEATURES, WORD_TABLES, BookEvidence
from spacy_sentiart.characters.mentions import NOBODY
from spacy_sentiart.characters.profiles import RATED
from spacy_sentiart.characters.weights import Terms, Weights

from ...datasets.conduct import PLAIN, Ratings

PROFILE_PENALTY, SHARED_PENALTY, CONTACT_PENALTY = 10, 0.3, 1
# A character with so many references, or more, counts fully.
ENOUGH_REFERENCES = 150
# These come from how a figure treats others: not from what befalls it, nor from its own sorrows.
CONDUCT = ("agreeableness", "good")
TOWARD_OTHERS = ("anger", "disgust", "love", "pity", "jealousy", "gratitude", "pride")
FROM_OTHERS = ("anger", "disgust", "fear", "love", "gratitude")
FOLDS = 5
# Most regard is mutual, so what the other does would blur the direction if it counted freely.
MAX_RECEIVED, MAX_SENTENCE_TERMS = 0.7, (1, 20, 20)
# One misread event must not turn a relation round.
MAX_EVENT = 2.0
# Hostile pairs are the fewer. With this weight, 0 parts them from the friendly ones.
HOSTILE_WEIGHT = 2.2
# There are seven good characters to two bad ones, and the bad would be too seldom found.
BAD_WEIGHT = 1.6


class Examples(NamedTuple):
    """What a book teaches: the summed terms of each rated character and pair, and the ratings."""

    words: sparse.csr_array
    events: sparse.csr_array
    references: np.ndarray
    values: np.ndarray
    contacts: sparse.csr_array
    affinities: np.ndarray
    affect: np.ndarray
    """Per label: its number of events, and the sums of their sentences' valence and arousal."""


def _summed(terms: Terms, owners: np.ndarray, shape: tuple[int, int]) -> sparse.csr_array:
    return sparse.csr_array((terms.amount, (owners[terms.passage], terms.feature)), shape)


def _contact_examples(
    evidence: BookEvidence, scores: Summaries, pairs: np.ndarray
) -> sparse.csr_array:
    found, terms = contacts.find_contacts(evidence.reading, evidence.events, scores)
    count = len(evidence.reading.cast)
    owners, chosen = found.character * count + found.other, pairs[:, 0] * count + pairs[:, 1]
    sums = _summed(terms, owners, (count**2, contacts.FEATURES))[chosen]
    totals = np.bincount(owners, found.weight, count**2)[chosen] + contacts.PRIOR_WEIGHT
    return sparse.csr_array(sums.toarray() / totals[:, None])


def _affect_sums(evidence: BookEvidence, scores: Summaries) -> np.ndarray:
    events = evidence.events[evidence.events["modality"] == ACTUAL]
    sentences = evidence.reading.scene.stream.sentence[events["key"]]
    columns = np.ones(len(events)), scores.valence[sentences], scores.arousal[sentences]
    return np.array(
        [np.bincount(events["label"], np.nan_to_num(c), len(LABELS)) for c in columns]
    ).T


def book_examples(
    evidence: BookEvidence, scores: Summaries, starts: np.ndarray, ratings: Ratings, words: int
) -> Examples:
    """`starts` has each token's offset in the source, and `words` is the size of the word table."""
    reading, owners = evidence.reading, evidence.passages.character
    count, ending_at = len(reading.cast), mention_ending_at(reading.scene)
    people, pairs = (
        np.append(reading.referents, NOBODY)[ending_at[starts.searchsorted(offsets, "right")]]
        for offsets in (ratings.characters, ratings.pairs)
    )
    is_found, are_found = people != NOBODY, (pairs != NOBODY).all(1)
    people = people[is_found]
    return Examples(
        words=_summed(evidence.word_terms(), owners, (count, WORD_TABLES * words))[people],
        events=_summed(evidence.event_terms(), owners, (count, prod(EVENT_FEATURES)))[people],
        references=np.bincount(reading.referents + 1, minlength=count + 1)[people + 1],
        values=ratings.values[is_found],
        contacts=_contact_examples(evidence, scores, pairs[are_found]),
        affinities=ratings.affinities[are_found],
        affect=_affect_sums(evidence, scores),
    )


def _stacked(parts: Iterable[sparse.csr_array]) -> sparse.csr_array:
    return sparse.vstack(list(parts), format="csr")


def _scales(columns: np.ndarray) -> np.ndarray:
    """Rare features get more room than raw counts give, and less than equal variances would."""
    spreads = columns.std(0)
    scales = np.divide(1, np.sqrt(spreads), out=np.zeros_like(spreads), where=spreads > 0)
    return scales / np.sqrt((columns * scales).var(0).sum())


def _label_signs() -> np.ndarray:
    """Per label: 1 if it is friendly, -1 if it is hostile, or 0."""
    return np.isin(LABELS, contacts.FRIENDLY) * 1 - np.isin(LABELS, contacts.HOSTILE)


def _conduct_features(size: int) -> np.ndarray:
    """Which features may count toward CONDUCT. `size` is the number of a word's."""
    of_events = np.ones(EVENT_FEATURES, bool)
    of_events[[roles.SUFFERS, roles.ENJOYS]] = False
    of_events[roles.FEELS] = np.isin(LABELS, TOWARD_OTHERS)[:, None]
    of_events[roles.INSPIRES] = np.isin(LABELS, FROM_OTHERS)[:, None]
    of_words = ~np.isin(np.arange(WORD_TABLES), (roles.SUFFERS, roles.FEELS))
    return np.append(of_words.repeat(size), of_events)


class ProfileDesign:
    """The rated characters as rows of features. `features` has a row for each word."""

    def __init__(self, books: Sequence[Examples], features: np.ndarray) -> None:
        words, size = _stacked(book.words for book in books), len(features)
        self._centred, blocks = [], []
        for role in range(WORD_TABLES):
            block = words[:, role * size : (role + 1) * size]
            # The usual word of a role says nothing, and so only tells how much evidence there is.
            centred = features - np.average(features, 0, abs(block).sum(0) + 1e-9)
            self._centred.append(centred.astype(np.float32))
            blocks.append(block @ self._centred[-1])
        events = _stacked(book.events for book in books).toarray()
        *of_clauses, of_cues = (block.var(0).sum() + 1e-12 for block in blocks)
        of_words = np.append(np.full(len(of_clauses), np.mean(of_clauses)), 2 * of_cues) ** -0.5
        self._scales = np.append(of_words.repeat(features.shape[1]), _scales(events))
        self.rows = np.hstack([*blocks, events]) * self._scales
        self.values = np.vstack([book.values for book in books])
        references = np.concatenate([book.references for book in books])
        self.weights = np.sqrt(np.minimum(references / ENOUGH_REFERENCES, 1))
        self.books = np.repeat(np.arange(len(books)), [len(book.values) for book in books])
        self.of_conduct = _conduct_features(features.shape[1])
        signs = np.broadcast_to(_label_signs()[:, None], EVENT_FEATURES).copy()
        signs[roles.SAYS], signs[roles.FEELS, LABELS.index("pride")] = 0, 0
        self._signs = np.append(np.zeros(WORD_TABLES * features.shape[1]), signs)

    def fit(self, name: str) -> tuple[np.ndarray, float]:
        """The weight of each feature for one of RATED, and the baseline."""
        rows = self.rows * self.of_conduct if name in CONDUCT else self.rows
        ratings, ridge = self.values[:, RATED.index(name)], Ridge(PROFILE_PENALTY)
        slope, offset = 1.0, 0.0
        if name == "good":
            # Its scores become the log-odds of a plainly good character against a plainly bad one.
            folds, given = (
                GroupKFold(min(FOLDS, self.books.max() + 1)),
                {"sample_weight": self.weights},
            )
            scores = cross_val_predict(
                ridge, rows, ratings, groups=self.books, cv=folds, params=given
            )
            is_plain = np.abs(ratings) > PLAIN
            odds = LogisticRegression(C=100, class_weight={True: 1, False: BAD_WEIGHT})
            odds.fit(scores[is_plain, None], ratings[is_plain] > 0)
            slope, offset = odds.coef_.item(), odds.intercept_.item()
        ridge.fit(rows, ratings, self.weights)
        # Left free, a rare insult might speak for a character by chance.
        while name in CONDUCT and (is_wrong := ridge.coef_ * self._signs < -1e-9).any():
            rows = rows * ~is_wrong
            ridge.fit(rows, ratings, self.weights)
        return slope * ridge.coef_ * self._scales, slope * ridge.intercept_ + offset

    def by_word(self, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """From a row per feature, to one per word in each role, and one per kind of event."""
        *of_roles, of_events = np.split(
            weights, self._centred[0].shape[1] * np.arange(1, WORD_TABLES + 1)
        )
        pairs = zip(self._centred, of_roles, strict=True)
        return np.vstack([features @ of_role for features, of_role in pairs]), of_events


def _contact_signs() -> np.ndarray:
    """Per feature of an event: 1 if it cannot lower a regard, -1 if it cannot raise one, or 0."""
    signs = np.zeros(contacts.EVENT_FEATURES)
    signs += _label_signs()[:, None]
    signs[..., DENIED] *= -1
    return signs


def fit_contacts(books: Sequence[Examples]) -> np.ndarray:
    """`Weights.contacts`.

    A rare event would get a weight by chance. So events first share a weight with all those of
    their way, modality and sign, and each is then drawn toward that, and keeps its sign.
    """
    rows = _stacked(book.contacts for book in books).toarray()
    affinities, signs = np.concatenate([book.affinities for book in books]), _contact_signs()
    emphasis = np.where(affinities < 0, HOSTILE_WEIGHT, 1)
    emphasis = np.sqrt(emphasis / emphasis.mean())
    rows, affinities = rows * emphasis[:, None], affinities * emphasis
    way, _, modality = np.indices(signs.shape)
    groups = np.unique([way.ravel(), modality.ravel(), signs.ravel()], axis=1, return_inverse=True)[
        1
    ]
    others = rows.shape[1] - signs.size
    groups = np.append(groups, groups.max() + 1 + np.arange(others))
    shared = np.eye(groups.max() + 1)[groups]
    ridge = Ridge(SHARED_PENALTY, fit_intercept=False).fit(rows @ shared, affinities)
    # A sentence counts the more, the more pleasant it is and the less hostile.
    signs = np.concatenate([signs.ravel(), np.tile([0, 1, -1], len(contacts.SENTENCE_KINDS))])
    limits = np.full(len(signs), MAX_EVENT)
    limits[np.flatnonzero(way == list(contacts.WAYS).index("received"))] = MAX_RECEIVED
    # Friends talk more than enemies do, but a long talk must not outweigh what is said in it.
    of_sentences = contacts.SENTENCE_WEIGHT * np.array(MAX_SENTENCE_TERMS)
    limits[contacts.FIRST_SENTENCE_FEATURE :] = np.tile(of_sentences, len(contacts.SENTENCE_KINDS))
    bounds = np.where(signs > 0, 0, -limits), np.where(signs < 0, 0, limits)
    pull = np.sqrt(CONTACT_PENALTY) * np.eye(len(signs))
    targets = np.append(affinities, pull @ shared @ ridge.coef_)
    return lsq_linear(np.vstack([rows, pull]), targets, bounds).x[:, None]


def fit_weights(books: Sequence[Examples], features: np.ndarray) -> Weights:
    """`features` has a row for each word of the event model's table."""
    design = ProfileDesign(books, features)
    weights, baselines = zip(*map(design.fit, RATED), strict=True)
    counts, *sums = np.sum([book.affect for book in books], 0).T
    affect = np.column_stack(sums) / np.maximum(counts, 1)[:, None]
    return Weights(
        *design.by_word(np.array(weights).T), np.array(baselines), fit_contacts(books), affect
    )

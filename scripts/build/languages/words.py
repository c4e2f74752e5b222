"""Each lemma's own valence, arousal and emotions.

1. `space` gives first estimates, from English and from the other languages.
2. The model-labelled words correct those. A kernel regression carries each correction to the
   lemmas that are alike in meaning, in use or in spelling: from "Angst" to "Todesangst".

No person's rating of a word in the language is used.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.linalg import cho_factor, cho_solve
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import Ridge
from sklearn.utils import gen_batches

from spacy_sentiart.affect.dimensions import NORMS
from spacy_sentiart.text.spelling import fold

from ...datasets import labels
from ..norms import on_scale_of
from .space import CHUNK, WordSpace, label_table, rbf

# These were chosen on the dev half of the French norms.
LETTER_WEIGHT, JOINT_WEIGHT, LABEL_NOISE = 0.3, 3.0, 0.7
LABEL_SHARE = 0.8


class WordValues(NamedTuple):
    """A row for each lemma."""

    places: np.ndarray
    estimates: np.ndarray
    """From the other languages. The first are the English model's NORMS."""
    norms: np.ndarray
    emotions: np.ndarray
    """How surely the lemma evokes each."""


def _corrections(
    lemmas: Sequence[str],
    places: np.ndarray,
    vectors: np.ndarray,
    rows: np.ndarray,
    errors: np.ndarray,
) -> np.ndarray:
    """For every lemma, from the `errors` of those in `rows`."""
    vectorizer = TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 6), dtype=np.float32)
    letters, has_vector = vectorizer.fit_transform(map(fold, lemmas)), np.asarray(vectors.any(1))

    def likeness(at: np.ndarray | slice) -> np.ndarray:
        meaning = rbf(places[at], places[rows])
        use = rbf(vectors[at], vectors[rows], 1) * has_vector[at, None] * has_vector[rows]
        spelling = (letters[at] @ letters[rows].T).toarray()
        return meaning + use + JOINT_WEIGHT * meaning * use + LETTER_WEIGHT * spelling

    noisy = likeness(rows) + LABEL_NOISE * np.eye(len(rows), dtype=np.float32)
    pulls = cho_solve(cho_factor(noisy), errors.astype(np.float32))
    return np.vstack([likeness(at) @ pulls for at in gen_batches(len(lemmas), CHUNK)])


def word_values(
    lemmas: Sequence[str], vectors: np.ndarray, lang: str, space: WordSpace
) -> WordValues:
    """`vectors` are the language's own, with zeros for a lemma that has none."""
    places = space.place(lemmas)
    of_others = space.from_others(places, lang)
    estimates = np.hstack([space.from_english(places), of_others])
    valence, _, beauty = estimates[:, : len(NORMS)].T
    row_of = {fold(lemma): row for row, lemma in reversed(list(enumerate(lemmas)))}
    known = {row_of[fold(w.text)]: w for w in labels.words(lang) if fold(w.text) in row_of}
    values = np.hstack([estimates[:, :2], of_others[:, 2:]])
    if known:
        rows, labelled = np.array(list(known)), label_table(list(known.values()))
        labelled[:, :2] = on_scale_of(estimates[rows, :2], labelled[:, :2])
        values = Ridge(0.3).fit(estimates[rows], labelled).predict(estimates)
        values += _corrections(lemmas, places, vectors, rows, labelled - values[rows])
        values[rows] += LABEL_SHARE * (labelled - values[rows])
    # Beauty has no labels, and follows the corrected valence.
    beauty = beauty + np.polyfit(valence, beauty, 1)[0] * (values[:, 0] - valence)
    norms = np.column_stack([values[:, :2], beauty]).clip((-1, 0, -1), 1)
    return WordValues(places, estimates, norms, values[:, 2:].clip(0, 1))

"""What `spacy evaluate` reports for `sentiart`, `sentiart_transformer` and `sentiart_genre`."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from spacy.scorer import Scorer
from spacy.training import Example

from ..affect.dimensions import EVIDENCE
from ..arcs.smoothing import correlation


def reference_ratings(examples: Iterable[Example]) -> np.ndarray:
    """One row of EVIDENCE per example, from its reference's `cats`. NaN was not rated."""
    rows = [[e.reference.cats.get(name, np.nan) for name in EVIDENCE] for e in examples]
    return np.reshape(rows, (-1, len(EVIDENCE)))


def score_affect(examples: Iterable[Example], **kwargs: Any) -> dict[str, float | None]:
    """Pearson's r for each score that the references rate, and their mean as "affect_r"."""
    examples = list(examples)
    true = reference_ratings(examples)
    rated = np.flatnonzero(~np.isnan(true).all(0))
    if not len(rated):
        return {"affect_r": None}
    docs = (example.predicted._ for example in examples)
    found = np.array([[d.valence, d.arousal, *d.emotions.values()] for d in docs], float)
    scores = {
        f"{EVIDENCE[i]}_r": float(np.nan_to_num(correlation(found[:, i], true[:, i])))
        for i in rated
    }
    return {**scores, "affect_r": float(np.mean(list(scores.values())))}


def score_genre(
    examples: Iterable[Example], *, labels: Iterable[str] = (), **kwargs: Any
) -> dict[str, Any]:
    """spaCy's scores for exclusive categories, under keys such as "genre_macro_f"."""
    return Scorer.score_cats(
        examples, "genre", getter=lambda doc, _: doc.cats, labels=labels, multi_label=False
    )

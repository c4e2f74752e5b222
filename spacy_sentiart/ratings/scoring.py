"""Scoring rated texts, and finding those that can be compared with their ratings."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from ..affect.dimensions import EVIDENCE
from ..affect.passages import Summaries
from ..doc.scores import summary_of
from ..errors import SentiArtError
from ..files.notes import listing
from ..pipeline.language_check import check_language
from .agreement import pearson
from .table import RatedTexts

REVERSED_HINT = "Check --scale: its first number is the rating for the most unpleasant."


class Comparison(NamedTuple):
    """The texts that have both a score and a rating on one dimension."""

    rows: np.ndarray
    scores: np.ndarray
    ratings: np.ndarray

    @property
    def is_reversed(self) -> bool:
        """Whether the ratings fall as the scores rise, by more than chance would have them."""
        return bool(pearson(self.scores, self.ratings) < -2 / np.sqrt(len(self.rows)))


class ScoredTexts(NamedTuple):
    """Rated texts with their Docs."""

    docs: list[Doc]
    comparisons: dict[str, Comparison]
    notes: list[str]
    """Sentences for the user on all that was left out."""


def score_rated_texts(nlp: Language, rated: RatedTexts, source: Path, minimum: int) -> ScoredTexts:
    """A dimension is compared if `minimum` texts have a score and a rating, and these vary."""
    if not rated.texts:
        raise SentiArtError(f"{source} has no rows under its header.")
    docs = list(nlp.pipe(rated.texts))
    summaries = Summaries(np.array([summary_of(doc).values for doc in docs]))
    check_language("\n".join(rated.texts), nlp, float(summaries.combined().coverage), str(source))
    known, lines, notes = summaries.known_words > 0, np.array(rated.lines, str), list(rated.notes)
    if unknown := listing(lines[~known]):
        notes.append(f"Left out, since the model knows none of their words: lines {unknown}.")
    comparisons, problems = {}, []
    for name, ratings in rated.ratings.items():
        scores = summaries.evidence[:, EVIDENCE.index(name)]
        if blank := listing(lines[known & np.isnan(ratings)]):
            notes.append(f"Left out of {name}, since they have no rating: lines {blank}.")
        rows = np.flatnonzero(known & ~np.isnan(scores + ratings))
        if len(rows) < minimum:
            problems.append(
                f"For {name}, {len(rows)} texts have a rating and a score; {minimum} are needed."
            )
        elif not np.ptp(ratings[rows]):
            problems.append(f"The ratings of {name} are all the same.")
        else:
            comparisons[name] = Comparison(rows, scores[rows], ratings[rows])
            if comparisons[name].is_reversed:
                notes.append(f"The ratings of {name} run against the scores. {REVERSED_HINT}")
    if not comparisons:
        raise SentiArtError(f"{source} cannot be used. {' '.join(problems)}")
    return ScoredTexts(docs, comparisons, notes + problems)

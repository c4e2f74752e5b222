"""A linear genre classifier, and how it is fitted.

1. Logistic regression is fitted to the standardised features of labelled books.
2. The same is done in folds by author, to see how it fares on unseen authors.
3. The weights are scaled by the one temperature that gives those folds the least log loss. If the
   folds were right only half the time where they said 0.8, the probabilities are thus flattened.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NotRequired, TypedDict, cast

import numpy as np
from thinc.api import NumpyOps

from ..errors import SentiArtError, needs_extra
from ..files.model_files import pack, unpacked
from ..files.reading import read_bytes
from ..text.language import DATA

FORMAT_VERSION = 1
BUNDLED = DATA / "en" / "genre" / "model.npz"
PENALTY_INVERSE = 0.03
FOLDS = 10
# The bias of a genre that is never to be predicted.
NEVER = -30.0
INVERSE_TEMPERATURES = np.geomspace(0.2, 3, 60)


class GenreMeta(TypedDict):
    """What a genre model's file stores beside its weights."""

    features: list[str]
    """The features' names, in the order of the weights' columns."""
    scores: str
    """The fingerprint of the scores that the features came from."""
    provenance: str
    genres: list[str]
    """In the order of the weights' rows."""
    moments: NotRequired[dict[str, list[float]]]
    """Each feature's mean and spread over the training books."""


def _softmax(logits: Any) -> np.ndarray:
    return NumpyOps().softmax(logits)


@dataclass(frozen=True, eq=False, repr=False)
class GenreModel:
    """A row of weights and a bias for each genre."""

    meta: GenreMeta
    weights: np.ndarray
    bias: np.ndarray

    def probabilities(self, features: Mapping[str, float]) -> dict[str, float]:
        """Each genre's probability, from a book's `affect_features`."""
        row = np.array([features[name] for name in self.meta["features"]])
        probabilities = _softmax(self.weights @ row + self.bias)
        return dict(zip(self.meta["genres"], probabilities.tolist(), strict=True))

    def to_bytes(self) -> bytes:
        """The contents of a model file."""
        return pack(dict(self.meta), {"weights": self.weights, "bias": self.bias}, FORMAT_VERSION)

    @classmethod
    def from_bytes(cls, data: bytes, source: str) -> "GenreModel":
        """Read a model file. `source` names it in error messages."""
        with unpacked(data, FORMAT_VERSION, source) as (meta, arrays):
            return cls(cast(GenreMeta, meta), arrays["weights"], arrays["bias"])


def load_genre_model(path: str | Path | None) -> GenreModel:
    """The model in a file, or the bundled one for None."""
    return GenreModel.from_bytes(read_bytes(Path(path or BUNDLED)), str(path or BUNDLED))


def _fit(
    features: np.ndarray, genres: np.ndarray, classes: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Weights and biases for all the classes. One that the rows lack is never predicted."""
    with needs_extra("genre"):
        from sklearn.linear_model import LogisticRegression

    weights, bias = np.zeros((len(classes), features.shape[1])), np.full(len(classes), NEVER)
    seen = np.flatnonzero(np.isin(classes, genres))
    bias[seen] = 0
    if len(seen) > 1:
        mean, spread = features.mean(0), features.std(0) + 1e-9
        model = LogisticRegression(C=PENALTY_INVERSE, max_iter=1000).fit(
            (features - mean) / spread, genres
        )
        # With two classes there is one row, for the second against the first.
        rows = seen[-len(model.coef_) :]
        weights[rows] = model.coef_ / spread
        bias[rows] = model.intercept_ - weights[rows] @ mean
    return weights, bias


def held_out_logits(features: np.ndarray, genres: np.ndarray, groups: Sequence[Any]) -> np.ndarray:
    """Each book's logits from a model that saw none of its group, such as its author's books."""
    with needs_extra("genre"):
        from sklearn.model_selection import GroupKFold

    classes = np.unique(genres)
    if len(classes) < 2 or len(set(groups)) < 2:
        raise SentiArtError("Genre needs books of at least two genres, by at least two authors.")
    logits = np.zeros((len(genres), len(classes)))
    for train, test in GroupKFold(min(FOLDS, len(set(groups)))).split(features, groups=groups):
        weights, bias = _fit(features[train], genres[train], classes)
        logits[test] = features[test] @ weights.T + bias
    return logits


def fit_genre(
    features: np.ndarray, genres: np.ndarray, authors: Sequence[str], meta: Mapping[str, Any]
) -> GenreModel:
    """Fit a model, with probabilities that are calibrated for books by unseen authors.

    Args:
        features: A row per book.
        genres: Each book's genre.
        authors: Each book's author.
        meta: The entries of `GenreMeta`, but for the genres and the moments.
    """
    classes, true = np.unique(genres, return_inverse=True)
    logits = held_out_logits(features, genres, authors)

    def log_loss(inverse_temperature: float) -> float:
        probabilities = _softmax(inverse_temperature * logits)
        return -np.log(probabilities[np.arange(len(true)), true] + 1e-6).mean()

    scale = min(INVERSE_TEMPERATURES, key=log_loss)
    weights, bias = _fit(features, genres, classes)
    moments = np.column_stack([features.mean(0), features.std(0) + 1e-9])
    stored = GenreMeta(
        features=meta["features"],
        scores=meta["scores"],
        provenance=meta["provenance"],
        genres=classes.tolist(),
        moments=dict(zip(meta["features"], moments.tolist(), strict=True)),
    )
    return GenreModel(stored, scale * weights, scale * bias)

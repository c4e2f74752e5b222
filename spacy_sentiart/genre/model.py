"""A linear genre classifier, and how it is fitted."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import SentiArtError, needs_extra
from ..files.model_files import pack, unpacked
from ..files.reading import read_bytes
from ..text.language import DATA

FORMAT_VERSION = 1
BUNDLED = DATA / "en" / "genre" / "model.npz"
PENALTY_INVERSE = 0.03
FOLDS = 10


def _softmax(logits: np.ndarray) -> np.ndarray:
    odds = np.exp(logits - logits.max(-1, keepdims=True))
    return odds / odds.sum(-1, keepdims=True)


@dataclass(frozen=True, eq=False, repr=False)
class GenreModel:
    meta: dict[str, Any]
    """The genres, the features' names, and the fingerprint of the scores behind them."""
    weights: np.ndarray
    bias: np.ndarray

    def probabilities(self, features: Mapping[str, float]) -> dict[str, float]:
        row = np.array([features[name] for name in self.meta["features"]])
        return dict(
            zip(self.meta["genres"], _softmax(self.weights @ row + self.bias).tolist(), strict=True)
        )

    def check_scores(self, fingerprint: str) -> None:
        if fingerprint != self.meta["scores"]:
            raise SentiArtError(
                "The genre model was trained on the scores of another model or emotion lexicon. "
                "Use the default ones, or train it again."
            )

    def to_bytes(self) -> bytes:
        return pack(self.meta, {"weights": self.weights, "bias": self.bias}, FORMAT_VERSION)

    @classmethod
    def from_bytes(cls, data: bytes, source: str) -> "GenreModel":
        with unpacked(data, FORMAT_VERSION, source) as (meta, arrays):
            return cls(meta, arrays["weights"], arrays["bias"])


def load_genre_model(path: str | Path | None) -> GenreModel:
    return GenreModel.from_bytes(read_bytes(Path(path or BUNDLED)), str(path or BUNDLED))


def _fit(
    features: np.ndarray, genres: np.ndarray, classes: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Weights and biases for all the classes. One that the rows lack is never predicted."""
    with needs_extra("genre"):
        from sklearn.linear_model import LogisticRegression

    weights, bias = np.zeros((len(classes), features.shape[1])), np.full(len(classes), -30.0)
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
    """Each book's scores from a model that saw none of its group."""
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
    features: np.ndarray, genres: np.ndarray, authors: Sequence[str], meta: dict[str, Any]
) -> GenreModel:
    """The probabilities are calibrated, by one temperature, for books by unseen authors."""
    classes, true = np.unique(genres, return_inverse=True)
    logits = held_out_logits(features, genres, authors)
    sharpness = min(
        np.geomspace(0.2, 3, 60),
        key=lambda s: -np.log(_softmax(s * logits)[np.arange(len(true)), true] + 1e-6).mean(),
    )
    weights, bias = _fit(features, genres, classes)
    return GenreModel({**meta, "genres": classes.tolist()}, sharpness * weights, sharpness * bias)

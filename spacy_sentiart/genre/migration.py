"""Applying a genre model that was trained on the default scores of an earlier release.

Each feature has another mean and spread under today's scores. Both pairs were measured on the
same genre books, so a feature can be put back on the scale that the model expects.
"""

import json
from functools import cache, lru_cache
from typing import Any

import numpy as np

from ..errors import SentiArtError
from ..files.notes import warn
from .model import BUNDLED, GenreModel, load_genre_model


@cache
def _earlier() -> dict[str, Any]:
    """The fingerprint of the earlier "scores", and the mean and spread of their "features"."""
    return json.loads(BUNDLED.with_name("earlier_scores.json").read_bytes())


def is_outdated(model: GenreModel) -> bool:
    """Whether the model learned from the earlier default scores."""
    return model.meta["scores"] == _earlier()["scores"]


@lru_cache(4)
def for_scores(model: GenreModel, fingerprint: str) -> GenreModel:
    """The model, ready for scores with this fingerprint. It refuses any that it cannot read."""
    if fingerprint == model.meta["scores"]:
        return model
    bundled = load_genre_model(None)
    if not is_outdated(model) or fingerprint != bundled.meta["scores"]:
        raise SentiArtError(
            "The genre model was trained on the scores of another model or emotion lexicon. "
            "Score the text with the default ones and no overrides, or train it again."
        )
    warn(
        "The genre model was trained on the scores of an earlier release. It is carried over to "
        "those of the new model, and will be more accurate if you train it again."
    )
    names = model.meta["features"]
    old_mean, old_spread = np.transpose([_earlier()["features"][name] for name in names])
    mean, spread = np.transpose([bundled.meta["moments"][name] for name in names])
    weights = model.weights * old_spread / spread
    bias = model.bias + model.weights @ old_mean - weights @ mean
    return GenreModel(model.meta | {"scores": fingerprint}, weights, bias)

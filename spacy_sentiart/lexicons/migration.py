"""Moving a user's model from a bundled table of format 1 to today's bundled model."""

from dataclasses import replace

import numpy as np

from ..affect.dimensions import NORMS
from ..affect.model import AffectModel, ModelMeta
from ..files.notes import warn

ADDED = " Added dimensions: "


def is_outdated(model: AffectModel) -> bool:
    """Whether the model composed sentences in a way that this release no longer has."""
    return model.meta.get("format") == 1 and not model.averages


def migrated(old: AffectModel, bundled: AffectModel, source: str) -> AffectModel:
    """The `bundled` model with all that the user added to the `old` one, which `source` names."""
    warn(
        f"{source} was built on the bundled model of an earlier release. All that you added is "
        "kept, and its other scores now come from the new model."
    )
    if not old.dimensions:
        return bundled
    added = old.norms[:, len(NORMS) :]
    kept = np.flatnonzero(~np.isnan(added).all(1))
    model = bundled.with_words(old.words[row] for row in kept)
    rows = np.array([model.rows[old.words[row]] for row in kept], int)
    norms = np.full((len(model.words), old.norms.shape[1]), np.nan, np.float32)
    norms[rows] = old.norms[kept]
    norms[: len(bundled.words), : len(NORMS)] = bundled.norms
    _, *additions = old.meta["provenance"].split(ADDED)
    meta: ModelMeta = {
        **bundled.meta,
        "name": old.meta["name"],
        "provenance": ADDED.join([bundled.meta["provenance"], *additions]),
        "dimensions": old.dimensions,
        "neutral": old.meta.get("neutral", {}),
    }
    return replace(model, meta=meta, norms=norms)

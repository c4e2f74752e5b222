"""The classifier that tells good characters from bad ones by their profiles."""

import json
import tomllib
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler
from spacy.language import Language
from spacy.tokens import Doc

from spacy_sentiart import load
from spacy_sentiart.characters.aliases import alias_key
from spacy_sentiart.characters.character import Character
from spacy_sentiart.characters.profiles import FEATURES, classifiers
from spacy_sentiart.pipeline.characters import METHODS

from ..datasets.books import novel

LABELS = Path("configs/good_and_bad.toml")


class LabelledCharacters(NamedTuple):
    """One row for each labelled character that gets a profile."""

    features: np.ndarray
    is_good: np.ndarray
    book: np.ndarray


def characters_pipeline(method: str) -> Language:
    """The default pipeline, with `sentiart_characters` set to this method."""
    nlp = load()
    nlp.add_pipe("sentiart_characters", config={"method": method})
    return nlp


def _find(doc: Doc, name: str) -> Character | None:
    for character in doc._.characters:
        if alias_key(name) in map(alias_key, character.aliases):
            return character
    return None


def labelled_characters(method: str) -> LabelledCharacters:
    """Read the books in LABELS, and profile their characters by this method."""
    nlp = characters_pipeline(method)
    features, is_good, books = [], [], []
    for book, sides in tomllib.loads(LABELS.read_text(encoding="utf-8")).items():
        doc = nlp(novel(book))
        for side, names in sides.items():
            for name in names:
                character = _find(doc, name)
                if character and character.profile:
                    features.append(character.record.features[character.index])
                    is_good.append(side == "good")
                    books.append(book)
    return LabelledCharacters(np.array(features), np.array(is_good), np.array(books))


def classifier() -> Pipeline:
    """The classifier, not yet fitted."""
    return make_pipeline(StandardScaler(), LogisticRegression(C=0.1, class_weight="balanced"))


def _by_feature(values: np.ndarray, digits: int) -> dict[str, float]:
    # The method "jacobs2019" has only the first features.
    return dict(zip(FEATURES, values.astype(float).round(digits).tolist(), strict=False))


def fit_classifier(method: str) -> dict[str, dict[str, float]]:
    """The weights to bundle. A feature's importance is its weight per standard deviation."""
    labelled = labelled_characters(method)
    scaler, model = classifier().fit(labelled.features, labelled.is_good)
    weights = model.coef_[0] / scaler.scale_
    bias = float(model.intercept_[0] - weights @ scaler.mean_)
    return {
        "weights": _by_feature(weights, 4) | {"bias": round(bias, 4)},
        "importance": _by_feature(model.coef_[0], 2),
    }


def write_classifiers(path: Path) -> None:
    """Fit the classifier of each method, and write them over the bundled ones."""
    if not path.exists():
        # The books cannot be read without a classifier, though its verdicts are not used here.
        blank = {"weights": dict.fromkeys((*FEATURES, "bias"), 0)}
        path.write_text(json.dumps(dict.fromkeys(METHODS, blank)), "utf-8")
    fitted = {method: fit_classifier(method) for method in METHODS}
    path.write_text(json.dumps(fitted, indent=2) + "\n", "utf-8")
    classifiers.cache_clear()

"""The classifier that tells good characters from bad ones by their profiles in "jacobs2019"."""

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
from spacy_sentiart.characters.good_and_bad import FEATURES, classifiers
from spacy_sentiart.characters.vectors import standard_scores

from ..datasets.books import novel

LABELS = Path("configs/good_and_bad.toml")
METHOD = "jacobs2019"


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


def labelled_characters() -> LabelledCharacters:
    """Read the books in LABELS, and profile their characters."""
    nlp = characters_pipeline(METHOD)
    features, is_good, books = [], [], []
    for book, sides in tomllib.loads(LABELS.read_text(encoding="utf-8")).items():
        doc = nlp(novel(book))
        for side, names in sides.items():
            for name in names:
                character = _find(doc, name)
                if character and character.profile:
                    features.append(standard_scores(character.record.values)[character.index])
                    is_good.append(side == "good")
                    books.append(book)
    return LabelledCharacters(np.array(features), np.array(is_good), np.array(books))


def classifier() -> Pipeline:
    """The classifier, not yet fitted."""
    return make_pipeline(StandardScaler(), LogisticRegression(C=0.1, class_weight="balanced"))


def _by_feature(values: np.ndarray, digits: int) -> dict[str, float]:
    return dict(zip(FEATURES, values.astype(float).round(digits).tolist(), strict=True))


def fit_classifier() -> dict[str, dict[str, float]]:
    """The weights to bundle. A feature's importance is its weight per standard deviation."""
    labelled = labelled_characters()
    scaler, model = classifier().fit(labelled.features, labelled.is_good)
    weights = model.coef_[0] / scaler.scale_
    bias = float(model.intercept_[0] - weights @ scaler.mean_)
    return {
        "weights": _by_feature(weights, 4) | {"bias": round(bias, 4)},
        "importance": _by_feature(model.coef_[0], 2),
    }


def write_classifier(path: Path) -> None:
    """Fit the classifier, and write it over the bundled one."""
    if not path.exists():
        # The books cannot be read without a classifier, though its verdicts are not used here.
        blank = {"weights": dict.fromkeys((*FEATURES, "bias"), 0)}
        path.write_text(json.dumps({METHOD: blank}), "utf-8")
    path.write_text(json.dumps({METHOD: fit_classifier()}, indent=2) + "\n", "utf-8")
    classifiers.cache_clear()

"""The logistic regressions that tell good from bad by a finished profile.

They serve the method "jacobs2019", and the stored records that do not hold `good`.
"""

import json
from functools import cache

import numpy as np

from ..affect.dimensions import TRAITS
from .lists import FOLDER

CLASSIFIER = "good_and_bad.json"
FEATURES = ("valence", "arousal", *TRAITS)


@cache
def classifiers(file: str) -> dict[str, dict[str, dict[str, float]]]:
    """Per method: each feature's logistic weight in order, then the bias; and its importance."""
    return json.loads((FOLDER / file).read_text(encoding="utf-8"))


def probability_of_good(features: np.ndarray, method: str, file: str = CLASSIFIER) -> np.ndarray:
    """For each row of features, by the `method` that gave them, as `file` has it."""
    *weights, bias = classifiers(file)[method]["weights"].values()
    return 1 / (1 + np.exp(-(features @ weights + bias)))

"""Each word's place between the poles of the pseudo-big5."""

import numpy as np
from sklearn.kernel_ridge import KernelRidge

from spacy_sentiart.affect.model import PERSON_ROW
from spacy_sentiart.characters.lists import FORMAT_VERSION, POLES
from spacy_sentiart.files.model_files import as_array, pack

from .features import WordFeatures, standardise
from .vocabulary import Vocabulary

MIN_BOOKS = 3
BACKGROUND_WORDS = 1200
BACKGROUND_WEIGHT = 0.1
# Most words say nothing about a trait, and their small values would only add noise.
DEAD_ZONE = 0.06


def trait_table(vocabulary: Vocabulary, features: WordFeatures) -> bytes:
    """Regress on the pole words. Other traits' poles and random words count as 0.

    That is what keeps "trembled" from counting against a victim's agreeableness.
    """
    rows = np.flatnonzero((vocabulary.books >= MIN_BOOKS) & (vocabulary.stand_in != PERSON_ROW))
    words = [vocabulary.words[row] for row in rows]
    place = {word: i for i, word in enumerate(words)}
    blocks = (features.vectors, features.encoded, features.glosses)
    inputs = np.hstack([standardise(block[rows]) for block in blocks]) / len(blocks) ** 0.5
    targets = np.zeros((len(words), len(POLES)), np.float32)
    for trait, poles in enumerate(POLES.values()):
        for sign, pole in zip((1, -1), poles, strict=True):
            targets[[place[word] for word in pole if word in place], trait] = sign
    probabilities = vocabulary.books[rows] / vocabulary.books[rows].sum()
    weights = np.zeros(len(words))
    rng = np.random.default_rng(0)
    count = min(BACKGROUND_WORDS, len(words))
    background = rng.choice(len(words), count, replace=False, p=probabilities)
    weights[background] = BACKGROUND_WEIGHT
    weights[targets.any(1)] = 1
    used = weights > 0
    model = KernelRidge(kernel="rbf", gamma=0.7, alpha=0.4)
    values = model.fit(inputs[used], targets[used], weights[used]).predict(inputs)
    values = np.sign(values) * np.maximum(np.abs(values) - DEAD_ZONE, 0)
    table = np.insert(np.round(100 * values.clip(-1, 1)).astype(np.int8), 0, 0, axis=0)
    arrays = {"words": as_array("\n".join(["", *words]).encode()), "values": table}
    return pack({"provenance": "Grown from model-labelled poles."}, arrays, FORMAT_VERSION)

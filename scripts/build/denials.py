"""Made-up sentences that deny one charged word, labelled by rule.

The teacher hedges on negation, and alone it leaves "not beautiful" slightly positive.
"""

import random
from collections import Counter

import numpy as np

from spacy_sentiart.affect.model import PERSON_ROW

from ..datasets.wordnet import wordnet
from .vocabulary import Vocabulary

FRAMES = {
    "a": (
        "It was not {}.",
        "She is not {}.",
        "The place was never {}.",
        "You are not at all {}.",
        "Nobody was {}.",
        "This is not a {} thing.",
        "not {}",
    ),
    "v": ("I do not {} you.", "We did not {}.", "They never {} it.", "I {} it not."),
    "n": ("There was no {}.", "He felt no {}.", "They lived without {}.", "I have no {}."),
}
MIN_BOOKS, BOOKS_PER_EXAMPLE = 5, 130
MIN_VALENCE = 0.35
# Denying a good thing is plainly bad, and denying a bad one is mildly good.
DENIED_GOOD, DENIED_BAD = -0.6, -0.25


def _main_pos(word: str) -> str | None:
    """The word's commonest part of speech in WordNet."""
    counts: Counter[str] = Counter()
    for entry in wordnet().lemmas(word):
        counts[entry.synset().pos().replace("s", "a")] += entry.count() + 1
    return max(counts, key=counts.__getitem__, default=None)


def denials(
    vocabulary: Vocabulary, valence: np.ndarray, labels: np.ndarray
) -> tuple[list[str], np.ndarray]:
    """Texts and targets. Arousal and emotions take the typical values among `labels`."""
    rng = random.Random(0)
    charged = (np.abs(valence) > MIN_VALENCE) & (vocabulary.stand_in != PERSON_ROW)
    texts, values = [], []
    for row in np.flatnonzero(charged & (vocabulary.books >= MIN_BOOKS)):
        word = vocabulary.words[row]
        if frames := FRAMES.get(_main_pos(word) or ""):
            count = 1 + vocabulary.books[row] // BOOKS_PER_EXAMPLE
            texts += [frame.format(word) for frame in rng.choices(frames, k=count)]
            factor = DENIED_GOOD if valence[row] > 0 else DENIED_BAD
            values += [factor * valence[row]] * count
    targets = np.tile(labels.mean(0), (len(texts), 1))
    targets[:, 0] = values
    return texts, targets

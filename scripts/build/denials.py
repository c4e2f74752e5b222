"""Made-up sentences that deny one charged word, labelled by rule.

The labelled sentences deny only a few thousand words. These carry the pattern to all the others.
"""

import random
from collections import Counter

import numpy as np

from spacy_sentiart.affect.dimensions import EMOTIONS
from spacy_sentiart.affect.model import PERSON_ROW
from spacy_sentiart.affect.network import DENIED

from ..datasets.wordnet import wordnet
from .examples import Lesson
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
DENIED_GOOD, DENIED_BAD = -0.5, -0.25
WEIGHT = 0.4


def main_pos(word: str) -> str | None:
    """The word's commonest part of speech in WordNet."""
    counts: Counter[str] = Counter()
    for entry in wordnet().lemmas(word):
        counts[entry.synset().pos().replace("s", "a")] += entry.count() + 1
    return max(counts, key=counts.__getitem__, default=None)


def denial(frame: str, word: str, valence: float) -> Lesson:
    """A word of this valence in a frame such as "It was not {}."."""
    targets = np.array([0, np.nan] + [0] * len(EMOTIONS))
    targets[0] = valence * (DENIED_GOOD if valence > 0 else DENIED_BAD)
    return Lesson(frame.format(word), targets, ((word, DENIED),), WEIGHT)


def denials(vocabulary: Vocabulary, valence: np.ndarray) -> list[Lesson]:
    """`valence` holds each word's own."""
    rng = random.Random(0)
    charged = (np.abs(valence) > MIN_VALENCE) & (vocabulary.stand_in != PERSON_ROW)
    lessons = []
    for row in np.flatnonzero(charged & (vocabulary.books >= MIN_BOOKS)):
        word = vocabulary.words[row]
        if frames := FRAMES.get(main_pos(word) or ""):
            for frame in rng.choices(frames, k=1 + vocabulary.books[row] // BOOKS_PER_EXAMPLE):
                lessons.append(denial(frame, word, valence[row]))
    return lessons

"""Profiles as in Study 2 of Jacobs 2019: names against labels, in the book's own vectors."""

import zlib
from collections import Counter

import numpy as np

from ..errors import needs_extra
from ..text.language import get_language
from . import lists
from .clauses import naming_mentions
from .good_and_bad import FEATURES, probability_of_good
from .member import CastReading
from .profiles import DIMENSIONS, MIN_PROFILE_MENTIONS, Profiles

LABELS_PER_POLE = 3
MIN_LABEL_COUNT = 3


def _hash(text: str) -> int:
    return zlib.crc32(text.encode())


def _sentences(reading: CastReading) -> list[list[str]]:
    """The book's words, with one token for all that names a character."""
    stream = reading.scene.stream
    words = np.array(stream.words[: len(stream)], object)
    kept, naming = stream.traits.word.copy(), naming_mentions(reading)
    places = reading.scene.mentions[["start", "end"]][naming].tolist()
    for (start, end), character in zip(places, reading.referents[naming].tolist(), strict=True):
        words[start], kept[start], kept[start + 1 : end] = f"<{character}>", True, False
    cuts = np.flatnonzero(np.diff(stream.sentence[kept])) + 1
    return [sentence.tolist() for sentence in np.split(words[kept], cuts)]


def standard_scores(values: np.ndarray) -> np.ndarray:
    """What tells good from bad: each profile's FEATURES, in standard deviations of the cast."""
    profiled = values[~np.isnan(values[:, 0])]
    scores = (values - profiled.mean(0)) / (profiled.std(0) + 1e-9) if len(profiled) else values
    return scores[:, [DIMENSIONS.index(name) for name in FEATURES]]


def vector_profiles(reading: CastReading, mentions: np.ndarray) -> Profiles:
    """The profiles of a cast. `mentions` counts each character's `naming_mentions`."""
    with needs_extra("vectors"):
        from gensim.models import Word2Vec

    sentences = _sentences(reading)
    counts = Counter(word for sentence in sentences for word in sentence)
    space = Word2Vec(
        sentences, vector_size=300, sg=1, min_count=1, workers=1, seed=0, hashfxn=_hash
    ).wv
    names = np.array(
        [
            space.get_vector(f"<{i}>", norm=True) if f"<{i}>" in space else np.full(300, np.nan)
            for i in range(len(mentions))
        ]
    )

    def nearness(labels: list[str]) -> np.ndarray:
        known = [space.get_vector(word, norm=True) for word in labels if word in space]
        return names @ np.mean(known, axis=0) if known else np.full(len(names), np.nan)

    def grown(pole: list[str]) -> list[str]:
        """The pole's first word that the book uses, and those of the others nearest to it."""
        used = [word for word in pole if counts[word] >= MIN_LABEL_COUNT]
        return sorted(used, key=lambda word: -space.similarity(used[0], word))[:LABELS_PER_POLE]

    labels = {name: words.split() for name, words in get_language("en").settings("labels").items()}
    valence = nearness(labels["positive"]) - nearness(labels["negative"])
    arousal = nearness(labels["arousal"])
    high, low = (
        np.column_stack([nearness(grown(p[end])) for p in lists.POLES.values()]) for end in (0, 1)
    )
    values = np.column_stack([valence, arousal, np.abs(valence) * arousal, high - low])
    values[(mentions < MIN_PROFILE_MENTIONS) | np.isnan(values).any(1)] = np.nan
    hybrid = np.minimum(high, low).mean(1).astype(values.dtype)
    hybrid[np.isnan(values[:, 0])] = np.nan
    good = probability_of_good(standard_scores(values), "jacobs2019")
    return Profiles(values, np.full(values.shape, np.nan), hybrid, good)

"""Passages of Alm's tales, for Study 1 of Jacobs 2019."""

import numpy as np

from ..datasets import ratings

# The paper had 40 passages of each kind, each about four lines long.
PASSAGES, PASSAGE_SENTENCES = 40, 3
TALE_LABELS = {"fearful": ("F", 0.4), "happy": ("H", 0.5), "neutral": ("N", 1.0)}


def tale_passages() -> tuple[list[str], list[str]]:
    """Runs of sentences from Alm's test tales in which one of the readers' labels prevails."""
    found: dict[str, list[str]] = {name: [] for name in TALE_LABELS}
    for tale in map(ratings.alm_tales().__getitem__, ratings.alm_split("test")):
        start = 0
        while len(run := tale[start : start + PASSAGE_SENTENCES]) == PASSAGE_SENTENCES:
            labels = [label for sentence in run for label in sentence.labels]
            fits = [
                n for n, (code, s) in TALE_LABELS.items() if labels.count(code) >= s * len(labels)
            ]
            if fits:
                found[fits[0]].append(" ".join(sentence.text for sentence in run))
            start += PASSAGE_SENTENCES if fits else 1
    rng, count = np.random.default_rng(0), min(PASSAGES, *map(len, found.values()))
    texts = [own[i] for own in found.values() for i in rng.permutation(len(own))[:count]]
    return texts, [name for name in found for _ in range(count)]

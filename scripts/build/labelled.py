"""Alm's emotion labels as training targets."""

from collections.abc import Iterable

import numpy as np

from spacy_sentiart.affect.dimensions import EMOTIONS

from ..datasets import ratings
from ..datasets.ratings import Rated, TaleSentence

# Each label's Ekman emotion, valence and arousal. The figures are this project's own.
ALM_LABELS = {
    "A": ("anger", -0.7, 0.85),
    "D": ("disgust", -0.7, 0.65),
    "F": ("fear", -0.8, 0.85),
    "H": ("joy", 1.0, 0.7),
    "Sa": ("sadness", -0.9, 0.4),
    "Su+": ("surprise", 0.7, 0.85),
    "Su-": ("surprise", -0.6, 0.85),
    "N": (None, 0.0, 0.3),
}
MOOD_LABELS = {"S": "Sa", "+": "Su+", "-": "Su-"}


def _rate(sentence: TaleSentence, tale: str) -> Rated:
    labels = [ALM_LABELS[MOOD_LABELS.get(label, label)] for label in sentence.labels]
    emotions, valences, arousals = zip(*labels, strict=True)
    shares = tuple(emotions.count(emotion) / len(labels) for emotion in EMOTIONS)
    return Rated(sentence.text, float(np.mean(valences)), float(np.mean(arousals)), shares, tale)


def tale_sentences(tales: Iterable[str]) -> list[Rated]:
    """The mean of both readers' emotion and mood labels, for each sentence."""
    return [_rate(sentence, tale) for tale in tales for sentence in ratings.alm_tales()[tale]]

"""What an event can be. Stored records hold places in these lists, so their order is fixed."""

from collections.abc import Collection

import numpy as np

from ...affect.dimensions import EMOTIONS

FEELINGS = (*EMOTIONS, "love", "shame", "pride", "hope", "pity", "jealousy", "gratitude")
ACTS = ("help", "harm")
FORTUNES = ("loss", "gain")
JUDGEMENTS = ("virtue", "vice", "praise", "blame")
LABELS = (*FEELINGS, *ACTS, *FORTUNES, *JUDGEMENTS)

MODALITIES = ("actual", "denied", "imagined", "asked")
ACTUAL, DENIED, IMAGINED, ASKED = range(len(MODALITIES))
# An actual event is stored as unsure if the reader doubts it, or doubts whose it is.
STORED_MODALITIES, UNSURE = (*MODALITIES, "unsure"), len(MODALITIES)

# The cue shows the event. "Who" feels or does it, and "whom" is its target.
PARTS = ("cue", "who", "whom", "cause")
CUE, WHO, WHOM, CAUSE = range(len(PARTS))
# What fills a part that no words of the sentence do.
IMPLIED = ("nobody", "speaker", "addressee")
UNSAID, SPEAKER, ADDRESSEE = range(len(IMPLIED))


def is_among(labels: np.ndarray, names: Collection[str]) -> np.ndarray:
    """For each of some places in LABELS, whether its label is one of these."""
    return np.array([label in names for label in LABELS])[labels]

"""Each word's own valence and arousal, calibrated on the Glasgow norms.

1. Kernel ridge regression learns the ratings from the words' features, and rates the rest.
2. An inflected form moves halfway to its lemma: "wept" towards "weep".
3. The teacher's arousal is blended in.
"""

from collections.abc import Sequence

import numpy as np
from sklearn.kernel_ridge import KernelRidge
from sklearn.utils import gen_batches

from spacy_sentiart.affect.model import RESERVED

from ..datasets import ratings
from .features import WordFeatures, standardise
from .teacher import Teacher

# Chosen by cross-validation on the Glasgow words.
BLOCK_SHARES = {"vectors": 0.45, "tuned": 0.33, "glosses": 0.22}
GAMMA, ALPHA = 1.0, 0.2
# The share of its lemma's value in that of an inflected form.
LEMMA_SHARE = 0.5
# Glasgow's raters found pleasant words the most arousing, so EmoBank's readers get a say.
TEACHER_AROUSAL_SHARE = 0.35
CHUNK = 10_000


def _teacher_arousal(features: WordFeatures, teacher: Teacher) -> np.ndarray:
    """The teacher's arousal for each word plus that for its gloss, on no fixed scale."""
    word, gloss = (teacher.label(block)[:, 1] for block in (features.tuned, features.glosses))
    defined = features.glosses.any(1)
    return word + np.where(defined, gloss, word - word.mean() + gloss[defined].mean())


def word_norms(words: Sequence[str], features: WordFeatures, teacher: Teacher) -> np.ndarray:
    """People's ratings where there are some, and kernel regression elsewhere."""
    row = {word: i for i, word in enumerate(words)}
    rated = [word for word in ratings.glasgow() if word.text in row]
    rows = [row[word.text] for word in rated]
    known = np.array([(word.valence, word.arousal) for word in rated], np.float32)
    inputs = np.hstack(
        [standardise(getattr(features, name)) * share**0.5 for name, share in BLOCK_SHARES.items()]
    )
    mean = known.mean(0)
    model = KernelRidge(kernel="rbf", gamma=GAMMA, alpha=ALPHA).fit(inputs[rows], known - mean)
    norms = mean + np.vstack([model.predict(inputs[at]) for at in gen_batches(len(inputs), CHUNK)])
    norms[rows] = known
    norms += LEMMA_SHARE * (norms[features.lemma_rows] - norms)
    norms[rows] = known

    arousal = _teacher_arousal(features, teacher)
    z_scores = (arousal - arousal[rows].mean()) / arousal[rows].std()
    on_glasgow_scale = mean[1] + z_scores * known[:, 1].std()
    norms[:, 1] += TEACHER_AROUSAL_SHARE * (on_glasgow_scale - norms[:, 1])
    norms[: len(RESERVED)] = np.nan
    return norms.clip((-1, 0), 1)

"""Fine-tuning sentence affect on a user's ratings.

1. Ridge regression fits heads to the pretrained encoder's vectors.
2. The heads stay fixed, and the encoder learns to lower their squared error.

A user who rates only valence thus gets a head for valence, and the table's other scores.
"""

from collections.abc import Sequence

import numpy as np
from scipy.special import expit, logit

from ..affect.dimensions import EVIDENCE
from ..errors import needs_extra
from .encoder import Encoder
from .heads import EMOTION_COLUMNS, Heads, HeadsMeta

# Relative to the encoder's total variance, which differs a hundredfold between encoders.
RIDGE = 3.0
MAX_FITTED_TEXTS = 4000
# Keeps the logit of a rating of 0 or 1 finite.
MIN_PROBABILITY = 0.05


def first_heads(encoder: Encoder, name: str, texts: Sequence[str], targets: np.ndarray) -> Heads:
    """Heads that fit the encoder as it is. They stay fixed while the encoder learns.

    `name` is the encoder's. `targets` has a row of EVIDENCE per text, with NaN for what was not
    rated. A score that nobody rated remains the table's.
    """
    with needs_extra("transformers"):
        from sklearn.linear_model import Ridge

    chosen = np.random.default_rng(0).permutation(len(texts))[:MAX_FITTED_TEXTS]
    vectors, targets = encoder.embed([texts[i] for i in chosen]).astype(float), targets[chosen]
    probabilities = targets[:, EMOTION_COLUMNS].clip(MIN_PROBABILITY, 1 - MIN_PROBABILITY)
    targets[:, EMOTION_COLUMNS] = logit(probabilities)
    weight, bias = np.zeros((len(EVIDENCE), vectors.shape[1])), np.zeros(len(EVIDENCE))
    table_share = np.ones(len(EVIDENCE))
    for i, ratings in enumerate(targets.T):
        rated = ~np.isnan(ratings)
        if rated.any():
            ridge = Ridge(RIDGE * vectors.var(0).sum()).fit(vectors[rated], ratings[rated])
            weight[i], bias[i], table_share[i] = ridge.coef_, ridge.intercept_, 0
    meta = HeadsMeta(encoder=name, layers=None, provenance=f"Fine-tuned on {len(texts):,} texts.")
    return Heads(meta, weight, bias, table_share, neighbours=np.ones((len(EVIDENCE), 1)))


def learn(
    encoder: Encoder, heads: Heads, texts: Sequence[str], targets: np.ndarray, dropout: float
) -> float:
    """Add one batch's gradients to the encoder's, and return its loss. See `first_heads`."""
    vectors, backprop = encoder.begin_update(texts, dropout)
    scores = vectors @ heads.weight.T + heads.bias
    probabilities = expit(scores[:, EMOTION_COLUMNS])
    scores[:, EMOTION_COLUMNS] = probabilities
    errors = np.where(np.isnan(targets), 0, scores - targets)
    d_scores = 2 * errors / len(texts)
    d_scores[:, EMOTION_COLUMNS] *= probabilities * (1 - probabilities)
    backprop(d_scores @ heads.weight)
    return float(np.square(errors).sum(1).mean())

"""Fine-tuning sentence affect on texts whose `cats` hold a user's ratings."""

from collections.abc import Sequence

import numpy as np
import torch

from ..affect.dimensions import EVIDENCE
from .encoder import Encoder
from .heads import Heads

# Relative to the encoder's total variance, which differs a hundredfold between encoders.
RIDGE = 3.0
MAX_FITTED = 4000
SUREST = 0.05


def first_heads(encoder: Encoder, name: str, texts: Sequence[str], targets: np.ndarray) -> Heads:
    """Heads that fit the encoder as it is. They stay fixed while the encoder learns.

    A score that nobody rated remains the table's.
    """
    chosen = np.random.default_rng(0).permutation(len(texts))[:MAX_FITTED]
    vectors, targets = encoder.embed([texts[i] for i in chosen]).astype(float), targets[chosen]
    probabilities = targets[:, 2:].clip(SUREST, 1 - SUREST)
    targets[:, 2:] = np.log(probabilities / (1 - probabilities))
    weight, bias = np.zeros((len(EVIDENCE), vectors.shape[1])), np.zeros(len(EVIDENCE))
    given = ~np.isnan(targets)
    for i in np.flatnonzero(given.any(0)):
        inputs, wanted = vectors[given[:, i]], targets[given[:, i], i]
        centred = inputs - inputs.mean(0)
        penalty = RIDGE * vectors.var(0).sum() * np.eye(vectors.shape[1])
        weight[i] = np.linalg.solve(centred.T @ centred + penalty, centred.T @ wanted)
        bias[i] = wanted.mean() - weight[i] @ inputs.mean(0)
    meta = {"encoder": name, "layers": None, "provenance": f"Fine-tuned on {len(texts):,} texts."}
    return Heads(meta, weight, bias, 1.0 - given.any(0), np.ones((len(EVIDENCE), 1)))


def learn(encoder: Encoder, heads: Heads, texts: Sequence[str], targets: np.ndarray) -> float:
    """Add one batch's gradients to the encoder's, and return its loss."""
    encoder.network.train()
    pooled = encoder.pool(texts)
    encoder.network.eval()
    outputs = pooled @ pooled.new_tensor(heads.weight).T + pooled.new_tensor(heads.bias)
    outputs = torch.hstack([outputs[:, :2], outputs[:, 2:].sigmoid()])
    wanted = pooled.new_tensor(targets)
    loss = ((outputs - wanted.nan_to_num()) * ~wanted.isnan()).square().sum(1).mean()
    loss.backward()
    return loss.item()

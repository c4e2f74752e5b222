"""The package's network and composition in torch, over a whole batch, so that they have gradients.

The package runs the same steps a sentence at a time, in `affect.network` and
`affect.composition`, which explain them. A test holds the two equal.
"""

from collections.abc import Mapping

import torch

from spacy_sentiart.affect.composition import SCORES, Weights
from spacy_sentiart.affect.network import OUTPUTS, SCALE, SHIFT, USE, WIDTH, Network

Pieces = Mapping[str, torch.Tensor]
"""The columns of `examples.Examples.pieces`."""


def readings(network: Network, pieces: Pieces) -> torch.Tensor:
    """A row per piece. One that the network does not see gets zeros."""
    seen = pieces["seen"].nonzero()[:, 0]
    state = network.embedding.index_select(0, pieces["seen_row"][seen])
    state = state + network.hint_embedding.index_select(0, pieces["hint"][seen])
    sentence = pieces["sentence"][seen, None]
    for level, (filters, bias) in enumerate(zip(network.filters, network.filter_bias, strict=True)):
        places = torch.arange(len(seen))[:, None]
        left, right = (
            state.roll(step, 0)
            * ((sentence.roll(step, 0) == sentence) & (places.roll(step, 0) == places - step))
            for step in (2**level, -(2**level))
        )
        mixed = torch.hstack([left, state, right]) @ filters + bias
        state = state + mixed[:, :WIDTH] * mixed[:, WIDTH:].clip(0, 1)
    outputs = state @ network.head + network.head_bias
    return torch.zeros(len(pieces["seen"]), OUTPUTS).index_add(0, seen, outputs)


def corrections(
    weights: Weights, network: Network, pieces: Pieces, reading: torch.Tensor
) -> torch.Tensor:
    """What the network adds to each piece's evidence."""
    plain = weights.evidence.index_select(0, pieces["weight_row"])
    charge = network.charge.index_select(0, pieces["weight_row"])[:, None]
    return reading[:, SCALE:SHIFT] * plain * (charge > 0) + reading[:, SHIFT:USE] * charge


def table_evidence(weights: Weights, pieces: Pieces) -> torch.Tensor:
    """Each piece's evidence in the table, with the rules' negation applied."""
    evidence = weights.evidence.index_select(0, pieces["weight_row"])
    negated = pieces["negation"] > 0
    plain = evidence[negated]
    opposite = torch.hstack([plain, plain[:, :1].abs()]) @ weights.opposite
    gate = weights.negation_gate.index_select(0, pieces["negation"][negated])
    evidence[negated] = plain + gate * (opposite - plain)
    return evidence


def gains(weights: Weights, pieces: Pieces) -> torch.Tensor:
    """Each piece's factors for its degree and its side of a contrast."""
    table = (weights.contrast_gain[:, None] * weights.degree_gain).reshape(-1, SCORES)
    return table.index_select(0, pieces["side"] * len(weights.degree_gain) + pieces["degree"])


def sentence_logits(
    link: torch.Tensor, evidence: torch.Tensor, dilution: torch.Tensor
) -> torch.Tensor:
    """Sentences' summed evidence, diluted by their summed dilution."""
    return evidence / (link[0] + dilution[:, None]) ** link[1] + link[2]


def squash(logits: torch.Tensor) -> torch.Tensor:
    """Valence into -1..1, and arousal and the emotions into 0..1."""
    return torch.hstack([logits[:, :1].tanh(), logits[:, 1:].sigmoid()])

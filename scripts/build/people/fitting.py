"""Fitting a Ranker in torch."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np
import torch
from scipy.linalg import block_diag
from torch import nn
from torch.nn import functional

from spacy_sentiart.characters.ranker import Ranker
from spacy_sentiart.text.arrays import ranges

RATE = 4e-3


@dataclass(frozen=True, kw_only=True)
class Size:
    """A Ranker's widths, and how it is trained."""

    first: int = 64
    second: int = 32
    epochs: int = 10
    batch: int = 128
    decay: float = 0.1
    dropout: float = 0.1
    seed: int = 0


@dataclass
class Choices:
    """Decisions to learn from. Each has some rows of features, and marks the right ones."""

    rows: list[np.ndarray] = field(default_factory=list)
    right: list[np.ndarray] = field(default_factory=list)

    @classmethod
    def joined(cls, parts: Iterable["Choices"]) -> "Choices":
        """All the decisions of several."""
        whole = cls()
        for part in parts:
            whole.rows += part.rows
            whole.right += part.right
        return whole

    def add(self, rows: np.ndarray, right: np.ndarray) -> None:
        """Keep a decision, if there is anything to choose."""
        if right.any() and not right.all():
            self.rows.append(rows.astype(np.float16, copy=False))
            self.right.append(right)


def untrained(inputs: int, outputs: int, size: Size) -> nn.Sequential:
    """The network of a Ranker."""
    torch.manual_seed(size.seed)
    return nn.Sequential(
        nn.Linear(inputs, size.first),
        nn.ReLU(),
        nn.Dropout(size.dropout),
        nn.Linear(size.first, size.second),
        nn.ReLU(),
        nn.Linear(size.second, outputs),
    )


def as_ranker(network: nn.Sequential) -> Ranker:
    """A network's weights."""
    layers = (layer for layer in network if isinstance(layer, nn.Linear))
    matrices = (torch.vstack([layer.weight.T, layer.bias]).detach().numpy() for layer in layers)
    return Ranker(*map(np.ascontiguousarray, matrices))


def fit(
    network: nn.Sequential, count: int, loss: Callable[[np.ndarray], torch.Tensor], size: Size
) -> Ranker:
    """Lower the `loss` of batches of `count` examples, which it takes by their numbers."""
    rng, steps = np.random.default_rng(size.seed), max(count // size.batch, 2)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=size.decay, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, RATE, total_steps=steps * size.epochs, pct_start=0.15, anneal_strategy="linear"
    )
    for _ in range(size.epochs):
        for chosen in np.array_split(rng.permutation(count), steps):
            loss(chosen).backward()
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
    return as_ranker(network)


def fit_choices(choices: Choices, size: Size) -> Ranker:
    """Make it likely that one of the right rows is chosen."""
    rows, right = np.concatenate(choices.rows), np.concatenate(choices.right)
    lengths = np.array(list(map(len, choices.right)))
    starts, network = np.cumsum(lengths) - lengths, untrained(rows.shape[1], 1, size)

    def loss(chosen: np.ndarray) -> torch.Tensor:
        at = ranges(starts[chosen], lengths[chosen])
        filled = torch.from_numpy(np.arange(lengths[chosen].max()) < lengths[chosen, None])
        logits = network(torch.from_numpy(rows[at]).float())[:, 0]
        odds = torch.full(filled.shape, -1e4).masked_scatter(filled, logits).log_softmax(1)
        is_right = torch.zeros_like(filled).masked_scatter(filled, torch.from_numpy(right[at]))
        return -odds.masked_fill(~is_right, -1e4).logsumexp(1).mean()

    return fit(network, len(lengths), loss, size)


def fit_classes(rows: np.ndarray, classes: np.ndarray, gender: np.ndarray, size: Size) -> Ranker:
    """A logit per class, and a last one for being male. A `gender` of 0 is not known."""
    features, targets = torch.from_numpy(rows), torch.from_numpy(classes)
    signs, network = torch.from_numpy(gender), untrained(rows.shape[1], classes.max() + 2, size)

    def loss(chosen: np.ndarray) -> torch.Tensor:
        logits, sign = network(features[chosen]), signs[chosen]
        wrong_gender = functional.softplus(-sign * logits[:, -1]) * sign.abs()
        return functional.cross_entropy(logits[:, :-1], targets[chosen]) + wrong_gender.mean()

    return fit(network, len(rows), loss, size)


def fit_odds(lessons: np.ndarray, size: Size) -> Ranker:
    """One logit, from rows of features that end in a true probability and a weight."""
    network = untrained(lessons.shape[1] - 2, 1, size)

    def loss(chosen: np.ndarray) -> torch.Tensor:
        rows = torch.from_numpy(lessons[chosen]).float()
        logits = network(rows[:, :-2])[:, 0]
        return functional.binary_cross_entropy_with_logits(logits, rows[:, -2], rows[:, -1])

    return fit(network, len(lessons), loss, size)


def averaged(rankers: Sequence[Ranker]) -> Ranker:
    """One wider Ranker, whose logits are the mean of theirs."""
    firsts, seconds, lasts = zip(*rankers, strict=True)
    second = [block_diag(*(m[:-1] for m in seconds)), np.hstack([m[-1] for m in seconds])]
    last = [*(m[:-1] for m in lasts), sum(m[-1] for m in lasts)]
    return Ranker(np.hstack(firsts), np.vstack(second), np.vstack(last) / np.float32(len(rankers)))

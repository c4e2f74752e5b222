"""The layers of `spacy_sentiart.text.reader` in torch, and how they are trained."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
import torch
from torch import Tensor, nn

from spacy_sentiart.text.reader import IMPOSSIBLE

logger = logging.getLogger(__name__)
# A word with so many uses in the lessons gets a vector of its own, beside that from its features.
MIN_OWN_USES = 5
WARM_UP = 0.05
Batch = TypeVar("Batch")


@dataclass(frozen=True, kw_only=True)
class Size:
    """The network's widths, which are multiples of 8, and how it is trained."""

    word: int = 40
    reader: int = 48
    summary: int = 80
    view: int = 40
    outward: int = 40
    hidden: int = 256
    """Between a word's features and its vector."""
    epochs: int = 14
    batch_tokens: int = 1500
    rate: float = 5e-3
    decay: float = 0.05
    dropout: float = 0.12
    pointer_weight: float = 0.5
    seed: int = 0


def _array(*columns: Tensor) -> np.ndarray:
    return torch.column_stack(columns).detach().numpy()


def linear_array(layer: nn.Linear) -> np.ndarray:
    """A layer as the package holds it."""
    return _array(layer.weight, layer.bias)


def _lstm_array(layer: nn.Module) -> np.ndarray:
    weights = dict(layer.named_parameters())
    bias = weights["bias_ih_l0"] + weights["bias_hh_l0"]
    admit, keep, new, show = np.split(
        _array(weights["weight_ih_l0"], weights["weight_hh_l0"], bias), 4
    )
    return np.vstack([admit / 2, keep / 2, show / 2, new])


class WordVectors(nn.Module):
    """From rows of the word table to vectors. `uses` counts each word in the lessons."""

    features: Tensor
    own_rows: Tensor

    def __init__(self, features: np.ndarray, uses: np.ndarray, size: Size) -> None:
        super().__init__()
        has_own = uses >= MIN_OWN_USES
        self.register_buffer("features", torch.from_numpy(features) * 8)
        self.register_buffer("own_rows", torch.from_numpy(has_own.cumsum() * has_own))
        self.project = nn.Sequential(
            nn.Dropout(0.1),
            nn.Linear(features.shape[1], size.hidden),
            nn.GELU(),
            nn.Linear(size.hidden, size.word),
        )
        self.own = nn.Embedding(has_own.sum() + 1, size.word, padding_idx=0)
        nn.init.zeros_(self.own.weight)

    def forward(self, rows: Tensor, dropout: float) -> Tensor:
        """In training, a word lacks its own vector at the rate `dropout`."""
        distinct, places = rows.unique(return_inverse=True)
        own = self.own(self.own_rows[distinct])
        if self.training:
            # Most words of an unseen book have none, so the network must do without.
            own = own * (torch.rand(len(distinct), 1) > dropout)
        return (self.project(self.features[distinct]) + own)[places]

    def export(self) -> np.ndarray:
        """The whole table."""
        return self.eval()(torch.arange(len(self.features)), 0).detach().numpy()


class SentenceLayers(nn.Module):
    """As `SentenceReader`, for tokens of so many `inputs`."""

    def __init__(self, inputs: int, size: Size) -> None:
        super().__init__()
        self.reader = nn.ModuleList(nn.LSTM(inputs, size.reader) for _ in range(2))
        self.summary = nn.Linear(inputs + 2 * size.reader, size.summary)

    def forward(self, tokens: Tensor, lengths: Tensor, drop: nn.Dropout) -> Tensor:
        """With a padded column for each sentence."""
        steps, count, _ = tokens.shape
        mirrored = (lengths - 1 - torch.arange(steps)[:, None]) % steps, torch.arange(count)
        both = self.reader[0](tokens)[0], self.reader[1](tokens[mirrored])[0][mirrored]
        return self.summary(torch.cat([tokens, *map(drop, both)], 2)).relu()

    def export(self, prefix: str = "") -> dict[str, np.ndarray]:
        """The weights of "reader" and "summary", with `prefix` before those names."""
        return {
            f"{prefix}reader": np.stack([_lstm_array(layer) for layer in self.reader]),
            f"{prefix}summary": linear_array(self.summary),
        }


class TorchReader(nn.Module):
    """The shared layers, for so many `hints` and `pointers`."""

    def __init__(self, size: Size, hints: int, pointers: int) -> None:
        super().__init__()
        self.drop = nn.Dropout(size.dropout)
        self.hints = nn.Embedding(hints, size.word)
        nn.init.normal_(self.hints.weight, std=0.1)
        self.first = SentenceLayers(size.word, size)
        self.query = nn.Linear(size.summary, size.view)
        self.view = nn.Linear(size.summary, size.view)
        self.outward = [nn.LSTM(size.view, size.outward) for _ in range(2)]
        self.pointers = [nn.Linear(size.outward, pointers) for _ in range(2)]
        self.pairs = nn.ModuleList([*self.outward, *self.pointers])

    def summarise(self, vectors: Tensor, hints: Tensor, lengths: Tensor) -> Tensor:
        """As `SentenceReader.summaries`, with a padded column for each sentence."""
        return self.first(self.drop(vectors + self.hints(hints)), lengths, self.drop)

    def outward_logits(self, summary: Tensor, cues: Tensor, limits: tuple, reach: int) -> Tensor:
        """As `OutwardReader.logits`."""
        (starts, ends), views, query = limits, self.view(summary), self.query(summary[cues])
        sides = []
        for side, (direction, free) in enumerate(((-1, cues - starts + 1), (1, ends - cues))):
            steps = torch.arange(min(int(free.max()), reach + 1))[:, None]
            seen = views[(cues + direction * steps).clip(0, len(views) - 1)] + query
            found = self.pointers[side](self.outward[side](seen.tanh())[0]).permute(1, 2, 0)
            sides.append(nn.functional.pad(found, (reach, reach + 1 - len(steps))))
        tokens = cues[:, None] + torch.arange(-reach, reach + 1)
        is_outside = (tokens < starts[:, None]) | (tokens >= ends[:, None])
        return (sides[0].flip(2) + sides[1] + IMPOSSIBLE * is_outside[:, None]).transpose(1, 2)

    def shared_arrays(self) -> dict[str, np.ndarray]:
        """The weights under their names in the package."""
        return {
            "hints": self.hints.weight.detach().numpy(),
            **self.first.export(),
            "outward": np.stack([_lstm_array(layer) for layer in self.outward]),
            "pointers": np.stack([linear_array(layer) for layer in self.pointers]),
            **{name: linear_array(getattr(self, name)) for name in ("query", "view")},
        }


def by_length(
    lengths: np.ndarray, sizes: np.ndarray, tokens: int, chance: np.random.Generator
) -> list[np.ndarray]:
    """The numbers of the lessons in batches of about one length, whose `sizes` sum to `tokens`."""
    order = np.argsort(lengths * chance.uniform(0.85, 1.15, len(lengths)))
    return np.split(order, np.flatnonzero(np.diff(sizes[order].cumsum() // tokens)) + 1)


def fit(
    reader: TorchReader,
    batches: Callable[[np.random.Generator], Sequence[Batch]],
    loss: Callable[[Batch], Tensor],
    size: Size,
) -> None:
    """Go through new `batches` in each epoch, with a rate that rises and then falls."""
    chance = np.random.default_rng(size.seed)
    optimizer = torch.optim.AdamW(
        reader.parameters(), size.rate, weight_decay=size.decay, fused=True
    )
    reader.train()
    reader.drop.p = size.dropout
    for epoch in range(size.epochs):
        made, total = batches(chance), 0.0
        for step, number in enumerate(chance.permutation(len(made))):
            done = (epoch + (step + 0.5) / len(made)) / size.epochs
            optimizer.param_groups[0]["lr"] = size.rate * min(
                done / WARM_UP, (1 - done) / (1 - WARM_UP)
            )
            optimizer.zero_grad()
            found = loss(made[number])
            found.backward()
            nn.utils.clip_grad_norm_(reader.parameters(), 1.0)
            optimizer.step()
            total += found.item()
        logger.info("Epoch %d: loss %.4f", epoch + 1, total / len(made))
    reader.eval()

"""The event network in torch, and its training. `export` gives the one that the package runs."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from spacy_sentiart.characters.events.inputs import HINTS, table_word
from spacy_sentiart.characters.events.labels import IMPLIED, MODALITIES, PARTS
from spacy_sentiart.characters.events.network import EDGES, IMPOSSIBLE, REACH, Network

from .lessons import CLASSES, IGNORED, Lesson

logger = logging.getLogger(__name__)
# A word with so many uses in the lessons gets a vector of its own, beside that from its features.
MIN_OWN_USES = 5
WARM_UP = 0.05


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


class Batch(NamedTuple):
    """Padded lessons, with a column for each."""

    rows: Tensor
    hints: Tensor
    lengths: Tensor
    classes: Tensor
    places: Tensor
    sentences: Tensor
    modalities: Tensor
    options: Tensor


def make_batch(lessons: Sequence[Lesson], rows: Mapping[str, int]) -> Batch:
    """`rows` has those of the word table."""
    lengths = np.array([len(lesson.words) for lesson in lessons])
    words, hints = np.zeros((2, lengths.max(), len(lessons)), int)
    classes = np.ones((*words.shape, len(CLASSES)), bool)
    for number, (lesson, length) in enumerate(zip(lessons, lengths, strict=True)):
        words[:length, number] = [rows[table_word(word, rows)] for word in lesson.words]
        hints[:length, number], classes[:length, number] = lesson.hints, lesson.classes
    places, modalities, options = (
        np.concatenate([getattr(lesson, field) for lesson in lessons])
        for field in ("cues", "modalities", "options")
    )
    sentences = np.repeat(np.arange(len(lessons)), [len(lesson.cues) for lesson in lessons])
    arrays = words, hints, lengths, classes, places, sentences, modalities, options
    return Batch(*map(torch.from_numpy, arrays))


def _array(*columns: Tensor) -> np.ndarray:
    return torch.column_stack(columns).detach().numpy()


def _linear(layer: nn.Linear) -> np.ndarray:
    return _array(layer.weight, layer.bias)


def _lstm(layer: nn.LSTM) -> np.ndarray:
    weights = dict(layer.named_parameters())
    bias = weights["bias_ih_l0"] + weights["bias_hh_l0"]
    admit, keep, new, show = np.split(
        _array(weights["weight_ih_l0"], weights["weight_hh_l0"], bias), 4
    )
    return np.vstack([admit / 2, keep / 2, show / 2, new])


class Reader(nn.Module):
    """As `events.network` describes it. `uses` counts each word in the lessons."""

    features: Tensor
    own_rows: Tensor

    def __init__(self, features: np.ndarray, uses: np.ndarray, size: Size) -> None:
        super().__init__()
        has_own = uses >= MIN_OWN_USES
        self.register_buffer("features", torch.from_numpy(features) * 8)
        self.register_buffer("own_rows", torch.from_numpy(has_own.cumsum() * has_own))
        self.drop = nn.Dropout(size.dropout)
        self.project = nn.Sequential(
            nn.Dropout(0.1),
            nn.Linear(features.shape[1], size.hidden),
            nn.GELU(),
            nn.Linear(size.hidden, size.word),
        )
        self.own = nn.Embedding(has_own.sum() + 1, size.word, padding_idx=0)
        self.hints = nn.Embedding(HINTS, size.word)
        nn.init.zeros_(self.own.weight)
        nn.init.normal_(self.hints.weight, std=0.1)
        self.reader = [nn.LSTM(size.word, size.reader) for _ in range(2)]
        self.summary = nn.Linear(size.word + 2 * size.reader, size.summary)
        self.labels = nn.Linear(size.summary, len(CLASSES))
        self.modalities = nn.Linear(size.summary, len(MODALITIES))
        self.implied = nn.Linear(size.summary, len(PARTS) * len(IMPLIED))
        self.query = nn.Linear(size.summary, size.view)
        self.view = nn.Linear(size.summary, size.view)
        self.outward = [nn.LSTM(size.view, size.outward) for _ in range(2)]
        self.pointers = [nn.Linear(size.outward, len(PARTS) * len(EDGES)) for _ in range(2)]
        self.pairs = nn.ModuleList([*self.reader, *self.outward, *self.pointers])

    def _vectors(self, rows: Tensor) -> Tensor:
        own = self.own(self.own_rows[rows])
        if self.training:
            # Most words of an unseen book have none, so the network must do without.
            own = own * (torch.rand(len(rows), 1) > self.drop.p)
        return self.project(self.features[rows]) + own

    def summaries(self, batch: Batch) -> Tensor:
        """As `TextReader.summaries`, with a column for each sentence."""
        distinct, places = batch.rows.unique(return_inverse=True)
        tokens = self.drop(self._vectors(distinct)[places] + self.hints(batch.hints))
        steps, count = batch.rows.shape
        mirrored = (batch.lengths - 1 - torch.arange(steps)[:, None]) % steps, torch.arange(count)
        both = self.reader[0](tokens)[0], self.reader[1](tokens[mirrored])[0][mirrored]
        return self.summary(torch.cat([tokens, *map(self.drop, both)], 2)).relu()

    def pointer_logits(self, summary: Tensor, batch: Batch) -> Tensor:
        """As `TextReader.pointer_logits`."""
        places, sentences = batch.places, batch.sentences
        at_cue, shape = summary[places, sentences], (len(places), len(PARTS), len(EDGES))
        views, query, sides = self.view(summary), self.query(at_cue), []
        steps = torch.arange(min(len(summary), REACH + 1))[:, None]
        for side, direction in enumerate((-1, 1)):
            seen = views[(places + direction * steps).clip(0, len(views) - 1), sentences] + query
            found = self.pointers[side](self.outward[side](seen.tanh())[0]).permute(1, 2, 0)
            sides.append(nn.functional.pad(found, (REACH, REACH + 1 - len(steps))))
        tokens = places[:, None] + torch.arange(-REACH, REACH + 1)
        is_outside = (tokens < 0) | (tokens >= batch.lengths[sentences, None])
        logits = sides[0].flip(2) + sides[1] + IMPOSSIBLE * is_outside[:, None]
        implied = self.implied(at_cue).reshape(*shape[:2], 1, -1).expand(*shape, -1)
        return torch.cat([logits.reshape(*shape, -1), implied], 3)

    def export(self) -> Network:
        """The weights as arrays."""
        self.eval()
        return Network(
            words=self._vectors(torch.arange(len(self.features))).detach().numpy(),
            hints=self.hints.weight.detach().numpy(),
            reader=np.stack([_lstm(layer) for layer in self.reader]),
            outward=np.stack([_lstm(layer) for layer in self.outward]),
            pointers=np.stack([_linear(layer) for layer in self.pointers]),
            **{
                name: _linear(getattr(self, name))
                for name in ("summary", "labels", "modalities", "implied", "query", "view")
            },
        )


def _surprise(logits: Tensor, right: Tensor) -> Tensor:
    """The summed loss of choosing any answer that is right. A choice with none is left out."""
    losses = logits.logsumexp(-1) - logits.masked_fill(~right, IMPOSSIBLE).logsumexp(-1)
    return (losses * right.any(-1)).sum()


def loss(reader: Reader, batch: Batch, size: Size) -> Tensor:
    """Of the labels, and given the true cues, of their modalities and parts."""
    summary = reader.summaries(batch)
    total = _surprise(reader.labels(summary), batch.classes)
    if len(batch.places):
        logits = reader.modalities(summary[batch.places, batch.sentences])
        total += nn.functional.cross_entropy(
            logits, batch.modalities, ignore_index=IGNORED, reduction="sum"
        )
        total += size.pointer_weight * _surprise(
            reader.pointer_logits(summary, batch), batch.options
        )
    return total / size.batch_tokens


def make_batches(
    lessons: Sequence[Lesson], rows: Mapping[str, int], tokens: int, chance: np.random.Generator
) -> list[Batch]:
    """Lessons of about one length go together."""
    lengths = np.array([len(lesson.words) for lesson in lessons])
    order = np.argsort(lengths * chance.uniform(0.85, 1.15, len(lengths)))
    cuts = np.flatnonzero(np.diff(lengths[order].cumsum() // tokens)) + 1
    return [make_batch([lessons[i] for i in part], rows) for part in np.split(order, cuts)]


def new_reader(
    lessons: Sequence[Lesson], rows: Mapping[str, int], features: np.ndarray, size: Size
) -> Reader:
    """An untrained network. `features` has a row for each word of the table."""
    torch.manual_seed(size.seed)
    used = [rows[table_word(word, rows)] for lesson in lessons for word in lesson.words]
    return Reader(features, np.bincount(used, minlength=len(rows)), size)


def train(reader: Reader, lessons: Sequence[Lesson], rows: Mapping[str, int], size: Size) -> None:
    """Go through the lessons `size.epochs` times, with a rate that rises and then falls."""
    chance = np.random.default_rng(size.seed)
    optimizer = torch.optim.AdamW(
        reader.parameters(), size.rate, weight_decay=size.decay, fused=True
    )
    reader.train()
    reader.drop.p = size.dropout
    for epoch in range(size.epochs):
        batches, total = make_batches(lessons, rows, size.batch_tokens, chance), 0.0
        for step, number in enumerate(chance.permutation(len(batches))):
            done = (epoch + (step + 0.5) / len(batches)) / size.epochs
            optimizer.param_groups[0]["lr"] = size.rate * min(
                done / WARM_UP, (1 - done) / (1 - WARM_UP)
            )
            optimizer.zero_grad()
            found = loss(reader, batches[number], size)
            found.backward()
            nn.utils.clip_grad_norm_(reader.parameters(), 1.0)
            optimizer.step()
            total += found.item()
        logger.info("Epoch %d: loss %.4f", epoch + 1, total / len(batches))
    reader.eval()

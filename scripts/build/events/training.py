"""The event network in torch, and its training. `export` gives the one that the package runs."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from spacy_sentiart.characters.events.inputs import HINTS
from spacy_sentiart.characters.events.labels import IMPLIED, MODALITIES, PARTS
from spacy_sentiart.characters.events.network import EDGES, REACH, Network
from spacy_sentiart.text.reader import IMPOSSIBLE
from spacy_sentiart.text.word_table import table_word

from ..readers import Size, TorchReader, WordVectors, by_length, fit, linear_array
from .lessons import CLASSES, IGNORED, Lesson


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


class Reader(TorchReader):
    """As `events.network` describes it. `uses` counts each word in the lessons."""

    def __init__(self, features: np.ndarray, uses: np.ndarray, size: Size) -> None:
        super().__init__(size, HINTS, len(PARTS) * len(EDGES))
        self.words = WordVectors(features, uses, size)
        self.labels = nn.Linear(size.summary, len(CLASSES))
        self.modalities = nn.Linear(size.summary, len(MODALITIES))
        self.implied = nn.Linear(size.summary, len(PARTS) * len(IMPLIED))

    def summaries(self, batch: Batch) -> Tensor:
        """As `TextReader.summaries`, with a column for each sentence."""
        return self.summarise(self.words(batch.rows, self.drop.p), batch.hints, batch.lengths)

    def pointer_logits(self, summary: Tensor, batch: Batch) -> Tensor:
        """As `TextReader.pointer_logits`."""
        rows, starts = summary.transpose(0, 1).flatten(0, 1), batch.sentences * len(summary)
        cues, shape = starts + batch.places, (len(starts), len(PARTS), len(EDGES))
        limits = starts, starts + batch.lengths[batch.sentences]
        around = self.outward_logits(rows, cues, limits, REACH).transpose(1, 2)
        implied = self.implied(rows[cues]).reshape(*shape[:2], 1, -1).expand(*shape, -1)
        return torch.cat([around.reshape(*shape, -1), implied], 3)

    def export(self) -> Network:
        """The weights as arrays."""
        self.eval()
        own = {name: getattr(self, name) for name in ("labels", "modalities", "implied")}
        arrays = {name: linear_array(layer) for name, layer in own.items()}
        return Network(words=self.words.export(), **arrays, **self.shared_arrays())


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


def new_reader(
    lessons: Sequence[Lesson], rows: Mapping[str, int], features: np.ndarray, size: Size
) -> Reader:
    """An untrained network. `features` has a row for each word of the table."""
    torch.manual_seed(size.seed)
    used = [rows[table_word(word, rows)] for lesson in lessons for word in lesson.words]
    return Reader(features, np.bincount(used, minlength=len(rows)), size)


def train(reader: Reader, lessons: Sequence[Lesson], rows: Mapping[str, int], size: Size) -> None:
    """Go through the lessons `size.epochs` times."""
    lengths = np.array([len(lesson.words) for lesson in lessons])

    def batches(chance: np.random.Generator) -> list[Batch]:
        parts = by_length(lengths, lengths, size.batch_tokens, chance)
        return [make_batch([lessons[i] for i in part], rows) for part in parts]

    fit(reader, batches, lambda batch: loss(reader, batch, size), size)

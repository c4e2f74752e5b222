"""The networks of opinions in torch. `export` gives the one that the package runs."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from spacy_sentiart.aspects.network import (
    ALSO,
    ANTECEDENT,
    HEADS,
    OUTPUTS,
    POINTERS,
    REACH,
    Network,
)
from spacy_sentiart.aspects.words import HINTS, joined
from spacy_sentiart.text.reader import IMPOSSIBLE

from ..readers import SentenceLayers, Size, TorchReader, WordVectors, by_length, fit, linear_array
from .lessons import Lesson

# A rating or a kind holds for each word of its span, and so would outweigh the span itself.
HEAD_WEIGHTS = {"describes": 0.5, "rating": 0.6, "length": 0.5, "kind": 0.4}
# Many reviews are written without capitals.
LOWER_CASE_SHARE = 0.1
# The small network also learns to predict the large one's summaries, which say more than answers.
IMITATION_WEIGHT, SCALING_LESSONS = 0.5, 3000


class Batch(NamedTuple):
    """Lessons that follow each other. The first four fields have an entry for each word."""

    inputs: Tensor
    """Its row in the word table, or its state."""
    hints: Tensor
    classes: Tensor
    cells: Tensor
    """Its place among the padded sentences."""
    lengths: Tensor
    cues: Tensor
    starts: Tensor
    ends: Tensor
    is_pronoun: Tensor
    pointed: Tensor


def make_batch(lessons: Sequence[Lesson], rows: Mapping[str, int] | None) -> Batch:
    """`rows` has those of the word table. Without one, the lessons need their states."""
    words = joined([lesson.words for lesson in lessons])
    if rows is None:
        inputs = np.vstack([lesson.states for lesson in lessons if lesson.states is not None])
    else:
        inputs = words.rows(rows)[words.kind]
    firsts = np.cumsum([0, *(len(lesson.classes) for lesson in lessons)])[:-1]
    firsts = firsts.repeat([len(lesson.cues) for lesson in lessons])
    classes, cues, is_pronoun, pointed = (
        np.concatenate([getattr(lesson, field) for lesson in lessons])
        for field in ("classes", "cues", "is_pronoun", "pointed")
    )
    cues, bounds, lengths = cues + firsts, words.bounds, np.diff(words.bounds)
    after = bounds.searchsorted(cues, "right")
    starts = np.where(is_pronoun, firsts, bounds[after - 1])
    ends = np.where(is_pronoun, cues + 1, bounds[after])
    sentence = np.arange(len(lengths)).repeat(lengths)
    cells = (np.arange(len(sentence)) - bounds[sentence]) * len(lengths) + sentence
    arrays = inputs, words.hints(), classes, cells, lengths, cues, starts, ends, is_pronoun, pointed
    return Batch(*map(torch.from_numpy, arrays))


class OpinionReader(TorchReader):
    """As `aspects.network` describes it. `inputs` is the word table, or the projection."""

    def __init__(self, inputs: WordVectors | nn.Linear, size: Size) -> None:
        super().__init__(size, HINTS, POINTERS)
        self.inputs = inputs
        self.second = SentenceLayers(size.summary, size)
        # The second reading starts as a small change to the first.
        nn.init.eye_(self.second.summary.weight[:, : size.summary])
        self.heads = nn.Linear(size.summary, OUTPUTS)

    def summaries(self, batch: Batch) -> Tensor:
        """A row for each word."""
        if isinstance(self.inputs, WordVectors):
            vectors = self.inputs(batch.inputs, self.drop.p)
        else:
            vectors = self.inputs(self.drop(batch.inputs.float()))
        shape = int(batch.lengths.max()), len(batch.lengths)
        words = torch.zeros(shape[0] * shape[1], dtype=torch.long)
        words[batch.cells] = torch.arange(len(vectors))
        words = words.reshape(shape)
        hints = batch.hints[words]
        if self.training:
            hints = hints * (torch.rand(shape[1]) > LOWER_CASE_SHARE)
        first = self.summarise(vectors[words], hints, batch.lengths)
        return self.second(first, batch.lengths, self.drop).flatten(0, 1)[batch.cells]

    def pointer_logits(self, summary: Tensor, batch: Batch) -> Tensor:
        """By cue, word and pointer."""
        return self.outward_logits(summary, batch.cues, (batch.starts, batch.ends), REACH)

    def export(self) -> Network:
        """The weights as arrays."""
        words = projection = np.zeros((0, 0), np.float32)
        if isinstance(self.inputs, WordVectors):
            words = self.inputs.export()
        else:
            projection = linear_array(self.inputs)
        heads, layers = (
            linear_array(self.heads),
            self.shared_arrays() | self.second.export("second_"),
        )
        return Network(words=words, projection=projection, heads=heads, **layers)


def _pointer_loss(logits: Tensor, batch: Batch) -> Tensor:
    right, is_inside = batch.pointed.float(), logits[:, :, ALSO] > IMPOSSIBLE / 2
    choices = nn.functional.pad(logits[:, :, :ALSO], (0, 0, 0, 1)).log_softmax(1)
    of_none = (1 - right[:, :, :ALSO].sum(1)) * choices[:, -1]
    losses = -(right[:, :, :ALSO] * choices[:, :-1] * is_inside[..., None]).sum(1) - of_none
    each = nn.functional.binary_cross_entropy_with_logits(
        logits[:, :, ALSO], right[:, :, ALSO], is_inside.float(), reduction="none"
    )
    of_opinions = losses[:, :ANTECEDENT].sum(1) + each.sum(1) / 2
    return torch.where(batch.is_pronoun, 2 * losses[:, ANTECEDENT], of_opinions).sum()


def loss(reader: OpinionReader, summary: Tensor, batch: Batch, size: Size) -> Tensor:
    """The cross-entropy of the heads and, from the true cues, of the pointers."""
    logits, classes, total = reader.heads(summary), batch.classes.float(), torch.zeros(())
    for head, columns in HEADS.items():
        surprise = -(classes[:, columns] * logits[:, columns].log_softmax(1)).sum()
        total = total + HEAD_WEIGHTS.get(head, 1) * surprise
    if len(batch.cues):
        total += size.pointer_weight * _pointer_loss(reader.pointer_logits(summary, batch), batch)
    return total / size.batch_tokens


def train(
    reader: OpinionReader, lessons: Sequence[Lesson], rows: Mapping[str, int] | None, size: Size
) -> None:
    """Go through the lessons `size.epochs` times."""
    longest = np.array([np.diff(lesson.words.bounds).max() for lesson in lessons])
    sizes = np.array([len(lesson.classes) for lesson in lessons])

    imitated = [lesson.summaries for lesson in lessons if lesson.summaries is not None]
    if imitated:
        scale = float(np.vstack(imitated[:SCALING_LESSONS]).astype(np.float32).std())
        reader.imitation = imitation = nn.Linear(size.summary, imitated[0].shape[1])

    def batch_loss(numbers: np.ndarray) -> Tensor:
        batch = make_batch([lessons[i] for i in numbers], rows)
        summary = reader.summaries(batch)
        total = loss(reader, summary, batch, size)
        if imitated:
            theirs = torch.from_numpy(np.vstack([imitated[i] for i in numbers])).float() / scale
            total += IMITATION_WEIGHT * nn.functional.mse_loss(imitation(summary), theirs)
        return total

    fit(reader, partial(by_length, longest, sizes, size.batch_tokens), batch_loss, size)

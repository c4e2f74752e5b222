"""The student: a network that writes the default model's table, and is then thrown away.

1. From each word's features, the network gives that word's weights.
2. The package's own composition turns those weights into a sentence's scores.
3. Gradient descent brings the scores near the teacher's labels.
4. The weights of every word are stored, so a rare word gets those of words like it.
"""

import logging
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from spacy_sentiart.affect import composition
from spacy_sentiart.affect.composition import (
    Context,
    Weights,
    sentence_logits,
    squash,
    word_evidence,
)
from spacy_sentiart.affect.dimensions import EVIDENCE
from spacy_sentiart.affect.model import PERSON_ROW, RESERVED

from .examples import Examples

logger = logging.getLogger(__name__)
DIMENSIONS = len(EVIDENCE)
SHIFT_KINDS = 4
# The least that a booster adds, and the least that a dampener or "but" takes away.
MIN_LOG_GAIN = 0.2


@dataclass(frozen=True, kw_only=True)
class Hyperparameters:
    """The student's size, learning rates and weight decays, chosen on the dev splits."""

    epochs: int = 3
    reach: int = 6
    """How many pieces on either side can shift a word's evidence."""
    batch_size: int = 512
    hidden: int = 256
    dropout: float = 0.12
    rate: float = 3e-3
    table_rate: float = 1e-2
    network_decay: float = 1.5e-4
    word_decay: float = 2e-4
    phrase_decay: float = 8e-5
    class_loss: float = 0.3
    """The weight of telling the emotions apart, beside that of finding each."""


def _take(table: torch.Tensor, index: torch.Tensor) -> torch.Tensor:
    return table.index_select(0, index)


class Student(nn.Module):
    """A word's weights are a function of its features, plus a correction of its own."""

    def __init__(self, features: np.ndarray, phrases: int, hyper: Hyperparameters) -> None:
        super().__init__()
        self.features = torch.from_numpy(features)
        outputs = 2 * DIMENSIONS + SHIFT_KINDS + 1
        self.network = nn.Sequential(
            nn.Dropout(hyper.dropout),
            nn.Linear(features.shape[1], hyper.hidden),
            nn.GELU(),
            nn.Dropout(hyper.dropout),
            nn.Linear(hyper.hidden, outputs),
        )

        def table(*shape: int, fill: float = 0.0) -> nn.Parameter:
            return nn.Parameter(torch.full(shape, fill))

        self.corrections = table(len(features), outputs)
        self.phrases = table(phrases + 1, DIMENSIONS)
        self.flip = table(DIMENSIONS, fill=-0.3)
        self.gate = table(composition.NEGATION_KINDS, DIMENSIONS, fill=1.0)
        self.degree = table(composition.DEGREES - 1, DIMENSIONS, fill=-2.0)
        self.settings = nn.ParameterDict(
            {name: table(size, DIMENSIONS) for name, size in composition.SETTING_SIZES.items()}
        )
        self.reach = table(hyper.reach, SHIFT_KINDS, fill=0.3)
        self.link = table(3, DIMENSIONS)
        self.link.data[2, 2:] = -3.0

    def _setting_gain(self) -> torch.Tensor:
        contrast, *others = self.settings.values()
        plain, before, after, conceded = contrast
        gains = torch.stack(
            [plain, torch.minimum(before, after - 2 * MIN_LOG_GAIN), after, conceded]
        )
        for other in others:
            gains = (gains[:, None] + other).reshape(-1, DIMENSIONS)
        return gains.exp()

    def weights(self, rows: torch.Tensor) -> Weights:
        """The model's weights, with only these rows of the word tables."""
        raw = self.network(self.features[rows]) + _take(self.corrections, rows)
        is_word = (rows >= len(RESERVED))[:, None]
        # "!" and "?" stir a sentence, but its valence must be traceable to words.
        stirs = (rows > PERSON_ROW)[:, None] & (torch.arange(DIMENSIONS) > 0)
        boost, more, damp = functional.softplus(self.degree) + MIN_LOG_GAIN
        has_bias = torch.arange(DIMENSIONS) > 0
        return Weights(
            evidence=raw[:, :DIMENSIONS] * (is_word | stirs),
            negated_shift=raw[:, DIMENSIONS : 2 * DIMENSIONS] * is_word,
            dilution=functional.softplus(raw[:, -1] - 1) * is_word[:, 0],
            phrase_evidence=self.phrases * (torch.arange(len(self.phrases)) > 0)[:, None],
            flip=self.flip,
            negation_gate=self.gate.sigmoid(),
            degree_gain=torch.stack([torch.zeros_like(boost), boost, boost + more, -damp]).exp(),
            setting_gain=self._setting_gain(),
            shifter=raw[:, 2 * DIMENSIONS : -1] * is_word,
            reach=self.reach,
            link=torch.stack(
                [self.link[0].exp(), (self.link[1] + 1).sigmoid(), self.link[2] * has_bias]
            ),
        )

    def forward(self, examples: Examples) -> torch.Tensor:
        """Each example's logits, over dimensions.EVIDENCE."""
        context = Context(*(torch.from_numpy(column).long() for column in examples.context))
        rows, local = context.row.unique(return_inverse=True)
        weights = self.weights(rows)
        count = len(examples.lengths)
        sentence = torch.arange(count).repeat_interleave(torch.from_numpy(examples.lengths))
        evidence = word_evidence(weights, context._replace(row=local), _take, torch)
        return sentence_logits(
            weights.link,
            torch.zeros(count, DIMENSIONS).index_add(0, sentence, evidence),
            torch.zeros(count).index_add(0, sentence, _take(weights.dilution, local)),
        )


def _loss(logits: torch.Tensor, targets: torch.Tensor, hyper: Hyperparameters) -> torch.Tensor:
    errors = (squash(logits, torch)[:, :2] - targets[:, :2]).square().mean(0)
    emotions = targets[:, 2:]
    presence = functional.binary_cross_entropy_with_logits(logits[:, 2:], emotions)
    # Which emotion it is matters most where there plainly is one.
    which = -(emotions.square() * logits[:, 2:].log_softmax(1)).sum(1).mean()
    return 20 * errors[0] + 5 * errors[1] + 6 * presence + hyper.class_loss * which


def train_student(
    examples: Examples,
    targets: np.ndarray,
    repeats: np.ndarray,
    features: np.ndarray,
    phrases: int,
    hyper: Hyperparameters,
) -> Weights:
    """Fit a student, and return its weights for every word.

    `targets` has a row of dimensions.EVIDENCE for each example, and `repeats` says how often
    an epoch shows it. `features` has a row for each word. `phrases` is their number.
    """
    torch.manual_seed(0)
    rng = np.random.default_rng(0)
    student = Student(features, phrases, hyper)
    network = list(student.network.parameters())
    rest = student.parameters(recurse=False)
    small = [p for p in rest if p is not student.corrections and p is not student.phrases]
    groups: list[dict[str, Any]] = [
        {"params": network, "weight_decay": hyper.network_decay},
        {"params": [student.corrections], "weight_decay": hyper.word_decay},
        {"params": [student.phrases], "weight_decay": hyper.phrase_decay},
        {"params": [*small, *student.settings.values()]},
    ]
    optimizer = torch.optim.Adam(groups, fused=True)
    shown = np.repeat(np.arange(len(targets)), repeats)
    steps = len(shown) // hyper.batch_size
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer,
        [hyper.rate, *[hyper.table_rate] * 3],
        total_steps=steps * hyper.epochs,
        pct_start=0.1,
        anneal_strategy="linear",
        cycle_momentum=False,
    )
    # Unused rows decay towards zero, and denormal numbers are very slow.
    torch.set_flush_denormal(True)
    for epoch in range(hyper.epochs):
        total = 0.0
        for batch in np.array_split(rng.permutation(shown), steps):
            wanted = torch.from_numpy(targets[batch]).float()
            loss = _loss(student(examples.select(batch)), wanted, hyper)
            loss.backward()
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
            total += loss.item()
        logger.info("Student, epoch %d: loss %.4f", epoch + 1, total / steps)
    torch.set_flush_denormal(False)
    with torch.no_grad():
        weights = student.eval().weights(torch.arange(len(features)))
    return Weights(*(getattr(weights, field.name).detach().numpy() for field in fields(Weights)))

"""Training the default model, the student, on labelled sentences.

1. A perceptron gives each word its evidence, charge and embedding from its features, so a rare
   word gets those of words like it. It is thrown away once it has written the tables.
2. The network and the composition, in `forward`, turn those into a sentence's scores.
3. Gradient descent brings the scores near the labels, and the uses near the marked ones.

Two further losses keep the result readable. The table must do well without the network, so that a
word's evidence is its own. And all valence costs a little, so that it gathers on few words.
"""

import logging
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from spacy_sentiart.affect.composition import CONTRASTS, DEGREES, Weights
from spacy_sentiart.affect.dimensions import EVIDENCE
from spacy_sentiart.affect.model import EXCLAMATION_ROW, QUESTION_ROW, RESERVED
from spacy_sentiart.affect.network import HINTS, OUTPUTS, SHIFT, USE, WIDTH, Network
from spacy_sentiart.text.negation import NEGATION_KINDS

from . import forward
from .examples import Examples

logger = logging.getLogger(__name__)
DIMENSIONS = len(EVIDENCE)
# The least that a booster adds, and the least that a dampener or "but" takes away.
MIN_LOG_GAIN = 0.2
# The embedding must fit the bytes in which a model file stores it.
MAX_EMBEDDING = 3.9
MIN_CORRECTED = 5
FIRST_CHANGE = 0.2
LEAN_RATE, TRIAL_SHIFT = 0.05, 0.02


@dataclass(frozen=True, kw_only=True)
class Hyperparameters:
    """The student's size, learning rates and losses, chosen on the dev splits."""

    layers: int = 4
    hidden: int = 256
    """The width of the perceptron that writes the tables."""
    epochs: int = 10
    batch_size: int = 256
    dropout: float = 0.25
    rate: float = 3e-3
    table_rate: float = 1e-2
    filter_rate: float = 8e-3
    perceptron_decay: float = 1e-3
    word_decay: float = 6e-4
    filter_decay: float = 2e-4
    median_loss: float = 2.0
    arousal_loss: float = 20.0
    class_loss: float = 0.3
    """The weight of telling the emotions apart, beside that of finding each."""
    use_loss: float = 1.5
    table_loss: float = 0.06
    spread_loss: float = 0.05
    lean_loss: float = 150.0
    """The weight of keeping the neutral sentences at 0 on average."""


class Prediction(NamedTuple):
    """What the student makes of a batch."""

    logits: torch.Tensor
    """Per example, over dimensions.EVIDENCE."""
    table_logits: torch.Tensor
    """The same without the network."""
    spread: torch.Tensor
    """Per example: the valence logit that its words would give if all were positive."""
    use: torch.Tensor
    """Per piece."""


def _take(table: torch.Tensor, index: torch.Tensor) -> torch.Tensor:
    return table.index_select(0, index)


def _table(*shape: int, fill: float = 0.0, spread: float = 0.0) -> nn.Parameter:
    return nn.Parameter(fill + spread * torch.randn(shape))


class Student(nn.Module):
    """A word's weights are a function of its features, plus a correction of its own.

    Args:
        features: A row for each word.
        carriers: Marks the words that may carry evidence.
        counts: How often each word is in the examples. A rare one gets no correction.
        hyper: The student's size.
    """

    def __init__(
        self, features: np.ndarray, carriers: np.ndarray, counts: np.ndarray, hyper: Hyperparameters
    ) -> None:
        super().__init__()
        self.features, self.carriers = torch.from_numpy(features), torch.from_numpy(carriers)
        self.columns = [DIMENSIONS, 1, 1, WIDTH]
        self.perceptron = nn.Sequential(
            nn.Linear(features.shape[1], hyper.hidden),
            nn.GELU(),
            nn.Dropout(hyper.dropout),
            nn.Linear(hyper.hidden, sum(self.columns)),
        )
        self.first_embedding = torch.zeros(len(features), WIDTH)
        is_common = torch.from_numpy(counts >= MIN_CORRECTED)
        self.correction_row = is_common.cumsum(0) * is_common
        self.corrections = _table(int(is_common.sum()) + 1, sum(self.columns))
        self.rules = nn.ParameterDict(
            {
                "opposite": nn.Parameter(-0.3 * torch.eye(DIMENSIONS + 1, DIMENSIONS)),
                "gate": _table(NEGATION_KINDS, DIMENSIONS, fill=1.0),
                "degree": _table(len(DEGREES) - 1, DIMENSIONS, fill=-2.0),
                "contrast": _table(len(CONTRASTS) - 1, DIMENSIONS),
                "empty": _table(DIMENSIONS),
                "bias": nn.Parameter(torch.tensor([0.0, 0.0] + [-3.0] * (DIMENSIONS - 2))),
            }
        )
        self.layers = nn.ParameterDict(
            {
                "hint_embedding": _table(HINTS, WIDTH, spread=0.2),
                "filters": _table(hyper.layers, 3 * WIDTH, 2 * WIDTH, spread=(3 * WIDTH) ** -0.5),
                "filter_bias": nn.Parameter(
                    torch.tensor([[0.0] * WIDTH + [0.5] * WIDTH]).repeat(hyper.layers, 1)
                ),
                "head": _table(WIDTH, OUTPUTS, spread=0.03),
                "head_bias": _table(OUTPUTS),
            }
        )

    @torch.no_grad()
    def start_from(self, network: Network) -> None:
        """Take a trained network's layers, and learn only a change to its rows of embedding."""
        self.first_embedding = torch.from_numpy(network.embedding)
        for name, table in self.layers.items():
            table.copy_(torch.from_numpy(getattr(network, name)))
        list(self.perceptron.parameters())[-2][-WIDTH:] *= FIRST_CHANGE

    def _weights(self, evidence: torch.Tensor, dilution: torch.Tensor) -> Weights:
        rules, zeros = self.rules, torch.zeros(DIMENSIONS)
        boost, more, damp = functional.softplus(rules["degree"]) + MIN_LOG_GAIN
        before, after, conceded = rules["contrast"]
        before = torch.minimum(before, after - 2 * MIN_LOG_GAIN)
        # A negated valence depends on valence alone, so a word that is set to 0 stays there.
        free = torch.ones(DIMENSIONS + 1, DIMENSIONS)
        free[1:DIMENSIONS, 0] = 0
        # Valence has no bias: all of it must be traceable to words.
        bias = rules["bias"] * (torch.arange(DIMENSIONS) > 0)
        return Weights(
            evidence=evidence,
            dilution=dilution,
            opposite=rules["opposite"] * free,
            negation_gate=rules["gate"].sigmoid(),
            degree_gain=torch.stack([zeros, boost, boost + more, -damp]).exp(),
            contrast_gain=torch.stack([zeros, before, after, conceded]).exp(),
            link=torch.stack([rules["empty"].exp(), zeros + 1, bias]),
        )

    def tables(self, rows: torch.Tensor) -> tuple[Weights, Network]:
        """The model's weights, with only these rows of the word tables."""
        is_word, carriers = rows >= len(RESERVED), self.carriers[rows]
        raw = self.perceptron(self.features[rows]) + _take(
            self.corrections, self.correction_row[rows]
        )
        evidence, dilution, charge, embedding = raw.split(self.columns, 1)
        # "!" and "?" stir a sentence, and have no valence.
        is_mark = (rows == EXCLAMATION_ROW) | (rows == QUESTION_ROW)
        stirs = is_mark[:, None] & (torch.arange(DIMENSIONS) > 0)
        weights = self._weights(
            evidence * (carriers[:, None] | stirs),
            functional.softplus(dilution[:, 0] - 1) * is_word,
        )
        charge = (functional.softplus(charge[:, 0] - 1) + 0.01) * carriers
        embedding = (embedding + self.first_embedding[rows]).clip(-MAX_EMBEDDING, MAX_EMBEDDING)
        return weights, Network(embedding, charge, **dict(self.layers.items()))

    def forward(self, examples: Examples) -> Prediction:
        """Score a batch."""
        pieces = {name: torch.from_numpy(column).long() for name, column in examples.pieces.items()}
        used = torch.stack([pieces["weight_row"], pieces["seen_row"]])
        rows, (pieces["weight_row"], pieces["seen_row"]) = used.unique(return_inverse=True)
        weights, network = self.tables(rows)
        reading, gains = forward.readings(network, pieces), forward.gains(weights, pieces)
        in_table = forward.table_evidence(weights, pieces)
        evidence = (in_table + forward.corrections(weights, network, pieces, reading)) * gains
        count = len(examples.lengths)
        sentence = torch.arange(count).repeat_interleave(torch.from_numpy(examples.lengths))
        dilutions = _take(weights.dilution, pieces["weight_row"])
        dilution = torch.zeros(count).index_add(0, sentence, dilutions)

        def logits(values: torch.Tensor) -> torch.Tensor:
            sums = torch.zeros(count, DIMENSIONS).index_add(0, sentence, values)
            return forward.sentence_logits(weights.link, sums, dilution)

        spread = logits(evidence.abs())[:, 0]
        return Prediction(logits(evidence), logits(in_table * gains), spread, reading[:, USE:])


def _score_loss(logits: torch.Tensor, batch: Examples, hyper: Hyperparameters) -> torch.Tensor:
    targets = torch.from_numpy(batch.targets)
    errors = (forward.squash(logits) - targets.nan_to_num()).masked_fill(targets.isnan(), 0)
    # The absolute error draws towards the median, which keeps plain sentences at 0.
    valence = 20 * errors[:, 0].square() + hyper.median_loss * errors[:, 0].abs()
    emotions = targets[:, 2:]
    presence = functional.binary_cross_entropy_with_logits(
        logits[:, 2:], emotions, reduction="none"
    )
    # Which emotion it is matters most where there plainly is one.
    which = -(emotions.square() * logits[:, 2:].log_softmax(1)).sum(1)
    arousal = hyper.arousal_loss * errors[:, 1].square()
    losses = valence + arousal + presence.sum(1) + hyper.class_loss * which
    return (losses * torch.from_numpy(batch.weights)).mean()


def _loss(prediction: Prediction, batch: Examples, hyper: Hyperparameters) -> torch.Tensor:
    use, use_weight = (torch.from_numpy(batch.pieces[name]) for name in ("use", "use_weight"))
    wrong_use = functional.cross_entropy(prediction.use, use, reduction="none") @ use_weight
    return (
        _score_loss(prediction.logits, batch, hyper)
        + hyper.table_loss * _score_loss(prediction.table_logits, batch, hyper)
        + hyper.use_loss * wrong_use / len(batch.lengths)
        + hyper.spread_loss * prediction.spread.mean()
    )


def _lean(prediction: Prediction, batch: Examples) -> torch.Tensor:
    """The mean valence of the sentences that are labelled neutral."""
    neutral = torch.from_numpy(batch.is_neutral)
    return prediction.logits[neutral, 0].tanh().sum() / neutral.sum().clip(1)


def _fit(student: Student, examples: Examples, hyper: Hyperparameters) -> None:
    rng = np.random.default_rng(0)
    groups: list[dict[str, Any]] = [
        {"params": student.perceptron.parameters(), "weight_decay": hyper.perceptron_decay},
        {"params": [student.corrections], "weight_decay": hyper.word_decay},
        {"params": student.layers.values(), "weight_decay": hyper.filter_decay},
        {"params": student.rules.values()},
    ]
    optimizer = torch.optim.Adam(groups, fused=True)
    count = len(examples.lengths)
    steps = count // hyper.batch_size
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer,
        [hyper.rate, hyper.table_rate, hyper.filter_rate, hyper.table_rate],
        total_steps=steps * hyper.epochs,
        pct_start=0.1,
        anneal_strategy="linear",
        cycle_momentum=False,
    )
    # Unused rows decay towards zero, and denormal numbers are very slow.
    torch.set_flush_denormal(True)
    usual_lean = 0.0
    for epoch in range(hyper.epochs):
        total = 0.0
        for chosen in np.array_split(rng.permutation(count), steps):
            batch = examples.select(chosen)
            prediction = student(batch)
            lean = _lean(prediction, batch)
            # One batch's lean is mostly chance, so the recent batches' says which way to push.
            usual_lean += LEAN_RATE * (lean.item() - usual_lean)
            loss = _loss(prediction, batch, hyper) + hyper.lean_loss * usual_lean * lean
            loss.backward()
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
            total += loss.item()
        logger.info("Student, epoch %d: loss %.4f", epoch + 1, total / steps)
    torch.set_flush_denormal(False)
    student.eval()


@torch.no_grad()
def _centre(student: Student, unseen: Examples) -> None:
    """Shift every word by a share of its charge, until unseen neutral sentences average 0."""
    bias = student.layers["head_bias"]
    before = _lean(student(unseen), unseen)
    bias[SHIFT] += TRIAL_SHIFT
    after = _lean(student(unseen), unseen)
    bias[SHIFT] -= TRIAL_SHIFT * after / (after - before)


def as_arrays(weights: Weights, network: Network) -> tuple[Weights, Network]:
    """A student's tables in NumPy."""
    return (
        Weights(*(table.detach().numpy() for table in weights)),
        Network(*(table.detach().numpy() for table in vars(network).values())),
    )


def train_student(
    examples: Examples,
    dev: Examples,
    features: np.ndarray,
    carriers: np.ndarray,
    hyper: Hyperparameters,
    start: Network | None = None,
) -> tuple[Weights, Network]:
    """Fit a student, and return its weights for every word.

    The `dev` examples only set its zero. The arrays are as in Student, and `start` is as in
    `Student.start_from`.
    """
    torch.manual_seed(0)
    counts = np.bincount(examples.pieces["seen_row"], minlength=len(features))
    student = Student(features, carriers, counts, hyper)
    if start:
        student.start_from(start)
    _fit(student, examples, hyper)
    _centre(student, dev)
    with torch.no_grad():
        return as_arrays(*student.tables(torch.arange(len(features))))

"""Tuning an encoder to affect, through adapters that are small enough to bundle.

Each source of labels has outputs of its own, since each has its own scale and habits. They share
the encoder, so the many model-labelled sentences and the few that people rated teach it together.
A first pass is over people's ratings alone, and a second adds the labels.
"""

import logging
import random
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from peft import LoraConfig, inject_adapter_in_model
from torch import nn
from torch.nn import functional

from spacy_sentiart.affect.dimensions import EMOTIONS
from spacy_sentiart.characters.events.labels import FEELINGS
from spacy_sentiart.transformer.encoder import Encoder
from spacy_sentiart.transformer.sentences import plain_text

from ..datasets import labels, ratings
from ..datasets.labels import Labelled
from .embeddings import load_checkpoint
from .settings import Checkpoint

BATCH_SIZE = 32
ADAPTED_LAYERS, ADAPTER_RANK = 6, 16
RATE, WARM_UP = 9e-4, 0.03
# Time grows with length, and long sentences teach least per word.
MAX_WORDS, MAX_TALE_WORDS = 28, 22
BOOK_SENTENCES = 14_000
# The scores that are fitted by squared error, with the weight that evens out their spreads.
SCALES = {"valence": 7, "arousal": 12, "bank valence": 30, "bank arousal": 80, "tale valence": 2}
OUTPUTS = (*SCALES, *FEELINGS, *(f"tale {emotion}" for emotion in EMOTIONS))
FEELING_WEIGHT = 0.6

logger = logging.getLogger(__name__)


class Example(NamedTuple):
    """A text, and its targets by their names in OUTPUTS."""

    text: str
    targets: dict[str, Any]


def _examples(sentences: Sequence[Labelled]) -> list[Example]:
    examples = []
    for sentence in sentences:
        targets = {"valence": sentence.valence, "arousal": sentence.arousal}
        targets.update(zip(FEELINGS, sentence.feelings, strict=True))
        examples.append(Example(sentence.text, targets))
    return examples


def _passes(rng: random.Random) -> Iterator[list[Example]]:
    bank = [
        Example(s.text, {"bank valence": s.valence, "bank arousal": s.arousal})
        for s in ratings.emobank("train")
    ]
    verses = [Example(s.text, {"tale valence": s.valence}) for s in ratings.poems("train")]
    tales = []
    for s in ratings.alm("train"):
        if s.emotions and len(s.text.split()) <= MAX_TALE_WORDS:
            shares = {f"tale {e}": share for e, share in zip(EMOTIONS, s.emotions, strict=True)}
            tales.append(Example(s.text, {"tale valence": s.valence, **shares}))
    yield 2 * (bank + verses) + tales
    books = [s for s in labels.literature("train") if len(s.text.split()) <= MAX_WORDS]
    books = rng.sample(books, min(BOOK_SENTENCES, len(books)))
    short_bank = [example for example in bank if len(example.text.split()) <= MAX_WORDS]
    yield short_bank + tales + _examples([*books, *labels.written()])


def _batches(rng: random.Random) -> Iterator[tuple[float, list[Example]]]:
    """Batches of texts of like length, each after the share of its pass that is done."""
    for examples in _passes(rng):
        rng.shuffle(examples)
        examples.sort(key=lambda example: len(example.text) // 6)
        batches = [examples[i : i + BATCH_SIZE] for i in range(0, len(examples), BATCH_SIZE)]
        rng.shuffle(batches)
        for step, batch in enumerate(batches):
            yield (step + 0.5) / len(batches), batch


def _loss(outputs: torch.Tensor, batch: list[Example]) -> torch.Tensor:
    targets = torch.tensor([[e.targets.get(name, np.nan) for name in OUTPUTS] for e in batch])
    given, targets, scaled = ~targets.isnan(), targets.nan_to_num(), len(SCALES)
    errors = (outputs - targets)[:, :scaled].square() * torch.tensor(list(SCALES.values()))
    surprisal = functional.binary_cross_entropy_with_logits(
        outputs[:, scaled:], targets[:, scaled:], reduction="none"
    )
    return (torch.hstack([errors, FEELING_WEIGHT * surprisal]) * given).sum(1).mean()


def add_adapters(network: Any) -> dict[str, nn.Parameter]:
    """Give the last layers low-rank adapters (LoRA; Hu et al. 2022), and freeze the rest.

    Returns their factors as `Heads.adapters` names them: a layer's weights change by up @ down.
    """
    last_layers = set(network.encoder.layer[-ADAPTED_LAYERS:].modules())
    names = [
        name
        for name, module in network.named_modules()
        if module in last_layers and isinstance(module, nn.Linear)
    ]
    # With alpha equal to the rank, peft leaves the product unscaled.
    config = LoraConfig(r=ADAPTER_RANK, lora_alpha=ADAPTER_RANK, target_modules=names)
    inject_adapter_in_model(config, network)
    factors: dict[str, nn.Parameter] = {}
    for name in names:
        layer = network.get_submodule(name)
        down, up = layer.lora_A["default"].weight, layer.lora_B["default"].weight
        # The learning rate was chosen for this spread, which is wider than peft's.
        nn.init.normal_(down, std=layer.in_features**-0.5)
        factors |= {f"{name}.down": down, f"{name}.up": up}
    return factors


def _first_head(width: int) -> nn.Linear:
    """A head that starts at each output's usual value."""
    head = nn.Linear(width, len(OUTPUTS))
    nn.init.zeros_(head.weight)
    usual = [0.5 if "arousal" in name else 0.0 for name in SCALES]
    head.bias.data = torch.tensor(usual + [-2.5] * (len(OUTPUTS) - len(SCALES)))
    return head


def tune(checkpoint: Checkpoint) -> dict[str, np.ndarray]:
    """The adapters' factors, and under "head" the weights and then the bias of each of OUTPUTS."""
    rng = random.Random(0)
    torch.manual_seed(0)
    encoder = Encoder(load_checkpoint(checkpoint), "float32")
    factors = add_adapters(encoder.network)
    head = _first_head(encoder.network.config.hidden_size)
    optimizer = torch.optim.AdamW([*factors.values(), *head.parameters()])
    losses = []
    for done, batch in _batches(rng):
        optimizer.param_groups[0]["lr"] = RATE * min(done / WARM_UP, 1 - done)
        pooled = encoder.pool([plain_text(example.text) for example in batch])
        loss = _loss(head(pooled.cpu()), batch)
        loss.backward()
        nn.utils.clip_grad_norm_(factors.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        losses.append(loss.item())
        if len(losses) % 50 == 0:
            logger.info("Tuning, %.0f%% of a pass: loss %.3f", 100 * done, np.mean(losses[-50:]))
    tuned = factors | {"head": torch.column_stack([head.weight, head.bias])}
    return {name: tensor.detach().cpu().numpy() for name, tensor in tuned.items()}

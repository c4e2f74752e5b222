"""Tuning a sentence encoder to affect: whole for the teacher, or through small adapters."""

import logging
import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from peft import LoraConfig, inject_adapter_in_model
from torch import nn
from transformers import get_linear_schedule_with_warmup

from spacy_sentiart.transformer.encoder import Encoder

from ..datasets import ratings
from ..datasets.ratings import Rated
from .embeddings import load_checkpoint
from .labelled import tale_sentences
from .settings import Checkpoint

BATCH_SIZE = 32
COMMENTS_PER_EMOTION = 3000
ADAPTED_LAYERS, ADAPTER_RANK = 6, 16
MAX_TALE_WORDS = 28

logger = logging.getLogger(__name__)
Batches = list[list[Rated]]


def _balanced_comments(rng: random.Random) -> list[Rated]:
    comments = ratings.goemotions("train")
    rng.shuffle(comments)
    by_label: dict[object, list[Rated]] = {}
    for comment in comments:
        by_label.setdefault(comment.emotions, []).append(comment)
    return [comment for group in by_label.values() for comment in group[:COMMENTS_PER_EMOTION]]


def _batched(data: list[Rated], rng: random.Random) -> Batches:
    """Batches of texts of like length."""
    data = sorted(rng.sample(data, len(data)), key=lambda rated: len(rated.text) // 20)
    return [data[i : i + BATCH_SIZE] for i in range(0, len(data), BATCH_SIZE)]


def _loss(outputs: torch.Tensor, batch: list[Rated]) -> torch.Tensor:
    """Outputs are EmoBank valence and arousal, literary valence, and six emotion logits."""
    functional, first = nn.functional, batch[0]
    if first.emotions is None and first.arousal is not None:
        target = torch.tensor([(r.valence, r.arousal) for r in batch])
        standard = (target - torch.tensor([0.0, 0.5])) / torch.tensor([0.18, 0.08])
        return functional.mse_loss(outputs[:, :2], standard)
    loss = torch.zeros(())
    if first.valence is not None:
        loss += functional.mse_loss(outputs[:, 2], torch.tensor([r.valence for r in batch]))
    if first.emotions is not None:
        target = torch.tensor([r.emotions for r in batch])
        loss += 2 * functional.binary_cross_entropy_with_logits(outputs[:, 3:], target)
    return loss


def _tune(
    encoder: Encoder, trained: Sequence[nn.Parameter], rate: float, extra: Batches, bfloat16: bool
) -> None:
    """Two passes over EmoBank and the verses, and one over the extra batches."""
    rng = random.Random(0)
    schedule = []
    for part in (extra[::2], extra[1::2]):
        epoch = (
            part + _batched(ratings.emobank("train"), rng) + _batched(ratings.poems("train"), rng)
        )
        schedule += rng.sample(epoch, len(epoch))
    head = nn.Linear(encoder.network.config.hidden_size, 9)
    optimizer = torch.optim.AdamW(
        [{"params": trained, "lr": rate}, {"params": head.parameters(), "lr": 1e-3}]
    )
    decay = get_linear_schedule_with_warmup(optimizer, 50, len(schedule))
    for step, batch in enumerate(schedule):
        with torch.autocast(encoder.device, torch.bfloat16, enabled=bfloat16):
            pooled = encoder.pool([r.text for r in batch])
        _loss(head(pooled.cpu()), batch).backward()
        nn.utils.clip_grad_norm_(trained, 1.0)
        optimizer.step()
        decay.step()
        optimizer.zero_grad()
        if step % 50 == 0:
            logger.info("Tuning the encoder: step %d of %d", step, len(schedule))


def tune_encoder(checkpoint: Checkpoint, frozen_layers: int, destination: Path) -> None:
    """Tune all but the first `frozen_layers` of the teacher's encoder, and save it in a folder.

    It never sees Alm's tales or the Glasgow words, so heads that are fitted to those can be
    cross-validated without a leak.
    """
    rng = random.Random(0)
    torch.manual_seed(0)
    encoder = Encoder(load_checkpoint(checkpoint), "float32")
    model = encoder.network.train().requires_grad_(False)
    model.encoder.layer[frozen_layers:].requires_grad_(True)
    trained = [p for p in model.parameters() if p.requires_grad]
    _tune(encoder, trained, 4e-5, _batched(_balanced_comments(rng), rng), bfloat16=True)
    model.save_pretrained(destination)
    encoder.tokenizer.save_pretrained(destination)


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


def tune_adapters(checkpoint: Checkpoint) -> dict[str, np.ndarray]:
    """Tune an encoder through adapters, which are small enough to bundle."""
    rng = random.Random(0)
    torch.manual_seed(0)
    encoder = Encoder(load_checkpoint(checkpoint), "float32")
    factors = add_adapters(encoder.network)
    tales = tale_sentences(ratings.alm_split("train"))
    short = [sentence for sentence in tales if len(sentence.text.split()) <= MAX_TALE_WORDS]
    _tune(encoder, list(factors.values()), 8e-4, _batched(short, rng), bfloat16=False)
    return {name: factor.detach().cpu().numpy() for name, factor in factors.items()}

"""The sentence encoder behind the teacher, tuned to affect.

It never sees Alm's tales or the Glasgow words, so heads that are fitted to those on
top of it can be cross-validated without a leak.
"""

import logging
import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer, get_linear_schedule_with_warmup

from ..corpora import ratings
from ..corpora.ratings import Rated

BASE_ENCODER = "sentence-transformers/paraphrase-mpnet-base-v2"
MAX_TOKENS = 96
FROZEN_LAYERS = 3
COMMENTS_PER_EMOTION = 3000

logger = logging.getLogger(__name__)


class Encoder:
    """A transformer whose mean token state stands for a text."""

    def __init__(self, source: str | Path) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(source)
        self.model = AutoModel.from_pretrained(source)

    def pool(self, texts: Sequence[str]) -> torch.Tensor:
        batch = self.tokenizer(
            list(texts), padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt"
        )
        states = self.model(**batch).last_hidden_state.float()
        mask = batch["attention_mask"].unsqueeze(-1)
        return (states * mask).sum(1) / mask.sum(1)

    def batches(self, texts: Sequence[str], size: int) -> list[np.ndarray]:
        """Indices of the texts, in batches of like length to save padding."""
        lengths = [len(ids) for ids in self.tokenizer(list(texts))["input_ids"]]
        return np.array_split(np.argsort(lengths, kind="stable"), -(-len(texts) // size))

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        self.model.eval().to(torch.bfloat16)
        vectors = np.zeros((len(texts), self.model.config.hidden_size), np.float16)
        with torch.inference_mode():
            for batch in self.batches(texts, 64):
                vectors[batch] = self.pool([texts[i] for i in batch]).numpy()
        return vectors


def _balanced_comments(rng: random.Random) -> list[Rated]:
    comments = ratings.goemotions("train")
    rng.shuffle(comments)
    by_label: dict[object, list[Rated]] = {}
    for comment in comments:
        by_label.setdefault(comment.emotions, []).append(comment)
    return [comment for group in by_label.values() for comment in group[:COMMENTS_PER_EMOTION]]


def _loss(outputs: torch.Tensor, batch: list[Rated]) -> torch.Tensor:
    """Outputs are EmoBank valence and arousal, verse polarity, and six emotion logits."""
    functional = torch.nn.functional
    if batch[0].emotions is not None:
        target = torch.tensor([r.emotions for r in batch])
        return 2 * functional.binary_cross_entropy_with_logits(outputs[:, 3:], target)
    if batch[0].arousal is None:
        return functional.mse_loss(outputs[:, 2], torch.tensor([r.valence for r in batch]))
    target = torch.tensor([(r.valence, r.arousal) for r in batch])
    standard = (target - torch.tensor([0.0, 0.5])) / torch.tensor([0.18, 0.08])
    return functional.mse_loss(outputs[:, :2], standard)


def tune_encoder(destination: Path) -> None:
    """Fine-tune on the training splits of EmoBank, the verses and GoEmotions."""
    rng = random.Random(0)
    torch.manual_seed(0)
    encoder = Encoder(BASE_ENCODER)
    model = encoder.model.train()
    for frozen in (model.embeddings, *model.encoder.layer[:FROZEN_LAYERS]):
        frozen.requires_grad_(False)
    model.encoder.relative_attention_bias.requires_grad_(False)
    head = torch.nn.Linear(model.config.hidden_size, 9)

    def batched(data: list[Rated]) -> list[list[Rated]]:
        data = rng.sample(data, len(data))
        return [[data[i] for i in b] for b in encoder.batches([r.text for r in data], 32)]

    comments = batched(_balanced_comments(rng))
    schedule = []
    for half in (comments[::2], comments[1::2]):
        epoch = half + batched(ratings.emobank("train")) + batched(ratings.poems("train"))
        schedule += rng.sample(epoch, len(epoch))
    trained = [p for p in model.parameters() if p.requires_grad]
    optimizer = torch.optim.AdamW(
        [{"params": trained, "lr": 4e-5}, {"params": head.parameters(), "lr": 1e-3}], fused=True
    )
    rate = get_linear_schedule_with_warmup(optimizer, 50, len(schedule))
    for step, batch in enumerate(schedule):
        with torch.autocast("cpu", torch.bfloat16):
            pooled = encoder.pool([r.text for r in batch])
        _loss(head(pooled), batch).backward()
        torch.nn.utils.clip_grad_norm_(trained, 1.0)
        optimizer.step()
        rate.step()
        optimizer.zero_grad()
        if step % 50 == 0:
            logger.info("Tuning the encoder: step %d of %d", step, len(schedule))
    model.save_pretrained(destination)
    encoder.tokenizer.save_pretrained(destination)

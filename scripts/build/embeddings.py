"""Embeddings of texts, cached on disk under a digest of the texts and the encoder's weights."""

import hashlib
import logging
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pooch

from spacy_sentiart.transformer.encoder import Encoder, adapt, load_transformer

from .settings import Checkpoint

SHARD = 20_000

logger = logging.getLogger(__name__)


def load_checkpoint(checkpoint: Checkpoint) -> Any:
    """The spacy-transformers model with a checkpoint's weights."""
    return load_transformer(checkpoint.name, checkpoint.layers, checkpoint.revision)


class Embedder:
    """Turns texts into vectors. The encoder is loaded only for texts that `cache` lacks.

    `adapters` are low-rank changes to the checkpoint's weights, as `tuning.tune` makes them.
    """

    def __init__(
        self, checkpoint: Checkpoint, cache: Path, adapters: Mapping[str, np.ndarray] | None = None
    ) -> None:
        self.checkpoint = checkpoint
        self.cache = cache
        self.adapters = adapters or {}

    @cached_property
    def _encoder(self) -> Encoder:
        model = adapt(load_checkpoint(self.checkpoint), self.adapters)
        return Encoder(model, own_pooling=self.checkpoint.has_pooler)

    @cached_property
    def _weights_digest(self) -> str:
        """A revision stands for the weights on the hub. A folder's files have to be read."""
        digest = hashlib.sha256(repr(self.checkpoint).encode())
        if self.checkpoint.revision is None:
            for path in sorted(Path(self.checkpoint.name).iterdir()):
                if path.is_file():
                    digest.update(pooch.file_hash(str(path)).encode())
        for name in sorted(self.adapters):
            digest.update(name.encode() + self.adapters[name].tobytes())
        return digest.hexdigest()

    def __call__(self, texts: Sequence[str]) -> np.ndarray:
        """One row per text. Each shard is kept, so that an interrupted build loses one at most."""
        shards = []
        for start in range(0, len(texts), SHARD):
            shard = list(texts[start : start + SHARD])
            digest = hashlib.sha256(repr((self._weights_digest, shard)).encode()).hexdigest()
            path = self.cache / f"embedded-{digest[:16]}.npy"
            if not path.exists():
                logger.info("Embedding texts %d to %d of %d", start, start + len(shard), len(texts))
                unfinished = path.with_suffix(".part.npy")
                np.save(unfinished, self._encoder.embed(shard).astype(np.float16))
                unfinished.replace(path)
            shards.append(np.load(path))
        return np.concatenate(shards)

"""The encoder's states for the words of the lessons, kept on disk."""

import hashlib
import logging
import shelve
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from spacy_sentiart.aspects.words import Words
from spacy_sentiart.transformer.word_states import WordStates

from ..settings import Checkpoint

SHARD = 1000

logger = logging.getLogger(__name__)


class CachedStates:
    """Gives each text's states. The encoder is loaded only for texts that `cache` lacks."""

    def __init__(self, checkpoint: Checkpoint, cache: Path) -> None:
        cache.mkdir(parents=True, exist_ok=True)
        self.checkpoint, self.path = checkpoint, str(cache / "word-states")

    @cached_property
    def _read(self) -> WordStates:
        return WordStates(self.checkpoint.name, self.checkpoint.layers, self.checkpoint.revision)

    def __call__(self, texts: Sequence[Words]) -> list[np.ndarray]:
        """A row per word, for each text."""
        by_text = [words.sentences() for words in texts]
        keys = [hashlib.sha256(repr((self.checkpoint, s)).encode()).hexdigest() for s in by_text]
        with shelve.open(self.path) as kept:
            missing = [number for number, key in enumerate(keys) if key not in kept]
            for start in range(0, len(missing), SHARD):
                logger.info("Encoding text %d of %d", start, len(missing))
                numbers = missing[start : start + SHARD]
                states = iter(self._read([s for number in numbers for s in by_text[number]]))
                for number in numbers:
                    rows = np.vstack([next(states) for _ in by_text[number]])
                    kept[keys[number]] = rows.astype(np.float16)
            return [kept[key] for key in keys]

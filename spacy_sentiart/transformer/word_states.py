"""An encoder's state for each word of a sentence."""

from collections.abc import Sequence
from itertools import chain
from unicodedata import normalize

import numpy as np
import torch

from ..text.arrays import segment_sums
from .encoder import Encoder, load_transformer

# With these, a sentence of 100 words fits the encoder whatever its words.
MAX_PIECES_PER_WORD, MAX_PIECES = 5, 510
BATCH_SENTENCES = 64


class WordStates:
    """Reads each sentence by itself. The arguments are those of `load_transformer`."""

    def __init__(self, name: str, layers: int | None, revision: str | None = None) -> None:
        self._encoder = Encoder(load_transformer(name, layers, revision))

    def _pieces(self, sentence: list[str]) -> list[list[int]]:
        tokenizer = self._encoder.tokenizer
        limit = min(MAX_PIECES_PER_WORD, MAX_PIECES // len(sentence))
        words = [normalize("NFC", word) for word in (sentence[0].lstrip(), *sentence[1:])]
        encoded = tokenizer(words, add_special_tokens=False)
        return [pieces[:limit] for pieces in encoded["input_ids"]]

    def _read(self, sentences: Sequence[list[str]]) -> list[np.ndarray]:
        tokenizer, words = self._encoder.tokenizer, list(map(self._pieces, sentences))
        ids = [[tokenizer.cls_token_id, *chain(*each), tokenizer.sep_token_id] for each in words]
        batch = tokenizer.pad({"input_ids": ids}, return_tensors="pt").to(self._encoder.device)
        with torch.inference_mode():
            states = self._encoder.network(**batch)["last_hidden_state"].float().cpu().numpy()
        means = []
        for pieces, row in zip(words, states, strict=True):
            sizes = np.array(list(map(len, pieces)))
            sums = segment_sums(row[1 : 1 + sizes.sum()], np.append(0, sizes.cumsum()))
            means.append((sums / np.maximum(sizes, 1)[:, None]).astype(np.float32))
        return means

    def __call__(self, sentences: Sequence[list[str]]) -> list[np.ndarray]:
        """For each sentence, the mean state of each word's pieces. A word includes its space."""
        order = sorted(range(len(sentences)), key=lambda number: len(sentences[number]))
        found: dict[int, np.ndarray] = {}
        for start in range(0, len(order), BATCH_SENTENCES):
            numbers = order[start : start + BATCH_SENTENCES]
            found.update(zip(numbers, self._read([sentences[n] for n in numbers]), strict=True))
        return [found[number] for number in range(len(sentences))]

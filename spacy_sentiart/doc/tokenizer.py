"""A fast tokenizer for literary text."""

from operator import ne
from pathlib import Path
from typing import Any

import numpy as np
from spacy.tokens import Doc
from spacy.vocab import Vocab

from ..core.language import get_language
from ..core.pieces import piece_pattern
from ..core.splitting import split_long_text
from .lexemes import allow_shortcut

LONG_TEXT = 20_000


class LiteraryTokenizer:
    """Splits off every mark and clitic, and keeps the text and its offsets exactly."""

    def __init__(self, vocab: Vocab, lang: str) -> None:
        self.vocab = vocab
        allow_shortcut(vocab)
        language = get_language(lang)
        self._pattern = piece_pattern(language.spelling.clitic, language.cues["short_title"])

    def __call__(self, text: str) -> Doc:
        if len(text) < LONG_TEXT:
            pieces = self._pattern.findall(text)
            words = [piece.rstrip() or piece for piece in pieces]
            return Doc(self.vocab, words, list(map(ne, words, pieces)))
        strings, tokens, spaced = split_long_text(text, self._pattern)
        # A Doc takes ids three times as fast as strings.
        ids = np.array(list(map(self.vocab.strings.add, strings)), object)
        return Doc(self.vocab, ids[tokens].tolist(), spaced.tolist())

    # There is no state to save.
    def to_bytes(self, **kwargs: Any) -> bytes:
        return b""

    def from_bytes(self, data: bytes, **kwargs: Any) -> "LiteraryTokenizer":
        return self

    def to_disk(self, path: str | Path, **kwargs: Any) -> None:
        return None

    def from_disk(self, path: str | Path, **kwargs: Any) -> "LiteraryTokenizer":
        return self

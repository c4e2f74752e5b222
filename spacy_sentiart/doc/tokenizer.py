"""A fast tokenizer for literary text."""

from operator import itemgetter
from pathlib import Path
from typing import Any

import numpy as np
from spacy.tokens import Doc
from spacy.vocab import Vocab

from ..text.language import get_language
from ..text.pieces import piece_pattern
from ..text.splitting import split_long_text
from .lexemes import allow_shortcut

LONG_TEXT = 20_000
_ID, _SPACED = itemgetter(0), itemgetter(1)


class _Tokens(dict[str, tuple[int, bool]]):
    """For each match of the pattern, its word's id and whether a space follows.

    A Doc takes ids three times as fast as strings.
    """

    def __init__(self, vocab: Any) -> None:
        self.vocab = vocab

    def __missing__(self, piece: str) -> tuple[int, bool]:
        word = piece.rstrip() or piece
        token = self.vocab.strings.add(word), word != piece
        # What is added within a memory zone is forgotten after it.
        if not self.vocab.in_memory_zone:
            self[piece] = token
        return token


class LiteraryTokenizer:
    """Splits off every mark and clitic, and keeps the text and its offsets exactly."""

    def __init__(self, vocab: Vocab, lang: str) -> None:
        self.vocab = vocab
        allow_shortcut(vocab)
        self._tokens = _Tokens(vocab)
        language = get_language(lang)
        self._pattern = piece_pattern(language.spelling.clitic, language.cues["short_title"])

    def __call__(self, text: str) -> Doc:
        if len(text) < LONG_TEXT:
            found = list(map(self._tokens.__getitem__, self._pattern.findall(text)))
            return Doc(self.vocab, list(map(_ID, found)), list(map(_SPACED, found)))
        strings, tokens, spaced = split_long_text(text, self._pattern)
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

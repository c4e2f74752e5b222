"""A fast tokenizer for literary text."""

from pathlib import Path
from typing import Any, Self

import numpy as np
from spacy.tokens import Doc
from spacy.vocab import Vocab

from ..text.language import get_language
from ..text.pieces import piece_pattern
from ..text.splitting import split_long_text
from .lexemes import allow_shortcut
from .norms import ContractionNorms, contraction_norms

LONG_TEXT = 20_000


class _MatchCache(dict[str, tuple[int, bool, bool]]):
    """Per match of the pattern: its word's id, whether a space follows, and if it is a clitic.

    A Doc takes ids three times as fast as strings.
    """

    def __init__(self, vocab: Any, norms: ContractionNorms) -> None:
        self.vocab, self.norms = vocab, norms

    def __missing__(self, piece: str) -> tuple[int, bool, bool]:
        word = piece.rstrip() or piece
        token = self.vocab.strings.add(word), word != piece, self.norms.is_clitic(word)
        # What is added within a memory zone is forgotten after it.
        if not self.vocab.in_memory_zone:
            self[piece] = token
        return token


class LiteraryTokenizer:
    """Splits off every mark and clitic, and keeps the text and its offsets exactly."""

    def __init__(self, vocab: Vocab, lang: str) -> None:
        self.vocab = vocab
        allow_shortcut(vocab)
        self._norms = contraction_norms(lang)
        self._matches = _MatchCache(vocab, self._norms)
        language = get_language(lang)
        self._pattern = piece_pattern(language.spelling.clitic, language.cues["short_title"])

    def __call__(self, text: str) -> Doc:
        """Make a Doc of a text."""
        if not text:
            return Doc(self.vocab)
        if len(text) < LONG_TEXT:
            found = map(self._matches.__getitem__, self._pattern.findall(text))
            ids, spaces, is_clitic = zip(*found, strict=True)
            doc = Doc(self.vocab, list(ids), list(spaces))
            if True in is_clitic:
                self._norms.apply_at(doc, np.flatnonzero(is_clitic).tolist())
            return doc
        strings, tokens, spaced = split_long_text(text, self._pattern)
        string_ids = np.array(list(map(self.vocab.strings.add, strings)), object)
        doc = Doc(self.vocab, string_ids[tokens].tolist(), spaced.tolist())
        clitics = np.array(list(map(self._norms.is_clitic, strings)))[tokens]
        self._norms.apply_at(doc, np.flatnonzero(clitics).tolist())
        return doc

    def to_bytes(self, **kwargs: Any) -> bytes:
        """There is no state to save."""
        return b""

    def from_bytes(self, data: bytes, **kwargs: Any) -> Self:
        """There is no state to load."""
        return self

    def to_disk(self, path: str | Path, **kwargs: Any) -> None:
        """There is no state to save."""

    def from_disk(self, path: str | Path, **kwargs: Any) -> Self:
        """There is no state to load."""
        return self

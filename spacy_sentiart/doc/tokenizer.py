"""A fast tokenizer for literary text."""

from pathlib import Path
from typing import Any, Self

from spacy.tokens import Doc
from spacy.vocab import Vocab

from ..text.language import get_language
from .norms import contraction_norms


class LiteraryTokenizer:
    """Splits off every mark and clitic, and keeps the text and its offsets exactly."""

    def __init__(self, vocab: Vocab, lang: str) -> None:
        self.vocab = vocab
        self._norms = contraction_norms(lang)
        self._cutter = get_language(lang).cutter

    def __call__(self, text: str) -> Doc:
        """Make a Doc of a text."""
        strings, records, _, _ = self._cutter([text])
        numbers = records["string"]
        # A Doc takes ids three times as fast as strings.
        ids = list(map(self.vocab.strings.add, strings))
        words: Any = list(map(ids.__getitem__, numbers.data))
        doc = Doc(self.vocab, words, records["spaced"].tolist())
        self._norms.apply(doc, strings, numbers)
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

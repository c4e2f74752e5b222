"""A fast tokenizer for literary text."""

from pathlib import Path
from typing import Any, Self

from spacy.tokens import Doc
from spacy.vocab import Vocab

from ..text.language import get_language
from ..text.token_cache import TokenCache
from .norms import contraction_norms

_ZONE_SLOTS = 2**12


class LiteraryTokenizer:
    """Splits off every mark and clitic, and keeps the text and its offsets exactly."""

    def __init__(self, vocab: Vocab, lang: str) -> None:
        self.vocab: Any = vocab
        self._norms = contraction_norms(lang)
        self._cutter = get_language(lang).cutter
        self._ids = TokenCache()

    def __call__(self, text: str) -> Doc:
        """Make a Doc of a text."""
        tokens = self._cutter([text])
        # spaCy forgets the strings that are added within a memory zone.
        cache = TokenCache(_ZONE_SLOTS) if self.vocab.in_memory_zone else self._ids
        # A Doc takes ids three times as fast as strings, and views spare a list of each.
        ids: Any = cache.values(tokens, self.vocab.strings.add).data
        doc = Doc(self.vocab, ids, tokens.records["spaced"].tolist())
        self._norms.apply_to_cut(doc, text, tokens.records)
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

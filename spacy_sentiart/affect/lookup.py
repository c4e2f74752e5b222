"""From a token to the forms of its pieces, each with its traits, its row and its emotions.

1. The token is cut into pieces.
2. Each word among them is folded and, if the table lacks it, tried in modern spellings.
3. Its traits come from how it is written, from the language's cue lists and from the table.
4. The result is remembered, so this runs once per distinct token.

The token "happy.--She" gives four pieces: a word that names joy, a full stop, a dash and a
capitalised subject.
"""

import threading
from collections.abc import Mapping
from itertools import chain
from typing import Any

import numpy as np

from ..text.language import LanguageData
from ..text.other_languages import LanguageDetector, common_row
from ..text.pieces import COUNT_BITS
from ..text.spelling import fold, without_accents
from ..text.token_cache import TokenCache
from ..text.tokens import Tokens
from ..text.traits import NO_TRAITS, PIECE, WORD, Traits, gap, pack, shape
from .model import EXCLAMATION_ROW, QUESTION_ROW, UNKNOWN_ROW, AffectModel

MAX_FORMS = 250_000
_FIRST_FORMS = 2**14
_ADDING = threading.Lock()
CHARGED_VALENCE = 0.4
_MARK_ROWS = {shape("!"): EXCLAMATION_ROW, shape("?"): QUESTION_ROW}
# By how well the model knows a word, and then by its class of name.
_ROW_TRAITS = [
    frozenset(f"{knowledge} {name_class}".split())
    for knowledge in ("", "known", "known charged")
    for name_class in ("", "nameable", "proper")
]


class _Memory:
    """The forms of the tokens that have been read."""

    def __init__(self) -> None:
        self.cache, self.size = TokenCache(), 0
        self._bytes = bytearray(_FIRST_FORMS * PIECE.itemsize)
        self.forms = np.frombuffer(self._bytes, PIECE)

    def __reduce__(self) -> tuple[Any, ...]:
        return _Memory, ()

    def add(self, packed: bytes) -> int:
        """Keep a token's forms, and return their run."""
        with _ADDING:
            first, count = self.size, len(packed) // PIECE.itemsize
            if first + count > len(self.forms):
                # A copy, since another thread may be reading the old table.
                self._bytes = self._bytes + bytes(len(self._bytes) + len(packed))
                self.forms = np.frombuffer(self._bytes, PIECE)
            self.size += count
            self._bytes[first * PIECE.itemsize : self.size * PIECE.itemsize] = packed
        return first << COUNT_BITS | count


class Lookup:
    """Reads each distinct token once, and remembers it."""

    def __init__(
        self, language: LanguageData, model: AffectModel, emotions: Mapping[str, int]
    ) -> None:
        self.language = language
        self.detector = LanguageDetector(language.code)
        self.rows = model.rows
        self.emotions = emotions
        strength = np.abs(model.norms[:, 0])
        knowledge = np.where(strength > CHARGED_VALENCE, 2, ~np.isnan(strength))
        self._row_kinds = (3 * knowledge + model.name_class).astype(np.uint8).tobytes()
        self._listed = {*chain(language.word_traits, language.cue_ids, emotions)}
        self._memory = _Memory()

    def words(self, piece: str) -> list[str]:
        """The table's spelling of a word: "cannot" gives two."""
        word, spelling = fold(piece), self.language.spelling
        if spelling.optional_accents and not word.isascii():
            # "níet" is a negator, though the table may hold it with its accent.
            plain = without_accents(word)
            if len(plain) > 1 and (self.language.is_closed_class(plain) or plain in spelling.words):
                word = plain
        if word in spelling.words:
            return spelling.words[word]
        # Without its accent, a name such as Semën could turn into another word.
        foreign = spelling.optional_accents and piece.istitle() and not word.isascii()
        if word in self.rows or word in self.emotions or foreign:
            return [word]
        return [spelling.modernise(word, self.rows)]

    def _shape(self, piece: str) -> Traits:
        traits = shape(piece)
        return traits | {"clipped"} if self.language.spelling.is_clipped(piece.lower()) else traits

    def _word_form(self, traits: Traits, word: str, common: int) -> bytes:
        row = self.rows.get(word, UNKNOWN_ROW)
        traits |= _ROW_TRAITS[self._row_kinds[row]]
        if word not in self._listed:
            return pack(traits, row, common)
        traits |= self.language.word_traits.get(word, NO_TRAITS)
        if emotions := self.emotions.get(word, 0):
            traits |= {"charged"}
        return pack(traits, row, common, self.language.cue_ids.get(word, 0), emotions)

    def _piece_forms(self, piece: str) -> bytes:
        traits = self._shape(piece)
        if "word" in traits:
            first, *others = self.words(piece)
            forms = [self._word_form(traits, first, common_row(fold(piece)))]
            return b"".join(forms + [self._word_form(WORD, other, 0) for other in others])
        if piece in self.rows:
            # An emoji that the table knows is a clause of its own.
            return self._word_form(frozenset({"clause"}), piece, 0)
        return pack(traits, _MARK_ROWS.get(traits, UNKNOWN_ROW), gap=gap(piece))

    def _read(self, token: str) -> bytes:
        word, spelling = fold(token), self.language.spelling
        plain = (
            token.isalpha() and word.isalpha() and (word.isascii() or not spelling.optional_accents)
        )
        if plain and word in self.rows and word not in spelling.words:
            return self._word_form(self._shape(token), word, self.detector.rows.get(word, 0))
        return b"".join(map(self._piece_forms, self.language.cutter.pieces(token)))

    def forms(self, tokens: Tokens) -> tuple[np.ndarray, np.ndarray]:
        """Each token's run of forms, as `text.pieces` takes it, and the table of those forms."""
        if self._memory.size > MAX_FORMS:
            self._memory = _Memory()
        memory = self._memory
        runs = memory.cache.values(tokens, lambda token: memory.add(self._read(token)))
        return runs.view(np.int64), memory.forms

"""From tokens to pieces, each with its roles, its row in the table and its emotions.

1. Each distinct token is cut into pieces.
2. Each word among them is folded and, if the table lacks it, tried in modern spellings.
3. Its roles come from how it is written, from the language's cue lists and from the table.
4. The result is cached per token, and spread over the text with array operations.
5. White space is dropped, and leaves its roles on the piece after it.

The token "happy.--She" gives four pieces: a word that names joy, a full stop, a dash and a
capitalised subject.
"""

import re
from collections.abc import Callable, Mapping
from itertools import chain
from struct import Struct
from typing import Any, NamedTuple

import numpy as np

from ..text import roles
from ..text.arrays import behind, factorise, has, ranges
from ..text.language import LanguageData
from ..text.other_languages import LanguageDetector
from ..text.pieces import close_up_guillemets, shape
from ..text.spelling import fold, without_accents
from .model import EXCLAMATION_ROW, QUESTION_ROW, UNKNOWN_ROW, AffectModel

MAX_CACHED_TOKENS = 300_000
CHARGED_VALENCE = 0.4
_ENTRY = Struct("5q")
_pack = _ENTRY.pack
_SPACES = re.compile(r"\s+|\S+")
_MARK_ROWS = {roles.EXCLAMATION: EXCLAMATION_ROW, roles.QUESTION: QUESTION_ROW}


class Pieces(NamedTuple):
    """Parallel arrays over the pieces of a text, without its white space."""

    token: np.ndarray
    """The index of the token that holds the piece."""
    roles: np.ndarray
    """Includes SPACE, LINE_BREAK and BLANK_LINE for the white space before the piece."""
    row: np.ndarray
    """Its row in the model's table."""
    cue: np.ndarray
    """Its id among the words of the cue phrases, or 0."""
    emotions: np.ndarray
    """One bit for each emotion that the word names."""
    common_row: np.ndarray
    """Its row in the table of common words, by which languages are told apart."""

    def select(self, index: np.ndarray | slice) -> "Pieces":
        """Some of the pieces."""
        return Pieces(*(column[index] for column in self))


class Lookup:
    """Reads each distinct token once, and remembers it."""

    def __init__(
        self, language: LanguageData, model: AffectModel, emotions: Mapping[str, int]
    ) -> None:
        self.language = language
        self.detector = LanguageDetector(language.code)
        self.rows = model.rows
        self.emotions = emotions
        self._row_roles = (
            np.array([0, roles.NAMEABLE, roles.PROPER])[model.name_class]
            | roles.CHARGED * (np.abs(model.norms[:, 0]) > CHARGED_VALENCE)
            | roles.KNOWN * ~np.isnan(model.norms[:, 0])
        )
        lists = (language.word_roles, language.cue_ids, emotions)
        self._listed = {w: tuple(found.get(w, 0) for found in lists) for w in chain(*lists)}
        self._cache: dict[int, bytes] = {}

    def words(self, piece: str) -> list[str]:
        """The table's spelling of a word: "cannot" gives two."""
        word, spelling = fold(piece), self.language.spelling
        if spelling.optional_accents and not word.isascii():
            # "níet" is a negator, though the table may hold it with its accent.
            plain = without_accents(word)
            cue = self.language.word_roles.get(plain, 0) & roles.CLOSED_CLASS
            if len(plain) > 1 and (cue or plain in spelling.words):
                word = plain
        if word in spelling.words:
            return spelling.words[word]
        # Without its accent, a name such as Semën could turn into another word.
        foreign = spelling.optional_accents and piece.istitle() and not word.isascii()
        if word in self.rows or word in self.emotions or foreign:
            return [word]
        return [spelling.modernise(word, self.rows)]

    def _entry(self, bits: int, word: str, common_row: int) -> bytes:
        word_roles, cue, emotions = self._listed.get(word, (0, 0, 0))
        return _pack(bits | word_roles, self.rows.get(word, UNKNOWN_ROW), cue, emotions, common_row)

    def _read(self, token: str) -> bytes:
        """The columns of Pieces, from `roles` on, for each piece of a token."""
        word, spelling = token.lower(), self.language.spelling
        plain = word.isalpha() and (word.isascii() or not spelling.optional_accents)
        if plain and word in self.rows and word not in spelling.words:
            return self._entry(shape(token), word, self.detector.rows.get(word, 0))
        entries = []
        # A token that was merged from several holds spaces.
        for piece in chain.from_iterable(map(self.language.split_pieces, _SPACES.findall(token))):
            bits = shape(piece)
            if bits & roles.WORD:
                first, *others = self.words(piece)
                entries.append(self._entry(bits, first, self.detector.row(fold(piece))))
                entries += [self._entry(roles.WORD, other, 0) for other in others]
            elif piece in self.rows:
                # An emoji that the table knows is a clause of its own.
                entries.append(self._entry(roles.CLAUSE, piece, 0))
            else:
                entries.append(_pack(bits, _MARK_ROWS.get(bits, UNKNOWN_ROW), 0, 0, 0))
        return b"".join(entries)

    def pieces(self, keys: np.ndarray, spaced: np.ndarray, spell: Callable[[Any], str]) -> Pieces:
        """Cut tokens into pieces.

        `keys` holds an integer per token, which `spell` turns into its text, and
        `spaced` says which tokens a space follows.
        """
        distinct, kind = factorise(keys)
        if len(self._cache) > MAX_CACHED_TOKENS:
            self._cache = {}
        cache = self._cache
        records = [
            cache.get(key) or cache.setdefault(key, self._read(spell(key)))
            for key in distinct.tolist()
        ]
        sizes = np.fromiter(map(len, records), np.int64, len(records)) // _ENTRY.size
        table = np.frombuffer(bytearray().join(records), np.int64).reshape(-1, 5)
        entry_roles, rows, cues, emotions, common_rows = table.T
        entry_roles |= self._row_roles[rows] | roles.CHARGED * (emotions > 0)

        counts = sizes[kind]
        entry = ranges((np.cumsum(sizes) - sizes)[kind], counts)
        token = np.repeat(np.arange(len(keys), dtype=np.int32), counts)
        bits = entry_roles[entry]
        is_space = has(bits, roles.SPACE)
        before = behind(bits * is_space)
        before[(np.cumsum(counts) - counts)[behind(spaced)]] |= roles.SPACE
        kept = np.flatnonzero(~is_space)
        entry = entry[kept]
        bits = (bits | before)[kept]
        close_up_guillemets(bits)
        return Pieces(
            token[kept],
            bits,
            rows.astype(np.int32)[entry],
            cues.astype(np.int32)[entry],
            emotions.astype(np.uint8)[entry],
            common_rows.astype(np.int32)[entry],
        )

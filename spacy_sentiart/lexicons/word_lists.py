"""Reading a list of rated words: a user's own, NRC's, Warriner's or a SentiArt table.

1. The header is found, or implied by the first row.
2. The column of words in the model's language is chosen (`word_column`).
3. The other columns become scores, as their layout demands (`layouts`).
4. Entries that are not single words are left out, and the rows of one word are averaged:
   "Hope, 0.8" and "hope, 0.6" give hope 0.7.
"""

import unicodedata
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ..affect.rated_columns import Scale, TableColumns, group_means
from ..errors import SentiArtError
from ..files.notes import listing
from ..files.tables import read_table
from ..text.language import get_language
from ..text.spelling import fold
from ..text.traits import shape
from .layouts import NO_EMOTION, Ratings, implied_header, read_ratings, with_a_row_per_word
from .lexicon import Lexicon
from .word_column import choose_word_column, is_word_column, word_columns


def single_word(entry: str, lang: str) -> str | None:
    """An entry's folded form, if a text can hold it as one word or one emoji."""
    word = fold(entry).removesuffix("\N{VARIATION SELECTOR-16}")
    is_emoji = len(word) == 1 and unicodedata.category(word) == "So"
    if word.isalpha() or is_emoji or word in get_language(lang).word_traits:
        return word
    pieces = get_language(lang).cutter.pieces(word)
    return word if pieces == [word] and "word" in shape(word) else None


def _read_columns(path: Path, lang: str) -> TableColumns:
    def is_header(keys: set[str]) -> bool:
        return len(keys - {""}) > 1 and any(is_word_column(key, lang) for key in keys)

    table = read_table(
        path, is_header, "a header with the columns word and valence", implied_header
    )
    if not table.rows:
        raise SentiArtError(f"{path} holds no words.")
    return TableColumns(path, table)


def _unused_columns(columns: TableColumns, ratings: Ratings, word_key: str) -> Iterator[str]:
    for index, key in enumerate(columns.keys):
        is_used = key == word_key or key in ratings.explained
        if not is_used and any(row.cells[index].strip() for row in columns.rows):
            yield key or f"column {index + 1}"


def read_word_list(path: Path, lang: str, scale: Scale | None = None) -> Lexicon:
    """Read a word list. `scale` is the range of its valence and arousal, if that is not ours."""
    if scale and not scale[0] < scale[1]:
        raise SentiArtError("A scale runs from its lowest value to its highest.")
    columns = _read_columns(path, lang)
    word_key, word_keys = choose_word_column(columns, lang), word_columns(columns, lang)
    columns = with_a_row_per_word(columns, word_keys)

    numbers: dict[str, int] = {}
    kept_rows, row_words, left_out = [], [], []
    for row, entry in enumerate(columns.text(word_key)):
        if word := single_word(entry, lang):
            kept_rows.append(row)
            row_words.append(numbers.setdefault(word, len(numbers)))
        else:
            left_out.append(entry or f"line {columns.rows[row].line}")
    if not numbers:
        raise SentiArtError(f"{path} holds no words that stand alone.")

    ratings = read_ratings(columns, word_keys, scale)
    word_numbers = np.array(row_words)
    scores = {
        name: group_means(values[kept_rows], word_numbers)
        for name, values in ratings.scores.items()
    }
    bits = np.zeros(len(numbers), int)
    np.bitwise_or.at(bits, word_numbers, ratings.emotion_bits[kept_rows])
    words = list(numbers)
    named = columns.text("emotion") if "emotion" in columns.keys else [""] * len(columns.rows)
    uncounted = tuple(
        words[number]
        for row, number in zip(kept_rows, row_words, strict=True)
        if named[row].lower() == NO_EMOTION
    )

    notes = list(ratings.notes)
    if unused := listing(_unused_columns(columns, ratings, word_key)):
        notes.append(f"The words are those under {word_key!r}. Columns not used: {unused}.")
    if left_out:
        notes.append(f"These entries are not single words, and were left out: {listing(left_out)}.")
    return Lexicon(
        name=path.stem,
        lang=lang,
        provenance=f"The word list {path.name}.",
        words=words,
        scores=scores,
        emotion_words={word: int(bits[n]) for word, n in numbers.items() if bits[n]},
        uncounted=uncounted,
        notes=tuple(notes),
    )

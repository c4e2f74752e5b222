"""The words that weigh most in a book, which explain the corpus's contrasts and trends."""

import numpy as np

from ..doc.scored_text import ScoredText
from ..doc.shifts import TRACED, TokenShares, listed_words
from ..files.csv_output import Columns

ENDING = 1 / 5
"""The share of a book that counts as its end."""
WORDS_PER_SERIES = 150


def word_columns(scored: ScoredText) -> Columns:
    """A row per series and word: its `level` in the book, and its `rise` from before the end."""
    scores = scored.scores
    listed, ends = listed_words(scores, scored.tokens), np.cumsum(scores.sentences.words)
    cut, last = scores.sentence_bounds[[ends.searchsorted((1 - ENDING) * ends[-1], "right"), -1]]
    series, words, levels, rises = [], [], [], []
    for name in TRACED:
        shares = TokenShares(scores, listed.flags, name)
        whole = np.nan_to_num(shares.by_word(listed, 0, last))
        used = np.flatnonzero(whole)
        top = used[np.argsort(-np.abs(whole[used]), kind="stable")[:WORDS_PER_SERIES]]
        series += [name] * len(top)
        words += [listed.words[number] for number in top.tolist()]
        levels.append(whole[top])
        rises.append((shares.by_word(listed, cut, last) - shares.by_word(listed, 0, cut))[top])
    return {
        "series": series,
        "word": words,
        "level": np.concatenate(levels, dtype=np.float32),
        "rise": np.concatenate(rises, dtype=np.float32),
    }

"""The books that would distort a corpus's figures: stray scraps, and copies of other books."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

# A scrap has fewer words than SCRAP_WORDS and than this share of the median book; or fewer than
# SHRED_WORDS and than this share of the longest, which holds even where most files are scraps.
SCRAP_SHARE, SCRAP_WORDS, SHRED_WORDS = 0.1, 500, 20
# How far two editions may differ: in length, and in each arc as a share of its own variation.
MAX_LENGTH_GAP, MAX_ARC_GAP = 0.03, 0.25
ROUNDING = 1e-6
TOO_SHORT = "Too short beside the other books, so not counted in the statistics"
COPY = "A copy of {}, so not counted in the statistics"


def _copies(words: np.ndarray, arcs: np.ndarray) -> Iterator[tuple[int, int, bool]]:
    """Pairs of books with the same length and arcs, or nearly, and whether they are just alike."""
    order = np.argsort(words, kind="stable")
    ends = words[order].searchsorted(words[order] * (1 + MAX_LENGTH_GAP), "right")
    for place, (book, end) in enumerate(zip(order.tolist(), ends.tolist(), strict=True)):
        others = order[place + 1 : end]
        gaps = np.sqrt(np.mean((arcs[others] - arcs[book]) ** 2, axis=2))
        is_near = (gaps <= MAX_ARC_GAP * arcs[book].std(1) + ROUNDING).all(1)
        for other, gap in zip(others[is_near].tolist(), gaps[is_near], strict=True):
            yield book, other, bool(words[book] == words[other] and gap.max() <= ROUNDING)


def set_aside(books: pd.DataFrame, arcs: np.ndarray, facts: list[str]) -> dict[str, str]:
    """The reason for each book that is not to count.

    `arcs` holds each book's series and steps. `facts` names the columns of the user's metadata:
    two editions that differ there both count. Of other copies, the one with the most facts does.
    """
    words, names = books["words"].to_numpy(), list(books.index)
    scrap = min(SCRAP_WORDS, SCRAP_SHARE * float(np.median(words)))
    shred = min(SHRED_WORDS, SCRAP_SHARE * words.max())
    reasons = dict.fromkeys(np.flatnonzero(words < max(scrap, shred)).tolist(), TOO_SHORT)

    cells, known = books[facts].to_numpy(), books[facts].notna().to_numpy(bool)
    ranks = [(-count, len(name), name) for count, name in zip(known.sum(1), names, strict=True)]
    pairs = []
    for one, other, is_same in _copies(words, np.nan_to_num(arcs)):
        both = known[one] & known[other]
        if is_same or not (cells[one, both] != cells[other, both]).any():
            pairs.append(sorted((one, other), key=ranks.__getitem__))
    for kept, copy in sorted(pairs, key=lambda pair: ranks[pair[0]]):
        if kept not in reasons:
            reasons.setdefault(copy, COPY.format(names[kept]))
    return {names[book]: reason for book, reason in sorted(reasons.items())}

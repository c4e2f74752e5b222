"""Laying out the pieces of a text: its words, clitics, numbers and marks.

Scores are computed on pieces, not on tokens, so they agree between tokenizers. Each distinct
token is read once, into forms. A place then says which form stands where, and after what white
space. The token "happy.--She" has four forms, and takes four places wherever it occurs.
"""

from typing import NamedTuple

import numpy as np

from .compiled import Record, entry, rule
from .traits import BLANK_LINE, NO_GAP, SPACE

# A token's forms are given as one integer: the first of them, and in the low bits their number.
COUNT_BITS = 32
_COUNT_MASK = 2**COUNT_BITS - 1
PLACE = np.dtype(
    [
        ("form", np.int32),
        ("token", np.int32),
        ("gap", np.uint8),  # the white space before it
        ("opens_sentence", np.bool_),
        ("verse_line", np.bool_),  # the first piece of a line of verse
        ("skipped", np.bool_),  # by the rules that read a sentence
    ],
    align=True,
)


class Pieces(NamedTuple):
    """Pieces in the order of the text, without its white space."""

    forms: np.ndarray
    """A PIECE for each piece of each distinct token."""
    places: np.ndarray


@rule
def form(pieces: Pieces, i: int) -> Record:
    """The traits of the piece at place i."""
    return pieces.forms[pieces.places[i].form]


@rule
def _fill_places(tokens: np.ndarray, runs: np.ndarray, pieces: Pieces) -> int:
    count, gap = 0, NO_GAP
    opens_sentence = opens_line = False
    for number in range(len(tokens)):
        token = tokens[number]
        if token.start == 0:
            gap, opens_line = NO_GAP, False
        opens_sentence |= token.opens_sentence
        opens_line |= token.opens_line
        first = runs[number] >> COUNT_BITS
        for index in range(first, first + (runs[number] & _COUNT_MASK)):
            if pieces.forms[index].gap:
                gap = max(gap, pieces.forms[index].gap)
                continue
            if not token.unscored:
                place = pieces.places[count]
                place.form, place.token, place.gap = index, number, gap
                place.opens_sentence, place.verse_line = opens_sentence, opens_line
                opens_sentence = opens_line = False
                count += 1
            gap = NO_GAP
        if token.spaced:
            gap = max(gap, SPACE)
    return count


@rule
def _is_attached(pieces: Pieces, i: int) -> bool:
    """Whether there is a piece at place i that goes on from the one before without a gap."""
    places = pieces.places
    return i < len(places) and not places[i].gap and not places[i].opens_sentence


@rule
def _close_up_guillemets(pieces: Pieces) -> None:
    """Take out the spaces inside « French » quotation marks, so that they read like others."""
    after_opening = False
    for i in range(len(pieces.places)):
        place, piece = pieces.places[i], form(pieces, i)
        inside = after_opening and not place.opens_sentence
        # In »German« marks, the right one leads into a word, and the left one follows at once.
        if piece.right_guillemet:
            inside |= not (_is_attached(pieces, i + 1) and form(pieces, i + 1).word)
        after_opening = piece.left_guillemet
        if after_opening and _is_attached(pieces, i):
            before = form(pieces, i - 1)
            after_opening = not (before.word or before.terminal or before.comma or before.dash)
        if inside and place.gap != BLANK_LINE:
            place.gap = NO_GAP


@entry
def _count_forms(runs: np.ndarray) -> int:
    count = 0
    for run in runs:
        count += run & _COUNT_MASK
    return count


@entry
def _place(tokens: np.ndarray, runs: np.ndarray, forms: np.ndarray, places: np.ndarray) -> int:
    count = _fill_places(tokens, runs, Pieces(forms, places))
    _close_up_guillemets(Pieces(forms, places[:count]))
    return count


def place_pieces(tokens: np.ndarray, runs: np.ndarray, forms: np.ndarray) -> np.ndarray:
    """The places of the pieces of the tokens that score. `runs` gives each token's forms."""
    places = np.empty(_count_forms(runs), PLACE)
    return places[: _place(tokens, runs, forms, places)]

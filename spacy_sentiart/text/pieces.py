"""Laying out the pieces of a text: its words, clitics, numbers and marks.

Scores are computed on pieces, not on tokens, so they agree between tokenizers. Each distinct
token is read once, into forms. A place then says which form stands where, and after what white
space. The token "happy.--She" has four forms, and takes four places wherever it occurs.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from .compiled import Record, entry, rule
from .tokens import Tokens
from .traits import BLANK_LINE, NO_GAP, PIECE, SPACE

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
def _fill_places(
    tokens: np.ndarray, form_bounds: np.ndarray, pieces: Pieces, with_unscored: bool
) -> int:
    count, gap = 0, NO_GAP
    opens_sentence = opens_line = False
    for number in range(len(tokens)):
        token = tokens[number]
        if token.start == 0:
            gap, opens_line = NO_GAP, False
        opens_sentence |= token.opens_sentence
        opens_line |= token.opens_line
        for index in range(form_bounds[token.string], form_bounds[token.string + 1]):
            if pieces.forms[index].gap:
                gap = max(gap, pieces.forms[index].gap)
                continue
            if with_unscored or not token.unscored:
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
def _place(tokens: np.ndarray, form_bounds: np.ndarray, pieces: Pieces, with_unscored: bool) -> int:
    count = _fill_places(tokens, form_bounds, pieces, with_unscored)
    _close_up_guillemets(Pieces(pieces.forms, pieces.places[:count]))
    return count


def place_pieces(tokens: Tokens, forms: Sequence[bytes], *, with_unscored: bool = False) -> Pieces:
    """The pieces of some tokens. `forms` holds the packed pieces of each distinct string."""
    bounds = np.array([0, *accumulate(map(len, forms))], np.int64) // PIECE.itemsize
    most = (bounds[1:] - bounds[:-1]).take(tokens.records["string"]).sum()
    pieces = Pieces(np.frombuffer(b"".join(forms), PIECE), np.empty(most, PLACE))
    count = _place(tokens.records, bounds, pieces, with_unscored)
    return Pieces(pieces.forms, pieces.places[:count])

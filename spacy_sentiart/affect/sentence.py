"""Loading a sentence for the rules, and the network's second thoughts on its first word."""

import numpy as np

from ..text.compiled import rule, step
from ..text.pieces import Pieces, form
from ..text.traits import PADDING
from .network import OTHER_SENSE, Workspace, likeliest_use


@step
def load_sentence(pieces: Pieces, room: np.ndarray) -> None:
    """Put a sentence's forms at the start of `room`, padded with the blank piece at its end."""
    for i in range(len(pieces.places)):
        room[i] = form(pieces, i)
        room[i].gap, room[i].verse_line = pieces.places[i].gap, pieces.places[i].verse_line
    for i in range(PADDING):
        room[len(pieces.places) + i] = room[-1]


@rule
def doubtful_name(sentence: np.ndarray, work: Workspace) -> int:
    """The number of the first word, if it is a name to the network alone; else -1.

    In "Hope smiled", the rules take "Hope" for the feeling, and the network may find none meant.
    """
    for i in range(len(sentence) - PADDING):
        piece = sentence[i]
        if not piece.seen:
            continue
        is_doubtful = piece.given_name and piece.capitalised and piece.charged
        # "Hope is ..." is too often a maxim to be decided so.
        if not is_doubtful or piece.closed_class or sentence[i + 1].auxiliary:
            break
        return i if likeliest_use(work.readings[i]) == OTHER_SENSE else -1
    return -1

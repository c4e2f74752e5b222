"""Reading one sentence: the rules, then the network, which has the last say on charged words.

In "Hope smiled", the rules take "Hope" for the feeling. If the network finds that no feeling is
meant, the sentence is read again with "Hope" as a name.
"""

import numpy as np

from ..text.compiled import Record, rule
from ..text.pieces import Pieces, form
from ..text.traits import PADDING
from .context import Rules, read_context
from .network import OTHER_SENSE, Layers, Workspace, likeliest_use, run_network


@rule
def load_sentence(pieces: Pieces, sentence: np.ndarray, blank: Record) -> None:
    """Fill a sentence with its pieces' forms, and pad it."""
    for i in range(len(pieces.places)):
        sentence[i] = form(pieces, i)
        piece, place = sentence[i], pieces.places[i]
        piece.gap, piece.verse_line = place.gap, place.verse_line
    for i in range(len(pieces.places), len(sentence)):
        sentence[i] = blank


@rule
def _doubtful_name(sentence: np.ndarray, work: Workspace) -> int:
    """The number of the first word, if it is a name to the network alone; else -1."""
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


@rule
def read_sentence(
    pieces: Pieces, sentence: np.ndarray, rules: Rules, network: Layers, work: Workspace
) -> None:
    """Apply the rules, and the network if there is one, to a sentence that is loaded."""
    for attempt in range(2):
        read_context(sentence, rules)
        if not len(network.layers):
            return
        run_network(network, sentence, work)
        name = _doubtful_name(sentence, work)
        if name < 0 or attempt:
            return
        load_sentence(pieces, sentence, sentence[-1])
        sentence[name].proper = True

"""All that can be read of a book's people from its words, before any model has its say."""

from typing import NamedTuple

import numpy as np

from ..doc.quotes import find_labels, spoken_ranges
from ..doc.stream import Stream
from .mentions import find_mentions
from .names import Key
from .neighbours import token_kinds
from .quotations import describe_quotations


class Scene(NamedTuple):
    """A book's mentions and quotations. Positions count the tokens of its stream."""

    stream: Stream
    mentions: np.ndarray
    keys: list[Key]
    """Per form."""
    quotations: np.ndarray


def read_scene(stream: Stream) -> Scene:
    """Find the mentions and the quotations."""
    labels, kinds = find_labels(stream), token_kinds(stream)
    bounds = np.array(spoken_ranges(stream, labels)[0], np.int32).reshape(-1, 2)
    mentions, keys = find_mentions(stream, labels, bounds, kinds)
    return Scene(stream, mentions, keys, describe_quotations(stream, bounds, mentions, kinds))

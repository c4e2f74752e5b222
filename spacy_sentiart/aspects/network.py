"""The network that reads opinions, and the file that holds its weights.

`text.reader` describes its layers, and this network reads each sentence twice. From a word's
summary, each of HEADS chooses among its classes. From an opinion's word or a pronoun, the POINTERS
choose other words. The small network takes its words' vectors from a table, and the large one from
a transformer's states.
"""

from collections.abc import Mapping
from functools import cache
from itertools import accumulate
from typing import NamedTuple, TypedDict, cast

import numpy as np

from ..files.model_files import pack, unpacked
from ..text.language import DATA
from ..text.reader import restored, stored_arrays

FORMAT_VERSION = 1
FOLDER = DATA / "en" / "aspects"
FILES = {"default": FOLDER / "network.npz", "transformer": FOLDER / "transformer.npz"}
KINDS = (
    *("person", "group", "place", "building", "lodging", "transport", "nature", "animal", "plant"),
    *("weather", "food", "art", "goods", "service", "price", "event", "other"),
)
# A word's place in a span.
TAGS = 3
OUTSIDE, BEGIN, INSIDE = range(TAGS)
RATINGS, MIDDLING = 5, 3
MAX_ASPECT_WORDS = 8
_CLASSES = {
    "tag": TAGS,  # in an opinion or a description
    "ends_entity": 2,  # a person, place or the like, whether judged or not
    "describes": 2,
    "rating": RATINGS,
    "length": MAX_ASPECT_WORDS,  # of the aspect that ends here
    "kind": len(KINDS),
}
HEADS = {
    name: slice(end - size, end)
    for (name, size), end in zip(_CLASSES.items(), accumulate(_CLASSES.values()), strict=True)
}
"""The rows of each in `Network.heads`."""
OUTPUTS = sum(_CLASSES.values())
POINTERS = 4
TARGET, HOLDER, ANTECEDENT, ALSO = range(POINTERS)
"""The first three choose one word, or none at a score of 0. ALSO scores each target by itself."""
REACH = 32
"""How many words away a pointer can reach."""
PRONOUNS = frozenset(
    "it its they them their he him his she her this that these those one ones both i me we us you "
    "itself themselves himself herself myself ourselves yourself my our your "
    "thee thou thy ye".split()
)


class Network(NamedTuple):
    """The layers of `text.reader`, and those before and after them."""

    words: np.ndarray
    """The small network's table. The large one has no rows."""
    projection: np.ndarray
    """From the transformer's state of a word to its vector. The small network has no rows."""
    hints: np.ndarray
    reader: np.ndarray
    summary: np.ndarray
    second_reader: np.ndarray
    """These two read the first summaries again."""
    second_summary: np.ndarray
    heads: np.ndarray
    query: np.ndarray
    view: np.ndarray
    outward: np.ndarray
    pointers: np.ndarray


class OpinionMeta(TypedDict, total=False):
    """What the file stores beside its arrays. The last three name the large network's encoder."""

    provenance: str
    encoder: str
    layers: int | None
    revision: str | None


class OpinionModel(NamedTuple):
    """A network, with the words of its table."""

    meta: OpinionMeta
    rows: Mapping[str, int]
    network: Network

    def to_bytes(self) -> bytes:
        """The model's file."""
        arrays = stored_arrays(self.network._asdict(), self.rows)
        return pack(dict(self.meta), arrays, FORMAT_VERSION)

    @classmethod
    def from_bytes(cls, data: bytes) -> "OpinionModel":
        """Read what `to_bytes` wrote."""
        with unpacked(data, FORMAT_VERSION, "The network of opinions") as (meta, arrays):
            layers, rows = restored(arrays)
            return cls(cast(OpinionMeta, meta), rows, Network(**layers))


@cache
def bundled_network(name: str) -> OpinionModel:
    """The model of one of FILES, read once."""
    return OpinionModel.from_bytes(FILES[name].read_bytes())

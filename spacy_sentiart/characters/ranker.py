"""The small network behind every decision about people, and the file that holds their weights.

It has two hidden layers, and turns a row of features into one or more logits. Most decisions give
it a row for each candidate, and take the softmax over those rows.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from ..files.model_files import as_array, pack, unpacked
from ..text.compiled import entry, step
from .lists import FOLDER

FORMAT_VERSION = 1
MODEL_FILE = FOLDER / "people.npz"
NAME_FACTS = ("authors", "person", "gender", "first")


class Ranker(NamedTuple):
    """A matrix per layer, whose last row is its bias. They may be stacked, a Ranker per task."""

    first: np.ndarray
    second: np.ndarray
    last: np.ndarray


class NameFacts(NamedTuple):
    """What many books say of the words in their names."""

    rows: dict[str, int]
    """Row 0 stands for an unknown word."""
    values: np.ndarray
    """A column for each of NAME_FACTS. Gender runs from female to male, and `first` from a
    surname to a first name, both from -1 to 1."""


class PeopleModel(NamedTuple):
    """All that was learned."""

    forms: Ranker
    identity: Ranker
    narrator: Ranker
    discourse: Ranker
    names: NameFacts

    def to_bytes(self, meta: Mapping[str, str]) -> bytes:
        """The model's file."""
        arrays = {
            f"{task}_{layer}": matrix.astype(np.float16)
            for task in self._fields[:-1]
            for layer, matrix in getattr(self, task)._asdict().items()
        }
        arrays["words"] = as_array("\n".join(self.names.rows).encode())
        arrays["name_facts"] = self.names.values.astype(np.float16)
        return pack(dict(meta), arrays, FORMAT_VERSION)


@cache
def bundled_model() -> PeopleModel:
    """Read the model, once."""
    with unpacked(MODEL_FILE.read_bytes(), FORMAT_VERSION, "The model of people") as (_, arrays):
        forms, identity, narrator, discourse = (
            Ranker(*(arrays[f"{task}_{layer}"].astype(np.float32) for layer in Ranker._fields))
            for task in PeopleModel._fields[:-1]
        )
        words = arrays["words"].tobytes().decode().split("\n")
        rows = dict(zip(words, range(len(words)), strict=True))
        names = NameFacts(rows, arrays["name_facts"].astype(np.float32))
        return PeopleModel(forms, identity, narrator, discourse, names)


@step
def _layer(inputs: np.ndarray, matrix: np.ndarray, outputs: np.ndarray, floor: float) -> None:
    """Inputs below `floor` count as 0, which is the last layer's activation."""
    for column in range(len(outputs)):
        outputs[column] = matrix[len(inputs), column]
    for row in range(len(inputs)):
        value = inputs[row]
        if value != 0 and value > floor:
            weights = matrix[row]
            for column in range(len(outputs)):
                outputs[column] += value * weights[column]


@step
def fill_logits(ranker: Ranker, rows: np.ndarray, hidden: np.ndarray, logits: np.ndarray) -> None:
    """Write the logits of each row of features. `hidden` has room for both hidden layers."""
    width = ranker.first.shape[1]
    first, second = hidden[:width], hidden[width:]
    for i in range(len(rows)):
        _layer(rows[i], ranker.first, first, -np.inf)
        _layer(first, ranker.second, second, 0.0)
        _layer(second, ranker.last, logits[i], 0.0)


@entry
def _logits(layers: tuple, rows: np.ndarray, hidden: np.ndarray, logits: np.ndarray) -> None:
    fill_logits(Ranker(*layers), rows, hidden, logits)


def hidden_room(ranker: Ranker) -> np.ndarray:
    """The `hidden` of `fill_logits`."""
    return np.empty(ranker.first.shape[-1] + ranker.second.shape[-1], np.float32)


def logits_of(ranker: Ranker, rows: np.ndarray) -> np.ndarray:
    """A row of logits for each row of features."""
    assert rows.shape[1] == len(ranker.first) - 1
    logits = np.empty((len(rows), ranker.last.shape[1]), np.float32)
    _logits(tuple(ranker), np.ascontiguousarray(rows, np.float32), hidden_room(ranker), logits)
    return logits


def softmax(logits: np.ndarray) -> np.ndarray:
    """Probabilities along the last axis."""
    odds = np.exp(logits - logits.max(-1, keepdims=True))
    return odds / odds.sum(-1, keepdims=True)

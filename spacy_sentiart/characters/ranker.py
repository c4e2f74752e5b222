"""The small network behind every decision about people, and the file that holds their weights.

It has two hidden layers, and turns a row of features into one or more logits. Most decisions give
it a row for each candidate, and take the softmax over those rows.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from ..files.model_files import as_array, pack, unpacked
from ..text.compiled import entry, rule, step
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
def _add_layer(
    inputs: np.ndarray, weights: np.ndarray, outputs: np.ndarray, floor: float, live: np.ndarray
) -> None:
    """Inputs below `floor` count as 0, which is the last layer's activation.

    Most inputs are 0. The others are listed in `live`, and taken four at a time for speed.
    """
    count = 0
    for row in range(len(inputs)):
        live[count] = row
        count += (inputs[row] != 0) & (inputs[row] > floor)
    for i in range(0, count - 3, 4):
        a, b, c, d = live[i], live[i + 1], live[i + 2], live[i + 3]
        of_a, of_b, of_c, of_d = weights[a], weights[b], weights[c], weights[d]
        at_a, at_b, at_c, at_d = inputs[a], inputs[b], inputs[c], inputs[d]
        for j in range(len(outputs)):
            outputs[j] += at_a * of_a[j] + at_b * of_b[j] + at_c * of_c[j] + at_d * of_d[j]
    for i in range(count - count % 4, count):
        value, of_row = inputs[live[i]], weights[live[i]]
        for j in range(len(outputs)):
            outputs[j] += value * of_row[j]


@rule
def _copy(values: np.ndarray, into: np.ndarray) -> None:
    for i in range(len(into)):
        into[i] = values[i]


@step
def fill_logits(
    ranker: Ranker, shared: np.ndarray, rows: np.ndarray, room: tuple, logits: np.ndarray
) -> None:
    """Write the logits of each row of features, which the `shared` ones come before."""
    base, first, second, live = room
    _copy(ranker.first[-1], base)
    _add_layer(shared, ranker.first, base, -np.inf, live)
    for i in range(len(rows)):
        _copy(base, first)
        _add_layer(rows[i], ranker.first[len(shared) :], first, -np.inf, live)
        _copy(ranker.second[-1], second)
        _add_layer(first, ranker.second, second, 0.0, live)
        _copy(ranker.last[-1], logits[i])
        _add_layer(second, ranker.last, logits[i], 0.0, live)


def make_room(ranker: Ranker) -> tuple[np.ndarray, ...]:
    """The `room` of `fill_logits`."""
    widths = (ranker.first.shape[-1], ranker.first.shape[-1], ranker.second.shape[-1])
    live = np.empty(max(ranker.first.shape), np.uint32)
    return (*(np.empty(width, np.float32) for width in widths), live)


@entry
def _logits(
    layers: tuple, shared: np.ndarray, rows: np.ndarray, room: tuple, logits: np.ndarray
) -> None:
    fill_logits(Ranker(*layers), shared, rows, room, logits)


def logits_of(ranker: Ranker, rows: np.ndarray) -> np.ndarray:
    """A row of logits for each row of features."""
    assert rows.shape[1] == len(ranker.first) - 1
    logits = np.empty((len(rows), ranker.last.shape[1]), np.float32)
    rows, shared = np.ascontiguousarray(rows, np.float32), np.zeros(0, np.float32)
    _logits(tuple(ranker), shared, rows, make_room(ranker), logits)
    return logits


def softmax(logits: np.ndarray) -> np.ndarray:
    """Probabilities along the last axis."""
    odds = np.exp(logits - logits.max(-1, keepdims=True))
    return odds / odds.sum(-1, keepdims=True)

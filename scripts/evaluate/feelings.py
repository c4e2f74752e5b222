"""Feelings and their roles, against REMAN and against model-labelled excerpts."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from spacy_sentiart import load
from spacy_sentiart.affect.dimensions import EMOTIONS
from spacy_sentiart.characters.events import labels, reading
from spacy_sentiart.characters.events.inputs import word_rows
from spacy_sentiart.characters.events.network import bundled_model

from ..build.events.lessons import PlacedScene, Teacher, book_scene, text_scene
from ..datasets import events as gold
from ..datasets.assets import ensure_assets
from .results import Row, Table
from .statistics import bootstrap, share

ROLES = {"experiencer": labels.WHO, "target": labels.WHOM, "cause": labels.CAUSE}


class Counts(NamedTuple):
    """Of one passage's cues."""

    right: int
    found: int
    recalled: int
    wanted: int


def _overlap(one: Sequence[int], other: Sequence[int]) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def _found(text: PlacedScene) -> np.ndarray:
    model = bundled_model()
    return reading.find_events(text.scene, word_rows(text.scene, model.rows), model.network)


def _stretch(event: np.void, part: int) -> tuple[int, int]:
    return event["start"][part], event["end"][part]


def _cue_counts(
    text: PlacedScene, found: np.ndarray, events: list[gold.Event], names: Sequence[str]
) -> Counts:
    """A cue is right if it overlaps a true one that has its label."""
    own = [(labels.LABELS[e["label"]], _stretch(e, labels.CUE)) for e in found]
    own = [cue for cue in own if cue[0] in names]
    true = [(e.label, text.tokens(e.cue)) for e in events if e.label in names]
    matches = np.array([[a == b and _overlap(x, y) for b, y in true] for a, x in own], bool)
    matches = matches.reshape(len(own), len(true))
    return Counts(matches.any(1).sum(), len(own), matches.any(0).sum(), len(true))


def _f1(right: np.ndarray, found: np.ndarray, recalled: np.ndarray, wanted: np.ndarray) -> float:
    precision, recall = share(right, found), share(recalled, wanted)
    return 2 * precision * recall / (precision + recall)


def _cue_rows(name: str, counts: Iterable[Counts]) -> Iterator[Row]:
    columns = np.transpose(list(counts))
    yield Row(f"{name}: F1", {"default": bootstrap(_f1, *columns)})
    yield Row(f"{name}: precision", {"default": bootstrap(share, *columns[:2])})
    yield Row(f"{name}: recall", {"default": bootstrap(share, *columns[2:])})

"""A model: a table of words, and the weights that compose them into sentences."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, NotRequired, TypedDict, cast

import numpy as np

from ..files.model_files import as_array, pack, unpacked
from ..text.negation import NEGATION_KINDS
from .composition import CONTRASTS, DEGREES, SCORES, Weights, without_context
from .dimensions import EVIDENCE, MAX_VALUE, NORMS
from .emotions import lexicon_from_json
from .network import HINTS, LEVELS, MAX_LAYERS, OUTPUTS, WIDTH, Network, rounded

FORMAT_VERSION = 2

# The first rows of every table are not words.
UNKNOWN_ROW, PERSON_ROW, EXCLAMATION_ROW, QUESTION_ROW = range(4)
RESERVED = ("<unknown>", "<person>", "<!>", "<?>")

COMMON, NAMEABLE, PROPER = range(3)
# A file holds each value of the embedding in one byte, as a multiple of this.
EMBEDDING_STEP = 8 / LEVELS


class ModelMeta(TypedDict):
    """What a model file says about the model."""

    format: NotRequired[int]
    """That of the file from which the model was read."""
    name: str
    lang: str
    plain: bool
    """Whether the model ignores context: names, negation and degree."""
    provenance: str
    """Where its values come from, in words."""
    dimensions: NotRequired[dict[str, bool]]
    """The dimensions that a user's model adds, and whether each has two poles."""
    neutral: NotRequired[dict[str, float]]
    """Per score: the value about which negation reverses it, if that is not 0."""
    emotion_words: NotRequired[str]
    """The model's own emotion words, as `emotions.lexicon_to_json` writes them."""


@dataclass(frozen=True, eq=False, repr=False)
class AffectModel:
    """Arrays with one row per word, unless noted."""

    meta: ModelMeta
    words: list[str]
    norms: np.ndarray
    """The word's own valence, arousal and aesthetic potential, then any added dimensions."""
    name_class: np.ndarray
    """COMMON, NAMEABLE or PROPER."""
    stand_in: np.ndarray
    """The word's row in the weights: its own, PERSON_ROW, a counterpart's or its lemma's."""
    weights: Weights
    network: Network | None = None
    file: bytes = b""
    """The bytes from which the model was read."""

    @cached_property
    def sha256(self) -> str:
        """The checksum of the model's file."""
        return hashlib.sha256(self.to_bytes()).hexdigest()

    @cached_property
    def rows(self) -> dict[str, int]:
        """Each word's row."""
        return dict(zip(self.words, range(len(self.words)), strict=True))

    @property
    def averages(self) -> bool:
        """Whether the model only averages its words' values."""
        return not len(self.weights.link)

    @property
    def dimensions(self) -> dict[str, bool]:
        """For each added dimension, whether it has two poles, so that negation can reverse it."""
        return dict(self.meta.get("dimensions", {}))

    @cached_property
    def is_complete(self) -> bool:
        """Whether every word that has a valence has all the built-in scores."""
        unknown = np.isnan(self.norms[:, : len(NORMS)])
        gaps = unknown.any(1) & ~unknown[:, 0]
        return not gaps.any() and not np.isnan(self.weights.evidence).any()

    def with_words(self, words: Iterable[str]) -> "AffectModel":
        """The model with a row, as yet without values, for each of the words that it lacks."""
        new = [word for word in words if word not in self.rows]

        def extended(table: np.ndarray) -> np.ndarray:
            return np.concatenate([table, table[[UNKNOWN_ROW] * len(new)]])

        model = replace(
            self,
            words=self.words + new,
            norms=extended(self.norms),
            name_class=extended(self.name_class),
            file=b"",
        )
        if not self.averages:
            return replace(model, stand_in=extended(self.stand_in))
        stand_in = np.arange(0 if self.meta["plain"] else len(model.words))
        weights = without_context(extended(self.weights.evidence))
        return replace(model, stand_in=stand_in, weights=weights)

    def to_bytes(self, precision: type = np.float32) -> bytes:
        """The model's file. `precision` is the type of its numbers, unless it came from a file."""
        if self.file:
            return self.file
        arrays = {
            "words": as_array("\n".join(self.words).encode()),
            "norms": self.norms.astype(precision),
            "name_class": self.name_class.astype(np.uint8),
            "stand_in": self.stand_in.astype(np.int32),
            **{name: table.astype(precision) for name, table in self.weights._asdict().items()},
        }
        if self.network:
            arrays |= {name: rounded(table) for name, table in vars(self.network).items()}
            steps = np.round(self.network.embedding / EMBEDDING_STEP)
            arrays["embedding"] = steps.clip(-127, 127).astype(np.int8)
        return pack(dict(self.meta), arrays, FORMAT_VERSION)

    @classmethod
    def from_bytes(cls, data: bytes, source: str) -> "AffectModel":
        """Read and check a model's file. `source` names it in error messages.

        A file of format 1 loses its weights for context: `lexicons.migration` replaces them.
        """
        with unpacked(data, FORMAT_VERSION, source) as (meta, arrays):

            def tables(names: Iterable[str]) -> list[np.ndarray]:
                return [arrays[name].astype(np.float32) for name in names]

            if meta["format"] == 1:
                evidence, link = tables(("evidence", "link"))
                weights = without_context(evidence)._replace(link=link)
            else:
                weights = Weights(*tables(Weights._fields))
            network = None
            if "embedding" in arrays:
                steps, *others = tables(field.name for field in fields(Network))
                network = Network(steps * EMBEDDING_STEP, *others)
            model = cls(
                cast(ModelMeta, meta),
                arrays["words"].tobytes().decode().split("\n"),
                arrays["norms"].astype(np.float32),
                arrays["name_class"],
                arrays["stand_in"],
                weights,
                network,
                data,
            )
            model._check()
            return model

    def _weights_fit(self) -> bool:
        """Compiled code checks no index, so every table must have the shape that it expects."""
        evidence, *others = (table.shape for table in self.weights)
        rows = len(self.weights.evidence)
        if evidence != (rows, SCORES) or rows < len(RESERVED) or self.weights.link.ndim != 2:
            return False
        if self.averages:
            return rows == len(self.words) and not self.network
        if self.meta.get("format") == 1:
            # It is migrated, and never scores.
            return True
        sizes = (SCORES + 1, NEGATION_KINDS, len(DEGREES), len(CONTRASTS), 3)
        return others == [(rows,), *((size, SCORES) for size in sizes)] and self._network_fits()

    def _network_fits(self) -> bool:
        if not (network := self.network):
            return True
        rows, layers = len(self.weights.evidence), len(network.filters)
        return 0 < layers <= MAX_LAYERS and [table.shape for table in vars(network).values()] == [
            (rows, WIDTH),
            (rows,),
            (HINTS, WIDTH),
            (layers, 3 * WIDTH, 2 * WIDTH),
            (layers, 2 * WIDTH),
            (WIDTH, OUTPUTS),
            (OUTPUTS,),
        ]

    def _check(self) -> None:
        sizes = {len(self.words), len(self.norms), len(self.name_class)}
        if not self.meta["plain"]:
            sizes.add(len(self.stand_in))
        fits = len(sizes) == 1 and self.norms.shape[1] == len(NORMS) + len(self.dimensions)
        fits &= self._weights_fit() and self.stand_in.min(initial=0) >= 0
        fits &= self.stand_in.max(initial=0) < len(self.weights.evidence)
        fits &= self.name_class.max() <= PROPER and {"name", "lang", "provenance"} <= {*self.meta}
        if fits and self.averages:
            evidence = self.weights.evidence[len(RESERVED) :]
            norms = self.norms[len(RESERVED) :, :2]
            fits = np.array_equal(evidence[:, :2], norms, equal_nan=True)
            fits = fits and not (np.abs(evidence) > 1).any()
        lexicon_from_json(self.meta.get("emotion_words", "{}"))
        limits = [1] * len(NORMS) + [MAX_VALUE] * len(self.dimensions)
        if not fits or (np.abs(self.norms) > limits).any():
            raise ValueError("its tables do not fit together")


def averaging_model(
    meta: Mapping[str, Any],
    words: list[str],
    scores: Mapping[str, np.ndarray],
    name_class: np.ndarray | None = None,
) -> AffectModel:
    """A model that averages its words. A score that is not given is unknown.

    `meta` has the keys of ModelMeta. `scores` holds, by dimension, a value for each word.
    """
    extra = meta.get("dimensions", {})

    def table(names: tuple[str, ...], reserved: float) -> np.ndarray:
        values = np.full((len(RESERVED) + len(words), len(names)), reserved, np.float32)
        for column, name in enumerate(names):
            values[len(RESERVED) :, column] = scores.get(name, np.nan)
        return values

    classes = np.zeros(len(RESERVED) + len(words), np.uint8)
    classes[len(RESERVED) :] = COMMON if name_class is None else name_class
    return AffectModel(
        cast(ModelMeta, meta),
        [*RESERVED, *words],
        table((*NORMS, *extra), np.nan),
        classes,
        np.arange(0 if meta["plain"] else len(classes)),
        without_context(table(EVIDENCE, 0)),
    )

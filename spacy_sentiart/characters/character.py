"""What `doc._.characters` gives."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from spacy.tokens import Doc, Span

from ..affect import passages
from ..arcs.arc import AFFECT, ArcSettings, EmotionArc
from ..arcs.smoothing import window_sums
from ..doc.extensions import claim
from ..doc.storage import Scores
from ..errors import SentiArtError, StaleScoresError
from ..files.model_files import check_format
from .evidence import DIMENSIONS, KINDS, SAYS
from .profiles import KIND_WEIGHTS, probability_of_good
from .records import FORMAT_VERSION, KEY

MIN_SHARED_SENTENCES = 5
# The least evidence under the window, in words, for a step of a character's arc.
MIN_ARC_WORDS = 3


class Passage(NamedTuple):
    span: Span
    kind: str
    """One of "called", "does", "said_of" and "says"."""
    value: float
    """The weighted sum of its words."""


class Relation(NamedTuple):
    valence: float
    sentences: int


def _span(doc: Doc, start: int, end: int, label: str = "") -> Span:
    span = doc.char_span(start, end, label, alignment_mode="expand")
    assert span is not None
    return span


@dataclass(frozen=True, eq=False, repr=False)
class Character:
    """A view on one character of a Doc."""

    doc: Doc
    index: int
    record: dict[str, Any]

    def __repr__(self) -> str:
        return f"Character({self.name!r})"

    @property
    def name(self) -> str:
        return self.record["names"][self.index]

    @property
    def aliases(self) -> list[str]:
        """Every form by which the book names the character, the commonest first."""
        return list(self.record["aliases"][self.index])

    def _own(self, table: str) -> np.ndarray:
        return np.flatnonzero(self.record[table][:, 2] == self.index)

    def _spans(self, table: str) -> list[Span]:
        places = self.record[table][self._own(table), :2].tolist()
        return [_span(self.doc, start, end, self.name) for start, end in places]

    @property
    def mention_count(self) -> int:
        return len(self._own("mentions"))

    @property
    def speech_count(self) -> int:
        return len(self._own("speeches"))

    @property
    def mentions(self) -> list[Span]:
        return self._spans("mentions")

    @property
    def speeches(self) -> list[Span]:
        return self._spans("speeches")

    def _named(self, values: np.ndarray) -> dict[str, Any] | None:
        if np.isnan(values).any():
            return None
        return dict(zip(DIMENSIONS, values.tolist(), strict=True))

    @property
    def profile(self) -> dict[str, float] | None:
        """None for a character with too little evidence."""
        return self._named(self.record["values"][self.index])

    @property
    def percentiles(self) -> dict[str, float] | None:
        """The profile as ranks from 0 to 100, among the characters that have one."""
        if self.profile is None:
            return None
        values = self.record["values"]
        own, cast = values[self.index], values[~np.isnan(values[:, 0])]
        return self._named(100 * ((cast < own).mean(0) + (cast == own).mean(0) / 2))

    @property
    def intervals(self) -> dict[str, tuple[float, float]] | None:
        """The profile's 95% intervals. jacobs2019 has none."""
        value, margin = self.record["values"][self.index], self.record["margins"][self.index]
        bounds = self._named(np.column_stack([value - margin, value + margin]))
        return bounds and {name: (low, high) for name, (low, high) in bounds.items()}

    @property
    def hybrid_hero_potential(self) -> float | None:
        return None if self.profile is None else float(self.record["hybrid"][self.index])

    @property
    def good(self) -> float | None:
        """The chance that the book shows the character as good rather than bad."""
        if self.profile is None:
            return None
        return probability_of_good(
            self.record["features"][[self.index]], self.record["method"]
        ).item()

    def passages(self, dimension: str = "agreeableness") -> list[Passage]:
        """The evidence for the default method, the most telling first."""
        if dimension not in DIMENSIONS:
            raise SentiArtError(f"{dimension!r} is not one of {', '.join(DIMENSIONS)}.")
        own = self._own("evidence")
        kinds = self.record["evidence_kinds"][own]
        values = (
            KIND_WEIGHTS[kinds] * self.record["evidence_sums"][own, DIMENSIONS.index(dimension)]
        )
        rows = zip(self._spans("evidence"), kinds.tolist(), values.tolist(), strict=True)
        found = (Passage(span, KINDS[kind], value) for span, kind, value in rows)
        return sorted(found, key=lambda passage: -abs(passage.value))

    @property
    def arc(self) -> EmotionArc:
        """Affect over the book, from what is told of the character. NaN while off stage."""
        scores = Scores(self.doc).record
        settings = ArcSettings(steps=scores["arc"]["steps"], window=scores["arc"]["window"])
        own = self._own("evidence")
        own = own[self.record["evidence_kinds"][own] != SAYS]
        lengths = np.maximum(scores["sentences"][:, passages.N_WORDS], 1)
        sentence = (
            scores["sentence_offsets"][:, 0].searchsorted(self.record["evidence"][own, 0], "right")
            - 1
        )
        totals = np.zeros((len(lengths), len(AFFECT) + 2))
        found = [
            self.record["evidence_sums"][own, : len(AFFECT)],
            self.record["evidence_words"][own],
        ]
        np.add.at(totals[:, :-1], sentence, np.column_stack(found))
        totals[:, -1] = lengths
        position = (np.arange(settings.steps) + 0.5) / settings.steps
        sums = window_sums(lengths, totals, position, settings.window)
        words = sums[:, -2] / sums[:, -1] * lengths.sum() * settings.window / 2
        values = sums[:, :-2] / np.where(words >= MIN_ARC_WORDS, sums[:, -2], np.nan)[:, None]
        return EmotionArc(position, dict(zip(AFFECT, values.T, strict=True)), settings)

    @property
    def relations(self) -> dict[str, Relation]:
        """By name: the mean valence of the sentences in which both are named or speak."""
        figure, sentence = self.record["encounters"].T
        table = Scores(self.doc).record["sentences"]
        shared = np.isin(sentence, sentence[figure == self.index]) & (figure != self.index)
        shared &= table[sentence, passages.N_KNOWN] > 0
        counts = np.bincount(figure[shared])
        sums = np.bincount(figure[shared], table[sentence[shared], 0])
        return {
            self.record["names"][other]: Relation(
                float(sums[other] / counts[other]), int(counts[other])
            )
            for other in np.argsort(-counts, kind="stable")
            if counts[other] >= MIN_SHARED_SENTENCES
        }


def _record(doc: Doc) -> dict[str, Any]:
    Scores(doc)
    record = doc.user_data.get(KEY)
    if record is None:
        raise StaleScoresError("This Doc has not been through sentiart_characters.")
    check_format(record["format"], FORMAT_VERSION, "This Doc's record of characters")
    return record


def characters(doc: Doc) -> list[Character]:
    record = _record(doc)
    return [Character(doc, index, record) for index in range(len(record["names"]))]


def speeches(doc: Doc) -> list[Span]:
    """Every quotation, labelled with its speaker's name where that is known."""
    record = _record(doc)
    names = [*record["names"], ""]
    return [_span(doc, start, end, names[who]) for start, end, who in record["speeches"].tolist()]


def register_extensions() -> None:
    claim({Doc: {"characters": characters, "speeches": speeches}})

"""How one character regards another: the weighted mean of their contacts."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

import numpy as np
from spacy.tokens import Doc

from ..doc.arc import Extreme
from ..doc.scores import Scores
from .arcs import EvidenceArc, Series, evidence_arc
from .contacts import KINDS, SENTENCE_WEIGHT
from .passages import EvidencePassage, label_name, most_telling, sentence_numbers, span_at
from .profiles import Z_95
from .records import CastRecord
from .roles import NO_LABEL

MIN_SENTENCES = 5
# The least weight of contacts under the window, for a step of the arc.
MIN_ARC_WEIGHT = 3 * SENTENCE_WEIGHT


@dataclass(frozen=True)
class Relation:
    """How one character regards another, over the whole book."""

    valence: float
    """From -1, enmity, to 1, devotion."""
    sentences: int
    """How many sentences it rests on."""
    interval: tuple[float, float]
    """The 95% interval of the valence."""
    title: str = field(repr=False)
    """Who regards whom."""
    doc: Doc = field(repr=False, compare=False)
    record: CastRecord = field(repr=False, compare=False)
    rows: np.ndarray = field(repr=False, compare=False)
    """Those of the record's contacts."""

    def passages(self) -> list[EvidencePassage]:
        """The contacts, the most telling first."""
        record = self.record
        columns = [record.contacts, record.contact_kinds, record.contact_values]
        columns += [record.contact_labels, record.contact_modalities]
        return most_telling(
            EvidencePassage(span_at(self.doc, *row[:2]), KINDS[kind], value, label_name(*event))
            for row, kind, value, *event in zip(
                *(c[self.rows].tolist() for c in columns), strict=True
            )
        )

    @property
    def arc(self) -> EvidenceArc:
        """The valence over the book. NaN while the two have nothing to do with each other."""
        record, places = self.record, self.record.contacts[self.rows, :2]
        sentences, count = sentence_numbers(self.doc, places[:, 0]), len(Scores(self.doc).sentences)
        weights = np.bincount(sentences, record.contact_weights[self.rows], count)
        values = record.contact_values[self.rows]
        are_events = record.contact_labels[self.rows] != NO_LABEL
        limits = record.regard_prior, MIN_ARC_WEIGHT
        series = Series(places, values, weights, *limits, mean=self.valence, are_events=are_events)
        return evidence_arc(self.doc, {"valence": series}, self.title)

    @property
    def turning_points(self) -> list[Extreme]:
        """The peaks and troughs of the arc, each with its passage."""
        return self.arc.extremes()


def _relation(doc: Doc, record: CastRecord, rows: np.ndarray, sentences: np.ndarray) -> Relation:
    """`sentences` numbers those of the contacts in `rows`, from 0 and without gaps."""
    sums, weights = (
        np.bincount(sentences, c[rows]) for c in (record.contact_values, record.contact_weights)
    )
    total = weights.sum() + record.regard_prior
    mean = sums.sum() / total
    # The prior is as unsure as contacts of its weight that each said -1 or 1.
    margin = Z_95 * np.sqrt(np.sum((sums - mean * weights) ** 2) + record.regard_prior) / total
    low, valence, high = np.clip([mean - margin, mean, mean + margin], -1, 1).tolist()
    character, other = record.contacts[rows[0], 2], record.contact_others[rows[0]]
    title = f"{record.names[character]} toward {record.names[other]}"
    return Relation(valence, len(sums), (low, high), title, doc, record, rows)


class Relations(Mapping[str, Relation]):
    """A character's relations by the other's name. An alias will do, if only one has it."""

    def __init__(self, by_name: dict[str, Relation], record: CastRecord) -> None:
        self._by_name, self._record = by_name, record

    def __getitem__(self, name: str) -> Relation:
        cast = zip(self._record.names, self._record.aliases, strict=True)
        bearers = [name] if name in self._record.names else [n for n, own in cast if name in own]
        if len(bearers) != 1 or bearers[0] not in self._by_name:
            raise KeyError(f"No relation to {name!r}. There are: {'; '.join(self) or 'none'}.")
        return self._by_name[bearers[0]]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_name)

    def __len__(self) -> int:
        return len(self._by_name)

    def __repr__(self) -> str:
        return repr(self._by_name)


def relations_of(doc: Doc, record: CastRecord, character: int) -> Relations:
    """By the other's name, those that rest on the most sentences first."""
    own = np.flatnonzero(record.contacts[:, 2] == character)
    others, sentences = record.contact_others[own], sentence_numbers(doc, record.contacts[own, 0])
    found = {}
    for other in np.flatnonzero(np.bincount(others) >= MIN_SENTENCES).tolist():
        distinct, numbers = np.unique(sentences[others == other], return_inverse=True)
        if len(distinct) >= MIN_SENTENCES:
            found[record.names[other]] = _relation(doc, record, own[others == other], numbers)
    return Relations(dict(sorted(found.items(), key=lambda item: -item[1].sentences)), record)

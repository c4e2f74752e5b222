"""How one character regards another: the weighted mean of their contacts."""

from dataclasses import dataclass, field

import numpy as np
from spacy.tokens import Doc

from ..doc.arc import Extreme
from ..doc.scores import Scores
from .arcs import EvidenceArc, Series, evidence_arc
from .contacts import KINDS
from .passages import EvidencePassage, label_name, most_telling, sentence_numbers, span_at
from .profiles import Z_95
from .records import CastRecord

MIN_SENTENCES = 5
# The least weight of contacts under the window, for a step of the arc.
MIN_ARC_WEIGHT = 1


@dataclass(frozen=True)
class Relation:
    """How one character regards another, over the whole book."""

    valence: float
    """From -1, enmity, to 1, devotion."""
    sentences: int
    """How many sentences it rests on."""
    interval: tuple[float, float]
    """The 95% interval of the valence."""
    doc: Doc = field(repr=False, compare=False)
    record: CastRecord = field(repr=False, compare=False)
    rows: np.ndarray = field(repr=False, compare=False)
    """Those of the record's contacts."""

    def passages(self) -> list[EvidencePassage]:
        """The contacts, the most telling first."""
        record = self.record
        columns = (record.contacts, record.contact_kinds, record.contact_values)
        columns += (record.contact_labels, record.contact_modalities)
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
        series = Series(places, values, weights, record.regard_prior, MIN_ARC_WEIGHT, self.valence)
        return evidence_arc(self.doc, {"valence": series})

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
    mean = (sums.sum() + record.regard_prior * record.usual_regard) / total
    # The prior is as unsure as contacts of its weight that each said -1 or 1.
    margin = Z_95 * np.sqrt(np.sum((sums - mean * weights) ** 2) + record.regard_prior) / total
    low, valence, high = np.clip([mean - margin, mean, mean + margin], -1, 1).tolist()
    return Relation(valence, len(sums), (low, high), doc, record, rows)


def relations_of(doc: Doc, record: CastRecord, character: int) -> dict[str, Relation]:
    """By the other's name, those that rest on the most sentences first."""
    own = np.flatnonzero(record.contacts[:, 2] == character)
    others, sentences = record.contact_others[own], sentence_numbers(doc, record.contacts[own, 0])
    found = {}
    for other in np.flatnonzero(np.bincount(others) >= MIN_SENTENCES).tolist():
        distinct, numbers = np.unique(sentences[others == other], return_inverse=True)
        if len(distinct) >= MIN_SENTENCES:
            found[record.names[other]] = _relation(doc, record, own[others == other], numbers)
    return dict(sorted(found.items(), key=lambda item: -item[1].sentences))

"""A book's characters as plain arrays, which a Doc can store."""

from bisect import bisect_right
from dataclasses import dataclass, field, replace
from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np
from spacy.tokens import Doc

from ..doc.scores import Scores
from ..errors import StaleScoresError
from ..files.model_files import check_format
from ..text.arrays import ranges
from .lists import EITHER
from .mentions import NOBODY
from .profiles import probability_of_good

KEY = "sentiart_characters"
FORMAT_VERSION = 3
# These formats do not store `good`, so each keeps the classifier that fits its features.
EARLIER_CLASSIFIERS = {1: "good_and_bad_1.json", 2: "good_and_bad_2.json"}


def _no_rows() -> np.ndarray:
    return np.zeros((0, 3), np.int32)


def _no_values() -> np.ndarray:
    return np.zeros(0, np.int32)


@dataclass(frozen=True, eq=False, kw_only=True)
class CastRecord:
    """What `doc.user_data["sentiart_characters"]` holds, under the names of these fields.

    `speeches`, `mentions`, `references`, `narration` and `evidence` have rows of three: the
    offsets of a stretch of text, and the number of its character, or NOBODY.
    """

    format: int = FORMAT_VERSION
    method: str
    names: list[str] = field(default_factory=list)
    aliases: list[list[str]] = field(default_factory=list)
    genders: np.ndarray = field(default_factory=_no_values)
    speeches: np.ndarray = field(default_factory=_no_rows)
    addressees: np.ndarray = field(default_factory=_no_values)
    """Per speech."""
    mentions: np.ndarray = field(default_factory=_no_rows)
    references: np.ndarray = field(default_factory=_no_rows)
    """Those of NOBODY lie within another, as an unclear "her" does in "her mother"."""
    narration: np.ndarray = field(default_factory=_no_rows)
    evidence: np.ndarray = field(default_factory=_no_rows)
    evidence_kinds: np.ndarray = field(default_factory=_no_rows)
    evidence_words: np.ndarray = field(default_factory=_no_rows)
    evidence_sums: np.ndarray = field(default_factory=_no_rows)
    encounters: np.ndarray = field(default_factory=_no_rows)
    """Rows of character and sentence: where each is named, or speaks."""
    good: np.ndarray = field(default_factory=_no_values)
    # The fields of Profiles.
    values: np.ndarray = field(default_factory=_no_rows)
    margins: np.ndarray = field(default_factory=_no_rows)
    hybrid: np.ndarray = field(default_factory=_no_rows)
    features: np.ndarray = field(default_factory=_no_rows)

    @cached_property
    def _innermost(self) -> tuple[memoryview, memoryview]:
        """The text cut at every reference's ends: where each piece ends, and its character."""
        starts, ends, characters = self.references.T
        edges = np.union1d(np.append(starts, np.iinfo(np.int32).max), ends)
        first, last = edges.searchsorted(np.stack([starts, ends]), "right")
        sizes = last - first
        innermost = np.full(len(edges), NOBODY)
        for size in np.unique(sizes)[::-1]:
            chosen = sizes == size
            innermost[ranges(first[chosen], sizes[chosen])] = characters[chosen].repeat(size)
        return edges.data, innermost.data

    def character_at(self, start: int, end: int) -> int:
        """The character of the shortest reference that covers these offsets, or NOBODY."""
        edges, characters = self._innermost
        piece = bisect_right(edges, start)
        if end <= edges[piece]:
            return characters[piece]
        # Only a token that was merged later reaches over an edge.
        rows = self.references[(self.references[:, 0] <= start) & (self.references[:, 1] >= end)]
        return int(rows[np.argmin(rows[:, 1] - rows[:, 0]), 2]) if len(rows) else NOBODY

    @cached_property
    def _speech_edges(self) -> np.ndarray:
        return np.ascontiguousarray(self.speeches[:, :2].T, int)

    def speeches_in(self, start: int, end: int) -> slice:
        """The speeches that overlap these offsets."""
        starts, ends = self._speech_edges
        return slice(ends.searchsorted(start, "right"), starts.searchsorted(end))


_records: WeakKeyDictionary[Doc, tuple[object, CastRecord]] = WeakKeyDictionary()


def has_cast(doc: Doc) -> bool:
    """Whether the Doc has been through `sentiart_characters`."""
    return KEY in doc.user_data


def store_cast(doc: Doc, record: CastRecord) -> None:
    """Keep a new record in a Doc, as a dict, which spaCy can serialise."""
    doc.user_data[KEY] = {name: getattr(record, name) for name in record.__dataclass_fields__}


def _completed(record: CastRecord) -> CastRecord:
    """A record of an earlier format, with the fields that it lacks."""
    record = replace(
        record,
        genders=np.full(len(record.names), EITHER),
        addressees=np.full(len(record.speeches), NOBODY),
        references=record.mentions,
    )
    if not record.names:
        return record
    file = EARLIER_CLASSIFIERS[record.format]
    return replace(record, good=probability_of_good(record.features, record.method, file))


def stored_cast(doc: Doc) -> CastRecord:
    """A Doc's record, once its scores are known to fit it. Each call gives the same object."""
    Scores(doc)
    stored = doc.user_data.get(KEY)
    if stored is None:
        raise StaleScoresError("This Doc has not been through sentiart_characters.")
    check_format(stored["format"], FORMAT_VERSION, "This Doc's record of characters")
    found = _records.get(doc)
    if found is None or found[0] is not stored:
        record = CastRecord(**stored)
        if record.format in EARLIER_CLASSIFIERS:
            record = _completed(record)
        found = _records[doc] = stored, record
    return found[1]

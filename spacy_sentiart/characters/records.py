"""A book's characters as plain arrays, which a Doc can store."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np
from spacy.tokens import Doc

from ..doc.scores import Scores
from ..errors import SentiArtError, StaleScoresError
from ..files.model_files import check_format
from ..text.arrays import ranges
from .events.labels import CUE, PARTS
from .mentions import NOBODY
from .migration import migrated

KEY = "sentiart_characters"
FORMAT_VERSION = 3


def _no_rows() -> np.ndarray:
    return np.zeros((0, 3), np.int32)


def _no_values() -> np.ndarray:
    return np.zeros(0, np.int32)


def _no_parts() -> np.ndarray:
    return np.zeros((0, len(PARTS), 3), np.int32)


@dataclass(frozen=True, eq=False, kw_only=True)
class CastRecord:
    """What `doc.user_data["sentiart_characters"]` holds, under the names of these fields.

    `speeches`, `mentions`, `references`, `narration`, `evidence`, `moments` and `contacts` have
    rows of three: the offsets of a stretch of text, and the number of its character, or NOBODY.
    A field such as `evidence_roles` has an entry for each row of `evidence`.
    """

    format: int = FORMAT_VERSION
    method: str
    lang: str = "en"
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
    evidence_roles: np.ndarray = field(default_factory=_no_values)
    evidence_labels: np.ndarray = field(default_factory=_no_values)
    evidence_values: np.ndarray = field(default_factory=_no_rows)
    """A column for each of `profiles.VALUED`."""
    has_events: bool = True
    """False for a record that was migrated from a format without them, or is not of English."""
    events: np.ndarray = field(default_factory=_no_parts)
    """A row of three for each part of each event. A part without words has the offsets -1."""
    event_labels: np.ndarray = field(default_factory=_no_values)
    event_modalities: np.ndarray = field(default_factory=_no_values)
    event_probabilities: np.ndarray = field(default_factory=_no_values)
    moments: np.ndarray = field(default_factory=_no_rows)
    """What the characters' arcs are smoothed from."""
    moment_sums: np.ndarray = field(default_factory=_no_rows)
    """A column for each of AFFECT."""
    moment_weights: np.ndarray = field(default_factory=_no_values)
    contacts: np.ndarray = field(default_factory=_no_rows)
    contact_others: np.ndarray = field(default_factory=_no_values)
    contact_kinds: np.ndarray = field(default_factory=_no_values)
    contact_labels: np.ndarray = field(default_factory=_no_values)
    contact_modalities: np.ndarray = field(default_factory=_no_values)
    contact_values: np.ndarray = field(default_factory=_no_values)
    contact_weights: np.ndarray = field(default_factory=_no_values)
    regard_prior: float = 0.0
    """What indifference weighs in each relation."""
    # The fields of Profiles.
    values: np.ndarray = field(default_factory=_no_rows)
    margins: np.ndarray = field(default_factory=_no_rows)
    hybrid: np.ndarray = field(default_factory=_no_values)
    good: np.ndarray = field(default_factory=_no_values)

    def require_english(self) -> None:
        """Refuse a record that has a cast and its speeches alone."""
        if self.lang != "en":
            raise SentiArtError(
                "Characters' feelings, arcs, relations and evidence are read in English only, "
                f"and this text is in {self.lang!r}."
            )

    def require_events(self) -> None:
        """Refuse a record that was made without reading events."""
        self.require_english()
        if not self.has_events:
            raise StaleScoresError(
                "This Doc's characters were stored by a release that read no feelings. "
                'Read them again with nlp.get_pipe("sentiart_characters")(doc).'
            )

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
    def _cues(self) -> tuple[list[int], list[int]]:
        """Where the events' cues begin, in order, and the number of each."""
        order = np.argsort(self.events[:, CUE, 0], kind="stable")
        return self.events[order, CUE, 0].tolist(), order.tolist()

    def events_in(self, start: int, end: int) -> list[int]:
        """The events whose cues begin between these offsets."""
        starts, numbers = self._cues
        return numbers[bisect_left(starts, start) : bisect_left(starts, end)]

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


def stored_cast(doc: Doc) -> CastRecord:
    """A Doc's record, once its scores are known to fit it. Each call gives the same object."""
    scores = Scores(doc)
    stored = doc.user_data.get(KEY)
    if stored is None:
        raise StaleScoresError("This Doc has not been through sentiart_characters.")
    check_format(stored["format"], FORMAT_VERSION, "This Doc's record of characters")
    found = _records.get(doc)
    if found is None or found[0] is not stored:
        fields = stored if stored["format"] == FORMAT_VERSION else migrated(stored, scores)
        found = _records[doc] = stored, CastRecord(**fields)
    return found[1]

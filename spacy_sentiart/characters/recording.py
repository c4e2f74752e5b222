"""From a scored Doc to the record of its characters."""

from dataclasses import replace

import numpy as np
from spacy.tokens import Doc

from ..doc.divisions import chapters
from ..doc.scores import Scores
from ..doc.stream import Stream, make_stream
from ..text.arrays import ranges
from . import contacts, roles
from .cast_file import GivenCast
from .clauses import naming_mentions
from .events.finding import STATED
from .events.labels import ACTUAL, PARTS, UNSURE, WHO
from .events.network import bundled_model
from .events.reading import SURE
from .evidence import BookEvidence
from .given import apply_cast
from .member import CastReading
from .mentions import NOBODY
from .profiles import DIMENSIONS, evidence_profiles, passage_values
from .reading import read_cast
from .records import CastRecord
from .tagged.reading import read_tagged_cast
from .vectors import vector_profiles
from .weights import bundled_weights


class _Offsets:
    """Turns ranges of a stream's tokens into the rows of a record."""

    def __init__(self, stream: Stream, scores: Scores) -> None:
        self.stream, self.token_ends = stream, scores.token_ends
        self.lengths = np.array(list(map(len, stream.strings)), np.int32)

    def _starts(self, places: np.ndarray) -> np.ndarray:
        tokens = self.stream.token[places]
        return np.where(tokens > 0, self.token_ends[tokens - 1], 0)

    def rows(self, starts: np.ndarray, ends: np.ndarray, characters: np.ndarray) -> np.ndarray:
        """A row for each range, with its character."""
        last = self._starts(ends - 1) + self.lengths[self.stream.kind[ends - 1]]
        return np.column_stack([self._starts(starts), last, characters]).astype(np.int32)


def _mention_rows(reading: CastReading, offsets: _Offsets, kept: np.ndarray) -> np.ndarray:
    starts, ends = reading.scene.mentions["start"][kept], reading.scene.mentions["end"][kept]
    return offsets.rows(starts, ends, reading.referents[kept])[np.argsort(starts, kind="stable")]


def _references(reading: CastReading) -> np.ndarray:
    """Which mentions have a character, or end within one that has."""
    starts, ends = reading.scene.mentions["start"], reading.scene.mentions["end"]
    is_known = reading.referents != NOBODY
    covered = np.zeros(len(reading.scene.stream), bool)
    covered[ranges(starts[is_known], (ends - starts)[is_known])] = True
    return covered[ends - 1]


def _narration_rows(reading: CastReading, offsets: _Offsets) -> np.ndarray:
    """The whole text, cut wherever the narrator changes."""
    starts, narrators = reading.narration
    size = len(reading.scene.stream)
    is_filled = np.diff(starts, append=size) > 0
    starts, narrators = starts[is_filled], narrators[is_filled]
    changes = np.append(True, np.diff(narrators) != 0)
    return offsets.rows(starts[changes], np.append(starts[changes][1:], size), narrators[changes])


def _with_events(record: CastRecord, events: np.ndarray, offsets: _Offsets) -> CastRecord:
    rows = offsets.rows(*(events[name].ravel() for name in ("start", "end", "character")))
    rows[events["filler"].ravel() != STATED, :2] = -1
    sureness = events["sureness"][:, WHO]
    is_unsure = (events["modality"] == ACTUAL) & (sureness < SURE)
    return replace(
        record,
        events=rows.reshape(len(events), len(PARTS), 3),
        event_labels=events["label"].copy(),
        event_modalities=np.where(is_unsure, UNSURE, events["modality"]).astype(np.uint8),
        event_probabilities=sureness.copy(),
    )


def _with_profiles(record: CastRecord, evidence: BookEvidence, offsets: _Offsets) -> CastRecord:
    reading, passages, weights = evidence.reading, evidence.passages, bundled_weights()
    values = passage_values(evidence, weights)
    counts = np.bincount(reading.referents[naming_mentions(reading)], minlength=len(reading.cast))
    if record.method == "default":
        profiles = evidence_profiles(evidence, values, weights.baseline, counts)
    else:
        profiles = vector_profiles(reading, counts)
    order = np.argsort(passages.start, kind="stable")
    return replace(
        record,
        evidence=offsets.rows(passages.start, passages.end, passages.character)[order],
        evidence_roles=passages.role[order].astype(np.int8),
        evidence_labels=passages.label[order].astype(np.int8),
        evidence_values=values[order].astype(np.float32),
        **profiles._asdict(),
    )


def _with_moments(record: CastRecord, parts: roles.Evidence, offsets: _Offsets) -> CastRecord:
    is_moment = np.isin(parts.role, (roles.FEELS, roles.SUFFERS, roles.ENJOYS))
    moments = parts.select(is_moment & (parts.sureness >= SURE))
    valence, arousal = bundled_weights().affect[moments.label].T
    return replace(
        record,
        moments=offsets.rows(moments.start, moments.end, moments.character),
        moment_sums=np.column_stack([valence, arousal, np.abs(valence) * arousal]),
        moment_weights=np.ones(len(valence), np.uint8),
    )


def _with_contacts(
    record: CastRecord, evidence: BookEvidence, offsets: _Offsets, scores: Scores
) -> CastRecord:
    found, terms = contacts.find_contacts(evidence.reading, evidence.events, scores.sentences)
    weights = bundled_weights().contacts
    return replace(
        record,
        contacts=offsets.rows(found.start, found.end, found.character),
        contact_others=found.other.astype(np.int32),
        contact_kinds=found.kind.astype(np.int8),
        contact_labels=found.label.astype(np.int8),
        contact_modalities=found.modality.astype(np.int8),
        contact_values=terms.values(weights, len(found.kind))[:, 0].astype(np.float32),
        contact_weights=found.weight.astype(np.float32),
        regard_prior=contacts.PRIOR_WEIGHT,
    )


def make_record(doc: Doc, method: str, given: GivenCast | None) -> CastRecord:
    """Read a scored Doc for its cast, and correct that by the one that a user has `given`."""
    scores = Scores(doc)
    if not scores.sentences.words.any():
        return CastRecord(method=method, lang=scores.lang, has_events=scores.lang == "en")
    stream = make_stream(doc)
    starts = stream.token.searchsorted(np.array([span.start for span in chapters(doc)], np.int32))
    if scores.lang == "en":
        reading = read_cast(stream, np.unique(starts[starts < len(stream)]))
    else:
        reading = read_tagged_cast(stream)
    if given:
        reading = apply_cast(reading, given, starts)
    offsets, quotations = _Offsets(stream, scores), reading.scene.quotations
    kept = quotations["end"] > quotations["start"]
    record = CastRecord(
        method=method,
        lang=scores.lang,
        names=[member.name for member in reading.cast],
        aliases=[member.aliases for member in reading.cast],
        genders=np.array([member.gender for member in reading.cast], np.int8),
        speeches=offsets.rows(
            quotations["start"][kept], quotations["end"][kept], reading.speakers[kept]
        ),
        addressees=reading.addressees[kept].astype(np.int32),
        mentions=_mention_rows(reading, offsets, reading.is_alias),
        references=_mention_rows(reading, offsets, _references(reading)),
        narration=_narration_rows(reading, offsets),
    )
    if scores.lang != "en":
        unknown = np.full((len(reading.cast), len(DIMENSIONS)), np.nan)
        return replace(record, has_events=False, values=unknown, margins=unknown)
    evidence = BookEvidence(reading, bundled_model())
    record = _with_events(record, evidence.events, offsets)
    if not reading.cast:
        return record
    record = _with_moments(_with_profiles(record, evidence, offsets), evidence.parts, offsets)
    return _with_contacts(record, evidence, offsets, scores)

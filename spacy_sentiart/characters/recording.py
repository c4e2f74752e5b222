"""From a scored Doc to the record of its characters."""

from dataclasses import replace

import numpy as np
from spacy.tokens import Doc

from ..doc.divisions import chapters
from ..doc.scores import Scores
from ..doc.stream import Stream, make_stream
from ..text.arrays import ranges
from .cast_file import GivenCast
from .evidence import gather_evidence, naming_mentions
from .given import apply_cast
from .member import CastReading
from .mentions import NOBODY
from .profiles import evidence_profiles, probability_of_good
from .reading import read_cast
from .records import CastRecord
from .vectors import vector_profiles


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


def _encounters(reading: CastReading, naming: np.ndarray) -> np.ndarray:
    sentence, quotations = reading.scene.stream.sentence, reading.scene.quotations
    spoken = (reading.speakers != NOBODY) & (quotations["end"] > quotations["start"])
    first = sentence[quotations["start"][spoken]]
    lengths = sentence[quotations["end"][spoken] - 1] + 1 - first
    characters = np.append(reading.referents[naming], reading.speakers[spoken].repeat(lengths))
    sentences = np.append(sentence[reading.scene.mentions["start"][naming]], ranges(first, lengths))
    count = np.int64(sentence[-1]) + 1
    pairs = np.unique(characters.astype(np.int64) * count + sentences)
    return np.column_stack(np.divmod(pairs, count)).astype(np.int32)


def _with_profiles(record: CastRecord, reading: CastReading, offsets: _Offsets) -> CastRecord:
    evidence, naming = gather_evidence(reading), naming_mentions(reading)
    counts = np.bincount(reading.referents[naming], minlength=len(reading.cast))
    if record.method == "default":
        profiles = evidence_profiles(evidence, counts)
    else:
        profiles = vector_profiles(reading, counts)
    return replace(
        record,
        evidence=offsets.rows(evidence.start, evidence.end, evidence.character),
        evidence_kinds=evidence.kind,
        evidence_words=evidence.words,
        evidence_sums=evidence.sums,
        encounters=_encounters(reading, naming),
        good=probability_of_good(profiles.features, record.method),
        **profiles._asdict(),
    )


def make_record(doc: Doc, method: str, given: GivenCast | None) -> CastRecord:
    """Read a scored Doc for its cast, and correct that by the one that a user has `given`."""
    scores = Scores(doc)
    if not scores.sentences.words.any():
        return CastRecord(method=method)
    stream = make_stream(doc)
    starts = stream.token.searchsorted(np.array([span.start for span in chapters(doc)], np.int32))
    reading = read_cast(stream, np.unique(starts[starts < len(stream)]))
    if given:
        reading = apply_cast(reading, given, starts)
    offsets, quotations = _Offsets(stream, scores), reading.scene.quotations
    kept = quotations["end"] > quotations["start"]
    record = CastRecord(
        method=method,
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
    return _with_profiles(record, reading, offsets) if reading.cast else record

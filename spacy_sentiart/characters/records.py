"""A book's characters as plain arrays, which a Doc can store."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from spacy.tokens import Doc

from ..doc.scores import Scores
from ..doc.stream import make_stream
from ..errors import StaleScoresError
from ..files.model_files import check_format
from .cast import usual_spelling
from .evidence import gather_evidence
from .profiles import evidence_profiles
from .reading import CastReading, read_cast
from .vectors import vector_profiles

KEY = "sentiart_characters"
FORMAT_VERSION = 2
# `good` is worked out when it is read, so each format keeps the classifier that fits its scores.
CLASSIFIERS = {1: "good_and_bad_1.json", 2: "good_and_bad.json"}


def _no_rows() -> np.ndarray:
    return np.zeros((0, 3), np.int32)


@dataclass(frozen=True, eq=False, kw_only=True)
class CastRecord:
    """What `doc.user_data["sentiart_characters"]` holds, under the names of these fields.

    `speeches`, `mentions` and `evidence` have rows of three: the offsets of a stretch of text,
    and the number of its character, which is -1 for an unknown speaker.
    """

    format: int = FORMAT_VERSION
    method: str
    names: list[str] = field(default_factory=list)
    aliases: list[list[str]] = field(default_factory=list)
    speeches: np.ndarray = field(default_factory=_no_rows)
    mentions: np.ndarray = field(default_factory=_no_rows)
    evidence: np.ndarray = field(default_factory=_no_rows)
    evidence_kinds: np.ndarray = field(default_factory=_no_rows)
    evidence_words: np.ndarray = field(default_factory=_no_rows)
    evidence_sums: np.ndarray = field(default_factory=_no_rows)
    encounters: np.ndarray = field(default_factory=_no_rows)
    """Rows of character and sentence: where each is named, or speaks."""
    # The fields of Profiles.
    values: np.ndarray = field(default_factory=_no_rows)
    margins: np.ndarray = field(default_factory=_no_rows)
    hybrid: np.ndarray = field(default_factory=_no_rows)
    features: np.ndarray = field(default_factory=_no_rows)


def has_cast(doc: Doc) -> bool:
    """Whether the Doc has been through `sentiart_characters`."""
    return KEY in doc.user_data


def store_cast(doc: Doc, record: CastRecord) -> None:
    """Keep a record in a Doc, as a dict, which spaCy can serialise."""
    doc.user_data[KEY] = dict(vars(record))


def stored_cast(doc: Doc) -> CastRecord:
    """A Doc's record, once its scores are known to fit it."""
    Scores(doc)
    if not has_cast(doc):
        raise StaleScoresError("This Doc has not been through sentiart_characters.")
    check_format(doc.user_data[KEY]["format"], FORMAT_VERSION, "This Doc's record of characters")
    return CastRecord(**doc.user_data[KEY])


def _encounters(reading: CastReading) -> np.ndarray:
    sentence = reading.scene.stream.sentence
    rows = [(m.character, sentence[m.start]) for m in reading.scene.mentions]
    rows += [
        (speech.speaker, number)
        for speech in reading.speeches
        if speech.speaker >= 0 and speech.end > speech.start
        for number in range(sentence[speech.start], sentence[speech.end - 1] + 1)
    ]
    return np.array(sorted(set(rows)), np.int32).reshape(-1, 2)


def make_record(doc: Doc, method: str, given: Mapping[str, Sequence[str]] | None) -> CastRecord:
    """Read a scored Doc for its cast, or for the `given` names and their aliases."""
    scores, record = Scores(doc), CastRecord(method=method)
    if not scores.sentences.words.any():
        return record
    stream = make_stream(doc)
    reading = read_cast(stream, given)
    starts = scores.token_starts[stream.token]
    ends = starts + np.array(list(map(len, stream.strings)))[stream.kind]

    def placed(rows: Any) -> np.ndarray:
        """Rows that begin with a token range, with character offsets in its place."""
        first, last, character = np.array(rows, np.int32).reshape(-1, 3).T
        return np.column_stack([starts[first], ends[last - 1], character]).astype(np.int32)

    speeches = [speech for speech in reading.speeches if speech.end > speech.start]
    record = replace(record, speeches=placed(speeches))
    if not reading.cast:
        return record
    evidence = gather_evidence(reading)
    counts = np.array([character.count for character in reading.cast])
    if method == "default":
        profiles = evidence_profiles(evidence, counts)
    else:
        profiles = vector_profiles(reading, counts)
    return replace(
        record,
        names=[character.name for character in reading.cast],
        aliases=[
            [usual_spelling(stream, form) for form in character.forms] for character in reading.cast
        ],
        mentions=placed(reading.scene.mentions),
        evidence=placed(np.column_stack([evidence.start, evidence.end, evidence.character])),
        evidence_kinds=evidence.kind.astype(np.int8),
        evidence_words=evidence.words,
        evidence_sums=evidence.sums.astype(np.float32),
        encounters=_encounters(reading),
        **profiles._asdict(),
    )

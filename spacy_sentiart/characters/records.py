"""A book's characters as plain arrays, which a Doc can store. Places are in characters."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from spacy.tokens import Doc

from ..affect import passages
from ..doc.storage import Scores
from ..doc.stream import make_stream
from .cast import spelling
from .evidence import gather_evidence
from .profiles import evidence_profiles
from .reading import CastReading, read_cast
from .vectors import vector_profiles

KEY = "sentiart_characters"
FORMAT_VERSION = 1


def _encounters(reading: CastReading) -> np.ndarray:
    """Rows of figure and sentence: where each is named, or speaks."""
    sentence = reading.scene.stream.sentence
    rows = [(m.figure, sentence[m.start]) for m in reading.scene.mentions]
    rows += [
        (speech.speaker, number)
        for speech in reading.speeches
        if speech.speaker >= 0 and speech.end > speech.start
        for number in range(sentence[speech.start], sentence[speech.end - 1] + 1)
    ]
    return np.array(sorted(set(rows)), np.int32).reshape(-1, 2)


def make_record(doc: Doc, method: str, given: Mapping[str, Sequence[str]] | None) -> dict[str, Any]:
    scores = Scores(doc)
    record: dict[str, Any] = {"format": FORMAT_VERSION, "method": method, "names": []}
    record["speeches"] = np.zeros((0, 3), np.int32)
    if not scores.record["sentences"][:, passages.N_WORDS].any():
        return record
    stream = make_stream(doc)
    reading = read_cast(stream, given)
    starts = np.append(0, scores.ends)[stream.token]
    ends = starts + np.array(list(map(len, stream.strings)))[stream.kind]

    def placed(rows: Any) -> np.ndarray:
        """Rows that begin with a token range, with character offsets in its place."""
        table = np.array(rows, np.int32).reshape(-1, 3)
        return np.column_stack([starts[table[:, 0]], ends[table[:, 1] - 1], table[:, 2]]).astype(
            np.int32
        )

    record["speeches"] = placed(
        [speech for speech in reading.speeches if speech.end > speech.start]
    )
    if not reading.cast:
        return record
    evidence = gather_evidence(reading)
    counts = np.array([figure.count for figure in reading.cast])
    profiles = (
        evidence_profiles(evidence, counts)
        if method == "default"
        else vector_profiles(reading, counts)
    )
    return {
        **record,
        "names": [figure.name for figure in reading.cast],
        "aliases": [[spelling(stream, form) for form in figure.forms] for figure in reading.cast],
        "mentions": placed(reading.scene.mentions),
        "evidence": placed(np.column_stack([evidence.start, evidence.end, evidence.figure])),
        "evidence_kinds": evidence.kind.astype(np.int8),
        "evidence_words": evidence.words,
        "evidence_sums": evidence.sums.astype(np.float32),
        "encounters": _encounters(reading),
        **profiles._asdict(),
    }

"""A book's feelings, relations, character arcs and evidence as tables."""

from collections.abc import Sequence

import numpy as np
from spacy.tokens import Doc

from ..affect.dimensions import AFFECT
from ..characters.character import GENDERS
from ..characters.contacts import KINDS
from ..characters.events.labels import CUE, FEELINGS, STORED_MODALITIES
from ..characters.extensions import characters
from ..characters.passages import label_name, sentence_numbers
from ..characters.profiles import VALUED
from ..characters.records import CastRecord, stored_cast
from ..characters.roles import NO_LABEL
from ..characters.roles import ROLES as EVIDENCE_ROLES
from ..doc.frames import Places, ResultTable, chapter_numbers
from ..doc.scored_text import TextOfDoc
from ..files.csv_output import Columns
from .spans import ROLES, feeling_numbers

# A character with fewer feelings and fortunes has no rows in the table of arcs.
MIN_ARC_MOMENTS = 10


def _names(names: Sequence[str | None], numbers: np.ndarray) -> list[str | None]:
    return [names[number] for number in numbers.tolist()]


def _people(record: CastRecord, column: str, numbers: np.ndarray) -> Columns:
    """The name and the gender of each of some characters. The last entries are NOBODY's."""
    genders = [*map(GENDERS.get, record.genders.tolist()), None]
    gender_column = "gender" if column == "character" else f"{column}_gender"
    return {column: _names([*record.names, None], numbers), gender_column: _names(genders, numbers)}


def _texts(text: str, rows: np.ndarray) -> list[str | None]:
    return [text[start:end] if start >= 0 else None for start, end in rows[:, :2].tolist()]


def _passage_table(doc: Doc, rows: np.ndarray, labels: np.ndarray, columns: Columns) -> ResultTable:
    """A table whose rows are these stretches of the text. An event gets its sentence too."""
    scored, (starts, ends) = TextOfDoc(doc), rows[:, :2].astype(int).T
    sentences = sentence_numbers(doc, starts)
    wholes = np.where(labels[:, None] == NO_LABEL, -1, scored.scores.sentence_offsets[sentences])
    places = {
        "start": starts,
        "end": ends,
        "text": _texts(scored.text, rows),
        "sentence": sentences + 1,
        "chapter": chapter_numbers(scored.chapters, starts),
    }
    context = {"sentence_text": [text and text.rstrip() for text in _texts(scored.text, wholes)]}
    return ResultTable(
        places | columns | context, ("start",), ("end",), Places.one_per_row(starts, ends)
    )


def feeling_table(doc: Doc) -> ResultTable:
    """A row per feeling."""
    record, scored = stored_cast(doc), TextOfDoc(doc)
    numbers = feeling_numbers(record)
    events = record.events[numbers]
    columns = {
        "emotion": _names(FEELINGS, record.event_labels[numbers]),
        "modality": _names(STORED_MODALITIES, record.event_modalities[numbers]),
        "probability": record.event_probabilities[numbers].astype(float),
    }
    for role in ("experiencer", "target"):
        columns |= _people(record, role, events[:, ROLES[role], 2])
        columns[f"{role}_text"] = _texts(scored.text, events[:, ROLES[role]])
    columns["cause"] = _texts(scored.text, events[:, ROLES["cause"]])
    return _passage_table(doc, events[:, CUE], record.event_labels[numbers], columns)


def evidence_table(doc: Doc) -> ResultTable:
    """A row per passage of each character's profile, with its values."""
    record = stored_cast(doc)
    values = record.evidence_values.astype(float).T
    columns = {
        **_people(record, "character", record.evidence[:, 2]),
        "kind": _names(EVIDENCE_ROLES, record.evidence_roles),
        "label": list(map(label_name, record.evidence_labels.tolist())),
        **dict.fromkeys(VALUED, np.full(len(record.evidence), np.nan)),
        **dict(zip(VALUED, values, strict=False)),
    }
    return _passage_table(doc, record.evidence, record.evidence_labels, columns)


def contact_table(doc: Doc) -> ResultTable:
    """A row per passage of each relation, in the order of the text."""
    record = stored_cast(doc)
    order = np.argsort(record.contacts[:, 0], kind="stable")
    labels, modalities = record.contact_labels[order], record.contact_modalities[order]
    columns = {
        **_people(record, "character", record.contacts[order, 2]),
        **_people(record, "other", record.contact_others[order]),
        "kind": _names(KINDS, record.contact_kinds[order]),
        "label": list(map(label_name, labels.tolist(), modalities.tolist())),
        "value": record.contact_values[order].astype(float),
        "weight": record.contact_weights[order].astype(float),
    }
    return _passage_table(doc, record.contacts[order], labels, columns)


def relation_table(doc: Doc) -> ResultTable:
    """A row per relation, from one character to another."""
    record = stored_cast(doc)
    number = {name: index for index, name in enumerate(record.names)}
    found = [(c.index, number[name], r) for c in characters(doc) for name, r in c.relations.items()]
    relations = [relation for *_, relation in found]
    first, second = np.array([pair for *pair, _ in found], int).reshape(-1, 2).T
    lows, highs = np.reshape([relation.interval for relation in relations], (-1, 2)).T
    columns = {
        **_people(record, "character", first),
        **_people(record, "other", second),
        "valence": np.array([relation.valence for relation in relations], float),
        "valence_low": lows,
        "valence_high": highs,
        "sentences": np.array([relation.sentences for relation in relations], int),
    }
    contacts = np.concatenate([np.zeros(0, int), *(relation.rows for relation in relations)])
    rows = np.repeat(np.arange(len(found)), [len(relation.rows) for relation in relations])
    starts, ends, _ = record.contacts[contacts].T
    return ResultTable(columns, places=Places(starts, ends, rows))


def character_arc_table(doc: Doc) -> ResultTable:
    """A row per character and step: each series with its band."""
    record = stored_cast(doc)
    record.require_events()
    moments = np.bincount(record.moments[:, 2], minlength=len(record.names))
    arcs = {c.index: c.arc for c in characters(doc) if moments[c.index] >= MIN_ARC_MOMENTS}
    numbers = np.array([index for index, arc in arcs.items() for _ in arc.position], int)
    columns = _people(record, "character", numbers)
    columns["position"] = np.ravel([arc.position for arc in arcs.values()])
    for name in (*AFFECT, *FEELINGS):
        columns[name] = np.ravel([arc[name] for arc in arcs.values()])
        bands = [arc.bands(name) for arc in arcs.values()]
        for side, suffix in enumerate(("low", "high")):
            columns[f"{name}_{suffix}"] = np.ravel([band[side] for band in bands])
    # A Span gives the whole arcs of the characters whom it names.
    starts, ends, named = record.mentions[np.isin(record.mentions[:, 2], numbers)].T
    steps = len(numbers) // max(len(arcs), 1)
    rows = np.add.outer(numbers.searchsorted(named), np.arange(steps))
    return ResultTable(
        columns, places=Places(starts.repeat(steps), ends.repeat(steps), rows.ravel())
    )

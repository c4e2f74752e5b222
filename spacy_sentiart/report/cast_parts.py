"""A book's cast as its page takes it, with every passage that its numbers rest on."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from spacy.tokens import Doc

from ..affect.dimensions import AFFECT
from ..books.model import Book
from ..characters.cast_file import GivenCast, header_lines, narrator_key
from ..characters.events.labels import CUE, FEELINGS, WHO
from ..characters.extensions import characters
from ..characters.found import found_cast
from ..characters.profiles import VALUED
from ..characters.records import stored_cast
from ..doc.frames import ResultTable
from ..feelings.spans import feeling_numbers
from .cast_folder import whole_text
from .page import Part
from .tables import TABLES

# Of the values of single passages.
DECIMALS = 4


def _stretches(rows: np.ndarray) -> dict[str, np.ndarray]:
    return dict(zip(("start", "end", "who"), rows.T, strict=True))


def _chosen(table: ResultTable, *names: str) -> dict[str, Any]:
    return {name: table.columns[name] for name in names}


def _cast_file(doc: Doc, book: Book, given: GivenCast | None) -> dict[str, Any]:
    """What the page's corrections start from: the user's own file, if there is one."""
    found = found_cast(doc)
    cast = given._replace(chapter_count=found.chapter_count) if given else found
    people = [
        # A name may be an alias without being listed, and must stay one under a new name.
        {"name": name, "aliases": list(dict.fromkeys([*aliases, *found.people.get(name, ())]))}
        for name, aliases in cast.people.items()
    ]
    return {
        "header": header_lines(cast, whole_text(book)),
        "people": people,
        "narrators": [{"key": narrator_key(run), "names": names} for run, names in cast.narrators],
    }


def _evidence(doc: Doc, tables: dict[str, ResultTable]) -> dict[str, Any]:
    table = tables.get("evidence") or TABLES["evidence"](doc)
    values = {name: table.columns[name].round(DECIMALS) for name in VALUED}
    return _stretches(stored_cast(doc).evidence) | _chosen(table, "kind", "label") | values


def _feelings(doc: Doc, table: ResultTable) -> dict[str, Any]:
    record = stored_cast(doc)
    events = record.events[feeling_numbers(record)]
    return {
        **_stretches(events[:, CUE]),
        **{f"who_{name}": column for name, column in _stretches(events[:, WHO]).items()},
        **_chosen(table, "emotion", "modality", "target", "target_text", "cause"),
    }


def _character_arcs(doc: Doc, table: ResultTable) -> dict[str, Any]:
    record, names = stored_cast(doc), ("valence", *FEELINGS)
    columns = [f"{name}{suffix}" for name in names for suffix in ("", "_low", "_high")]
    values = record.moment_sums[:, AFFECT.index("valence")].round(DECIMALS)
    return {
        "arcs": _chosen(table, "character", "position", *columns),
        "moments": _stretches(record.moments) | {"value": values},
    }


def _relations(doc: Doc, table: ResultTable) -> dict[str, Any]:
    steps = []
    for character in characters(doc):
        for relation in character.relations.values():
            # An arc holds values for all the book's sentences, so only one is kept at a time.
            arc = relation.arc
            steps.append([arc["valence"], *arc.bands()])
    # Each relation's steps follow each other.
    series = np.concatenate(steps, axis=1).round(3)
    return {
        "table": table.columns,
        "position": arc.position,
        "arcs": dict(zip(("valence", "low", "high"), series, strict=True)),
    }


def cast_parts(
    doc: Doc, book: Book, tables: dict[str, ResultTable], given: GivenCast | None
) -> Iterator[Part]:
    """Those for a Doc that has a cast. `given` is the cast file that corrected it, if any."""
    record = stored_cast(doc)
    yield "cast", tables["characters"].columns
    yield "cast-file", _cast_file(doc, book, given)
    yield "mentions", _stretches(record.mentions)
    yield "references", _stretches(record.references)
    yield "speeches", _stretches(record.speeches) | _chosen(tables["speeches"], "addressee")
    if record.has_events:
        yield "evidence", _evidence(doc, tables)
    if "feelings" in tables:
        yield "feelings", _feelings(doc, tables["feelings"])
        yield "character-arcs", _character_arcs(doc, tables["character_arcs"])
    if has_relations(tables):
        contacts = _chosen(
            tables["contacts"], "start", "end", "character", "other", "kind", "label"
        )
        yield "relations", _relations(doc, tables["relations"])
        yield "contacts", contacts | {"value": tables["contacts"].columns["value"].round(DECIMALS)}


def has_relations(tables: dict[str, ResultTable]) -> bool:
    """Whether a book's tables hold any relation."""
    return "relations" in tables and len(tables["relations"].columns["valence"]) > 0

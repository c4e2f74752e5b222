"""Passages with their events: the model-labelled ones of `labels/`, and REMAN."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, parse

from spacy_sentiart.affect.dimensions import EMOTIONS
from spacy_sentiart.books.model import Book
from spacy_sentiart.books.reading import read_book
from spacy_sentiart.characters.events.labels import MODALITIES

from .assets import asset
from .authors import split_of
from .labels import listed_books, table

Stretch = tuple[int, int]
SPEAKER, ADDRESSEE = "S", "A"
MARKS = dict(zip(("", "-", "~", "?"), MODALITIES, strict=True))
REMAN = "reman/reman-version1.0.xml"
# REMAN's own, beside Ekman's.
OTHER_EMOTIONS = ("trust", "anticipation", "other-emotion")
REMAN_ROLES = ("experiencer", "target", "cause")
# Its spans are cut at spaces, so that "she'll" is an experiencer.
_CLITIC = re.compile(r"['’](?:s|ll|ve|d|m|re)$")


class Event(NamedTuple):
    """A labelled event, by offsets. A part lists all that would be right, and may be empty."""

    label: str
    modality: str
    cue: Stretch
    key: int | None
    """Where the cue's most telling word begins, if the labels say."""
    who: list[Stretch | str]
    """Stretches, SPEAKER or ADDRESSEE."""
    whom: list[Stretch | str]
    cause: list[Stretch | str]


class Excerpt(NamedTuple):
    """A stretch of a book's source, with all its events."""

    start: int
    end: int
    events: list[Event]


class Passage(NamedTuple):
    """Three sentences of REMAN, of which the middle one was to be annotated."""

    author: str
    text: str
    events: list[Event]


def labelled_books(split: str) -> dict[str, dict[str, str]]:
    """By file: the row of each book in "train", "dev" or "test"."""
    rows = table("feelings_books.tsv")
    return {row["file"]: row for row in rows if split_of(row["author"]) == split}


def _stretch(field: str, start: int) -> Stretch:
    first, last = field.split("-")
    return start + int(first), start + int(last)


def _part(field: str, start: int) -> list[Stretch | str]:
    if not field:
        return []
    return [field if field in (SPEAKER, ADDRESSEE) else _stretch(field, start)]


def _event(entry: str, start: int) -> Event:
    marked, cue, key, *parts = entry.split("|")
    label = marked.rstrip("".join(MARKS))
    modality = MARKS[marked.removeprefix(label)]
    filled = (_part(field, start) for field in parts)
    return Event(label, modality, _stretch(cue, start), start + int(key), *filled)


def labelled_excerpts(split: str) -> Iterator[tuple[str, Book, list[Excerpt]]]:
    """Each book of a split that has excerpts: its name, the book, and those."""
    excerpts = defaultdict(list)
    for row in table("feelings.tsv"):
        start = int(row["start"])
        events = [_event(entry, start) for entry in row["events"].split()]
        excerpts[row["file"]].append(Excerpt(start, int(row["end"]), events))
    rows = (row for name, row in labelled_books(split).items() if name in excerpts)
    for name, data in listed_books(rows):
        yield name, read_book(Path(name), data), excerpts[name]


def _located(span: Element, text: str) -> Stretch | None:
    """Some offsets are wrong, so a span is where its words stand nearest to them."""
    words, given = _CLITIC.sub("", (span.text or "").strip()), int(span.attrib["cbegin"])
    starts = [start for start in range(len(text)) if words and text.startswith(words, start)]
    if not starts:
        return None
    start = min(starts, key=lambda start: abs(start - given))
    return start, start + len(words)


def _reman_events(document: Element, text: str) -> Iterator[Event]:
    spans = {s.attrib["annotation_id"]: s for s in document.iterfind("adjudicated/spans/span")}
    places = {number: _located(span, text) for number, span in spans.items()}
    # Several annotators may have marked one cue, each with some of its roles.
    cues = {
        number: (span.attrib["type"], place, "negated" in span.get("modifier", ""))
        for number, span in spans.items()
        if span.attrib["type"] in (*EMOTIONS, *OTHER_EMOTIONS) and (place := places[number])
    }
    roles: dict[tuple[object, str], list[Stretch | str]] = defaultdict(list)
    for link in document.iterfind("adjudicated/relations/relation"):
        if place := places.get(link.attrib["target_annotation_id"]):
            roles[cues.get(link.attrib["source_annotation_id"]), link.attrib["type"]].append(place)
    for cue in dict.fromkeys(cues.values()):
        label, place, is_negated = cue
        parts = (roles[cue, role] for role in REMAN_ROLES)
        yield Event(label, MARKS["-" if is_negated else ""], place, None, *parts)


def reman(split: str) -> Iterator[Passage]:
    """The adjudicated passages of the authors in "train", "dev" or "test"."""
    for document in parse(asset(REMAN)).getroot():
        author, text = document.get("author", "").partition(",")[0], document.findtext("text", "")
        if split_of(author) == split:
            yield Passage(author, text, list(_reman_events(document, text)))

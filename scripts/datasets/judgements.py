"""Passages with model-labelled opinions, as labels/opinions_guide.md describes them."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple
from xml.etree.ElementTree import parse

from spacy_sentiart.books.formats.plain import read_plain
from spacy_sentiart.errors import SentiArtError
from spacy_sentiart.training.annotations import Offsets

from . import ratings
from .assets import asset
from .authors import split_of
from .labels import checksum, listed_books, table

DESCRIPTION = "d"


class Judgement(NamedTuple):
    """An opinion or a description, and one thing that it is about."""

    opinion: Offsets
    rating: int
    """0 for a description."""
    target: Offsets | None
    antecedent: Offsets | None
    """The noun for which a target that is a pronoun stands."""
    kind: str
    holder: Offsets | None


class Passage(NamedTuple):
    """A text with all its judgements."""

    source: str
    text: str
    judgements: list[Judgement]


def mams() -> list[str]:
    """The restaurant reviews of MAMS's training split."""
    return [element.text or "" for element in parse(asset("mams/train.xml")).iter("text")]


MODERN: dict[str, Callable[[], list[str]]] = {
    "mams": mams,
    "emobank": lambda: [rated.text for rated in ratings.emobank("train")],
    "goemotions": lambda: [rated.text for rated in ratings.goemotions("train")],
}


def flat(text: str) -> str:
    """A passage as the labeller saw it, and as the offsets of its labels count."""
    return " ".join(text.replace("_", " ").split())


def _offsets(field: str) -> Offsets | None:
    start, _, end = field.partition("-")
    return (int(start), int(end)) if field else None


def _judgement(entry: str) -> Judgement:
    opinion, rating, target, antecedent, kind, holder = entry.split("|")
    span = _offsets(opinion)
    assert span
    value = 0 if rating == DESCRIPTION else int(rating)
    return Judgement(span, value, _offsets(target), _offsets(antecedent), kind, _offsets(holder))


def _passage(source: str, text: str, row: dict[str, str]) -> Passage:
    if "checksum" in row and checksum(text) != row["checksum"]:
        raise SentiArtError(f"{source} is not the text that was labelled.")
    return Passage(source, text, list(map(_judgement, row["opinions"].split())))


def opinion_books(split: str) -> Iterator[tuple[dict[str, str], bytes]]:
    """The row and the content of each book in "train" or "dev"."""
    listed = table("opinion_books.tsv")
    rows = {row["file"]: row for row in listed if split_of(row["author"]) == split}
    return ((rows[name], data) for name, data in listed_books(rows.values()))


def book_passages(split: str) -> list[Passage]:
    """Those of travel books and of fiction."""
    rows = defaultdict(list)
    for row in table("opinions.tsv"):
        rows[row["file"]].append(row)
    passages = []
    for book, data in opinion_books(split):
        name = book["file"]
        source = read_plain(data, name).source
        for row in rows[name]:
            passages.append(_passage(name, flat(source[int(row["start"]) : int(row["end"])]), row))
    return sorted(passages, key=lambda passage: passage.source)


def modern_passages() -> list[Passage]:
    """Those of public sets of modern text. All are for training."""
    rows = list(table("opinions_modern.tsv"))
    texts = {name: MODERN[name]() for name in {row["set"] for row in rows}}
    return [_passage(row["set"], flat(texts[row["set"]][int(row["number"])]), row) for row in rows]


def written_passages() -> list[Passage]:
    """Reviews, and sentences of hard kinds, that the labeller wrote. All are for training."""
    return [_passage(row["topic"], row["text"], row) for row in table("opinions_written.tsv")]


def travel_kinds() -> dict[str, list[str]]:
    """By the checksum and the length of a sentence of the travel gold: its aspects' kinds."""
    return {row["sentence"]: row["kinds"].split() for row in table("aspect_kinds.tsv")}


def sentence_key(text: str) -> str:
    """The key of `travel_kinds`."""
    return f"{checksum(text)}-{len(text)}"

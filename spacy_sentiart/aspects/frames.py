"""A text's opinions and descriptions as tables, and its opinions summed up per aspect and kind."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple, Self

import numpy as np
from spacy.tokens import Doc, Span

from ..doc.frames import Places, ResultTable
from ..doc.memo import doc_text
from ..doc.scores import Scores
from ..errors import SentiArtError
from ..files.csv_output import Columns, one_line
from .extensions import aspect_kind, aspect_topic, opinion_aspect, opinion_field
from .network import RATINGS

LISTED = 5


class Judgement(NamedTuple):
    """An opinion, with what it judges."""

    words: str
    start: int
    end: int
    rating: int
    topic: str
    kind: str | None


def _group(doc: Doc, name: str) -> list[Span]:
    if "opinions" not in doc.spans:
        raise SentiArtError("This Doc has not been through sentiart_aspects.")
    return list(doc.spans.get(name, ()))


def _commonest(words: Iterable[str | None], count: int = LISTED) -> str:
    return "; ".join(word for word, _ in Counter(filter(None, words)).most_common(count))


def _grouped(judgements: Sequence[Judgement], keys: Iterable[str | None]) -> list[list[Judgement]]:
    """Those with each key, the most first."""
    groups = defaultdict(list)
    for judgement, key in zip(judgements, keys, strict=True):
        groups[key].append(judgement)
    return sorted(groups.values(), key=len, reverse=True)


def _summed(groups: list[list[Judgement]], first: Columns, last: Columns) -> ResultTable:
    ratings = [[each.rating for each in group] for group in groups]
    columns = {
        **first,
        "opinions": np.array(list(map(len, groups)), int),
        "mean_rating": np.array([round(fmean(values), 2) for values in ratings]),
        **{
            f"rated_{i}": np.array([values.count(i) for values in ratings], int)
            for i in range(1, RATINGS + 1)
        },
        "commonest_opinions": [_commonest(each.words for each in group) for group in groups],
        **last,
    }
    places = [(each.start, each.end, row) for row, group in enumerate(groups) for each in group]
    return ResultTable(columns, places=Places(*np.array(places, int).reshape(-1, 3).T))


class Tally:
    """Sums up the opinions of one Doc or of many."""

    def __init__(self) -> None:
        self._judgements: list[Judgement] = []
        self._variants: dict[str, list[str]] = defaultdict(list)

    def add(self, doc: Doc) -> Self:
        """Count a Doc's aspects, and its opinions that have one."""
        for span in _group(doc, "opinions"):
            if (topic := aspect_topic(span)) is not None:
                said = one_line(span.text).lower(), span.start_char, span.end_char
                rating = opinion_field("rating", span)
                self._judgements.append(Judgement(*said, rating, topic, aspect_kind(span)))
        for aspect in doc.spans["aspects"]:
            self._variants[(aspect_topic(aspect) or "").casefold()].append(one_line(aspect.text))
        return self

    def by_topic(self) -> ResultTable:
        """A row per topic that is judged, the most often judged first."""
        groups = _grouped(self._judgements, (each.topic.casefold() for each in self._judgements))
        mentions = [self._variants[group[0].topic.casefold()] for group in groups]
        first = {
            "aspect": [_commonest((each.topic for each in group), 1) for group in groups],
            "mentions": np.array(list(map(len, mentions)), int),
        }
        last = {
            "kind": [_commonest((each.kind for each in group), 1) for group in groups],
            "variants": list(map(_commonest, mentions)),
        }
        return _summed(groups, first, last)

    def by_kind(self) -> ResultTable:
        """A row per kind that is judged, the most often judged first."""
        groups = _grouped(self._judgements, (each.kind for each in self._judgements))
        aspects = [_commonest(each.topic for each in group) for group in groups]
        first = {"kind": [group[0].kind for group in groups]}
        return _summed(groups, first, {"commonest_aspects": aspects})


def aspect_table(doc: Doc) -> ResultTable:
    """A Doc's `Tally.by_topic`."""
    return Tally().add(doc).by_topic()


def kind_table(doc: Doc) -> ResultTable:
    """A Doc's `Tally.by_kind`."""
    return Tally().add(doc).by_kind()


def _pair_table(doc: Doc, spans: list[Span], name: str, rated: Columns) -> ResultTable:
    """`name` is that of the spans' column."""
    aspects, text = list(map(opinion_aspect, spans)), doc_text(doc)
    sentences = Scores(doc).sentence_offsets
    numbers = sentences[:, 0].searchsorted([span.start_char for span in spans], "right")
    offsets = {
        "aspect_start": np.array([aspect and aspect.start_char for aspect in aspects], float),
        "aspect_end": np.array([aspect and aspect.end_char for aspect in aspects], float),
        f"{name}_start": np.array([span.start_char for span in spans], float),
        f"{name}_end": np.array([span.end_char for span in spans], float),
    }
    columns = {
        "aspect": [aspect and text[aspect.start_char : aspect.end_char] for aspect in aspects],
        name: [text[span.start_char : span.end_char] for span in spans],
        **rated,
        "sentence": numbers,
        **offsets,
        "text": [text[start:end].rstrip() for start, end in sentences[numbers - 1].tolist()],
        "topic": list(map(aspect_topic, spans)),
        "kind": list(map(aspect_kind, spans)),
        "holder": [opinion_field("holder", span) for span in spans],
        "confidence": np.array([opinion_field("confidence", span) for span in spans], float),
    }
    starts, ends = ("aspect_start", f"{name}_start"), ("aspect_end", f"{name}_end")
    places = Places.one_per_row(offsets[starts[1]], offsets[ends[1]])
    return ResultTable(columns, starts, ends, places)


def opinion_table(doc: Doc) -> ResultTable:
    """A row per opinion and aspect, with their sentence."""
    spans = _group(doc, "opinions")
    rated = {
        "rating": np.array([opinion_field("rating", span) for span in spans], int),
        "negation": np.array([opinion_field("negation", span) for span in spans], bool),
        "antonym": [opinion_field("antonym", span) for span in spans],
    }
    return _pair_table(doc, spans, "opinion", rated)


def description_table(doc: Doc) -> ResultTable:
    """A row per description and aspect, with their sentence."""
    return _pair_table(doc, _group(doc, "descriptions"), "description", {})

"""A book's opinions, one by one and summed up per aspect."""

from collections import Counter, defaultdict
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from spacy.tokens import Doc, Span

from ..doc.storage import Scores
from .tables import one_line, text_cell, write_csv

COMMONEST_OPINIONS = 5
_DETERMINERS = ("the", "a", "an", "this", "that", "these", "those", "its", "his", "her", "our")


class Verdict(NamedTuple):
    aspect: str
    mentions: int
    ratings: list[int]
    opinions: Counter[str]


def _aspect_name(span: Span) -> str:
    if len(span) > 1 and span[0].lower_ in _DETERMINERS:
        span = span[1:]
    return one_line(span.text)


def verdicts(doc: Doc) -> list[Verdict]:
    """Each aspect that is judged, the most often judged first. Letter case is ignored."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for name in map(_aspect_name, doc.spans["aspects"]):
        spellings[name.casefold()][name] += 1
    judged = defaultdict(list)
    for opinion in doc.spans["opinions"]:
        if (aspect := opinion._.aspect) is not None:
            judged[_aspect_name(aspect).casefold()].append(opinion)
    return [
        Verdict(
            spellings[key].most_common(1)[0][0],
            spellings[key].total(),
            [opinion._.rating for opinion in opinions],
            Counter(one_line(opinion.text).lower() for opinion in opinions),
        )
        for key, opinions in sorted(judged.items(), key=lambda item: -len(item[1]))
    ]


def write_aspects(path: Path, judged: list[Verdict]) -> None:
    header = ["aspect", "mentions", "opinions", "mean_rating", *(f"rated_{i}" for i in range(1, 6))]
    rows = (
        [
            text_cell(aspect),
            mentions,
            len(ratings),
            f"{fmean(ratings):.2f}",
            *(ratings.count(rating) for rating in range(1, 6)),
            text_cell("; ".join(word for word, _ in opinions.most_common(COMMONEST_OPINIONS))),
        ]
        for aspect, mentions, ratings, opinions in judged
    )
    write_csv(path, [*header, "commonest_opinions"], rows)


def write_opinions(path: Path, doc: Doc, text: str, offset: int) -> None:
    """`text` is the Doc's, and starts at `offset` in its file."""
    sentences = Scores(doc).record["sentence_offsets"]

    def place(span: Span | None) -> list[object]:
        return ["", ""] if span is None else [offset + span.start_char, offset + span.end_char]

    def row(opinion: Span) -> list[object]:
        aspect = opinion._.aspect
        number = int(sentences[:, 0].searchsorted(opinion.start_char, "right"))
        return [
            text_cell(aspect.text if aspect else ""),
            text_cell(opinion.text),
            opinion._.rating,
            opinion._.negation,
            opinion._.antonym,
            number,
            *place(aspect),
            *place(opinion),
            text_cell(text[slice(*sentences[number - 1])]),
        ]

    header = ["aspect", "opinion", "rating", "negation", "antonym", "sentence"]
    header += ["aspect_start", "aspect_end", "opinion_start", "opinion_end", "text"]
    write_csv(path, header, map(row, doc.spans["opinions"]))

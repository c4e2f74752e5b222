"""A book's opinions as a table, and summed up per aspect."""

import re
from collections import Counter, defaultdict
from statistics import fmean
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc, Span

from ..doc.frames import Places, ResultTable
from ..doc.memo import doc_text
from ..doc.scores import Scores
from ..errors import SentiArtError
from ..files.csv_output import one_line

COMMONEST_OPINIONS = 5
_DETERMINERS = ("the", "a", "an", "this", "that", "these", "those", "its", "his", "her", "our")


class Verdict(NamedTuple):
    """All that a book says of one aspect."""

    aspect: str
    mentions: int
    ratings: list[int]
    opinions: Counter[str]


def _aspect_name(span: Span) -> str:
    if len(span) > 1 and span[0].lower_ in _DETERMINERS:
        span = span[1:]
    return one_line(span.text)


def verdicts(doc: Doc) -> list[Verdict]:
    """Each aspect that is judged, the most often judged first. Case and plurals are merged."""
    names = list(map(_aspect_name, doc.spans["aspects"]))
    # A name such as Adams is no plural.
    common = {name for name in names if name.islower()}

    def key_of(name: str) -> str:
        key = name.casefold()
        singulars = (key.removesuffix("s"), key.removesuffix("es"), re.sub("ies$", "y", key))
        for singular in singulars:
            if singular != key and {singular, key} <= common:
                return singular
        return key

    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for name in names:
        spellings[key_of(name)][name] += 1
    judged = defaultdict(list)
    for opinion in doc.spans["opinions"]:
        if (aspect := opinion._.aspect) is not None:
            judged[key_of(_aspect_name(aspect))].append(opinion)
    return [
        Verdict(
            spellings[key].most_common(1)[0][0],
            spellings[key].total(),
            [opinion._.rating for opinion in opinions],
            Counter(one_line(opinion.text).lower() for opinion in opinions),
        )
        for key, opinions in sorted(judged.items(), key=lambda item: -len(item[1]))
    ]


def aspect_table(doc: Doc) -> ResultTable:
    """A row per aspect that is judged."""
    judged = verdicts(doc)
    columns = {
        "aspect": [v.aspect for v in judged],
        "mentions": [v.mentions for v in judged],
        "opinions": [len(v.ratings) for v in judged],
        "mean_rating": [round(fmean(v.ratings), 2) for v in judged],
        **{f"rated_{i}": [v.ratings.count(i) for v in judged] for i in range(1, 6)},
        "commonest_opinions": [
            "; ".join(word for word, _ in v.opinions.most_common(COMMONEST_OPINIONS))
            for v in judged
        ],
    }
    return ResultTable(columns)


def opinion_table(doc: Doc) -> ResultTable:
    """A row per opinion, with its aspect and its sentence."""
    if "opinions" not in doc.spans:
        raise SentiArtError("This Doc has not been through sentiart_aspects.")
    opinions, text = list(doc.spans["opinions"]), doc_text(doc)
    aspects = [opinion._.aspect for opinion in opinions]
    sentences = Scores(doc).sentence_offsets
    sentence_starts, _ = sentences.T
    numbers = sentence_starts.searchsorted([opinion.start_char for opinion in opinions], "right")
    offsets = {
        "aspect_start": np.array([aspect and aspect.start_char for aspect in aspects], float),
        "aspect_end": np.array([aspect and aspect.end_char for aspect in aspects], float),
        "opinion_start": np.array([opinion.start_char for opinion in opinions], float),
        "opinion_end": np.array([opinion.end_char for opinion in opinions], float),
    }
    columns = {
        "aspect": [aspect and aspect.text for aspect in aspects],
        "opinion": [opinion.text for opinion in opinions],
        "rating": np.array([opinion._.rating for opinion in opinions], int),
        "negation": np.array([opinion._.negation for opinion in opinions], bool),
        "antonym": [opinion._.antonym for opinion in opinions],
        "sentence": numbers,
        **offsets,
        "text": [text[start:end].rstrip() for start, end in sentences[numbers - 1].tolist()],
    }
    places = Places.one_per_row(offsets["opinion_start"], offsets["opinion_end"])
    return ResultTable(
        columns, ("aspect_start", "opinion_start"), ("aspect_end", "opinion_end"), places
    )

"""A book's opinions, summed up per aspect."""

import re
from collections import Counter, defaultdict
from statistics import fmean
from typing import NamedTuple

from spacy.tokens import Doc, Span

from ..files.csv_output import Columns, one_line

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
    """Each aspect that is judged, the most often judged first. Case and plurals are merged."""
    names = list(map(_aspect_name, doc.spans["aspects"]))
    # A name such as Adams is no plural.
    common = {name for name in names if name.islower()}

    def key_of(name: str) -> str:
        key = name.casefold()
        singulars = (key.removesuffix("s"), key.removesuffix("es"), re.sub("ies$", "y", key))
        return next((own for own in singulars if own != key and {own, key} <= common), key)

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


def aspect_columns(doc: Doc) -> Columns:
    judged = verdicts(doc)
    return {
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

"""Aspects and opinions against the travel gold, and their pairs against three sets of reviews."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import cast

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.util import is_package

from spacy_sentiart import load
from spacy_sentiart.aspects.network import MIDDLING
from spacy_sentiart.aspects.parse import install_hint
from spacy_sentiart.aspects.scoring import span_tallies
from spacy_sentiart.pipeline.aspects import Aspects
from spacy_sentiart.ratings.agreement import spearman
from spacy_sentiart.training.annotations import Annotated, Offsets

from ..datasets import reviews
from ..datasets.assets import ensure_assets
from ..datasets.opinions import PARSER, is_tested, travel
from ..datasets.reviews import Pair, Review
from .results import Estimate, Row, Table
from .statistics import bootstrap, macro_f1, pooled_f1, share

REVIEWS: dict[str, Callable[[str], Iterator[Review]]] = {
    "ASTE, restaurants": reviews.aste,
    "ACOS, laptops": reviews.acos,
    "OATS, groceries and courses": reviews.oats,
    # The courses' test split has few labels after its first fifth.
    "OATS, groceries alone": partial(reviews.oats, topics=["amazon_ff"]),
}
# Each row's title, the gold's spans, whether it is cleaned, our groups, and nervaluate's scheme.
SPAN_MEASURES = (
    ("Aspects, published tags: strict F1", "aspects", False, ("aspects",), "strict"),
    ("Aspects, cleaned tags: strict F1", "aspects", True, ("aspects",), "strict"),
    (
        "Opinions and descriptions: partial F1",
        "opinions",
        True,
        ("opinions", "descriptions"),
        "partial",
    ),
    (
        "Opinions and descriptions: strict F1",
        "opinions",
        True,
        ("opinions", "descriptions"),
        "strict",
    ),
    ("Opinions alone: partial F1", "opinions", True, ("opinions",), "partial"),
)


def pipeline(method: str) -> Language:
    """One that finds opinions by a method."""
    nlp = load()
    nlp.add_pipe("sentiart_aspects", config={"method": method, "parser": PARSER})
    return nlp


def _offsets(span: Span) -> Offsets:
    return span.start_char, span.end_char


def _span_rows(systems: Mapping[str, Language]) -> Iterator[Row]:
    texts = [sentence.text for sentence in travel(clean=True) if is_tested(sentence)]
    docs = {name: dict(zip(texts, nlp.pipe(texts), strict=True)) for name, nlp in systems.items()}
    for title, task, clean, groups, scheme in SPAN_MEASURES:
        gold, estimates = [s for s in travel(clean) if is_tested(s) and task in s.spans], {}
        for name, by_text in docs.items():
            found = ({_offsets(s) for g in groups for s in by_text[x.text].spans[g]} for x in gold)
            tallies = [
                span_tallies(sentence.spans[task], sorted(spans))[scheme]
                for sentence, spans in zip(gold, found, strict=True)
            ]
            estimates[name] = bootstrap(pooled_f1, tallies)
        yield Row(title, estimates)


def _ratings(nlp: Language, sentences: Sequence[Annotated]) -> Iterator[tuple[int, int]]:
    """The rating of each gold opinion by a pipeline's network, and the true one."""
    given = pipeline("given")
    rater, source = (cast(Aspects, each.get_pipe("sentiart_aspects")) for each in (given, nlp))
    rater.restore(source.contents())
    for sentence in sentences:
        doc = given(sentence.text, disable=["sentiart_aspects"])
        spans = [doc.char_span(*offsets, alignment_mode="expand") for offsets in sentence.ratings]
        doc.spans.update(aspects=[], opinions=spans)
        rater(doc)
        yield from zip((s._.rating for s in spans if s), sentence.ratings.values(), strict=True)


def _rating_rows(systems: Mapping[str, Language]) -> Iterator[Row]:
    rated = [
        sentence for sentence in travel(clean=True) if is_tested(sentence) and sentence.ratings
    ]
    pairs = {name: list(_ratings(nlp, rated)) for name, nlp in systems.items() if name != "rules"}
    for title, measure in (("macro-F1", macro_f1), ("ρ", spearman)):
        estimates = {name: bootstrap(measure, *np.transpose(both)) for name, both in pairs.items()}
        yield Row(f"Rating of gold opinions: {title}", estimates)


def _overlap(one: Offsets, other: Offsets) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def pair_tally(doc: Doc, gold: Sequence[Pair]) -> tuple[int, int, int]:
    """The hits, the found pairs and the true ones. Each true pair makes one hit at most."""
    found = [
        Pair(_offsets(aspect), _offsets(opinion), int(np.sign(opinion._.rating - MIDDLING)))
        for opinion in doc.spans["opinions"]
        if (aspect := opinion._.aspect) is not None
    ]
    missed = list(gold)
    for pair in found:
        for true in missed:
            if pair.sign == true.sign and all(map(_overlap, pair[:2], true[:2])):
                missed.remove(true)
                break
    return len(gold) - len(missed), len(found), len(gold)


def _pair_rows(systems: Mapping[str, Language]) -> Iterator[Row]:
    for title, read in REVIEWS.items():
        gold = list(read("test"))
        measures: dict[str, dict[str, Estimate]] = {"pair F1": {}, "precision": {}}
        for name, nlp in systems.items():
            docs = nlp.pipe(review.text for review in gold)
            tallies = np.array(list(map(pair_tally, docs, (review.pairs for review in gold))))
            measures["pair F1"][name] = bootstrap(pooled_f1, tallies)
            measures["precision"][name] = bootstrap(share, tallies[:, 0], tallies[:, 1])
        yield from (Row(f"{title}: {name}", estimates) for name, estimates in measures.items())


def tables_of(systems: Mapping[str, Language], suffix: str = "") -> Iterator[Table]:
    """Spans and ratings in travel writing, and pairs in reviews. `suffix` ends the titles."""
    ensure_assets(["travel/", "aste/", "acos/", "oats/"])
    yield Table(f"Travel gold, test fold{suffix}", [*_span_rows(systems), *_rating_rows(systems)])
    yield Table(f"Reviews, test splits{suffix}", _pair_rows(systems))


def tables() -> Iterator[Table]:
    """Those of the default and, where there is a parser, of the rules."""
    systems = {"default": pipeline("default")}
    if is_package(PARSER):
        systems["rules"] = pipeline("rules")
    else:
        print(f"The rules are not evaluated without a parser. Run: {install_hint()}")
    yield from tables_of(systems)

"""Aspects and opinions against the travel gold, in five folds grouped by sentence."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from spacy_sentiart.aspects.extraction import Extractor, owners
from spacy_sentiart.aspects.linking import find_target, link
from spacy_sentiart.aspects.model import AspectModel, bundled_model
from spacy_sentiart.aspects.rules import bundled_rules
from spacy_sentiart.aspects.scoring import span_tallies
from spacy_sentiart.training.annotations import fold_of
from spacy_sentiart.training.aspects import ParsedExample, parse_examples, train_aspects

from ..datasets.opinions import aste, travel
from .accuracy import Result
from .statistics import bootstrap, f1, spearman, tally

ASSETS = ("travel/", "aste/")
PARSER = "en_core_web_sm"
FOLDS = 5


def _fold(example: ParsedExample) -> int:
    return fold_of(example.source.text, FOLDS)


def _rating_f1(predicted: np.ndarray, true: np.ndarray) -> float:
    return float(np.mean([f1(tally(predicted == i, true == i)) for i in range(1, 6)]))


def _measure(
    extract: Extractor, clean: ParsedExample, published: ParsedExample
) -> Iterator[tuple[str, object]]:
    parse = clean.parse
    aspects, opinions = extract(parse)
    if "aspects" in clean.source.spans:
        for tags, example in (("published", published), ("cleaned", clean)):
            tallies = span_tallies(example.spans("aspects"), aspects)
            yield f"Aspects, {tags} tags, strict F1", tallies["strict"]
    else:
        tallies = span_tallies(clean.spans("opinions"), [opinion.span for opinion in opinions])
        for scheme in ("strict", "partial"):
            yield f"Opinions, {scheme} F1", tallies[scheme]
    vectors, valence = extract.model.vectors(parse.word), extract.valence(parse)
    for span, rating in clean.ratings():
        yield "ratings", (extract.rate(parse, span, valence, vectors).value, rating)


def travel_results(
    model: AspectModel, examples: Sequence[ParsedExample], folds: Sequence[int] = range(FOLDS)
) -> Iterator[Result]:
    """Models learn from the cleaned tags, and are scored on both kinds."""
    published = {source.text: source for source in travel(clean=False) if "aspects" in source.spans}
    rows: dict[str, dict[str, list]] = defaultdict(lambda: defaultdict(list))
    for fold in folds:
        trained = train_aspects(model, [e for e in examples if _fold(e) != fold], "")
        for example in (e for e in examples if _fold(e) == fold):
            raw = replace(example, source=published.get(example.source.text, example.source))
            for method, learned in (("default", True), ("rules", False)):
                for task, row in _measure(
                    Extractor(trained, bundled_rules(), learned), example, raw
                ):
                    rows[task][method].append(row)
    ratings = rows.pop("ratings")
    for task, methods in sorted(rows.items()):
        yield Result(task, {name: bootstrap(f1, np.array(own)) for name, own in methods.items()})
    for task, measure in (("Ratings, macro-F1", _rating_f1), ("Ratings, ρ", spearman)):
        yield Result(task, {m: bootstrap(measure, *np.array(own).T) for m, own in ratings.items()})


def link_hits(examples: Sequence[ParsedExample]) -> Iterator[bool]:
    """For each gold opinion, whether it is linked to one of its gold aspects."""
    for example in examples:
        parse, owner = example.parse, owners(example.spans("aspects"))
        for offsets, aspects in example.source.links.items():
            if span := example.tokens(offsets):
                found = link(parse, span, find_target(parse, span), owner)
                yield found in map(example.tokens, aspects)


def all_results() -> Iterator[Result]:
    yield from travel_results(bundled_model(), parse_examples(travel(clean=True), PARSER))
    hits = np.array(list(link_hits(parse_examples(list(aste("test")), PARSER))))
    yield Result("Links, ASTE test, accuracy", {"default": bootstrap(np.mean, hits)})

"""Aspects and opinions against the travel gold, in five folds grouped by sentence."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from spacy.util import is_package

from spacy_sentiart.aspects.extraction import Extractor, owners
from spacy_sentiart.aspects.linking import find_target, link
from spacy_sentiart.aspects.model import bundled_model
from spacy_sentiart.aspects.parse import install_hint
from spacy_sentiart.aspects.rules import bundled_rules
from spacy_sentiart.aspects.scoring import span_tallies
from spacy_sentiart.ratings.agreement import spearman
from spacy_sentiart.training.annotations import fold_of
from spacy_sentiart.training.aspects import ParsedExample, parse_examples, train_aspects

from ..datasets.assets import ensure_assets
from ..datasets.opinions import PARSER, aste, travel
from .results import Row, Table
from .statistics import bootstrap, macro_f1, mean, pooled_f1

FOLDS = 5


def _span_tallies(
    extract: Extractor, cleaned: ParsedExample, published: ParsedExample
) -> Iterator[tuple[str, list[float]]]:
    """Each task for which this sentence has gold, and its tally."""
    aspects, opinions = extract(cleaned.parse)
    if "aspects" in cleaned.source.spans:
        for tags, example in (("published", published), ("cleaned", cleaned)):
            tallies = span_tallies(example.spans("aspects"), aspects)
            yield f"Aspects, {tags} tags: strict F1", tallies["strict"]
    else:
        tallies = span_tallies(cleaned.spans("opinions"), [opinion.span for opinion in opinions])
        for scheme in ("strict", "partial"):
            yield f"Opinions: {scheme} F1", tallies[scheme]


def _ratings(extract: Extractor, example: ParsedExample) -> Iterator[tuple[int, int]]:
    """The predicted and the true rating of each gold opinion."""
    parse = example.parse
    vectors, valence = extract.model.vectors(parse.word), extract.valence(parse)
    for span, rating in example.ratings():
        yield extract.rate(parse, span, valence, vectors).value, rating


def _travel_rows() -> Iterator[Row]:
    """Models learn from the cleaned tags, and are scored on both kinds."""
    examples = parse_examples(travel(clean=True), PARSER)
    published = {source.text: source for source in travel(clean=False) if "aspects" in source.spans}
    tallies: dict[str, dict[str, list]] = defaultdict(lambda: defaultdict(list))
    ratings: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for fold in range(FOLDS):
        training = [e for e in examples if fold_of(e.source.text, FOLDS) != fold]
        held_out = [e for e in examples if fold_of(e.source.text, FOLDS) == fold]
        model = train_aspects(bundled_model(), training, "")
        for method, learned in (("default", True), ("rules", False)):
            extract = Extractor(model, bundled_rules(), learned)
            for example in held_out:
                source = published.get(example.source.text, example.source)
                for task, counts in _span_tallies(
                    extract, example, replace(example, source=source)
                ):
                    tallies[task][method].append(counts)
                ratings[method] += _ratings(extract, example)
    for task, methods in sorted(tallies.items()):
        yield Row(task, {name: bootstrap(pooled_f1, rows) for name, rows in methods.items()})
    for title, measure in (("macro-F1", macro_f1), ("ρ", spearman)):
        estimates = {m: bootstrap(measure, *np.transpose(pairs)) for m, pairs in ratings.items()}
        yield Row(f"Rating of gold opinions: {title}", estimates)


def link_hits(examples: Sequence[ParsedExample]) -> Iterator[bool]:
    """For each gold opinion, whether it is linked to one of its gold aspects."""
    for example in examples:
        parse, owner = example.parse, owners(example.spans("aspects"))
        for offsets, aspects in example.source.links.items():
            if span := example.tokens(offsets):
                found = link(parse, span, find_target(parse, span), owner)
                yield found in map(example.tokens, aspects)


def tables() -> Iterator[Table]:
    """Spans and ratings in travel writing, and links in reviews."""
    if not is_package(PARSER):
        print(f"Aspects are not evaluated without a parser. Run: {install_hint()}")
        return
    ensure_assets(["travel/", "aste/"])
    yield Table("Travel gold, five folds", _travel_rows())
    hits = list(link_hits(parse_examples(list(aste("test")), PARSER)))
    row = Row("Gold opinions linked to their gold aspect", {"default": bootstrap(mean, hits)})
    yield Table("ASTE 14res, test split", [row])

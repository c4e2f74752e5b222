"""Fine-tuned spans against the travel gold, tested on the first of its five folds."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import spacy
from spacy.tokens import DocBin

from spacy_sentiart import load
from spacy_sentiart.aspects.scoring import span_tallies
from spacy_sentiart.training.annotations import fold_of
from spacy_sentiart.training.examples import with_spans
from spacy_sentiart.training.fine_tuning import fine_tune

from ..datasets.opinions import travel
from .accuracy import Result
from .aspects import FOLDS
from .statistics import bootstrap, f1

MEASURES = (
    ("Aspects, published tags, strict F1", "aspects", False, "strict"),
    ("Aspects, cleaned tags, strict F1", "aspects", True, "strict"),
    ("Opinions, strict F1", "opinions", True, "strict"),
    ("Opinions, partial F1", "opinions", True, "partial"),
)


def span_results(cache: Path) -> Iterator[Result]:
    """The pipeline is trained once, and kept in `cache`."""
    best = cache / "spans" / "model-best"
    if not best.exists():
        cache.mkdir(exist_ok=True)
        nlp = load()
        docs = [with_spans(nlp, own) for own in travel(clean=True) if fold_of(own.text, FOLDS)]
        DocBin(docs=docs).to_disk(cache / "travel.spacy")
        fine_tune("spans", cache / "travel.spacy", best.parent, {})
    tagger = spacy.load(best)
    tested = {c: [own for own in travel(c) if not fold_of(own.text, FOLDS)] for c in (True, False)}
    docs_by_text = {own.text: tagger(own.text) for own in tested[True]}
    for title, task, clean, scheme in MEASURES:
        tallies = [
            span_tallies(
                own.spans[task],
                [(span.start_char, span.end_char) for span in docs_by_text[own.text].spans[task]],
            )[scheme]
            for own in tested[clean]
            if task in own.spans
        ]
        yield Result(title, {"fine-tuned": bootstrap(f1, np.array(tallies))})

"""Fine-tuned spans against the travel gold, tested on the first of its five folds."""

from collections.abc import Iterator
from pathlib import Path

import spacy
from spacy.tokens import DocBin

from spacy_sentiart import load
from spacy_sentiart.aspects.scoring import span_tallies
from spacy_sentiart.training.examples import with_spans
from spacy_sentiart.training.fine_tuning import fine_tune

from ..datasets.assets import ensure_assets
from ..datasets.opinions import is_tested, travel
from .results import Row, Table
from .statistics import bootstrap, pooled_f1

CACHE = Path("cache")
# Each row's title, the spans, whether the gold is cleaned, and nervaluate's scheme.
MEASURES = (
    ("Aspects, published tags: strict F1", "aspects", False, "strict"),
    ("Aspects, cleaned tags: strict F1", "aspects", True, "strict"),
    ("Opinions: strict F1", "opinions", True, "strict"),
    ("Opinions: partial F1", "opinions", True, "partial"),
)


def _trained_pipeline() -> spacy.Language:
    """Trained once, and kept in CACHE."""
    best = CACHE / "spans" / "model-best"
    if not best.exists():
        CACHE.mkdir(exist_ok=True)
        nlp = load()
        training = [sentence for sentence in travel(clean=True) if not is_tested(sentence)]
        DocBin(docs=[with_spans(nlp, s) for s in training]).to_disk(CACHE / "travel.spacy")
        fine_tune("spans", CACHE / "travel.spacy", best.parent, {})
    return spacy.load(best)


def _rows() -> Iterator[Row]:
    nlp = _trained_pipeline()
    docs = {sentence.text: nlp(sentence.text) for sentence in filter(is_tested, travel(clean=True))}
    for title, task, clean, scheme in MEASURES:
        tallies = []
        for sentence in filter(is_tested, travel(clean)):
            if task in sentence.spans:
                found = [(s.start_char, s.end_char) for s in docs[sentence.text].spans[task]]
                tallies.append(span_tallies(sentence.spans[task], found)[scheme])
        yield Row(title, {"sentiart_spans": bootstrap(pooled_f1, tallies)})


def tables() -> Iterator[Table]:
    """F1 of the fine-tuned spans."""
    ensure_assets(["travel/"])
    yield Table("Travel gold, first fold", _rows())

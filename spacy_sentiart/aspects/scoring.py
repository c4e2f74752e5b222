"""Span scores through nervaluate, for `spacy evaluate` and for the project's own figures."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from spacy.tokens import Doc
from spacy.training import Example

from ..errors import needs_extra
from .model import TASKS

SCHEMES = ("strict", "exact", "partial")
Spans = Sequence[tuple[int, int]]


def span_tallies(true: Spans, predicted: Spans) -> dict[str, list[float]]:
    """For each scheme: the hits, the predicted and the true spans of one text."""
    with needs_extra("evaluate"):
        from nervaluate import Evaluator

    if not true or not predicted:
        return {scheme: [0, len(predicted), len(true)] for scheme in SCHEMES}
    # nervaluate's ends are inclusive.
    gold, found = (
        [[{"label": "span", "start": start, "end": end - 1} for start, end in spans]]
        for spans in (true, predicted)
    )
    results = Evaluator(gold, found, tags=["span"], loader="dict").evaluate()["overall"]
    return {
        scheme: [results[scheme].correct + results[scheme].partial / 2, len(predicted), len(true)]
        for scheme in SCHEMES
    }


def _offsets(doc: Doc, task: str) -> Spans:
    # An opinion about several aspects is in its group once for each.
    return sorted({(span.start_char, span.end_char) for span in doc.spans.get(task, [])})


def _precision_recall_f1(tallies: list[list[float]]) -> dict[str, float | None]:
    if not tallies:
        return dict.fromkeys(("p", "r", "f"))
    hits, predicted, true = np.sum(tallies, axis=0).tolist()
    totals = {"p": predicted, "r": true, "f": (predicted + true) / 2}
    return {name: hits / total if total else 0.0 for name, total in totals.items()}


def score_aspects(examples: Iterable[Example], **kwargs: Any) -> dict[str, float | None]:
    """Precision, recall and F1 under keys such as "aspects_strict_f".

    Spans are compared by their characters, so the two tokenizations need not agree.
    """
    examples = list(examples)
    scores: dict[str, float | None] = {}
    for task in TASKS:
        tallies = [
            span_tallies(_offsets(example.reference, task), _offsets(example.predicted, task))
            for example in examples
            if task in example.reference.spans
        ]
        for scheme in SCHEMES:
            for name, value in _precision_recall_f1([tally[scheme] for tally in tallies]).items():
                scores[f"{task}_{scheme}_{name}"] = value
    return scores

"""A user's annotations as examples for `spacy train`."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import registry

from ..affect.dimensions import EVIDENCE
from ..affect.rated_columns import read_score_columns
from ..errors import SentiArtError
from .annotations import (
    Annotated,
    annotation_files,
    fold_of,
    is_docbin,
    read_annotations,
    stored_docs,
)

# One text in this many is held out. It shares no factor with the evaluation's five folds.
HELD_OUT = 11


def _ratings(path: Path) -> Iterator[tuple[str, dict[str, float]]]:
    if is_docbin(path):
        yield from ((doc.text, doc.cats) for doc in stored_docs(path))
        return
    columns, scores = read_score_columns(path, "text")
    for row, text in enumerate(columns.text("text")):
        ratings = {name: column[row] for name, column in scores.items()}
        yield text, {name: value for name, value in ratings.items() if not np.isnan(value)}


def _rated_docs(nlp: Language, source: Path) -> Iterator[Doc]:
    for path in annotation_files(source):
        for text, cats in _ratings(path):
            if text.strip() and cats.keys() & {*EVIDENCE}:
                doc = nlp.make_doc(text)
                doc.cats = dict(cats)
                yield doc


def with_spans(nlp: Language, annotated: Annotated) -> Doc:
    """A Doc of the text, with its spans widened to whole tokens."""
    doc = nlp.make_doc(annotated.text)
    for task, offsets in annotated.spans.items():
        spans = (doc.char_span(start, end, alignment_mode="expand") for start, end in offsets)
        doc.spans[task] = list(filter(None, spans))
    return doc


def read_examples(nlp: Language, *, path: str, task: str, held_out: bool) -> Iterator[Example]:
    """One side of the split into training and held-out texts.

    Args:
        nlp: The pipeline that is being trained.
        path: A table, a DocBin, or a folder of them.
        task: "affect" or "spans".
        held_out: Whether to give the texts that choose the best model, or all the others.
    """
    if task == "affect":
        docs = list(_rated_docs(nlp, Path(path)))
    else:
        docs = [with_spans(nlp, text) for text in read_annotations(Path(path)) if text.spans]
    chosen = [doc for doc in docs if (fold_of(doc.text, HELD_OUT) == 0) == held_out]
    if not chosen:
        raise SentiArtError(f"{path} holds {len(docs)} annotated texts, too few to train on.")
    return (Example(nlp.make_doc(doc.text), doc) for doc in chosen)


@registry.readers("spacy_sentiart.Annotations.v1")
def make_reader(path: str, task: str, held_out: bool) -> Callable[[Language], Iterator[Example]]:
    """The corpus reader of the fine-tuning configs. The parameters are `read_examples`'s."""
    return partial(read_examples, path=path, task=task, held_out=held_out)

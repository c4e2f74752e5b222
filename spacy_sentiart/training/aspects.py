"""Training the aspect and opinion taggers, and the rating."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from thinc.api import Adam, fix_random_seed

from ..aspects.extraction import hinted_features
from ..aspects.model import TASKS, AspectModel, bundled_model, make_tagger
from ..aspects.network import MIDDLING, TAGS
from ..aspects.parse import Parse, Range, load_parser, parse_pieces
from ..aspects.rating import opinion_features, strongest_word
from ..aspects.rules import bundled_rules, is_negated
from ..aspects.tagging import padded, span_tags
from ..errors import SentiArtError
from ..files.notes import warn
from ..files.output import check_model_target, write_model
from ..pipeline.assembly import load
from .annotations import Annotated, Offsets, read_annotations

logger = logging.getLogger(__name__)

EPOCHS = 7
MIN_STEPS = 200
BATCH_TOKENS = 600
LEARN_RATE, WEIGHT_DECAY = 3e-3, 0.5
RATING_PENALTY = 4.0
MIN_RATINGS = 50


@dataclass(frozen=True)
class ParsedExample:
    """A parsed piece of an annotated text."""

    source: Annotated
    parse: Parse
    starts: np.ndarray
    """Each token's first character in the text."""
    ends: np.ndarray

    def tokens(self, offsets: Offsets) -> Range | None:
        """The tokens that a character span touches, if it lies in this piece."""
        first = int(self.ends.searchsorted(offsets[0], "right"))
        last = int(self.starts.searchsorted(offsets[1]))
        return (first, last) if first < last else None

    def spans(self, task: str) -> list[Range]:
        """The token ranges of the "aspects" or "opinions" in this piece."""
        return [span for offsets in self.source.spans[task] if (span := self.tokens(offsets))]

    def ratings(self) -> Iterator[tuple[Range, int]]:
        """Each rated opinion in this piece, and its rating."""
        for offsets, rating in self.source.ratings.items():
            if span := self.tokens(offsets):
                yield span, rating


def parse_examples(texts: Sequence[Annotated], parser_name: str) -> list[ParsedExample]:
    """Score the texts, and parse them with the spaCy pipeline of that name."""
    parser = load_parser(parser_name)
    examples = []
    for source, doc in zip(texts, load().pipe(text.text for text in texts), strict=True):
        offsets = doc.to_array(["IDX", "LENGTH"]).reshape(-1, 2).astype(int)
        for parse in parse_pieces(doc, parser):
            starts, lengths = offsets[parse.token].T
            examples.append(ParsedExample(source, parse, starts, starts + lengths))
    return examples


def _inputs_and_truth(
    model: AspectModel, example: ParsedExample, task: str
) -> tuple[np.ndarray, np.ndarray]:
    """The tokens' features and their one-hot tags. The gaps between sentences have no tag."""
    parse = example.parse
    inputs, rows = padded(hinted_features(parse, model.vectors(parse.word)), parse.sentence)
    truth = np.zeros((len(inputs), TAGS), np.float32)
    truth[rows, span_tags(example.spans(task), len(parse))] = 1
    return inputs, truth


def _train_tagger(model: AspectModel, examples: list[ParsedExample], task: str) -> AspectModel:
    fix_random_seed(0)
    rng = np.random.default_rng(0)
    inputs, truths = zip(*(_inputs_and_truth(model, e, task) for e in examples), strict=True)
    _, width = inputs[0].shape
    tagger = make_tagger(width)
    batches = min(max(sum(map(len, truths)) // BATCH_TOKENS, 1), len(examples))
    epochs = max(EPOCHS, MIN_STEPS // batches)
    optimizer = Adam(LEARN_RATE, L2=WEIGHT_DECAY, use_averages=False)
    for epoch in range(epochs):
        optimizer.learn_rate = LEARN_RATE * (1 - epoch / epochs)
        for batch in np.array_split(rng.permutation(len(examples)), batches):
            guess, backprop = tagger.begin_update(np.vstack([inputs[i] for i in batch]))
            truth = np.vstack([truths[i] for i in batch])
            errors = np.where(truth.any(1, keepdims=True), guess - truth, 0)
            backprop(errors / np.float32(len(truth)))
            tagger.finish_update(optimizer)
    taggers = model.taggers | {task: tagger.to_bytes()}
    return replace(model, meta=model.meta | {"inputs": width}, taggers=taggers)


def _fit_rating(model: AspectModel, examples: Sequence[ParsedExample]) -> AspectModel:
    """Ridge regression, with thresholds that give each rating its share of the opinions."""
    rows, ratings = [], []
    for example in examples:
        parse = example.parse
        for span, rating in example.ratings():
            if not is_negated(parse, strongest_word(parse, span, parse.valence)):
                rows.append(
                    opinion_features(parse, span, model.vectors(parse.word), bundled_rules())
                )
                ratings.append(rating)
    if len(ratings) < MIN_RATINGS:
        if any(example.source.ratings for example in examples):
            warn(
                f"The rating stays as it was: it needs {MIN_RATINGS} rated opinions that are not "
                f"negated, and there are {len(ratings)}."
            )
        return model
    inputs, truth = np.array(rows), np.array(ratings) - MIDDLING
    # Solved here, since training aspects must not need scikit-learn.
    penalty = RATING_PENALTY * np.eye(inputs.shape[1])
    weights = np.linalg.solve(inputs.T @ inputs + penalty, inputs.T @ truth)
    shares = [np.mean(truth < rating - MIDDLING) for rating in range(2, 6)]
    return replace(model, rating=weights, thresholds=np.quantile(inputs @ weights, shares))


def train_aspects(
    model: AspectModel, examples: Sequence[ParsedExample], provenance: str
) -> AspectModel:
    """Train each part anew where the examples cover it, and keep the rest of the model.

    `provenance` says in words what the new model learned from.
    """
    model = replace(model, meta=model.meta | {"provenance": provenance})
    covered = {task: [e for e in examples if task in e.source.spans] for task in TASKS}
    if not any(example.spans(task) for task in TASKS for example in covered[task]):
        raise SentiArtError('The training data has no "aspects" or "opinions" spans.')
    for task, annotated in covered.items():
        if any(example.spans(task) for example in annotated):
            logger.info("Training the %s tagger on %d texts", task, len(annotated))
            model = _train_tagger(model, annotated, task)
    return _fit_rating(model, examples)


def write_aspect_model(annotations: Path, output: Path, parser_name: str) -> None:
    """Train the bundled model's parts anew on a file or folder, and write the file `output`."""
    check_model_target(output, annotations)
    examples = parse_examples(read_annotations(annotations), parser_name)
    model = train_aspects(bundled_model(), examples, f"Trained on {annotations.name}.")
    write_model(output, model.to_bytes(), annotations)

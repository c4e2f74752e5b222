"""Training the reader of events and the weights of profiles, on two short books."""

from itertools import islice

import numpy as np
import pytest
import spacy
import torch

from scripts.build.events import recipe, training, words
from scripts.build.events.weighing import fit_weights
from scripts.build.readers import Size
from scripts.datasets.conduct import rated_books
from scripts.datasets.events import labelled_excerpts, reman
from spacy_sentiart.characters.events import network
from spacy_sentiart.characters.events.labels import LABELS
from spacy_sentiart.characters.weights import Weights
from spacy_sentiart.pipeline.sentiart import find_sentiart

SIZE = Size(epochs=2, hidden=32)


@pytest.fixture(scope="module")
def course(assets, literary):
    parser = spacy.load("en_core_web_sm", exclude=["ner", "lemmatizer"])
    books, passages = islice(labelled_excerpts("train"), 4), islice(reman("train"), 20)
    return recipe.gather_course(literary, parser, books, passages)


@pytest.fixture(scope="module")
def features(course, literary):
    chance, vocab = np.random.default_rng(0), spacy.blank("en").vocab
    for word in course.words:
        vocab.set_vector(word, chance.normal(size=8))
    table = find_sentiart(literary).table
    return words.word_features(
        course.words, vocab, lambda w: chance.normal(size=(len(w), 8)), table
    )


def test_the_package_computes_what_was_trained(course, features):
    rows = {word: row for row, word in enumerate(course.words)}
    reader = training.new_reader(course.events, rows, features, SIZE)
    batch, exported = training.make_batch(course.events[:60], rows), reader.export()
    words, hints, lengths, _, places, sentences, *_ = (tensor.numpy() for tensor in batch)
    with torch.no_grad():
        trained = reader.summaries(batch)
        pointers = reader.pointer_logits(trained, batch).numpy()
    is_token, bounds = np.arange(len(words)) < lengths[:, None], np.append(0, lengths.cumsum())
    reader = network.TextReader(exported, words.T[is_token], hints.T[is_token])
    summary = reader.summaries(bounds)
    np.testing.assert_allclose(summary, trained.numpy().transpose(1, 0, 2)[is_token], atol=1e-3)
    found = reader.pointer_logits(summary, bounds, bounds[sentences] + places)
    assert len(found) > 10
    np.testing.assert_allclose(found.clip(-100), pointers.clip(-100), atol=1e-3)


def test_both_models_are_built(course, features, literary):
    model = recipe.train_events(course, features, SIZE)
    assert list(model.rows) == course.words
    examples = list(recipe.rated_examples(literary, model, islice(rated_books("train"), 4)))
    # Two passes over so little find no event, so the bundled model's stand in.
    bundled = recipe.rated_examples(
        literary, network.bundled_model(), islice(rated_books("train"), 4)
    )
    examples = [real._replace(words=own.words) for own, real in zip(examples, bundled, strict=True)]
    weights = Weights.from_bytes(fit_weights(examples, features).to_bytes({}))
    assert len(weights.words) % len(course.words) == 0 and np.isfinite(weights.words).all()
    assert weights.affect[LABELS.index("joy"), 0] > 0 > weights.affect[LABELS.index("sadness"), 0]

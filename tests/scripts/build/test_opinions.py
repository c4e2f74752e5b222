"""Training both networks of opinions, on a few written reviews."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from scripts.build.opinions import lessons, recipe, training, words
from scripts.build.opinions.states import CachedStates
from scripts.build.opinions.teaching import taught_lessons
from scripts.datasets.judgements import written_passages
from scripts.datasets.opinions import travel
from spacy_sentiart.aspects.decoding import find
from spacy_sentiart.aspects.network import HEADS, TARGET, OpinionModel
from spacy_sentiart.aspects.reading import read_blocks
from spacy_sentiart.aspects.words import joined

SIZE = replace(recipe.SMALL, epochs=12, hidden=32, batch_tokens=200, rate=0.01)


@pytest.fixture(scope="module")
def course(assets, literary, small_checkpoint, tmp_path_factory):
    passages = [passage for passage in written_passages() if passage.source == "film"][:100]
    made = [
        *lessons.labelled_lessons(literary, passages),
        *lessons.gold_lessons(literary, travel(clean=True)[::200]),
    ]
    return recipe.with_states(
        made, CachedStates(small_checkpoint, tmp_path_factory.mktemp("cache"))
    )


def test_the_package_computes_what_was_trained(course):
    reader = training.OpinionReader(torch.nn.Linear(384, SIZE.word), SIZE).eval()
    batch, text = training.make_batch(course[:20], None), joined([x.words for x in course[:20]])
    with torch.no_grad():
        summary = reader.summaries(batch)
        kinds = reader.heads(summary)[:, HEADS["kind"]].softmax(1)
        weights = reader.pointer_logits(summary, batch)[:, :, TARGET].exp()
    model, states = OpinionModel({}, {}, reader.export()), batch.inputs.float().numpy()
    (block,) = read_blocks(model, text, lambda _: [states])
    np.testing.assert_allclose(block.probabilities("kind"), kinds, atol=1e-3)
    pointed = block.pointed(batch.cues.numpy(), (batch.starts.numpy(), batch.ends.numpy()))
    np.testing.assert_allclose(pointed[TARGET], weights / (1 + weights.sum(1, True)), atol=1e-3)


def test_the_small_network_learns_from_the_large_one(course, small_checkpoint):
    large = recipe.train_large(course, small_checkpoint, SIZE)
    assert large.meta["encoder"] == small_checkpoint.name
    table = words.table_words((lesson.words for lesson in course), [], 3000)
    features = np.random.default_rng(0).normal(0, 0.1, (len(table), 32)).astype(np.float32)
    small = recipe.train_small(list(taught_lessons(large, course)), table, features, SIZE)
    hits = []
    for lesson in course[:100]:
        (block,) = read_blocks(small, lesson.words, None)
        is_opinion = lesson.classes[:, HEADS["tag"]].argmax(1) > 0
        hits += is_opinion[find(block, 0.2).opinions["end"] - 1].tolist()
    assert len(hits) > 40 and np.mean(hits) > 0.8


def test_nouns():
    table = words.noun_table("inns inn men women news glass paris lovely churches leaves".split())
    plurals = {plural: noun for noun, forms in table.items() for plural in forms}
    assert plurals == {
        "inns": "inn",
        "men": "man",
        "women": "woman",
        "churches": "church",
        "leaves": "leaf",
    }
    assert {"news", "glass"} <= table.keys() and "lovely" not in plurals

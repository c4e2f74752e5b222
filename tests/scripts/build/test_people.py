"""Training the reader of people, on a few openings and one labelled book."""

from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

import spacy_sentiart
from scripts.build.people import fitting, recipe
from scripts.build.people.families import with_families
from scripts.build.people.name_facts import gather_name_facts
from scripts.build.people.nouns import person_nouns
from scripts.build.people.samples import samples
from scripts.datasets.litbank import litbank
from scripts.datasets.people import labelled_people
from spacy_sentiart.characters.cast import choose_cast
from spacy_sentiart.characters.mentions import NOBODY
from spacy_sentiart.characters.people import find_people, follow_people
from spacy_sentiart.characters.ranker import logits_of


@pytest.fixture(scope="module")
def texts(assets):
    nlp = spacy_sentiart.load()
    labelled = [next(labelled_people("train")), *islice(litbank("train"), 25)]
    return [text for one in labelled for text in samples(nlp, one, with_excerpts=False)]


def test_a_small_model_learns_who_speaks(texts):
    names = gather_name_facts((text.name, text.scene) for text in texts)
    assert names.rows.keys() >= {"london", "john"}
    model = recipe.train_discourse(texts, recipe.train_cast(texts, names), rounds=2)
    people = find_people(texts[0].scene, texts[0].chapters, model)
    reading = choose_cast(people, follow_people(people, model.discourse))
    assert len(reading.cast) > 1 and np.mean(reading.speakers != NOBODY) > 0.3


def test_renaming_moves_no_mention(texts):
    renamed = [with_families(text, 0) for text in texts]
    assert any(new.scene.keys != old.scene.keys for new, old in zip(renamed, texts, strict=True))
    for new, old in zip(renamed, texts, strict=True):
        assert (new.scene.mentions["end"] == old.scene.mentions["end"]).all()
        assert new.forms.keys() <= set(new.scene.keys)


def test_the_compiled_ranker_gives_the_mean_of_its_networks():
    import torch

    networks = [fitting.untrained(9, 2, replace(recipe.FORMS, seed=seed)).eval() for seed in (1, 2)]
    rows = np.random.default_rng(0).normal(size=(20, 9)).astype(np.float32).round()
    expected = sum(network(torch.from_numpy(rows)) for network in networks).detach().numpy() / 2
    ranker = fitting.averaged([fitting.as_ranker(network) for network in networks])
    assert logits_of(ranker, rows) == pytest.approx(expected, abs=1e-5)


def test_nouns_for_people():
    assert person_nouns({"sailor", "table", "grocer", "london"}) == ["grocer", "sailor"]

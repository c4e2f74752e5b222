import os

import numpy as np
import pytest
import torch

from spacy_sentiart.transformer import int8
from spacy_sentiart.transformer.encoder import Encoder, load_transformer

TEXTS = ["We laughed.", "", "Murder! " * 90, "The night was dark, and the road was long."]


@pytest.fixture(scope="module")
def model(small_encoder):
    return load_transformer(small_encoder, None)


@pytest.fixture(scope="module")
def quick(model):
    return Encoder(model, "int8")


@pytest.mark.parametrize("own_pooling", [False, True])
def test_it_stays_close_to_full_precision(model, story, own_pooling):
    texts = story.split("\n\n")[:20] + TEXTS
    rounded, exact = (
        Encoder(model, precision, own_pooling=own_pooling).embed(texts)
        for precision in ("int8", "float32")
    )
    assert not np.array_equal(exact, rounded)
    assert min(np.corrcoef(a, b)[0, 1] for a, b in zip(exact, rounded, strict=True)) > 0.99


def test_neither_the_batch_nor_the_threads_change_a_vector(quick, monkeypatch):
    alone = np.vstack([quick.embed([text]) for text in TEXTS])
    monkeypatch.setattr(torch, "get_num_threads", lambda: 3)
    assert np.allclose(quick.embed(TEXTS), alone, atol=1e-6)


def test_only_changed_weights_are_converted_again(quick, small_encoder, monkeypatch):
    def convert(*_):
        raise NotImplementedError

    monkeypatch.setattr(int8, "_convert", convert)
    model = load_transformer(small_encoder, None)
    assert np.array_equal(Encoder(model, "int8").embed(TEXTS), quick.embed(TEXTS))
    model.transformer.encoder.layer[-1].output.dense.weight.data[5, 7] += 0.01
    with pytest.raises(NotImplementedError):
        Encoder(model, "int8")


def test_the_runtime_is_told_to_send_no_telemetry(quick, model, monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY")
    Encoder(model, "int8")
    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"

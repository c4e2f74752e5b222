from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch

from spacy_sentiart.affect.dimensions import EVIDENCE
from spacy_sentiart.transformer import tuning
from spacy_sentiart.transformer.encoder import Encoder, load_transformer
from spacy_sentiart.transformer.heads import EMOTION_COLUMNS

TEXTS = ["We laughed.", "", "The night was dark, and the road was long.", "We wept aloud."]
LONG = "and the road went on " * 40


@pytest.fixture
def encoder(small_encoder):
    return Encoder(load_transformer(small_encoder, 1), "float32")


@torch.no_grad()
def plain_output(encoder, text):
    return encoder.network(**encoder.tokenizer(text, return_tensors="pt"))


def test_a_vector_is_the_mean_state_of_all_word_pieces(encoder):
    wanted = [plain_output(encoder, text).last_hidden_state[0].mean(0) for text in TEXTS]
    words = LONG.split()
    windows = [plain_output(encoder, " ".join(part)) for part in (words[:126], words[126:])]
    wanted.append(torch.cat([window.last_hidden_state[0] for window in windows]).mean(0))
    assert np.allclose(encoder.embed([*TEXTS, LONG]), torch.stack(wanted), atol=1e-5)


def test_the_encoders_pooling_layer_can_be_used(encoder):
    wanted = torch.cat([plain_output(encoder, text).pooler_output for text in TEXTS])
    pooling = Encoder(encoder.model, "float32", own_pooling=True)
    assert np.allclose(pooling.embed(TEXTS), wanted, atol=1e-5)


def test_pool_has_a_graph_and_dropout_only_in_training_mode(encoder):
    vectors, pooled = encoder.embed(TEXTS), encoder.pool(TEXTS)
    assert pooled.requires_grad and not encoder.network.training
    assert np.allclose(pooled.detach(), vectors, atol=1e-5)
    encoder.network.train()
    assert not np.allclose(encoder.pool(TEXTS).detach(), vectors, atol=1e-3)
    assert np.array_equal(encoder.embed(TEXTS), vectors) and encoder.network.training


def test_threads_can_share_an_encoder(encoder):
    with ThreadPoolExecutor(4) as threads:
        results = list(threads.map(encoder.embed, [TEXTS] * 24))
    assert np.allclose(results, encoder.embed(TEXTS), atol=1e-5)


def test_learning_finds_the_gradient_that_torch_does(encoder):
    texts = [*TEXTS, LONG]
    targets = np.random.default_rng(0).random((len(texts), len(EVIDENCE)))
    heads = tuning.first_heads(encoder, "small", texts, targets)
    targets[0, :3] = np.nan
    weight = encoder.network.encoder.layer[0].intermediate.dense.weight
    scores = encoder.pool(texts).double() @ torch.tensor(heads.weight).T + torch.tensor(heads.bias)
    scores[:, EMOTION_COLUMNS] = scores[:, EMOTION_COLUMNS].sigmoid()
    rated = ~np.isnan(targets)
    loss = (scores[rated] - torch.tensor(targets[rated])).square().sum() / len(texts)
    (wanted,) = torch.autograd.grad(loss, weight)

    assert tuning.learn(encoder, heads, texts, targets, 0.0) == pytest.approx(loss.item())
    assert (weight.grad - wanted).norm() < 1e-4 * wanted.norm()

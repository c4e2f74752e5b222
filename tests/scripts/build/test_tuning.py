import numpy as np
import torch

from scripts.build.embeddings import load_checkpoint
from scripts.build.tuning import add_adapters
from spacy_sentiart.transformer.encoder import Encoder, adapt

TEXTS = ["The night was dark.", "We laughed."]


def test_the_package_applies_the_adapters_as_peft_trained_them(small_checkpoint):
    encoder = Encoder(load_checkpoint(small_checkpoint), "float32")
    before = encoder.embed(TEXTS)
    factors = add_adapters(encoder.network)
    assert {p for p in encoder.network.parameters() if p.requires_grad} == set(factors.values())

    torch.manual_seed(0)
    for factor in factors.values():
        torch.nn.init.normal_(factor, std=0.05)
    stored = {name: factor.detach().numpy() for name, factor in factors.items()}
    merged = Encoder(adapt(load_checkpoint(small_checkpoint), stored), "float32").embed(TEXTS)
    assert np.allclose(merged, encoder.embed(TEXTS), atol=1e-4)
    assert not np.allclose(merged, before, atol=0.01)

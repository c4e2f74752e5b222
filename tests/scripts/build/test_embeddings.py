from dataclasses import replace

import numpy as np
import pytest

from scripts.build import embeddings
from scripts.build.embeddings import Embedder, load_checkpoint
from scripts.build.settings import Checkpoint

TEXTS = ["The night was dark.", "We laughed."]
LAYER = "encoder.layer.2.attention.output.dense"


def adapters(seed):
    rng = np.random.default_rng(seed)
    return {f"{LAYER}.up": rng.normal(size=(384, 2)), f"{LAYER}.down": rng.normal(size=(2, 384))}


def test_the_cache_serves_the_same_revision_only(small_checkpoint, tmp_path, monkeypatch):
    vectors = Embedder(small_checkpoint, tmp_path)(TEXTS)

    def refuse(checkpoint):
        raise LookupError(checkpoint.revision)

    monkeypatch.setattr(embeddings, "load_checkpoint", refuse)
    assert np.array_equal(Embedder(small_checkpoint, tmp_path)(TEXTS), vectors)
    with pytest.raises(LookupError, match="later"):
        Embedder(replace(small_checkpoint, revision="later"), tmp_path)(TEXTS)


def test_other_adapters_give_other_vectors(small_checkpoint, tmp_path):
    first, second = (Embedder(small_checkpoint, tmp_path, adapters(i))(TEXTS) for i in (0, 1))
    assert not np.allclose(first, second, atol=0.01)


def test_new_weights_in_the_same_folder_give_new_vectors(small_checkpoint, tmp_path):
    model, folder = load_checkpoint(small_checkpoint), tmp_path / "encoder"
    model.tokenizer.save_pretrained(folder)
    vectors = []
    for _ in range(2):
        model.transformer.get_submodule(LAYER).weight.data *= -1
        model.transformer.save_pretrained(folder)
        vectors.append(Embedder(Checkpoint(str(folder), None), tmp_path)(TEXTS))
    assert not np.allclose(*vectors, atol=0.01)

"""The adapters and heads that `sentiart_transformer` comes with."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from spacy_sentiart.affect.dimensions import EVIDENCE
from spacy_sentiart.transformer.encoder import load_transformer, signature
from spacy_sentiart.transformer.heads import Heads
from spacy_sentiart.transformer.sentences import plain_text

from ..datasets import ratings
from .embeddings import embed
from .encoder import MULTILINGUAL, MULTILINGUAL_LAYERS, tune_adapters
from .teacher import Teacher, prior_correction

# The teacher's penalties suit vectors of this much less spread.
SCALE = 0.3
# These were chosen on the development splits of EmoBank and of Alm's tales.
TALE_SHARE = 0.2
TABLE_SHARE = (0.1, 0.25, *[0.3] * 6)
NEIGHBOURS = (0.05, 0.08, 0.12, 0.25, 1, 0.2, 0.08, 0.05, 0.03)
PROVENANCE = (
    "Adapters and heads fitted to the training splits of EmoBank, Poem Sentiment and Alm's "
    "emotion labels."
)


def adapted_teacher(cache: Path) -> Teacher:
    adapters = cache / "adapters.npz"
    if not adapters.exists():
        np.savez(adapters, allow_pickle=False, **tune_adapters())

    def vectors(texts: Sequence[str]) -> np.ndarray:
        plain = list(map(plain_text, texts))
        return SCALE * embed(MULTILINGUAL, plain, cache, MULTILINGUAL_LAYERS, adapters)

    return Teacher(vectors, ratings.alm_split("train"), TALE_SHARE)


def build_heads(cache: Path) -> Heads:
    teacher = adapted_teacher(cache)
    weight, bias = teacher.linear
    correction = prior_correction(teacher.label(teacher.tale_data[1])[:, 2:])
    meta = {
        "encoder": MULTILINGUAL,
        "layers": MULTILINGUAL_LAYERS,
        "signature": signature(load_transformer(MULTILINGUAL, MULTILINGUAL_LAYERS)),
        "provenance": PROVENANCE,
    }
    return Heads(
        meta,
        SCALE * weight,
        bias + np.append([0, 0], correction),
        np.array(TABLE_SHARE),
        np.tile(NEIGHBOURS, (len(EVIDENCE), 1)),
        dict(np.load(cache / "adapters.npz")),
    )

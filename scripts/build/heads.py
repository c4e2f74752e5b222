"""The adapters and heads that `sentiart_transformer` comes with.

1. Adapters tune the multilingual encoder to affect.
2. A teacher's linear heads are fitted to the adapted encoder's vectors.
3. Both are stored, with the weights that blend in the table's scores and the neighbours'.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from spacy_sentiart.affect.dimensions import EVIDENCE
from spacy_sentiart.transformer.encoder import signature
from spacy_sentiart.transformer.heads import Heads, HeadsMeta
from spacy_sentiart.transformer.sentences import plain_text

from ..datasets import ratings
from .embeddings import Embedder, load_checkpoint
from .encoder import tune_adapters
from .settings import Checkpoint
from .teacher import Teacher, prior_correction

# The teacher's penalties suit vectors of this much less spread.
SCALE = 0.3
# These were chosen on the development splits of EmoBank and of Alm's tales.
TALE_SHARE = 0.2
TABLE_SHARE = (0.1, 0.25, 0.3, 0.3, 0.3, 0.3, 0.3, 0.3)
NEIGHBOURS = (0.05, 0.08, 0.12, 0.25, 1, 0.2, 0.08, 0.05, 0.03)
PROVENANCE = (
    "Adapters and heads fitted to the training splits of EmoBank, Poem Sentiment and Alm's "
    "emotion labels."
)


def _adapters(checkpoint: Checkpoint, cache: Path) -> dict[str, np.ndarray]:
    path = cache / f"adapters-{checkpoint.revision}-{checkpoint.layers}.npz"
    if not path.exists():
        np.savez(path, allow_pickle=False, **tune_adapters(checkpoint))
    with np.load(path) as arrays:
        return dict(arrays)


def build_heads(checkpoint: Checkpoint, cache: Path) -> Heads:
    """Fit adapters and heads for an encoder. The adapters are tuned once, and kept in `cache`."""
    adapters = _adapters(checkpoint, cache)
    embedder = Embedder(checkpoint, cache, adapters)

    def embed(texts: Sequence[str]) -> np.ndarray:
        return SCALE * embedder([plain_text(text) for text in texts])

    teacher = Teacher(embed, ratings.alm_split("train"), TALE_SHARE)
    weight, bias = teacher.linear
    _, tale_vectors = teacher.tale_data
    correction = prior_correction(teacher.label(tale_vectors)[:, 2:])
    meta: HeadsMeta = {
        "encoder": checkpoint.name,
        "layers": checkpoint.layers,
        "signature": signature(load_checkpoint(checkpoint)),
        "provenance": PROVENANCE,
    }
    return Heads(
        meta,
        SCALE * weight,
        bias + np.append([0, 0], correction),
        np.array(TABLE_SHARE),
        np.tile(NEIGHBOURS, (len(EVIDENCE), 1)),
        adapters,
    )

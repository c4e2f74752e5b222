"""The teacher: the tuned encoder with its heads. It is also `sentiart_transformer`.

1. `tuning` fits adapters, and an output for each source of labels.
2. Each score is a blend of those outputs, on the scale of the model-labelled sentences.
3. Valence is moved so that the dev sentences which are labelled neutral average zero.
"""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from spacy_sentiart.affect.dimensions import EMOTIONS, EVIDENCE
from spacy_sentiart.transformer.encoder import signature
from spacy_sentiart.transformer.heads import Heads, HeadsMeta
from spacy_sentiart.transformer.sentences import plain_text

from ..datasets import labels
from .embeddings import Embedder, load_checkpoint
from .settings import Checkpoint
from .tuning import OUTPUTS, tune

# These were chosen on the dev splits. EmoBank's mean ratings stay near the middle of their scale,
# so its outputs weigh more.
BLENDS = {
    "valence": {"valence": 0.55, "bank valence": 0.65, "tale valence": 0.1},
    "arousal": {"arousal": 0.45, "bank arousal": 1.4},
    **{emotion: {emotion: 0.4, f"tale {emotion}": 0.6} for emotion in EMOTIONS},
}
TABLE_SHARE = (0.15, 0.25, 0.3, 0.3, 0.3, 0.3, 0.3, 0.3)
NEIGHBOURS = (0.05, 0.08, 0.12, 0.25, 1, 0.2, 0.08, 0.05, 0.03)
PROVENANCE = (
    "Adapters and heads fitted to model-labelled literature, and to the training splits of "
    "EmoBank, Poem Sentiment and Alm's emotion labels."
)


class Teacher:
    """An encoder that is tuned when first needed. `cache` keeps its adapters and its vectors."""

    def __init__(self, checkpoint: Checkpoint, cache: Path) -> None:
        self.checkpoint = checkpoint
        self.cache = cache

    @cached_property
    def _tuned(self) -> dict[str, np.ndarray]:
        path = self.cache / f"tuned-{self.checkpoint.revision}-{self.checkpoint.layers}.npz"
        if not path.exists():
            np.savez(path, allow_pickle=False, **tune(self.checkpoint))
        with np.load(path) as arrays:
            return dict(arrays)

    @cached_property
    def _embedder(self) -> Embedder:
        adapters = {name: factor for name, factor in self._tuned.items() if name != "head"}
        return Embedder(self.checkpoint, self.cache, adapters)

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """One vector per text."""
        return self._embedder([plain_text(text) for text in texts]).astype(np.float32)

    @cached_property
    def heads(self) -> Heads:
        """What `sentiart_transformer` comes with."""
        blends = np.array([[BLENDS[score].get(name, 0) for name in OUTPUTS] for score in EVIDENCE])
        table = blends @ self._tuned["head"]
        weight, bias = table[:, :-1], table[:, -1]
        dev = labels.literature("dev")
        valence, arousal = (self.embed([s.text for s in dev]) @ weight.T + bias).T[:2]
        bias[0] -= valence[[s.valence == 0 for s in dev]].mean()
        bias[1] -= np.mean(arousal - [s.arousal for s in dev])
        meta: HeadsMeta = {
            "encoder": self.checkpoint.name,
            "layers": self.checkpoint.layers,
            "signature": signature(load_checkpoint(self.checkpoint)),
            "provenance": PROVENANCE,
        }
        neighbours = np.tile(NEIGHBOURS, (len(EVIDENCE), 1))
        adapters = dict(self._embedder.adapters)
        return Heads(meta, weight, bias, np.array(TABLE_SHARE), neighbours, adapters)

    def label(self, texts: Sequence[str]) -> np.ndarray:
        """A row of dimensions.EVIDENCE for each text, read alone."""
        no_table = np.full((len(texts), len(EVIDENCE)), np.nan)
        return self.heads.sentence_scores(self.embed(texts), no_table)

"""The `sentiart_transformer` component."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from spacy.tokens import Doc
from spacy.training import Example
from tqdm import tqdm

from ..affect.dimensions import EVIDENCE
from ..doc.scores import Scores
from ..errors import SentiArtError
from ..transformer import tuning
from ..transformer.encoder import Encoder, adapt, empty_transformer, load_transformer, signature
from ..transformer.heads import Heads, bundled_heads
from ..transformer.sentences import known_sentences, plain_text
from .scorers import reference_ratings, score_affect
from .stateful import StatefulPipe

PRECISIONS = ("auto", "int8", "float32")
# Enough to fill batches of like length, and few enough to keep memory flat.
CHUNK_SENTENCES = 1000


@lru_cache(2)
def _ready_encoder(name: str, heads: Heads, tuned: bytes, precision: str) -> Encoder:
    """Kept apart from the component, which can then be pickled, and rebuilt at no cost."""
    if tuned:
        return Encoder(empty_transformer(name).from_bytes(tuned), precision)
    model = load_transformer(name, heads.meta["layers"])
    own, wanted = signature(model), heads.meta["signature"]
    if len(own) != len(wanted) or not np.allclose(own, wanted, rtol=1e-3):
        raise SentiArtError(
            f"The heads were fitted to {heads.meta['encoder']}, and {name} has other weights. "
            "Train heads for it with: sentiart train affect"
        )
    return Encoder(adapt(model, heads.adapters), precision)


class SentiArtTransformer(StatefulPipe):
    """Contextual valence, arousal and graded emotions for each sentence."""

    def __init__(self, name: str, *, encoder: str | None, precision: str, neighbours: bool) -> None:
        if precision not in PRECISIONS:
            raise SentiArtError(
                f"precision must be one of {', '.join(PRECISIONS)}, not {precision!r}."
            )
        self.name, self.precision, self.neighbours = name, precision, neighbours
        self.source = encoder
        self.sources = {"heads": None, "tuned": None}
        self.model: Any = None
        """The spacy-transformers model, while it is being trained."""
        self.restore({})

    @property
    def is_trainable(self) -> bool:
        return self.model is not None

    @property
    def encoder_name(self) -> str:
        return str(self.source or self.heads.meta["encoder"])

    @property
    def encoder(self) -> Encoder:
        if self.model is not None:
            return Encoder(self.model, "float32")
        return _ready_encoder(self.encoder_name, self.heads, self.tuned, self.precision)

    @property
    def method(self) -> str:
        """All that decides the scores, in words."""
        around = " and neighbouring sentences" * (self.neighbours and self.heads.reach > 0)
        return (
            f"the encoder {self.heads.meta['encoder']} ({self.encoder.precision}; "
            f"heads {self.digest}){around}"
        )

    def predict(self, docs: Sequence[Doc]) -> list[np.ndarray]:
        """For each Doc, a row of scores per sentence that has a known word."""
        texts, tables = zip(*map(known_sentences, docs), strict=True)
        flat, scores = [text for own in texts for text in own], np.vstack(tables)
        starts = range(0, len(flat), CHUNK_SENTENCES)
        for start in tqdm(starts, "Transformer", leave=False, disable=None, delay=2):
            chunk = slice(start, start + CHUNK_SENTENCES)
            scores[chunk] = self.heads.own_scores(self.encoder.embed(flat[chunk]), scores[chunk])
        own = np.split(scores, np.cumsum(list(map(len, texts)))[:-1])
        return [self.heads.in_context(s) if self.neighbours and len(s) else s for s in own]

    def set_annotations(self, docs: Sequence[Doc], scores: Sequence[np.ndarray]) -> None:
        method = self.method
        for doc, own in zip(docs, scores, strict=True):
            Scores(doc).replace_sentence_scores(own.reshape(-1, len(EVIDENCE)), method)

    def initialize(self, get_examples: Callable[[], Iterable[Example]], *, nlp: Any = None) -> None:
        """Begin fine-tuning, if the examples hold ratings."""
        examples = list(get_examples())
        targets = reference_ratings(examples)
        if np.isnan(targets).all():
            return
        self.model = load_transformer(self.encoder_name, None)
        self.model.transformer.get_input_embeddings().requires_grad_(False)
        texts = [plain_text(example.reference.text) for example in examples]
        self.heads = tuning.first_heads(self.encoder, self.encoder_name, texts, targets)

    def update(
        self, examples: Sequence[Example], *, losses: dict[str, float] | None = None, **_: Any
    ) -> dict[str, float]:
        losses = {} if losses is None else losses
        if self.model is not None:
            texts = [plain_text(example.reference.text) for example in examples]
            loss = tuning.learn(self.encoder, self.heads, texts, reference_ratings(examples))
            losses[self.name] = losses.get(self.name, 0.0) + loss
        return losses

    def finish_update(self, optimizer: Any) -> None:
        self.model.finish_update(optimizer)

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        return score_affect(examples)

    def read_sources(self) -> None:
        """The heads are read already, and the encoder waits for its first sentence."""

    def contents(self) -> dict[str, Any]:
        tuned = self.tuned if self.model is None else self.model.to_bytes()
        return {"heads": self.heads.to_bytes(), "tuned": tuned}

    def restore(self, contents: dict[str, Any]) -> None:
        saved = contents.get("heads")
        self.heads = Heads.from_bytes(saved, "The saved heads") if saved else bundled_heads()
        self.tuned: bytes = contents.get("tuned", b"")
        digest = hashlib.sha256(self.heads.weight.tobytes())
        digest.update(self.tuned)
        self.digest = digest.hexdigest()[:12]

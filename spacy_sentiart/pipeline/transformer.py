"""The `sentiart_transformer` component."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import chain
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
from .scorers import reference_ratings
from .stateful import StatefulPipe

PRECISIONS = ("auto", "int8", "float32")
# Enough to fill batches of like length, and few enough to keep memory flat.
CHUNK_SENTENCES = 1000


@dataclass(frozen=True, repr=False)
class _Weights:
    """All that a component has learned."""

    heads: Heads
    tuned: bytes = b""
    """The whole encoder, if it was fine-tuned."""

    @cached_property
    def digest(self) -> str:
        # In the precision that is saved, so that saving does not change the digest.
        digest = hashlib.sha256(self.heads.weight.astype(np.float32).tobytes())
        digest.update(self.tuned)
        return digest.hexdigest()[:12]


@lru_cache(2)
def _ready_encoder(name: str, weights: _Weights, precision: str) -> Encoder:
    """Kept apart from the component, which can then be pickled, and rebuilt at no cost."""
    meta = weights.heads.meta
    heads_are_tuned = "signature" not in meta
    if heads_are_tuned != bool(weights.tuned):
        raise SentiArtError(
            "A fine-tuned encoder and its heads work only together, and one of them was "
            'excluded. Save and load both "heads" and "tuned".'
        )
    if weights.tuned:
        return Encoder(empty_transformer(name).from_bytes(weights.tuned), precision)
    revision = meta.get("revision") if name == meta["encoder"] else None
    model = load_transformer(name, meta["layers"], revision)
    found, wanted = signature(model), meta["signature"]
    if len(found) != len(wanted) or not np.allclose(found, wanted, rtol=1e-3):
        raise SentiArtError(
            f"The heads were fitted to {meta['encoder']}, and {name} has other weights. "
            "Train heads for it with: sentiart train affect"
        )
    return Encoder(adapt(model, weights.heads.adapters), precision)


class SentiArtTransformer(StatefulPipe):
    """Contextual valence, arousal and graded emotions for each sentence.

    Its saved parts, which `exclude` can name, are "heads" and "tuned" (a fine-tuned encoder).

    Args:
        name: The component's name in its pipeline.
        lang: The code of the texts' language, which chooses the heads.
        encoder: A model on the Hugging Face hub or a folder, in place of the heads' own.
        precision: "int8", "float32", or "auto" for the quickest on this machine.
        neighbours: Whether to blend in the sentences on each side.
        scorer: What `spacy evaluate` calls.
    """

    def __init__(
        self,
        name: str,
        *,
        lang: str,
        encoder: str | None,
        precision: str,
        neighbours: bool,
        scorer: Callable[..., Any] | None,
    ) -> None:
        if precision not in PRECISIONS:
            raise SentiArtError(
                f"precision must be one of {', '.join(PRECISIONS)}, not {precision!r}."
            )
        self.name, self.precision, self.neighbours = name, precision, neighbours
        self.scorer = scorer
        self.chosen_encoder = encoder
        self.sources = {"heads": None, "tuned": None}
        self.model: Any = None
        """The spacy-transformers model, while it is being trained."""
        self._weights = _Weights(bundled_heads(lang))
        self._model_changed = False

    def _current_weights(self) -> _Weights:
        """Serialising an encoder takes seconds, so it is not done after every update."""
        if self._model_changed:
            self._weights = replace(self._weights, tuned=self.model.to_bytes())
            self._model_changed = False
        return self._weights

    @property
    def heads(self) -> Heads:
        """What turns the encoder's vectors into scores."""
        return self._weights.heads

    @property
    def digest(self) -> str:
        """Names the heads and any fine-tuned weights, as they are now."""
        return self._current_weights().digest

    @property
    def is_trainable(self) -> bool:
        """Whether fine-tuning has begun."""
        return self.model is not None

    @property
    def encoder_name(self) -> str:
        """The pretrained encoder's name on the hub, or its folder."""
        return self.chosen_encoder or self.heads.meta["encoder"]

    @property
    def encoder(self) -> Encoder:
        """The encoder, which is loaded when first needed."""
        if self.model is not None:
            return Encoder(self.model, "float32")
        return _ready_encoder(self.encoder_name, self._weights, self.precision)

    @property
    def method(self) -> str:
        """All that decides the scores, in words."""
        details = f"{self.encoder.precision}; heads {self.digest}"
        method = f"the encoder {self.heads.meta['encoder']} ({details})"
        if self.neighbours and self.heads.reach > 0:
            method += " and neighbouring sentences"
        return method

    def predict(self, docs: Sequence[Doc]) -> list[np.ndarray]:
        """For each Doc, a row of scores per sentence that has a known word."""
        texts_by_doc, table_scores = zip(*map(known_sentences, docs), strict=True)
        texts, scores = list(chain.from_iterable(texts_by_doc)), np.vstack(table_scores)
        starts = range(0, len(texts), CHUNK_SENTENCES)
        for start in tqdm(starts, "Transformer", leave=False, disable=None, delay=2):
            chunk = slice(start, start + CHUNK_SENTENCES)
            vectors = self.encoder.embed(texts[chunk])
            scores[chunk] = self.heads.sentence_scores(vectors, scores[chunk])
        by_doc = np.split(scores, np.cumsum(list(map(len, texts_by_doc)))[:-1])
        if not self.neighbours:
            return by_doc
        return [self.heads.in_context(rows) if len(rows) else rows for rows in by_doc]

    def set_annotations(self, docs: Sequence[Doc], scores: Sequence[np.ndarray]) -> None:
        """Put the scores in place of the word table's."""
        method = self.method
        for doc, rows in zip(docs, scores, strict=True):
            Scores(doc).replace_sentence_scores(rows.reshape(-1, len(EVIDENCE)), method)

    def initialize(self, get_examples: Callable[[], Iterable[Example]], *, nlp: Any = None) -> None:
        """Begin fine-tuning, if the examples hold ratings."""
        examples = list(get_examples())
        targets = reference_ratings(examples)
        if np.isnan(targets).all():
            return
        self.model = load_transformer(self.encoder_name, None)
        self.model.transformer.get_input_embeddings().requires_grad_(False)
        texts = [plain_text(example.reference.text) for example in examples]
        self._weights = _Weights(
            tuning.first_heads(self.encoder, self.encoder_name, texts, targets)
        )
        self._model_changed = True

    def update(
        self,
        examples: Sequence[Example],
        *,
        drop: float = 0.0,
        losses: dict[str, float] | None = None,
        **_: Any,
    ) -> dict[str, float]:
        """Add the gradients of a batch of rated texts, and its loss to `losses`.

        `drop` is the dropout rate within the encoder.
        """
        losses = {} if losses is None else losses
        if self.model is not None:
            texts = [plain_text(example.reference.text) for example in examples]
            loss = tuning.learn(self.encoder, self.heads, texts, reference_ratings(examples), drop)
            losses[self.name] = losses.get(self.name, 0.0) + loss
        return losses

    def finish_update(self, optimizer: Any) -> None:
        """Let the optimizer change the encoder by the gradients so far."""
        self.model.finish_update(optimizer)
        self._model_changed = True

    def read_sources(self) -> None:
        """The heads are read already, and the encoder waits for its first sentence."""

    def contents(self) -> dict[str, Any]:
        """The heads' file, and the encoder if it was fine-tuned."""
        return {"heads": self.heads.to_bytes(), "tuned": self._current_weights().tuned}

    def restore(self, contents: dict[str, Any]) -> None:
        """Take saved heads and a saved encoder. This ends any fine-tuning."""
        if not contents:
            return
        heads = self.heads
        if "heads" in contents:
            heads = Heads.from_bytes(contents["heads"], "The saved heads")
        tuned = contents["tuned"] if "tuned" in contents else self._current_weights().tuned
        self._weights = _Weights(heads, tuned)
        self.model, self._model_changed = None, False

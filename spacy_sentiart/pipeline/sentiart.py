"""The `sentiart` component."""

import hashlib
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from spacy.attrs import SENT_START
from spacy.tokens import Doc

from ..affect.emotions import bundled_lexicon, lexicon_from_json, lexicon_to_json
from ..affect.model import AffectModel
from ..affect.scorer import TextScorer
from ..arcs.arc import ArcSettings
from ..doc import storage
from ..doc.batches import make_batch
from ..doc.extensions import register_extensions
from ..lexicons.emotion_lists import read_emotion_lists
from ..lexicons.loading import load_model
from .stateful import StatefulPipe

NO_START = np.int64(-1).view(np.uint64)


class SentiArt(StatefulPipe):
    """Word and passage affect, negation, Ekman emotions and the emotion arc.

    The word scores follow Jacobs 2019, "Sentiment analysis for words and fiction
    characters from the perspective of computational (neuro-)poetics".
    """

    def __init__(
        self, name: str, *, lang: str, model: str, emotion_lexicon: str | None, arc: ArcSettings
    ) -> None:
        register_extensions()
        self.name = name
        self.lang = lang
        self.arc = arc
        self.sources = {"model": model, "emotion_lexicon": emotion_lexicon}

    @cached_property
    def table(self) -> AffectModel:
        """The model. Its `meta` holds its provenance."""
        return load_model(self.lang, str(self.sources["model"]))

    @cached_property
    def emotion_words(self) -> dict[str, int]:
        if (folder := self.sources["emotion_lexicon"]) is not None:
            return read_emotion_lists(Path(folder))
        own = self.table.meta.get("emotion_words")
        return lexicon_from_json(own) if own else bundled_lexicon(self.lang)

    @cached_property
    def engine(self) -> TextScorer:
        return TextScorer(self.table, self.emotion_words)

    @cached_property
    def fingerprint(self) -> str:
        """Names the model and the emotion words together."""
        return hashlib.sha256(
            (self.table.sha256 + lexicon_to_json(self.emotion_words)).encode()
        ).hexdigest()[:16]

    def predict(self, docs: Sequence[Doc]) -> list[storage.Record]:
        """Score Docs without changing them."""
        if any(doc.vocab is not docs[0].vocab for doc in docs):
            return [record for doc in docs for record in self.predict([doc])]
        batch = make_batch(docs)
        shared = storage.shared_fields(self.table, self.arc, self.fingerprint)
        return list(storage.make_records(batch, self.engine(batch.tokens), shared))

    def set_annotations(self, docs: Sequence[Doc], records: Sequence[storage.Record]) -> None:
        marks: Any = np.full((max(map(len, docs), default=0) + 1, 1), NO_START)
        marks[0] = 1
        for doc, record in zip(docs, records, strict=True):
            doc.user_data[storage.KEY] = record
            if len(doc) and not record["had_sentences"]:
                own = marks[: len(doc)]
                if len(record["sentences"]) > 1:
                    own = own.copy()
                    own[record["sentence_bounds"][:-1]] = 1
                doc.from_array([SENT_START], own)

    def contents(self) -> dict[str, Any]:
        words = lexicon_to_json(self.emotion_words)
        return {"model": self.table.to_bytes(), "emotion_lexicon": words}

    def restore(self, contents: dict[str, Any]) -> None:
        if "model" in contents:
            self.table = AffectModel.from_bytes(contents["model"], "The saved model")
        if "emotion_lexicon" in contents:
            self.emotion_words = lexicon_from_json(contents["emotion_lexicon"])
        self.__dict__.pop("fingerprint", None)
        self.engine = TextScorer(self.table, self.emotion_words)

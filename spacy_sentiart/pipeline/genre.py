"""The `sentiart_genre` component."""

from collections.abc import Sequence
from typing import Any

from spacy.tokens import Doc

from ..doc.divisions import is_dialogue
from ..doc.storage import Scores
from ..genre.features import affect_features
from ..genre.model import GenreModel, load_genre_model
from .stateful import StatefulPipe


class Genre(StatefulPipe):
    """The probability of each genre, from a whole book's affect alone."""

    classifier: GenreModel

    def __init__(self, name: str, *, model: str | None) -> None:
        self.name = name
        self.sources = {"model": model}

    def _probabilities(self, doc: Doc) -> dict[str, float]:
        scores = Scores(doc)
        scores.require_english("sentiart_genre")
        self.classifier.check_scores(scores.record["fingerprint"])
        features = affect_features(doc, is_dialogue(doc))
        return self.classifier.probabilities(features) if features else {}

    def predict(self, docs: Sequence[Doc]) -> list[dict[str, float]]:
        return list(map(self._probabilities, docs))

    def set_annotations(
        self, docs: Sequence[Doc], probabilities: Sequence[dict[str, float]]
    ) -> None:
        for doc, own in zip(docs, probabilities, strict=True):
            doc.cats.update(own)

    def contents(self) -> dict[str, Any]:
        return {"model": self.classifier.to_bytes()}

    def restore(self, contents: dict[str, Any]) -> None:
        if "model" in contents:
            self.classifier = GenreModel.from_bytes(contents["model"], "The saved model")
        else:
            self.classifier = load_genre_model(self.sources["model"])

"""The `sentiart_genre` component."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from spacy.tokens import Doc

from ..doc.scores import Scores
from ..errors import SentiArtError
from ..genre.features import affect_features
from ..genre.migration import for_scores, is_outdated
from ..genre.model import GenreModel, load_genre_model
from .stateful import StatefulPipe


class Genre(StatefulPipe):
    """The probability of each genre, from a whole book's affect alone.

    Args:
        name: The component's name in its pipeline.
        model: The path of a genre model, in place of the bundled one.
        scorer: What `spacy evaluate` calls.
    """

    def __init__(
        self, name: str, *, model: str | None, scorer: Callable[..., Any] | None = None
    ) -> None:
        self.name = name
        self.scorer = scorer
        self.sources = {"model": model}

    @cached_property
    def classifier(self) -> GenreModel:
        """The genre model."""
        return load_genre_model(self.sources["model"])

    @property
    def labels(self) -> tuple[str, ...]:
        """The genres."""
        try:
            return tuple(self.classifier.meta["genres"])
        except SentiArtError:
            # spaCy asks while it loads a saved pipeline, before it hands over the saved model.
            return ()

    def _probabilities(self, doc: Doc) -> dict[str, float]:
        scores = Scores(doc)
        scores.require_english("sentiart_genre")
        classifier = for_scores(self.classifier, scores.fingerprint)
        features = affect_features(doc)
        return classifier.probabilities(features) if features else {}

    def predict(self, docs: Sequence[Doc]) -> list[dict[str, float]]:
        """Each Doc's probabilities by genre. A text of under 20 sentences has none."""
        return list(map(self._probabilities, docs))

    def set_annotations(self, docs: Sequence[Doc], genres: Sequence[dict[str, float]]) -> None:
        """Add the probabilities to `doc.cats`."""
        for doc, probabilities in zip(docs, genres, strict=True):
            doc.cats.update(probabilities)

    def read_sources(self) -> None:
        """Read the genre model."""
        _ = self.classifier

    def contents(self) -> dict[str, Any]:
        """The genre model's file."""
        return {"model": self.classifier.to_bytes()}

    def restore(self, contents: dict[str, Any]) -> None:
        """Take a saved genre model."""
        if "model" in contents:
            self.classifier = GenreModel.from_bytes(contents["model"], "The saved model")
            if self.sources["model"] is None and is_outdated(self.classifier):
                # It was the bundled one, and its scores have given way to today's.
                self.classifier = load_genre_model(None)

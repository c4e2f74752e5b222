"""The `sentiart` component."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc
from spacy.vocab import Vocab

from ..affect.emotions import bundled_lexicon, lexicon_from_json, lexicon_to_json
from ..affect.model import AffectModel
from ..affect.scorer import TextScorer
from ..arcs.arc import ArcSettings
from ..doc.batches import doc_tokens, marked_tokens
from ..doc.extensions import register_extensions
from ..doc.storage import Method, StoredScores, describe_method, scores_per_text, store_scores
from ..errors import SentiArtError
from ..lexicons.emotion_lists import read_emotion_lists
from ..lexicons.loading import load_model, model_from_bytes
from ..lexicons.overrides import Overrides, counted_words, read_overrides, with_overrides
from ..text.tokens import Tokens
from .stateful import StatefulPipe

_DERIVED = ("_listed_words", "table", "emotion_words", "engine", "fingerprint", "_method")


class SentiArt(StatefulPipe):
    """Word and passage affect, negation, Ekman emotions and the emotion arc.

    The word scores follow Jacobs 2019, "Sentiment analysis for words and fiction
    characters from the perspective of computational (neuro-)poetics".

    Args:
        name: The component's name in its pipeline.
        lang: The code of the texts' language.
        model: A bundled model's name, or the path of a model file or a word list.
        overrides: A user's values for some words: a word list's path, or valences by word.
        emotion_lexicon: A folder of emotion words, in place of the model's.
        arc: What `doc._.emotion_arc` measures, and how it is smoothed.
        scorer: What `spacy evaluate` calls.
    """

    def __init__(
        self,
        name: str,
        *,
        lang: str,
        model: str,
        overrides: str | Mapping[str, float] | None,
        emotion_lexicon: str | None,
        arc: ArcSettings,
        scorer: Callable[..., Any] | None = None,
    ) -> None:
        register_extensions()
        self.name = name
        self.lang = lang
        self._given_arc = arc
        self.scorer = scorer
        self.sources = {"model": model, "overrides": overrides, "emotion_lexicon": emotion_lexicon}

    @cached_property
    def _base(self) -> AffectModel:
        return load_model(self.lang, self.sources["model"])

    @cached_property
    def _overrides(self) -> Overrides:
        source = self.sources["overrides"]
        return read_overrides({} if source is None else source, self.lang)

    @cached_property
    def _listed_words(self) -> dict[str, int]:
        if (folder := self.sources["emotion_lexicon"]) is not None:
            return read_emotion_lists(Path(folder), self.lang)
        listed = self._base.meta.get("emotion_words")
        return lexicon_from_json(listed) if listed else bundled_lexicon(self.lang)

    @cached_property
    def table(self) -> AffectModel:
        """The model, with any overrides. Its `meta` holds its provenance."""
        return with_overrides(self._base, self._overrides)

    @cached_property
    def emotion_words(self) -> dict[str, int]:
        """Each word that is counted, with a bit for each of its emotions."""
        return counted_words(self._listed_words, self._overrides)

    @cached_property
    def engine(self) -> TextScorer:
        """What scores tokens with the model and the emotion words."""
        # A user's own list of emotion words is counted as it stands.
        every_sense = self.sources["emotion_lexicon"] is not None
        return TextScorer(self.table, self.emotion_words, every_sense=every_sense)

    @cached_property
    def fingerprint(self) -> str:
        """Names the model, the overrides and the emotion words together."""
        parts = self._base.sha256 + lexicon_to_json(self.emotion_words)
        if self.table is not self._base:
            parts += self._overrides.to_json()
        return hashlib.sha256(parts.encode()).hexdigest()[:16]

    @property
    def arc(self) -> ArcSettings:
        """The arc's settings, with those that depend on the model filled in."""
        return self._given_arc.for_model(self.table, self.sources["emotion_lexicon"] is not None)

    @cached_property
    def _method(self) -> Method:
        return describe_method(self.table, self.arc, self.fingerprint)

    def score_tokens(self, tokens: Tokens) -> list[StoredScores]:
        """The scores of each text among some tokens."""
        return list(scores_per_text(tokens, self.engine(tokens), self._method))

    def predict(self, docs: Sequence[Doc]) -> list[StoredScores]:
        """Score Docs without changing them."""
        return self.score_tokens(marked_tokens(docs))

    def set_annotations(self, docs: Sequence[Doc], scores: Sequence[StoredScores]) -> None:
        """Store the scores, and mark the sentences of Docs that had none."""
        store_scores(docs, scores)

    def read_sources(self) -> None:
        """Read the model and the emotion words, and load or compile the code that scores.

        Processes that start after this, such as a corpus run's, then find the code ready.
        """
        doc_tokens([Doc(Vocab())]).distinct()
        self.engine(self.engine.language.cutter([""])).sentences.combined()

    def contents(self) -> dict[str, Any]:
        """The model's file, the overrides and the emotion words."""
        return {
            "model": self._base.to_bytes(),
            "overrides": self._overrides.to_json(),
            "emotion_lexicon": lexicon_to_json(self._listed_words),
        }

    def restore(self, contents: dict[str, Any]) -> None:
        """Take a saved model, saved overrides and saved emotion words."""
        for derived in _DERIVED:
            vars(self).pop(derived, None)
        if "model" in contents:
            self._base = model_from_bytes(contents["model"], "The saved model")
        if "overrides" in contents:
            self._overrides = Overrides.from_json(contents["overrides"])
        # Unless a folder gave them, the emotion words belong to the model saved with them.
        is_same_model = "model" in contents and self._base.file == contents["model"]
        fitting = is_same_model or self.sources["emotion_lexicon"] is not None
        if "emotion_lexicon" in contents and fitting:
            self._listed_words = lexicon_from_json(contents["emotion_lexicon"])


def find_sentiart(nlp: Language) -> SentiArt:
    """A pipeline's `sentiart` component, under whichever name."""
    for _, component in nlp.pipeline:
        if isinstance(component, SentiArt):
            return component
    raise SentiArtError('The pipeline needs the component "sentiart".')

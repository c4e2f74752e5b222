"""The facts that a page's methods report of a pipeline. Their wording is in methods.html."""

from typing import Any, NamedTuple, Self

from spacy.language import Language

from ..affect.model import AffectModel
from ..arcs.arc import ArcSettings
from ..pipeline.assembly import TRANSFORMER
from ..pipeline.sentiart import find_sentiart
from ..text.detection import language_name


class Scoring(NamedTuple):
    """How a pipeline scores a text."""

    lang: str
    language: str
    model: AffectModel
    arc: ArcSettings
    has_own_emotion_words: bool
    overrides: str | None
    """The fingerprint of the model with the user's word values, if there are any."""
    transformer: str | None
    has_characters: bool
    aspects: Any
    """The component, or None."""

    @classmethod
    def of(cls, nlp: Language) -> Self:
        """That of a pipeline which has `sentiart`."""
        sentiart = find_sentiart(nlp)
        components: dict[str, Any] = dict(nlp.pipeline)
        own_words = sentiart.sources["emotion_lexicon"] or sentiart.table.meta.get("emotion_words")
        return cls(
            lang=sentiart.lang,
            language=language_name(sentiart.lang),
            model=sentiart.table,
            arc=sentiart.arc,
            has_own_emotion_words=bool(own_words),
            overrides=sentiart.fingerprint if sentiart.sources["overrides"] else None,
            transformer=components[TRANSFORMER].method if TRANSFORMER in components else None,
            has_characters="sentiart_characters" in components,
            aspects=components.get("sentiart_aspects"),
        )

    @property
    def is_calibrated(self) -> bool:
        """Whether the scores are on the scales of readers' ratings."""
        return not self.model.averages

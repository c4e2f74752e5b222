"""What spaCy finds through the entry points.

This module loads on every `spacy.blank()`, so it imports the rest only on demand.
"""

from collections.abc import Callable
from typing import Any

from spacy.language import Language
from spacy.util import registry

MAX_CHARACTERS = 50_000_000
TOKENIZER = "spacy_sentiart.LiteraryTokenizer.v1"


@Language.factory(
    "sentiart",
    default_config={
        "model": "default",
        "emotion_lexicon": None,
        "arc_preset": "default",
        "arc_steps": None,
        "arc_window": None,
    },
    assigns=["token.is_sent_start", "doc.sents", "doc._.valence", "doc._.emotion_arc"],
)
def make_sentiart(
    nlp: Language,
    name: str,
    model: str,
    emotion_lexicon: str | None,
    arc_preset: str,
    arc_steps: int | None,
    arc_window: float | None,
) -> Any:
    from .core.arc import arc_settings
    from .pipeline.sentiart import SentiArt

    component = SentiArt(
        name,
        lang=str(nlp.lang),
        model=model,
        emotion_lexicon=emotion_lexicon,
        arc=arc_settings(arc_preset, arc_steps, arc_window),
    )
    # A saved pipeline brings its own tables, so the paths in its config need not exist here.
    # Otherwise load them now, to report a bad path at once.
    sources = nlp.meta.setdefault("sentiart", {})
    if sources.get(name) != component.sources:
        _ = component.engine
        sources[name] = component.sources
    return component


@registry.tokenizers(TOKENIZER)
def create_literary_tokenizer() -> Callable[[Language], Any]:
    def create(nlp: Language) -> Any:
        from .doc.tokenizer import LiteraryTokenizer

        # spaCy does not save max_length, and its default refuses a long novel.
        nlp.max_length = MAX_CHARACTERS
        return LiteraryTokenizer(nlp.vocab, str(nlp.lang))

    return create

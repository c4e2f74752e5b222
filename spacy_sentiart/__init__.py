"""spaCy components that read emotion in literature."""

from typing import TYPE_CHECKING, Any

from .errors import SentiArtError, StaleScoresError

if TYPE_CHECKING:
    from spacy.language import Language

__version__ = "0.1.0"
__all__ = ["SentiArtError", "StaleScoresError", "load", "register_extensions"]


def load(lang: str = "en", **config: Any) -> "Language":
    """A pipeline for whole novels: the literary tokenizer, then `sentiart`.

    The keywords are the component's settings, such as `model="jacobs2019"`.
    """
    import spacy

    from . import factories
    from .core.language import get_language

    tokenizer = {"@tokenizers": factories.TOKENIZER}
    nlp = spacy.blank(get_language(lang).code, config={"nlp": {"tokenizer": tokenizer}})
    nlp.add_pipe("sentiart", config=config)
    return nlp


def register_extensions() -> None:
    """Make the `._.` attributes readable on stored Docs, without building a pipeline."""
    from .characters import character
    from .doc import extensions, opinions

    extensions.register_extensions()
    opinions.register_extensions()
    character.register_extensions()

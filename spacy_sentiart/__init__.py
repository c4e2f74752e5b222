"""spaCy components that read emotion in literature."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .errors import SentiArtError, StaleScoresError

if TYPE_CHECKING:
    from spacy.language import Language

    from .corpus.analyze import analyze_corpus
    from .doc.frames import to_frame
    from .doc.marks import highlight
    from .doc.shifts import word_shift
    from .pipeline.books import read

__version__ = "0.1.0"
__all__ = [
    "SentiArtError",
    "StaleScoresError",
    "analyze_corpus",
    "highlight",
    "load",
    "read",
    "register_extensions",
    "to_frame",
    "word_shift",
]
_LAZY = {
    "analyze_corpus": ".corpus.analyze",
    "highlight": ".doc.marks",
    "read": ".pipeline.books",
    "to_frame": ".doc.frames",
    "word_shift": ".doc.shifts",
}


def load(lang: str = "en", **config: Any) -> "Language":
    """A pipeline for whole novels: the literary tokenizer, then `sentiart`.

    The keywords are the component's settings, such as `model="jacobs2019"`.
    """
    import spacy

    from .pipeline import factories

    tokenizer = {"@tokenizers": factories.TOKENIZER}
    try:
        spacy.util.get_lang_class(lang)
    except ImportError as error:
        raise SentiArtError(
            f'spaCy knows no language {lang!r}. Use a code such as "en", or "xx" for any other.'
        ) from error
    nlp = spacy.blank(lang, config={"nlp": {"tokenizer": tokenizer}})
    nlp.add_pipe("sentiart", config=config)
    return nlp


def register_extensions() -> None:
    """Make the `._.` attributes readable on stored Docs, without building a pipeline."""
    from .aspects import extensions as opinions
    from .characters import character
    from .doc import extensions

    extensions.register_extensions()
    opinions.register_extensions()
    character.register_extensions()


def __getattr__(name: str) -> Any:
    """Import the other public functions on first use, so that importing this package is free."""
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_LAZY[name], __name__), name)

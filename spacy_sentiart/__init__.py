"""spaCy components that read emotion in literature."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .errors import SentiArtError, StaleScoresError

if TYPE_CHECKING:
    from .corpus.analyze import analyze_corpus
    from .corpus.results import read_corpus
    from .doc.marks import highlight
    from .doc.shifts import word_shift
    from .feelings.graphml import write_graphml
    from .pipeline.assembly import load
    from .pipeline.books import read
    from .pipeline.extensions import register_extensions
    from .pipeline.texts import score
    from .report.tables import to_frame

__version__ = "0.7.0"
__all__ = [
    "SentiArtError",
    "StaleScoresError",
    "analyze_corpus",
    "highlight",
    "load",
    "read",
    "read_corpus",
    "register_extensions",
    "score",
    "to_frame",
    "word_shift",
    "write_graphml",
]
_MODULES = {
    "analyze_corpus": ".corpus.analyze",
    "highlight": ".doc.marks",
    "load": ".pipeline.assembly",
    "read": ".pipeline.books",
    "read_corpus": ".corpus.results",
    "register_extensions": ".pipeline.extensions",
    "score": ".pipeline.texts",
    "to_frame": ".report.tables",
    "word_shift": ".doc.shifts",
    "write_graphml": ".feelings.graphml",
}


def __getattr__(name: str) -> Any:
    """Import each public function on first use, so that importing this package is free."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_MODULES[name], __name__), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})

"""The errors that this package raises."""

from collections.abc import Iterator
from contextlib import contextmanager


class SentiArtError(ValueError):
    """A problem that the user can fix. The message names the cause."""


class StaleScoresError(SentiArtError):
    """A Doc has no scores, or has changed since it was scored."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import into the command that mends it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise SentiArtError(
            f'{error.name} is not installed. Run: pip install "spacy-sentiart[{extra}]"'
        ) from error


@contextmanager
def reported_as(problem: str) -> Iterator[None]:
    """For parsers of a user's file, which fail on damaged input in more ways than they list."""
    try:
        yield
    except (SentiArtError, MemoryError, ImportError):
        raise
    except Exception as error:
        raise SentiArtError(f"{problem} ({error}).") from error

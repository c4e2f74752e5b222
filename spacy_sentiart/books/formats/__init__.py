"""A module per file format. Each public module here defines FORMAT, and is found by that."""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module

from ..model import Book


def _never(data: bytes) -> bool:
    return False


@dataclass(frozen=True, kw_only=True)
class Format:
    """How to tell a file format, and how to read it."""

    suffixes: tuple[str, ...]
    """In lower case, with the dot. A corpus run takes the files that end in these."""
    read: Callable[[bytes, str], Book]
    """From a file's bytes and its name, which is for messages. Raises SentiArtError."""
    recognises: Callable[[bytes], bool] = _never
    """Whether these bytes are surely of this format, whatever the file is called."""


@cache
def all_formats() -> dict[str, Format]:
    """Every format, by its module's name."""
    names = [module.name for module in pkgutil.iter_modules(__path__)]
    public = sorted(name for name in names if not name.startswith("_"))
    return {name: import_module(f".{name}", __name__).FORMAT for name in public}


def book_suffixes() -> tuple[str, ...]:
    """The suffixes of all the formats."""
    return tuple(suffix for format in all_formats().values() for suffix in format.suffixes)


def find_format(data: bytes, suffix: str) -> Format:
    """The format that recognises a file's bytes, else that of its suffix, else plain text."""
    formats = all_formats()
    recognising = (format for format in formats.values() if format.recognises(data))
    named = (format for format in formats.values() if suffix.lower() in format.suffixes)
    return next(recognising, None) or next(named, formats["plain"])

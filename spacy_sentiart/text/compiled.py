"""Compiling the rules with Numba, once per install.

A `rule` is a plain function that compiled code can call. An `entry` is compiled code that Python
calls. Neither allocates: callers pass in the arrays to fill, which spares Numba its reference
counting and keeps threads apart. Numba checks no index, so the tests run with NUMBA_BOUNDSCHECK.
"""

import hashlib
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit
from numba.core import event
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])
Record = Any
"""One element of a structured array. Compiled code reads its fields as attributes."""

_PACKAGE = Path(__file__).parent.parent
# Compiled code calls only its own folder and these.
_SHARED_FOLDERS = ("text", "affect")
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}
KEPT = "spacy-sentiart: compiling for this computer, which is done only once ..."
NOT_KEPT = (
    "spacy-sentiart: compiling for this computer. To do that only once, set NUMBA_CACHE_DIR to a "
    "folder that can be written to."
)


def rule(function: Function) -> Function:
    """Let compiled code call a function, which is copied into each caller."""
    return cast(Function, register_jitable(**_OPTIONS, forceinline=True)(function))


def step(function: Function) -> Function:
    """A `rule` that runs once per sentence or less. It is not copied, and so compiles sooner."""
    return cast(Function, register_jitable(**_OPTIONS, forceinline=False)(function))


def exact_sum_step(function: Function) -> Function:
    """A `step` whose sums need no rounding, so that the processor may add in any order."""
    options = {"forceinline": False, "fastmath": {"contract", "reassoc"}}
    return cast(Function, register_jitable(**_OPTIONS, **options)(function))


@cache
def _source_digest(folder: str) -> str:
    folders = sorted({folder, *_SHARED_FOLDERS})
    paths = (path for name in folders for path in sorted((_PACKAGE / name).rglob("*.py")))
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:12]


class _Announcer(event.Listener):
    """Explains the wait, once per process."""

    def __init__(self) -> None:
        self.messages: dict[object, str] = {}

    def on_start(self, compiling: event.Event) -> None:
        if message := self.messages.get(compiling.data["dispatcher"]):
            self.messages.clear()
            print(message, file=sys.stderr, flush=True)

    def on_end(self, compiling: event.Event) -> None:
        pass


_announcer = _Announcer()
event.register("numba:compile", _announcer)


def _compiled(function: Function, *, nogil: bool) -> Function:
    # Numba notices a change to the entry's own file only. The cache goes by this name, so with
    # the digest in it, an upgrade can never leave an old rule in force.
    function.__qualname__ += "_" + _source_digest(function.__module__.split(".")[1])
    try:
        compiled, message = njit(**_OPTIONS, nogil=nogil, cache=True)(function), KEPT
    except RuntimeError:
        compiled, message = njit(**_OPTIONS, nogil=nogil)(function), NOT_KEPT
    _announcer.messages[compiled] = message
    return cast(Function, compiled)


def entry(function: Function) -> Function:
    """Compile a function when it is first called, or load it from Numba's cache.

    Numba takes a plain tuple several times as fast as a named one, so entries name their own.
    """
    return _compiled(function, nogil=True)


def exclusive_entry(function: Function) -> Function:
    """An `entry` that changes shared arrays, and so lets no other thread run meanwhile."""
    return _compiled(function, nogil=False)

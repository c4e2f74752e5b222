"""One run at a time in an output folder.

The lock is the operating system's, so it ends with the process, however that ends.
"""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from filelock import FileLock, Timeout

from ..errors import SentiArtError

LOCK, SCRATCH = ".sentiart-lock", ".sentiart-scratch"
_held: ContextVar[frozenset[Path]] = ContextVar("held_locks", default=frozenset())


def _cannot_write(folder: Path, error: OSError) -> SentiArtError:
    return SentiArtError(f"Cannot write to {folder}: {error.strerror or error}.")


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _remove_lock_file(path: Path) -> None:
    # Windows refuses while the lock is held, and there filelock removes the file itself.
    with suppress(OSError):
        path.unlink()


@contextmanager
def locked(folder: Path, file_name: str = "") -> Iterator[None]:
    """Refuse other runs into `folder` until the block ends. The holder may enter it again.

    The folder is made if need be, and removed again if nothing was put into it. With
    `file_name`, only runs that write that one file are refused.
    """
    lock_file = folder.resolve() / (LOCK + file_name)
    if lock_file in _held.get():
        yield
        return
    with ExitStack() as cleanup:
        try:
            for level in (*reversed(folder.parents), folder):
                if not level.is_dir():
                    level.mkdir(exist_ok=True)
                    cleanup.callback(_remove_if_empty, level)
            cleanup.enter_context(FileLock(lock_file, timeout=0))
        except Timeout:
            raise SentiArtError(
                f"Another run is writing to {folder / file_name}. Wait for it to end, or choose "
                "another output."
            ) from None
        except OSError as error:
            raise _cannot_write(folder, error) from error
        cleanup.callback(_remove_lock_file, lock_file)
        cleanup.callback(_held.reset, _held.set(_held.get() | {lock_file}))
        yield


@contextmanager
def scratch_folder(folder: Path, file_name: str = "") -> Iterator[Path]:
    """An empty folder within `folder`, held under `locked(folder, file_name)`."""
    scratch = folder / (SCRATCH + file_name)
    with locked(folder, file_name):
        try:
            # Since the lock is ours, whatever is here was left by a run that was killed.
            shutil.rmtree(scratch, ignore_errors=True)
            scratch.mkdir()
            yield scratch
        except OSError as error:
            raise _cannot_write(folder, error) from error
        finally:
            shutil.rmtree(scratch, ignore_errors=True)

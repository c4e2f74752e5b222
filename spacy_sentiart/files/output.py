"""Writing results: whole or not at all, and never over a file that is not ours.

1. A command writes its files into a scratch folder.
2. The output folder's ledger lists the checksums of what each command wrote before. If a file
   that would be replaced has another checksum, it is the user's, and the command stops.
3. The ledger is updated, the files move into place, and the command's stale files are removed.
"""

import hashlib
import json
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ..errors import SentiArtError, reported_as
from .locks import scratch_folder
from .model_files import check_format, is_archive

FORMAT_VERSION = 1
LEDGER = ".sentiart-files.json"
Checksums = dict[str, list[str]]
"""By file name, the checksums under which a file counts as one command's work."""


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:16]


def _read_ledger(folder: Path) -> dict[str, Checksums]:
    path = folder / LEDGER
    if not path.is_file():
        return {}
    with reported_as(f"{path} is damaged, so choose another output folder"):
        ledger = json.loads(path.read_bytes())
        check_format(ledger.pop("format"), FORMAT_VERSION, str(path))
        return {command: dict(files) for command, files in ledger.items()}


def _is_ours(path: Path, written: Checksums) -> bool:
    return path.is_file() and path.name in written and _checksum(path) in written[path.name]


def was_edited(path: Path, command: str) -> bool:
    """Whether the ledger shows that a file is no longer as `command` wrote it."""
    written = _read_ledger(path.parent).get(command, {})
    return path.name in written and not _is_ours(path, written)


def _is_input(path: Path, source: Path) -> bool:
    return path.exists() and source.exists() and path.samefile(source)


def _refusal(path: Path, source: Path) -> SentiArtError:
    if path.is_dir():
        reason = "is a folder"
    elif _is_input(path, source):
        reason = "is the input"
    else:
        reason = "was edited, or not written by this command"
    return SentiArtError(f"{path} {reason}. Move it, or choose another output.")


def check_targets(folder: Path, command: str, names: Iterable[str], source: Path) -> None:
    """Raise if `command` may not write files of these `names`. `source` is its input."""
    written = _read_ledger(folder).get(command, {})
    for name in names:
        path = folder / name
        if _is_input(path, source) or (path.exists() and not _is_ours(path, written)):
            raise _refusal(path, source)


@contextmanager
def staged(
    folder: Path, command: str, *, source: Path, editable: Collection[str] = ()
) -> Iterator[Path]:
    """Give a scratch folder whose files replace the command's earlier ones in `folder`.

    `source` is the input, which is never replaced. Files named in `editable` stay out of the
    ledger: the caller looks after what the user put into them. The folder is locked meanwhile;
    a command that works for long before it writes holds `locks.locked` from its start.
    """
    with scratch_folder(folder) as scratch:
        yield scratch
        files = sorted(scratch.iterdir())
        new = {path.name: _checksum(path) for path in files if path.name not in editable}
        check_targets(folder, command, new, source)

        ledger = _read_ledger(folder)
        earlier = ledger.get(command, {})
        ledger[command] = dict(earlier)
        for name, checksum in new.items():
            # The last sum counts too, so that an interrupted move blocks no later run.
            ledger[command][name] = [*earlier.get(name, [])[-1:], checksum]
        (scratch / LEDGER).write_text(json.dumps({"format": FORMAT_VERSION, **ledger}), "utf-8")

        for path in (scratch / LEDGER, *files):
            path.replace(folder / path.name)
        # What this run did not write again would not fit the rest.
        for name in earlier.keys() - new.keys():
            stale = folder / Path(name).name
            if _is_ours(stale, earlier) and not _is_input(stale, source):
                stale.unlink()


def _write_whole(path: Path, write: Callable[[Path], object]) -> None:
    with scratch_folder(path.parent, path.name) as scratch:
        write(scratch / path.name)
        (scratch / path.name).replace(path)


def write_new(path: Path, write: Callable[[Path], object]) -> None:
    """Make a file that users edit, so that any file in its place may be their work.

    `write` is called with a temporary path.
    """

    def write_unless_present(unfinished: Path) -> None:
        if path.exists():
            raise SentiArtError(f"{path} exists. Move it, or choose another output.")
        write(unfinished)

    _write_whole(path, write_unless_present)


def check_model_target(path: Path, source: Path) -> None:
    """Raise if `path` is the input, `source`, or any file but a model."""
    if _is_input(path, source) or (path.exists() and not is_archive(path)):
        raise _refusal(path, source)


def write_model(path: Path, data: bytes, source: Path) -> None:
    """Write a model file. It may replace an earlier model, but not the input, `source`."""
    check_model_target(path, source)
    _write_whole(path, lambda unfinished: unfinished.write_bytes(data))

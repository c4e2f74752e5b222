"""Writing results: whole or not at all, and never over a file that is not ours."""

import hashlib
import json
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from ..errors import SentiArtError, reported_as
from .model_files import check_format, is_archive

FORMAT_VERSION = 1
# For each command, the files that it wrote into a folder, with their checksums.
LEDGER = ".sentiart-files.json"
Written = dict[str, list[str]]


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:16]


def _read_ledger(folder: Path) -> dict[str, Written]:
    path = folder / LEDGER
    if not path.is_file():
        return {}
    with reported_as(f"{path} is damaged, so choose another output folder"):
        ledger = json.loads(path.read_bytes())
        check_format(ledger.pop("format"), FORMAT_VERSION, str(path))
        return {command: dict(files) for command, files in ledger.items()}


def _is_ours(path: Path, written: Written) -> bool:
    return path.is_file() and path.name in written and _checksum(path) in written[path.name]


def _is_input(path: Path, source: Path) -> bool:
    return path.exists() and source.exists() and path.samefile(source)


def _refuse(path: Path, source: Path) -> SentiArtError:
    what = "was edited, or not written by this command"
    what = "is a folder" if path.is_dir() else "is the input" if _is_input(path, source) else what
    return SentiArtError(f"{path} {what}. Move it, or choose another output.")


@contextmanager
def _scratch(folder: Path) -> Iterator[Path]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".sentiart-", dir=folder) as scratch:
            yield Path(scratch)
    except OSError as error:
        raise SentiArtError(f"Cannot write to {folder}: {error.strerror}.") from error


def check_targets(folder: Path, command: str, names: Iterable[str], source: Path) -> None:
    written = _read_ledger(folder).get(command, {})
    for path in (folder / name for name in names):
        if _is_input(path, source) or (path.exists() and not _is_ours(path, written)):
            raise _refuse(path, source)


@contextmanager
def staged(
    folder: Path, command: str, *, source: Path, editable: Collection[str] = ()
) -> Iterator[Path]:
    """Give a scratch folder whose files replace the command's earlier ones in `folder`.

    The caller looks after the `editable` files, and what was in them.
    """
    with _scratch(folder) as scratch:
        yield scratch
        files = sorted(scratch.iterdir())
        new = {path.name: _checksum(path) for path in files if path.name not in editable}
        check_targets(folder, command, new, source)
        ledger = _read_ledger(folder)
        earlier = ledger.get(command, {})
        # Old and new sums both count, so that an interrupted move blocks no later run.
        ledger[command] = earlier | {n: [*earlier.get(n, [])[-1:], own] for n, own in new.items()}
        (scratch / LEDGER).write_text(json.dumps({"format": FORMAT_VERSION, **ledger}), "utf-8")
        for path in (scratch / LEDGER, *files):
            path.replace(folder / path.name)
        # What this run did not write again would not fit the rest.
        for path in (folder / Path(name).name for name in earlier.keys() - new.keys()):
            if _is_ours(path, earlier) and not _is_input(path, source):
                path.unlink()


def _write_whole(path: Path, write: Callable[[Path], object]) -> None:
    with _scratch(path.parent) as scratch:
        write(scratch / path.name)
        (scratch / path.name).replace(path)


def write_new(path: Path, write: Callable[[Path], object]) -> None:
    """For a file that users edit, so that any file in its place may be their work."""
    if path.exists():
        raise SentiArtError(f"{path} exists. Move it, or choose another output.")
    _write_whole(path, write)


def check_model_target(path: Path, source: Path) -> None:
    if _is_input(path, source) or (path.exists() and not is_archive(path)):
        raise _refuse(path, source)


def write_model(path: Path, data: bytes, source: Path) -> None:
    """A model may replace an earlier model."""
    check_model_target(path, source)
    _write_whole(path, lambda unfinished: unfinished.write_bytes(data))

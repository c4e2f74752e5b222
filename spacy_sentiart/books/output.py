"""Writing a set of files: all of them, or none."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from ..errors import SentiArtError


@contextmanager
def staged(folder: Path, *, source: Path) -> Iterator[Path]:
    """Give a scratch folder whose files move into `folder` once all are written."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".sentiart-", dir=folder) as scratch:
            yield Path(scratch)
            moves = {path: folder / path.name for path in Path(scratch).iterdir()}
            for target in moves.values():
                if target.is_dir() or (target.exists() and target.samefile(source)):
                    what = "a folder" if target.is_dir() else "the input"
                    raise SentiArtError(f"{target} is {what}. Choose another output folder.")
            for path, target in moves.items():
                path.replace(target)
    except OSError as error:
        raise SentiArtError(f"Cannot write to {folder}: {error.strerror}.") from error

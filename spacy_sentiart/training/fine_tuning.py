"""Running the configs that fine-tune a transformer on a user's annotations."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from spacy.cli._util import parse_config_overrides
from spacy.cli.train import train
from thinc.api import prefer_gpu

from ..errors import SentiArtError, needs_extra
from ..text.language import DATA

CONFIGS = DATA / "training"


def parse_overrides(overrides: Sequence[str]) -> dict[str, Any]:
    """Read changes such as "training.max_steps=2000", as `spacy train` does."""
    for override in overrides:
        name, _, value = override.partition("=")
        if "." not in name or not value:
            raise SentiArtError(
                f"A change to the config looks like training.max_steps=2000, not {override!r}."
            )
    return parse_config_overrides([f"--{override}" for override in overrides])


def fine_tune(
    task: str,
    annotations: Path,
    output: Path,
    overrides: dict[str, Any],
    config: Path | None = None,
) -> Path:
    """Run spaCy's training, and return the folder of the best pipeline.

    Args:
        task: "affect" or "spans".
        annotations: A table, a DocBin, or a folder of them.
        output: A new or empty folder.
        overrides: Values for the config, by names such as "training.max_steps".
        config: A config file, in place of the task's bundled one.
    """
    config = config or CONFIGS / f"{task}.cfg"
    if not config.is_file():
        raise SentiArtError(f"There is no config file {config}.")
    with needs_extra("transformers"):
        import spacy_transformers  # noqa: F401

    if output.is_dir() and any(output.iterdir()):
        raise SentiArtError(f"{output} already holds files. Move them, or choose another output.")
    try:
        output.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SentiArtError(f"Cannot write to {output}: {error.strerror}.") from error
    settings = {"paths.annotations": str(annotations), **overrides}
    train(config, output, use_gpu=0 if prefer_gpu() else -1, overrides=settings)
    return output / "model-best"

"""Running the configs that fine-tune a transformer on a user's annotations."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from spacy.cli._util import parse_config_overrides, show_validation_error
from spacy.language import DEFAULT_CONFIG
from spacy.training.initialize import init_nlp
from spacy.training.loop import train
from thinc.api import Config, prefer_gpu

from ..errors import SentiArtError, needs_extra, reported_as
from ..files.reading import read_text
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


def read_config(path: Path, overrides: dict[str, Any]) -> Config:
    """A config file with the overrides applied. One that spaCy would ignore is refused."""
    text = read_text(path)
    with reported_as(f"{path} is not a training config"):
        config = Config().from_str(text, interpolate=False)
        known = DEFAULT_CONFIG.merge(config)
    if not {"nlp", "components"} <= config.keys():
        raise SentiArtError(f"{path} is not a training config: it lacks [nlp] or [components].")
    for name in overrides:
        # spaCy checks the deeper names, which are arguments of components and functions.
        section, key, *_ = name.split(".")
        if key not in known.get(section, {}):
            raise SentiArtError(f"The config has no setting {section}.{key}.")
    with reported_as(f"The changes do not fit {path}"):
        return Config().from_str(text, interpolate=False, overrides=overrides)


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
    path = config or CONFIGS / f"{task}.cfg"
    settings = read_config(path, {"paths.annotations": str(annotations), **overrides})
    with needs_extra("transformers"):
        import spacy_transformers  # noqa: F401

    if output.is_dir() and any(output.iterdir()):
        raise SentiArtError(f"{output} already holds files. Move them, or choose another output.")
    try:
        output.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SentiArtError(f"Cannot write to {output}: {error.strerror}.") from error
    gpu = 0 if prefer_gpu() else -1
    with show_validation_error(path, hint_fill=False):
        nlp = init_nlp(settings, use_gpu=gpu)
    train(nlp, output, use_gpu=gpu)
    return output / "model-best"

"""Running the configs that fine-tune a transformer on a user's annotations."""

from pathlib import Path
from typing import Any

from spacy.cli.train import train

from ..errors import SentiArtError, needs_extra

CONFIGS = Path("configs")


def fine_tune(task: str, annotations: Path, output: Path, overrides: dict[str, Any]) -> Path:
    """Returns the folder of the best pipeline."""
    with needs_extra("transformers"):
        import spacy_transformers  # noqa: F401
        from thinc.api import prefer_gpu

    if output.exists() and any(output.iterdir()):
        raise SentiArtError(f"{output} already holds files. Move them, or choose another output.")
    settings = {"paths.annotations": str(annotations), **overrides}
    train(CONFIGS / f"{task}.cfg", output, use_gpu=0 if prefer_gpu() else -1, overrides=settings)
    return output / "model-best"

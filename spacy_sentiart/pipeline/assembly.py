"""Adding the transformer to a command's pipeline."""

from pathlib import Path
from typing import Any

from spacy.language import Language

from ..errors import SentiArtError

NAME = "sentiart_transformer"


def add_transformer(nlp: Language, encoder: str | None) -> Any:
    """`encoder` is an encoder's name or folder, or the folder of a fine-tuned pipeline."""
    tuned = encoder and (Path(encoder) / "config.cfg").is_file()
    component: Any = nlp.add_pipe(NAME, config={"encoder": None if tuned else encoder})
    if encoder and tuned:
        if not (saved := Path(encoder) / NAME).is_dir():
            raise SentiArtError(f"The pipeline in {encoder} has no {NAME}.")
        component.from_disk(saved)
    return component

"""The `sentiart train` command."""

from pathlib import Path
from typing import Annotated

import typer

from ..errors import SentiArtError
from .options import Output, Parser


def train(
    task: Annotated[str, typer.Argument(help="aspects, affect or spans.")],
    annotations: Annotated[Path, typer.Argument(help="A table, a DocBin, or a folder of them.")],
    output: Output,
    overrides: Annotated[
        list[str] | None,
        typer.Argument(help="Changes to the config, such as training.max_steps=2000."),
    ] = None,
    config: Annotated[
        Path | None, typer.Option(help="Your own copy of the config for affect or spans.")
    ] = None,
    parser: Parser = "en_core_web_sm",
) -> None:
    """Train on your own annotations.

    The task aspects trains the small aspect model, and writes aspects.npz. The tasks affect and
    spans fine-tune a transformer, and write the pipeline TASK/model-best.
    """
    if task == "aspects":
        if overrides or config:
            raise SentiArtError("Only affect and spans have a config to change, not aspects.")
        from ..training.aspects import write_aspect_model

        trained = output / "aspects.npz"
        write_aspect_model(annotations, trained, parser)
    elif task in ("affect", "spans"):
        from ..training.fine_tuning import fine_tune, parse_overrides

        settings = parse_overrides(overrides or [])
        trained = fine_tune(task, annotations, output / task, settings, config)
    else:
        raise SentiArtError(f"The task can be aspects, affect or spans, not {task!r}.")
    print(f"Wrote {trained}")

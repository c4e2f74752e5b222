"""The `sentiart validate` and `sentiart adapt` commands."""

from pathlib import Path
from typing import Annotated

import typer

from .options import (
    Column,
    DetectedLang,
    EncoderOption,
    Model,
    Output,
    OverridesOption,
    Transformer,
)

Ratings = Annotated[
    Path, typer.Argument(help="A table with the columns text and valence, arousal or an emotion.")
]
RatingScale = Annotated[
    tuple[float, float] | None, typer.Option(help="The ends of your scale, such as 1 9.")
]


def validate(
    ratings: Ratings,
    output: Output = Path("sentiart-validation"),
    scale: RatingScale = None,
    column: Column = "text",
    lang: DetectedLang = None,
    model: Model = "default",
    overrides: OverridesOption = None,
    transformer: Transformer = False,
    encoder: EncoderOption = None,
) -> None:
    """Measure how well the scores agree with your own ratings, and show the worst cases."""
    from ..files.locks import locked
    from ..pipeline.assembly import Settings, assemble
    from ..ratings import table, validation

    rated = table.read_rated_texts(ratings, column, scale)
    settings = Settings(
        lang=lang,
        sentiart={"model": model, "overrides": overrides},
        transformer=transformer,
        encoder=encoder,
    )
    with locked(output):
        nlp = assemble(settings.for_texts(rated.texts))
        print(validation.validate(nlp, rated, ratings, output))


def adapt(
    ratings: Ratings,
    output: Annotated[Path, typer.Option("--output", "-o", help="The model file to write.")] = Path(
        "adapted.npz"
    ),
    scale: RatingScale = None,
    column: Column = "text",
    lang: DetectedLang = None,
    model: Model = "default",
) -> None:
    """Fit the model to a few hundred of your own ratings, and measure the gain."""
    from ..pipeline.assembly import Settings, assemble
    from ..ratings import adaptation, table

    rated = table.read_rated_texts(ratings, column, scale)
    nlp = assemble(Settings(lang=lang, sentiart={"model": model}).for_texts(rated.texts))
    print(adaptation.adapt(nlp, rated, ratings, output))

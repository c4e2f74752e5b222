"""The `sentiart lexicon` commands."""

from pathlib import Path
from typing import Annotated

import typer

from .options import Lang, Model, OverridesOption

app = typer.Typer(help="Make and read models.", no_args_is_help=True, rich_markup_mode=None)
File = Annotated[Path, typer.Option("--output", "-o", help="The file to write.")]


@app.command()
def labels(output: File = Path("labels.toml"), lang: Lang = "en") -> None:
    """Write the label lists to a file, for you to edit."""
    from ..files.output import write_new
    from ..lexicons.labels import template

    write_new(output, lambda path: path.write_text(template(lang), "utf-8"))
    print(f"Wrote {output}")


@app.command()
def build(
    source: Annotated[
        str,
        typer.Argument(
            help="A fastText or word2vec file, a spaCy pipeline, a folder of texts, or a word list."
        ),
    ],
    output: File,
    lang: Lang = "en",
    labels: Annotated[Path | None, typer.Option(help="Your label lists and dimensions.")] = None,
    base: Annotated[
        str | None, typer.Option(help="Only add your dimensions to this model, such as default.")
    ] = None,
    scale: Annotated[
        tuple[float, float] | None,
        typer.Option(help="The ends of a word list's scale for valence and arousal."),
    ] = None,
    plain: Annotated[
        bool, typer.Option("--plain", help="Ignore negation and names, as the paper does.")
    ] = False,
) -> None:
    """Make a model from vectors, texts or a word list."""
    from ..lexicons.build import build_model

    print(build_model(source, output, lang, labels, base, scale, plain))


@app.command()
def show(
    word: str, lang: Lang = "en", model: Model = "default", overrides: OverridesOption = None
) -> None:
    """Explain a word: its values, and what it does in a sentence."""
    from ..lexicons.entries import explain_word
    from ..pipeline.assembly import load

    print(explain_word(load(lang, model=model, overrides=overrides), word))


@app.command()
def export(output: File, lang: Lang = "en", model: Model = "default") -> None:
    """Write a model's word table as CSV."""
    from ..lexicons.entries import export_table
    from ..pipeline.assembly import load

    print(export_table(load(lang, model=model), output))

"""The `sentiart genre` commands."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ..errors import SentiArtError
from .options import Books

app = typer.Typer(help="Genre from affect.", no_args_is_help=True, rich_markup_mode=None)
LabelsOption = Annotated[
    Path, typer.Option(help="A table with the columns file, genre and author.")
]


def report_errors(errors: dict[str, str]) -> None:
    """Print the reason for each book that could not be read, and fail if there is any."""
    from ..files.csv_output import one_line

    for name, reason in errors.items():
        print(one_line(f"{name}: {reason}"), file=sys.stderr)
    if errors:
        raise SentiArtError(f"{len(errors)} of the books could not be read. The others are done.")


@app.command()
def train(
    books: Books,
    labels: LabelsOption,
    output: Annotated[Path, typer.Option("--output", "-o", help="The model file.")],
) -> None:
    """Train a model on your labelled books."""
    from ..corpus import genre
    from ..files.locks import locked
    from ..files.output import check_model_target, write_model

    with locked(output.parent, output.name):
        check_model_target(output, labels)
        library = genre.read_library(books, labels)
        write_model(output, genre.train(library).to_bytes(), labels)
    print(f"Trained on {len(library.books)} books. Wrote {output}")
    report_errors(library.errors)


@app.command()
def evaluate(books: Books, labels: LabelsOption) -> None:
    """Cross-validate on your labelled books, in folds by author."""
    from ..corpus import genre

    library = genre.read_library(books, labels)
    print(genre.evaluate(library))
    report_errors(library.errors)


@app.command()
def predict(
    books: Books, model: Annotated[Path | None, typer.Option(help="Your own model.")] = None
) -> None:
    """Print each book's genre probabilities, as CSV."""
    from ..corpus import genre
    from ..files.csv_output import text_cell
    from ..genre.model import load_genre_model

    classifier = load_genre_model(model)
    library = genre.read_library(books)
    table = genre.predict(library, classifier).rename(index=text_cell, columns=text_cell)
    print(table.round(4).to_csv(index_label="book", lineterminator="\n"), end="")
    report_errors(library.errors)


@app.command()
def fetch(
    ids: Annotated[
        Path, typer.Argument(help="A TOML file with a list of Gutenberg ids per genre.")
    ],
    mirror: Annotated[str, typer.Option(help="The address of a Project Gutenberg mirror.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder for the books.")],
) -> None:
    """Download the books that you lack, and write their labels.csv."""
    from ..corpus.fetch import fetch_books

    report_errors(fetch_books(ids, mirror, output))

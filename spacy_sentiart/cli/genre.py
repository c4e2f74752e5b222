"""The `sentiart genre` commands."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..errors import SentiArtError
from .options import Books

if TYPE_CHECKING:
    from ..corpus.genre import Library

app = typer.Typer(help="Genre from affect.", no_args_is_help=True, rich_markup_mode=None)
Labels = Annotated[Path, typer.Option(help="A table with the columns file, genre and author.")]


def report_errors(errors: dict[str, str]) -> None:
    from ..files.csv_output import one_line

    for name, reason in errors.items():
        print(one_line(f"{name}: {reason}"), file=sys.stderr)
    if errors:
        raise SentiArtError(f"{len(errors)} of the books could not be read. The others are done.")


def _read(books: list[str], labels: Path | None = None) -> "Library":
    from ..corpus.genre import read_library

    return read_library(books, labels)


@app.command()
def train(
    books: Books,
    labels: Labels,
    output: Annotated[Path, typer.Option("--output", "-o", help="The model file.")],
) -> None:
    """Train a model on your labelled books."""
    from ..corpus import genre
    from ..files.output import check_model_target, write_model

    check_model_target(output, labels)
    library = _read(books, labels)
    write_model(output, genre.train(library).to_bytes(), labels)
    print(f"Trained on {len(library.books)} books. Wrote {output}")
    report_errors(library.errors)


@app.command()
def evaluate(books: Books, labels: Labels) -> None:
    """Cross-validate on your labelled books, in folds by author."""
    from ..corpus import genre

    library = _read(books, labels)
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

    classifier, library = load_genre_model(model), _read(books)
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

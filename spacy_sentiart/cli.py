"""The `sentiart` command. Heavy imports wait until a command runs."""

import sys
from collections.abc import Callable
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated

import typer

from . import genre_cli, load
from .errors import SentiArtError

app = typer.Typer(
    help="Read emotion in literature.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.add_typer(genre_cli.app, name="genre")
Output = Annotated[Path, typer.Option("--output", "-o", help="The folder for the results.")]
Model = Annotated[str, typer.Option(help="default, jacobs2019 or a model file.")]
Lexicon = Annotated[
    str | None, typer.Option(help="A folder of word lists, such as WordNet-Affect's.")
]
Preset = Annotated[str, typer.Option(help="default, samothrakis2015, syuzhet or reagan2016.")]
Steps = Annotated[int | None, typer.Option(help="The arc's steps (50).")]
Window = Annotated[
    float | None, typer.Option(help="The arc's window, as a share of the text (0.2).")
]
Parser = Annotated[str, typer.Option(help="The spaCy pipeline for --aspects.")]


@app.command()
def analyze(
    book: Annotated[
        Path,
        typer.Argument(
            help="Text, EPUB, HTML, TEI, DOCX, a table with a text column, or - for standard input."
        ),
    ],
    output: Output,
    lang: Annotated[str, typer.Option(help="The book's language.")] = "en",
    model: Model = "default",
    emotion_lexicon: Lexicon = None,
    preset: Preset = "default",
    steps: Steps = None,
    window: Window = None,
    column: Annotated[str, typer.Option(help="A table's text column.")] = "text",
    figures: Annotated[str, typer.Option(help="The figures' format: png, svg or pdf.")] = "png",
    characters: Annotated[bool, typer.Option(help="Find the cast, and profile it.")] = True,
    cast: Annotated[
        str | None, typer.Option(help="A cast file, in place of the cast found.")
    ] = None,
    aspects: Annotated[
        bool, typer.Option("--aspects", help="Also find what is judged, and in which words.")
    ] = False,
    aspect_model: Annotated[str | None, typer.Option(help="Your own aspect model.")] = None,
    parser: Parser = "en_core_web_sm",
) -> None:
    """Score a book's sentences and write its tables, figures and report."""
    from .books.analyze import analyze_book
    from .books.table_input import analyze_table
    from .core.tables import SUFFIXES

    nlp = load(
        lang,
        model=model,
        emotion_lexicon=emotion_lexicon,
        arc_preset=preset,
        arc_steps=steps,
        arc_window=window,
    )
    if book.suffix.lower() in SUFFIXES:
        if aspects or aspect_model or cast:
            raise SentiArtError("Aspects and characters need a book, and this is a table.")
        print(analyze_table(nlp, book, output, column))
        return
    if characters:
        nlp.add_pipe("sentiart_characters", config={"cast": cast})
    if aspects or aspect_model:
        nlp.add_pipe("sentiart_aspects", config={"parser": parser, "model": aspect_model})
    print(analyze_book(nlp, book, output, figures))


@app.command()
def compare(
    book: Path,
    other: Annotated[Path | None, typer.Argument(help="A second book.")] = None,
    chapters: Annotated[
        tuple[int, int] | None, typer.Option(help="Compare two chapters, by their numbers.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A folder for word_shift.csv.")
    ] = None,
) -> None:
    """Show how two books or chapters differ, and which words make the difference."""
    from .books.compare import compare_books

    print(compare_books(load(), book, other, chapters, output))


@app.command()
def corpus(
    books: genre_cli.Books,
    output: Output,
    table: Annotated[
        list[str] | None,
        typer.Option(help="Also write sentences, characters, opinions or features."),
    ] = None,
    format: Annotated[str, typer.Option(help="parquet or csv.")] = "parquet",
    metadata: Annotated[Path | None, typer.Option(help="A table with a column named file.")] = None,
    group_by: Annotated[
        list[str] | None, typer.Option(help="The report's groups (genre, author, decade).")
    ] = None,
    workers: Annotated[int | None, typer.Option(help="Processes (all cores).")] = None,
    scheduler: Annotated[str | None, typer.Option(help="The address of a Dask scheduler.")] = None,
    model: Model = "default",
    emotion_lexicon: Lexicon = None,
    preset: Preset = "default",
    steps: Steps = None,
    window: Window = None,
    parser: Parser = "en_core_web_sm",
) -> None:
    """Score many books into tables and a report. Run it again to resume."""
    from .corpus.analyze import analyze_corpus

    run = analyze_corpus(
        books,
        output,
        tables=table or (),
        format=format,
        metadata=metadata,
        group_by=group_by or (),
        workers=workers,
        scheduler=scheduler,
        parser=parser,
        model=model,
        emotion_lexicon=emotion_lexicon,
        arc_preset=preset,
        arc_steps=steps,
        arc_window=window,
    )
    print(f"{len(run.results):,} books are in {output}; {run.reused:,} were done before")
    genre_cli.report_errors(run.errors)


@app.command()
def demo(output: Output = Path("sentiart-demo")) -> None:
    """Analyse a short story that comes with the package."""
    analyze(Path(__file__).parent / "data" / "en" / "The Ferry Lamp.txt", output)


def run(command: Callable[[], object]) -> None:
    """Run a command, and report the user's errors without a traceback."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        command()
    except SentiArtError as error:
        sys.exit(f"Error: {error}")


def main() -> None:
    run(app)

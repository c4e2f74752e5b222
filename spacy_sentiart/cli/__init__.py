"""The `sentiart` command. Heavy imports wait until a command runs."""

import atexit
import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated

import typer

from ..errors import SentiArtError, needs_extra
from . import corpus, genre, lexicon, ratings, train
from .options import (
    ArcEmotions,
    Column,
    DetectedLang,
    EmotionLexiconOption,
    EncoderOption,
    Headings,
    Keep,
    Model,
    Output,
    OverridesOption,
    Parser,
    Preset,
    Steps,
    Transformer,
    Window,
)

OBJECTS_PER_COLLECTION = 100_000

app = typer.Typer(
    help="Read emotion in literature.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.command()(corpus.corpus)
app.command()(ratings.validate)
app.command()(ratings.adapt)
app.command()(train.train)
app.add_typer(genre.app, name="genre")
app.add_typer(lexicon.app, name="lexicon")


@contextmanager
def _rare_garbage_collection() -> Iterator[None]:
    """For a command that reads a book or two. Most of its objects are the libraries', and last."""
    thresholds = gc.get_threshold()
    gc.set_threshold(OBJECTS_PER_COLLECTION)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


@app.command()
@_rare_garbage_collection()
def analyze(
    book: Annotated[
        Path,
        typer.Argument(help="A book, a table with a text column, or - for standard input."),
    ],
    output: Output,
    keep: Keep = "story",
    headings: Headings = None,
    work: Annotated[
        str | None, typer.Option(help="Only one story, poem or chapter: its number or its title.")
    ] = None,
    lang: DetectedLang = None,
    model: Model = "default",
    overrides: OverridesOption = None,
    transformer: Transformer = False,
    encoder: EncoderOption = None,
    emotion_lexicon: EmotionLexiconOption = None,
    preset: Preset = "default",
    steps: Steps = None,
    window: Window = None,
    arc_emotions: ArcEmotions = None,
    column: Column = "text",
    figures: Annotated[str, typer.Option(help="The figures' format: png, svg or pdf.")] = "png",
    characters: Annotated[
        bool | None, typer.Option(help="Find the cast, and in English profile it (by default).")
    ] = None,
    feelings: Annotated[
        bool, typer.Option(help="Write the cast's feelings, arcs, relations and evidence.")
    ] = True,
    cast: Annotated[
        str | None, typer.Option(help="A cast file, in place of the cast found.")
    ] = None,
    aspects: Annotated[
        bool, typer.Option("--aspects", help="Also find what is judged, and in which words.")
    ] = False,
    aspect_method: Annotated[
        str | None, typer.Option(help="default, transformer or rules. Implies --aspects.")
    ] = None,
    min_confidence: Annotated[
        float | None,
        typer.Option(help="Below 0.8 finds more opinions, and more wrong ones. Implies --aspects."),
    ] = None,
    aspect_model: Annotated[str | None, typer.Option(help="Your own aspect model.")] = None,
    parser: Parser = "en_core_web_sm",
) -> None:
    """Score a book's sentences and write its tables, figures and report."""
    from ..files.locks import locked
    from ..files.tables import SUFFIXES
    from ..pipeline.assembly import Settings
    from ..pipeline.books import ReadingOptions
    from ..pipeline.factories import MIN_CONFIDENCE
    from ..report.analyze import analyze_book
    from ..report.table_input import analyze_table

    is_table = book.suffix.lower() in SUFFIXES
    if is_table and (cast or headings or work):
        raise SentiArtError("Characters and divisions need a book, and this is a table.")
    reading = ReadingOptions(keep=keep, headings=headings, work=work)
    if cast and characters is False:
        raise SentiArtError("--cast gives the characters, so it cannot go with --no-characters.")
    settings = Settings(
        lang=lang,
        sentiart={
            "model": model,
            "overrides": overrides,
            "emotion_lexicon": emotion_lexicon,
            "arc_preset": preset,
            "arc_steps": steps,
            "arc_window": window,
            "arc_emotions": arc_emotions,
        },
        transformer=transformer,
        encoder=encoder,
        characters=False if is_table else characters,
        cast=cast,
        feelings=feelings,
        aspects=aspects or bool(aspect_method or aspect_model) or min_confidence is not None,
        min_confidence=MIN_CONFIDENCE if min_confidence is None else min_confidence,
        aspect_method=aspect_method or "default",
        aspect_model=aspect_model,
        parser=parser,
    )
    with locked(output):
        if is_table:
            print(analyze_table(settings, book, output, column))
        else:
            print(analyze_book(settings, book, output, figures, reading))


@app.command()
@_rare_garbage_collection()
def compare(
    book: Path,
    other: Annotated[Path | None, typer.Argument(help="A second book.")] = None,
    chapters: Annotated[
        tuple[int, int] | None,
        typer.Option(metavar="N M", help="Compare two chapters, by their numbers."),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A folder for the page and its files.")
    ] = None,
    keep: Keep = "story",
    headings: Headings = None,
    lang: DetectedLang = None,
    model: Model = "default",
    overrides: OverridesOption = None,
) -> None:
    """Show how two books or chapters differ, and which words make the difference."""
    from ..files.locks import locked
    from ..pipeline.assembly import Settings
    from ..pipeline.books import ReadingOptions
    from ..report.compare import compare_books

    settings = Settings(
        lang=lang,
        sentiart={"model": model, "overrides": overrides},
        characters=False if chapters else None,
    )
    reading = ReadingOptions(keep=keep, headings=headings)
    with locked(output) if output else nullcontext():
        print(compare_books(settings, book, other, chapters, output, reading))


@app.command()
def study(
    passages: Annotated[Path, typer.Argument(help="A table with the columns text and label.")],
    lang: DetectedLang = None,
    model: Model = "default",
    overrides: OverridesOption = None,
    splits: Annotated[int, typer.Option(min=1, help="How many 70/30 splits.")] = 100,
) -> None:
    """Run Study 1 of Jacobs 2019: classify your labelled passages by their valence."""
    from ..pipeline.assembly import Settings, assemble

    with needs_extra("evaluate"):
        from ..report.study import describe, read_passages, run_study

        texts, labels = read_passages(passages)
        settings = Settings(lang=lang, sentiart={"model": model, "overrides": overrides})
        nlp = assemble(settings.for_texts(texts))
        print(describe(run_study(nlp, texts, labels, splits), labels, splits))


@app.command()
def demo(output: Output = Path("sentiart-demo")) -> None:
    """Analyse a short story that comes with the package."""
    analyze(Path(__file__).parent.parent / "data" / "en" / "The Ferry Lamp.txt", output)


def run(command: Callable[[], object]) -> None:
    """Run a command, and report the user's errors without a traceback."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        command()
    except SentiArtError as error:
        sys.exit(f"Error: {error}")
    except MemoryError:
        sys.exit(
            "Error: there is not enough memory. A book needs about 100 MB for each MB of its "
            "text, so split it, or close other programs."
        )


def main() -> None:
    """The entry point of the `sentiart` command."""
    # Python would otherwise search all that is loaded for garbage, just before the process ends.
    atexit.register(gc.freeze)
    run(app)

"""The `sentiart corpus` command."""

from pathlib import Path
from typing import Annotated

import typer

from .genre import report_errors
from .options import (
    ArcEmotions,
    Books,
    DetectedLang,
    EmotionLexiconOption,
    EncoderOption,
    Headings,
    Keep,
    Model,
    Output,
    OverridesOption,
    Preset,
    Steps,
    Transformer,
    Window,
)


def corpus(
    books: Books,
    output: Output,
    table: Annotated[
        list[str] | None,
        typer.Option(
            help="Also sentences, lines, chapters, left_out, characters, speeches, feelings, "
            "relations, character_arcs, evidence, contacts, opinions, descriptions, aspects, "
            "aspect_kinds or features."
        ),
    ] = None,
    format: Annotated[str, typer.Option(help="parquet or csv.")] = "parquet",
    metadata: Annotated[Path | None, typer.Option(help="A table with a column named file.")] = None,
    group_by: Annotated[
        list[str] | None, typer.Option(help="The groups to compare (genre, author, decade).")
    ] = None,
    count_all: Annotated[
        bool, typer.Option("--count-all", help="Count scraps and copies in the statistics too.")
    ] = False,
    workers: Annotated[int | None, typer.Option(help="Processes (all cores).")] = None,
    scheduler: Annotated[str | None, typer.Option(help="The address of a Dask scheduler.")] = None,
    keep: Keep = "story",
    headings: Headings = None,
    split: Annotated[
        bool, typer.Option("--split", help="Take each story or poem of a collection as a book.")
    ] = False,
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
) -> None:
    """Score many books into tables and a report. Run it again to resume."""
    from ..corpus.analyze import NOTES, analyze_corpus

    run = analyze_corpus(
        books,
        output,
        tables=table or (),
        format=format,
        metadata=metadata,
        group_by=group_by or (),
        count_all=count_all,
        workers=workers,
        scheduler=scheduler,
        transformer=transformer,
        encoder=encoder,
        keep=keep,
        headings=headings,
        split=split,
        lang=lang,
        model=model,
        overrides=overrides,
        emotion_lexicon=emotion_lexicon,
        arc_preset=preset,
        arc_steps=steps,
        arc_window=window,
        arc_emotions=arc_emotions,
    )
    unit = "files" if split else "books"
    print(f"{len(run.results):,} {unit} are in {output}; {run.reused:,} were done before")
    if run.notes:
        print(f"{NOTES} lists all that was passed over or not matched")
    report_errors(run.errors)

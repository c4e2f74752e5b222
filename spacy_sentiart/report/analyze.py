"""From a book's file to its tables, its figures, its report and a summary."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from spacy.language import Language
from tqdm import tqdm

from ..books.model import Book
from ..characters.character import Character
from ..doc.arc import DocArc
from ..errors import SentiArtError
from ..feelings.graphml import write_graphml
from ..files.csv_output import one_line, write_csv
from ..files.output import check_targets, staged
from ..pipeline.assembly import Settings, assemble
from ..pipeline.books import Component, ReadingOptions, score_book
from ..pipeline.characters import Characters
from .book_page import write_report
from .cast_folder import earlier_cast, write_cast
from .summary import summarise_book
from .tables import book_tables, left_out_columns

FORMATS = ("png", "svg", "pdf")


def _components(
    nlp: Language, book: Book, folder: Path
) -> tuple[list[Component], Characters | None]:
    """The pipeline's components, and the one with a cast file: that given, or the folder's."""
    components, corrected = dict(nlp.pipeline), None
    for name, component in nlp.pipeline:
        if isinstance(component, Characters):
            if component.sources["cast"]:
                corrected = component
            elif found := earlier_cast(folder, book):
                corrected = Characters(name, method=component.method, cast=str(found))
                components[name] = corrected
    return list(components.values()), corrected


def _save_figures(
    folder: Path, suffix: str, title: str, arc: DocArc, cast: list[Character] | None
) -> None:
    # Loaded last, Matplotlib fits into memory that the other steps have given back.
    from .figures import save_arc, save_profiles

    save_arc(folder / f"arc.{suffix}", arc, title)
    if cast is not None:
        save_profiles(folder / f"characters.{suffix}", cast, title)


def analyze_book(
    settings: Settings,
    path: Path,
    folder: Path,
    figures: str = "png",
    reading: ReadingOptions | None = None,
) -> str:
    """Write the results that `settings` ask for into `folder`, and return a summary.

    `figures` is the format of the figures: one of FORMATS.
    """
    if figures not in FORMATS:
        raise SentiArtError(f"Figures can be {', '.join(FORMATS)}, not {figures!r}.")
    check_targets(folder, "analyze", ("sentences.csv", "arc.csv", "report.html"), path)
    reading = reading or ReadingOptions()
    book = reading.open(path, settings.given_lang)
    nlp = assemble(replace(settings, lang=book.lang))
    components, corrected = _components(nlp, book, folder)
    _, story, doc = scored = score_book(nlp, book, str(path), reading.keep, components)
    arc, tables = doc._.emotion_arc, book_tables(doc)
    name = one_line(book.title or path.stem)
    title = one_line(" by ".join(filter(None, (name, book.author))))
    writers: dict[str, Callable[[Path], object]] = {
        f"{unit}.csv": partial(write_csv, columns=table.in_source(story))
        for unit, table in tables.items()
    }
    writers["left_out.csv"] = partial(write_csv, columns=left_out_columns(book, story))
    writers["report.html"] = partial(
        write_report,
        nlp=nlp,
        scored=scored,
        title=name,
        tables=tables,
        given_cast=corrected.cast if corrected else None,
    )
    if "relations" in tables:
        writers["network.graphml"] = partial(write_graphml, doc)
    if book.extracted:
        writers["text.txt"] = partial(Path.write_bytes, data=book.source.encode())
    cast = doc._.characters if "characters" in tables else None
    editable: set[str] = set()
    with staged(folder, "analyze", source=path, editable=editable) as scratch:
        # A given cast is not copied into the folder, where it would hold for later runs.
        if cast and not corrected:
            write_cast(scratch, folder, doc, book)
            editable.update(file.name for file in scratch.iterdir())
        for file, write in tqdm(writers.items(), "Writing", leave=False, disable=None, delay=2):
            write(scratch / file)
        _save_figures(scratch, figures, title, arc, cast if book.lang == "en" else None)
        names = ", ".join(sorted(file.name for file in scratch.iterdir()))
    lines = [summarise_book(title, arc, tables)]
    if corrected:
        lines.append(f"  The cast is that of {corrected.sources['cast']}")
    return "\n".join([*lines, f"Wrote {names} to {folder}"])

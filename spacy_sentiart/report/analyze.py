"""From a book's file to its tables, its figures, its report and a summary."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc
from tqdm import tqdm

from ..books.readers import Book, read_book
from ..errors import SentiArtError
from ..files.csv_output import one_line, write_csv
from ..files.output import check_targets, staged
from ..pipeline.books import score_book
from ..pipeline.characters import Characters
from .book_page import write_report
from .cast_folder import check_cast_fits, earlier_cast, write_cast
from .figures import FORMATS, save_arc, save_profiles
from .summary import summarise_book
from .tables import book_tables


def _score(nlp: Language, book: Book, path: Path, folder: Path) -> tuple[Doc, str | None]:
    """The Doc, and the cast file that was used: the one given, or else the folder's."""
    components = dict(nlp.pipeline)
    given = found = None
    for name, component in nlp.pipeline:
        if isinstance(component, Characters):
            given = component.sources["cast"]
            if not given and (found := earlier_cast(folder, book.text)):
                components[name] = Characters(name, method=component.method, cast=str(found))
    doc = score_book(nlp, book, str(path), components.values())
    if found:
        check_cast_fits(found, doc)
    return doc, str(found) if found else given


def analyze_book(nlp: Language, path: Path, folder: Path, figures: str = "png") -> str:
    """Write the results of the pipeline's components into `folder`, and return a summary.

    `figures` is the format of the figures: one of FORMATS.
    """
    if figures not in FORMATS:
        raise SentiArtError(f"Figures can be {', '.join(FORMATS)}, not {figures!r}.")
    check_targets(folder, "analyze", ("sentences.csv", "arc.csv", "report.html"), path)
    book = read_book(path)
    doc, cast_file = _score(nlp, book, path, folder)
    arc, tables = doc._.emotion_arc, book_tables(doc)
    name = one_line(book.title or path.stem)
    title = one_line(" by ".join(filter(None, (name, book.author))))
    writers: dict[str, Callable[[Path], object]] = {
        f"{unit}.csv": partial(write_csv, columns=table.in_file(book.offset))
        for unit, table in tables.items()
    }
    writers[f"arc.{figures}"] = partial(save_arc, arc=arc, title=title)
    writers["report.html"] = partial(
        write_report, nlp=nlp, book=book, title=name, arc=arc, tables=tables
    )
    if book.extracted:
        writers["text.txt"] = partial(Path.write_bytes, data=book.text.encode())
    cast = doc._.characters if "characters" in tables else None
    if cast is not None:
        writers[f"characters.{figures}"] = partial(save_profiles, cast=cast, title=title)
    editable: set[str] = set()
    with staged(folder, "analyze", source=path, editable=editable) as scratch:
        # A given cast is not copied into the folder, where it would hold for later runs.
        if cast and not cast_file:
            write_cast(scratch, folder, doc, book.text)
            editable.update(file.name for file in scratch.iterdir())
        for file, write in tqdm(writers.items(), "Writing", leave=False, disable=None, delay=2):
            write(scratch / file)
        names = ", ".join(sorted(file.name for file in scratch.iterdir()))
    lines = [summarise_book(title, book, arc, tables)]
    if cast_file:
        lines.append(f"  The cast is that of {cast_file}")
    return "\n".join([*lines, f"Wrote {names} to {folder}"])

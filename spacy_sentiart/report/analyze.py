"""From a book's file to its tables, its figures, its report and a summary."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from tqdm import tqdm

from ..aspects.frames import aspect_columns
from ..books.gutenberg import Book
from ..characters.records import KEY as CHARACTERS
from ..doc import frames
from ..doc.arc import DocArc
from ..errors import SentiArtError
from ..files.csv_output import Columns, one_line, write_csv
from ..files.output import check_targets, staged
from ..pipeline.books import later_components, score_book
from ..pipeline.characters import Characters
from .book_page import write_report
from .cast_folder import with_earlier_cast, write_cast
from .figures import FORMATS, save_arc, save_profiles

LISTED = 6
_BARS = "▁▂▃▄▅▆▇█"


def _sparkline(values: np.ndarray) -> str:
    levels = (values - np.nanmin(values)) / max(np.nanmax(values) - np.nanmin(values), 1e-3)
    return "".join(" " if np.isnan(x) else _BARS[round(x * (len(_BARS) - 1))] for x in levels)


def _arc_columns(arc: DocArc) -> Columns:
    columns: Columns = {"position": arc.position, **arc}
    for name in arc:
        columns[f"{name}_low"], columns[f"{name}_high"] = arc.bands(name)
    parts = {"narration": arc.narration, "dialogue": arc.dialogue}
    return columns | {f"{part}_{name}": own[name] for part, own in parts.items() for name in own}


def _tables(doc: Doc, arc: DocArc, text: str) -> dict[str, Columns]:
    tables = {
        "sentences": frames.sentence_columns(doc, text, arc.spoken),
        "arc": _arc_columns(arc),
        "chapters": frames.chapter_columns(doc),
    }
    if CHARACTERS in doc.user_data:
        tables["characters"] = frames.character_columns(doc)
    if "opinions" in doc.spans:
        tables |= {"opinions": frames.opinion_columns(doc, text), "aspects": aspect_columns(doc)}
    return tables


def _summary(title: str, book: Book, arc: DocArc, tables: dict[str, Columns]) -> str:
    doc, valence, shape = arc.doc, arc["valence"], arc.shape()
    words = tables["sentences"]["words"]
    counts = ", ".join(f"{name} {count:,}" for name, count in doc._.emotion_counts.items())
    means = {"Valence": doc._.valence, "arousal": doc._.arousal, **doc._.dimensions}
    high, low = arc.position[np.nanargmax(valence)], arc.position[np.nanargmin(valence)]
    lines = [
        f"{words.sum():,} words in {len(words):,} sentences; {doc._.coverage:.1%} of words known",
        ", ".join(f"{name} {value:.3f}" for name, value in means.items() if value is not None),
        f"Emotion words: {counts}",
        f"Valence arc: {_sparkline(valence[:: -(-len(valence) // 50)])}",
        f"Shape: {shape.name} (p = {shape.p_value:.3f}); peak at {high:.0%}, trough at {low:.0%}",
    ]
    if book.chapters:
        lines.insert(
            1, f"{len(book.chapters)} chapters; {book.front_words:,} words of front matter left out"
        )
    if names := tables.get("characters", {}).get("name"):
        lines.append(f"Characters: {', '.join(names[:LISTED])}")
    if judged := tables.get("aspects"):
        pairs = list(zip(judged["aspect"], judged["mean_rating"], strict=True))[:LISTED]
        lines.append(f"Most often judged: {', '.join(f'{a} {mean:.1f}' for a, mean in pairs)}")
    return "\n  ".join([title, *map(one_line, lines)])


def analyze_book(nlp: Language, path: Path, folder: Path, figures: str = "png") -> str:
    """Write the results of the pipeline's components, and return a summary."""
    if figures not in FORMATS:
        raise SentiArtError(f"Figures can be {', '.join(FORMATS)}, not {figures!r}.")
    check_targets(folder, "analyze", ("sentences.csv", "arc.csv", "report.html"), path)
    book, doc = score_book(nlp, path)
    for component in map(nlp.get_pipe, later_components(nlp)):
        if isinstance(component, Characters):
            component = with_earlier_cast(component, folder, book.text)
        doc = component(doc)
    arc = doc._.emotion_arc
    tables = _tables(doc, arc, book.text)
    name = one_line(book.title or path.stem)
    title = one_line(" by ".join(filter(None, (name, book.author))))
    writers: dict[str, Callable[[Path], object]] = {
        f"{table}.csv": partial(write_csv, columns=frames.shifted(columns, book.offset))
        for table, columns in tables.items()
    }
    writers[f"arc.{figures}"] = partial(save_arc, arc=arc, title=title)
    writers["report.html"] = partial(
        write_report, nlp=nlp, book=book, title=name, arc=arc, tables=tables
    )
    if book.extracted:
        writers["text.txt"] = partial(Path.write_bytes, data=book.text.encode())
    editable: set[str] = set()
    with staged(folder, "analyze", source=path, editable=editable) as scratch:
        if "characters" in tables:
            cast = doc._.characters
            writers[f"characters.{figures}"] = partial(save_profiles, cast=cast, title=title)
            if cast:
                write_cast(scratch, folder, doc, book.text)
                editable.update(file.name for file in scratch.iterdir())
        for file, write in tqdm(writers.items(), "Writing", leave=False, disable=None, delay=2):
            write(scratch / file)
        names = ", ".join(sorted(file.name for file in scratch.iterdir()))
    return f"{_summary(title, book, arc, tables)}\nWrote {names} to {folder}"

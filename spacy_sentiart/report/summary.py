"""The few lines that `analyze` prints about a book."""

import math

import numpy as np

from ..books.readers import Book
from ..doc.arc import DocArc
from ..doc.frames import ResultTable
from ..files.csv_output import one_line
from ..pipeline.language_check import other_language_note

LISTED = 6
SPARKLINE_WIDTH = 50
_BARS = "▁▂▃▄▅▆▇█"


def _sparkline(values: np.ndarray) -> str:
    values = values[:: math.ceil(len(values) / SPARKLINE_WIDTH)]
    levels = (values - np.nanmin(values)) / max(np.nanmax(values) - np.nanmin(values), 1e-3)
    return "".join("·" if np.isnan(x) else _BARS[round(x * (len(_BARS) - 1))] for x in levels)


def summarise_book(title: str, book: Book, arc: DocArc, tables: dict[str, ResultTable]) -> str:
    """What was read, its scores and its arc, then its main characters and aspects."""
    doc, valence, shape = arc.doc, arc["valence"], arc.shape()
    words = tables["sentences"].columns["words"]
    lines = [
        f"{words.sum():,} words in {len(words):,} sentences; {doc._.coverage:.1%} of words known"
    ]
    if book.chapters:
        front_matter = f"{book.front_words:,} words of front matter left out"
        lines.append(f"{len(book.chapters)} chapters; {front_matter}")
    if note := other_language_note(doc):
        lines.append(note)
    counts = ", ".join(f"{name} {count:,}" for name, count in doc._.emotion_counts.items())
    means = {"Valence": doc._.valence, "arousal": doc._.arousal, **doc._.dimensions}
    high, low = arc.position[np.nanargmax(valence)], arc.position[np.nanargmin(valence)]
    lines += [
        ", ".join(f"{name} {value:.3f}" for name, value in means.items() if value is not None),
        f"Emotion words: {counts}",
        f"Valence arc: {_sparkline(valence)}",
        f"Shape: {shape.name} (p = {shape.p_value:.3f}); peak at {high:.0%}, trough at {low:.0%}",
    ]
    if "characters" in tables and (names := tables["characters"].columns["name"]):
        lines.append(f"Characters: {', '.join(names[:LISTED])}")
    if "aspects" in tables:
        judged = tables["aspects"].columns
        pairs = list(zip(judged["aspect"], judged["mean_rating"], strict=True))[:LISTED]
        lines.append(f"Most often judged: {', '.join(f'{a} {mean:.1f}' for a, mean in pairs)}")
    return "\n  ".join([title, *map(one_line, lines)])

"""report.html: one file that works offline. The page itself is in data/report."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import spacy
from spacy.language import Language
from spacy.tokens import Doc

from ..affect import passages
from ..affect.dimensions import EMOTIONS, TRAITS
from ..arcs.colours import COLOURS
from ..doc.arc import DocArc
from ..doc.blocks import LINES
from ..doc.frames import ResultTable
from ..doc.marks import FULL_TINT, word_marks
from ..doc.memo import doc_text
from ..doc.scores import Scores
from ..pipeline.sentiart import find_sentiart
from ..text.arrays import has
from ..text.detection import language_name
from .page import PART_SIZE, as_json_numbers, emotion_axis, write_page
from .summary import left_out_words

SPACE_WORDS = 600
SHOWN_CHARACTERS, SHOWN_ASPECTS = 20, 25


def _emotion_space(doc: Doc) -> dict[str, list]:
    """The words that carry most of the book's emotion potential."""
    scores = Scores(doc).per_token()
    placed = has(scores.flags, passages.AVERAGED) & ~np.isnan(scores.norms[:, 1])
    tokens = np.flatnonzero(placed & (doc.to_array("IS_STOP") == 0))
    keys, first, counts = np.unique(
        doc.to_array("LOWER")[tokens], return_index=True, return_counts=True
    )
    valence, arousal, _ = scores.norms[tokens[first]].T
    top = np.argsort(-np.abs(valence) * arousal * np.log1p(counts), kind="stable")[:SPACE_WORDS]
    return {
        "word": [doc.vocab.strings[key] for key in keys[top].tolist()],
        "count": counts[top].tolist(),
        "valence": as_json_numbers(valence[top], 3),
        "arousal": as_json_numbers(arousal[top], 3),
    }


def _with_verse_breaks(doc: Doc) -> Iterator[str]:
    """The text in parts, with a line separator after each line of verse. The page joins others."""
    text = doc_text(doc)
    line_ends = (line.end_char for line in doc.spans.get(LINES, ()))
    breaks = {end for end in line_ends if text[end : end + 1].isspace()}
    cuts = sorted({*breaks, *range(0, len(text), PART_SIZE), len(text)})
    for start, end in pairwise(cuts):
        if start in breaks:
            yield "\u2028" + text[start + 1 : end]
        else:
            yield text[start:end]


def _rows(table: ResultTable | None) -> list[dict[str, Any]]:
    if table is None:
        return []
    rows = zip(*table.columns.values(), strict=True)
    return [dict(zip(table.columns, row, strict=True)) for row in rows]


def write_report(
    path: Path, nlp: Language, title: str, arc: DocArc, tables: dict[str, ResultTable]
) -> None:
    """Write the page about a book to `path`.

    `arc` is that of the scored Doc. `tables` holds the results by name: "sentences", "chapters"
    and "arc", and "characters" and "aspects" where the pipeline gives them.
    """
    doc, sentences, chapters = arc.doc, tables["sentences"].columns, tables["chapters"].columns
    starts, words = sentences["start"], sentences["words"]
    lengths = words if arc.settings.unit == "word" else np.sign(words)
    ends = np.cumsum(lengths) / lengths.sum()
    marks = word_marks(doc)
    # Gaps take fewer digits than offsets.
    marks[:, 0] = np.diff(marks[:, 0], prepend=0)
    data = {
        "text": _with_verse_breaks(doc),
        "starts": starts,
        "ends": as_json_numbers(ends, 7),
        "valence": as_json_numbers(sentences["valence"], 2),
        "marks": marks.ravel(),
        "fullTint": FULL_TINT,
        "arc": {name: as_json_numbers(column) for name, column in tables["arc"].columns.items()},
        "emotionAxis": emotion_axis(arc.settings),
        "colours": {name: COLOURS[name] for name in EMOTIONS},
        "chapters": {
            "title": chapters["path"],
            "sentence": starts.searchsorted(chapters["start"]).tolist(),
        },
        "space": _emotion_space(doc),
        "added": arc.added,
    }
    extremes = [
        (extreme, int(starts.searchsorted(extreme.passage.start_char)))
        for extreme in arc.extremes()
    ]
    cast = [row for row in _rows(tables.get("characters")) if not np.isnan(row["valence"])]
    write_page(
        path,
        "report",
        data,
        title=title,
        left_out=left_out_words(doc),
        doc=doc,
        arc=arc,
        words=int(words.sum()),
        sentences=len(words),
        shape=arc.shape(),
        dependence={w: r for w, r in arc.window_dependence().items() if not np.isnan(r)},
        extremes=extremes,
        cast=cast[:SHOWN_CHARACTERS],
        speakers=[] if doc.lang_ == "en" else _rows(tables.get("characters")),
        language=language_name(doc.lang_),
        dimensions=("valence", "arousal", *TRAITS),
        aspects=_rows(tables.get("aspects"))[:SHOWN_ASPECTS],
        spacy_version=spacy.__version__,
        component=find_sentiart(nlp),
        transformer=Scores(doc).transformer,
        other_language_words=Scores(doc).other_language_words(),
    )

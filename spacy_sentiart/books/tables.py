"""Results as CSV files that spreadsheets show as they are."""

import csv
import re
from collections.abc import Iterable, Sequence
from math import isnan
from pathlib import Path

import numpy as np
from spacy.tokens import Doc

from ..core import passages
from ..core.arc import AFFECT, EmotionArc
from ..core.dimensions import EMOTIONS
from ..doc.storage import Scores

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
SENTENCE_MEANS = (*AFFECT, "aesthetic_potential", *EMOTIONS)


def one_line(text: str) -> str:
    """Text without line breaks or control characters."""
    return " ".join(_CONTROL.sub(" ", text).split())


def text_cell(text: str) -> str:
    """An apostrophe stops a spreadsheet from running a cell as a formula."""
    text = one_line(text)
    return "'" + text if text.startswith(("=", "+", "-", "@")) else text


def number_cells(values: Iterable[float]) -> list[str]:
    return ["" if isnan(value) else f"{value:.6g}" for value in values]


def write_csv(
    path: Path, header: Sequence[str], rows: Iterable[Sequence[object]], encoding: str = "utf-8-sig"
) -> None:
    """The default encoding has a byte order mark, without which Excel garbles text."""
    with path.open("w", encoding=encoding, newline="") as file:
        writer = csv.writer(file)
        writer.writerow(header)
        writer.writerows(rows)


def write_sentences(path: Path, doc: Doc, text: str, offset: int) -> None:
    """One row per sentence. `text` is the Doc's, and starts at `offset` in its file."""
    record = Scores(doc).record
    table = record["sentences"]
    known = table[:, passages.N_KNOWN]
    means = table[:, [passages.MEANS.index(name) for name in SENTENCE_MEANS]]
    means[known == 0] = np.nan
    coverage = known / np.maximum(table[:, passages.N_COUNTED], 1)
    counts = table[:, passages.COUNTS.start : passages.NEGATED_COUNTS.stop].astype(int)
    words = table[:, passages.N_WORDS].astype(int)

    def row(i: int, start: int, end: int) -> list[object]:
        sentence = text[start:end].rstrip()
        place = [i + 1, offset + start, offset + start + len(sentence)]
        scores = number_cells([coverage[i], *means[i].tolist()])
        return [*place, text_cell(sentence), words[i], *scores, *counts[i].tolist()]

    header = ["sentence", "start", "end", "text", "words", "coverage", *SENTENCE_MEANS]
    header += [f"{emotion}_{kind}" for kind in ("count", "negated") for emotion in EMOTIONS]
    offsets = record["sentence_offsets"].tolist()
    write_csv(path, header, (row(i, *pair) for i, pair in enumerate(offsets)))


def write_arc(path: Path, arc: EmotionArc) -> None:
    rows = map(number_cells, zip(arc.position, *arc.values(), strict=True))
    write_csv(path, ["position", *arc], rows, "ascii")

"""The few lines that `analyze` prints about a book."""

import math
from collections import Counter

import numpy as np
from spacy.tokens import Doc

from ..doc.arc import DocArc
from ..doc.blocks import LINES
from ..doc.frames import ResultTable
from ..doc.scores import Scores
from ..files.csv_output import one_line
from ..pipeline.language_check import other_language_note
from ..text.detection import language_name

LISTED = 6
SPARKLINE_WIDTH = 50
_BARS = "▁▂▃▄▅▆▇█"


def _sparkline(values: np.ndarray) -> str:
    values = values[:: math.ceil(len(values) / SPARKLINE_WIDTH)]
    levels = (values - np.nanmin(values)) / max(np.nanmax(values) - np.nanmin(values), 1e-3)
    return "".join("·" if np.isnan(x) else _BARS[round(x * (len(_BARS) - 1))] for x in levels)


def in_language(lang: str) -> str:
    """Such as " of German". English goes without saying."""
    return "" if lang == "en" else f" of {language_name(lang)}"


def left_out_words(doc: Doc) -> str:
    """How many words of each kind were left out of a book, such as "licence 2,900, note 41"."""
    words: Counter[str] = Counter()
    for part in doc.user_data["left_out"]:
        words[part["kind"].replace("_", " ")] += part["words"]
    return ", ".join(f"{kind} {count:,}" for kind, count in words.most_common() if count)


def summarise_book(title: str, arc: DocArc, tables: dict[str, ResultTable]) -> str:
    """What was read, its scores and its arc, then its main characters and aspects."""
    doc, valence, shape = arc.doc, arc["valence"], arc.shape()
    words = tables["sentences"].columns["words"]
    size = f"{words.sum():,} words{in_language(Scores(doc).lang)} in {len(words):,} sentences"
    lines = [f"{size}; {doc._.coverage:.1%} of words known"]
    counts = {"chapters": len(doc.spans["chapters"]), "lines of verse": len(doc.spans[LINES])}
    if any(counts.values()):
        lines.append("; ".join(f"{count:,} {name}" for name, count in counts.items() if count))
    outside = words[tables["sentences"].columns["chapter"] == 0].sum()
    if doc.spans["chapters"] and outside:
        lines.append(f"Scored, but in no chapter: {outside:,} words")
    if left_out := left_out_words(doc):
        lines.append(f"Left out, in words: {left_out}")
    if note := other_language_note(doc):
        lines.append(note)
    emotions = ", ".join(f"{name} {count:,}" for name, count in doc._.emotion_counts.items())
    means = {"Valence": doc._.valence, "arousal": doc._.arousal, **doc._.dimensions}
    high, low = arc.position[np.nanargmax(valence)], arc.position[np.nanargmin(valence)]
    lines += [
        ", ".join(f"{name} {value:.3f}" for name, value in means.items() if value is not None),
        f"Emotion words: {emotions}",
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

"""A model's table: one word explained, or all of it as a file."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from spacy.language import Language

from ..affect.dimensions import EMOTIONS, NORMS
from ..affect.model import NAMEABLE, PERSON_ROW, PROPER, RESERVED, AffectModel
from ..errors import SentiArtError
from ..files.csv_output import Columns, one_line, write_csv_parts
from ..files.output import write_new
from ..text.spelling import fold
from .word_lists import single_word

CHUNK = 50_000
AS_NAME = {
    NAMEABLE: "With a capital in mid-sentence, it is read as a name and adds nothing.",
    PROPER: "With a capital, it is read as a name and adds nothing.",
}


def _emotion_names(bits: int) -> str:
    return " ".join(name for bit, name in enumerate(EMOTIONS) if bits >> bit & 1)


def _with_percentile(values: np.ndarray, row: int) -> str:
    if np.isnan(values[row]):
        return "unknown"
    below = int(100 * np.mean(values[len(RESERVED) :] < values[row]))
    return f"{values[row]:+.3f}, above {below}% of the table"


def _explain(nlp: Language, word: str) -> Iterator[str]:
    component: Any = nlp.get_pipe("sentiart")
    model: AffectModel = component.table
    if cues := [name for name, words in component.engine.language.cues.items() if word in words]:
        yield f"Word lists: {', '.join(cues).replace('_', ' ')}"
    if bits := component.emotion_words.get(word):
        yield f"Counted as an emotion word: {_emotion_names(bits)}"
    row = model.rows.get(word, 0)
    if np.isnan(model.norms[row, 0]):
        yield "The model does not know it."
        return
    for name, values in zip((*NORMS, *model.dimensions), model.norms.T, strict=True):
        yield f"{name.replace('_', ' ').capitalize()}: {_with_percentile(values, row)}"
    if (alone := nlp(word)._.valence) is not None:
        yield f"As a sentence by itself: valence {alone:+.3f}"
    if not model.meta["plain"]:
        if model.stand_in[row] == PERSON_ROW:
            yield "It denotes a person or a group, so it does not move a sentence's score."
        elif model.name_class[row] in AS_NAME:
            yield AS_NAME[model.name_class[row]]


def explain_word(nlp: Language, entry: str) -> str:
    """The values of the word `entry` in a pipeline's model, and what it does in a sentence."""
    component: Any = nlp.get_pipe("sentiart")
    if not single_word(entry, str(nlp.lang)):
        raise SentiArtError(f"{entry!r} is not a single word.")
    lines = []
    for word in component.engine.lookup.words(entry):
        lines.append(one_line(entry if word == fold(entry) else f"{entry}, read as {word}"))
        lines += [f"  {line}" for line in _explain(nlp, word)]
    meta = component.table.meta
    return "\n".join([*lines, one_line(f"Model {meta['name']}: {meta['provenance']}")])


def _parts(model: AffectModel, emotion_words: dict[str, int]) -> Iterator[Columns]:
    """The columns are those that a word list may have, so the file can be edited and loaded."""
    columns = dict(zip((*NORMS, *model.dimensions), model.norms.T, strict=True))
    # Only in a model that averages its words are the weights the words' own emotions.
    if model.averages:
        columns |= dict(zip(EMOTIONS, model.weights.evidence.T[2:], strict=True))
    columns = {
        name: values
        for name, values in columns.items()
        if np.isfinite(values[len(RESERVED) :]).any()
    }
    for start in range(len(RESERVED), len(model.words), CHUNK):
        words = model.words[start : start + CHUNK]
        yield {
            "word": words,
            **{name: values[start : start + CHUNK] for name, values in columns.items()},
            "emotion": [_emotion_names(emotion_words.get(word, 0)) for word in words],
        }


def export_table(nlp: Language, output: Path) -> str:
    """Write the words and values of a pipeline's model as CSV, and return a summary."""
    component: Any = nlp.get_pipe("sentiart")
    if output.suffix.lower() != ".csv":
        raise SentiArtError(f"The table is a CSV file, so its name must end in .csv: {output}")
    write_new(
        output, partial(write_csv_parts, parts=_parts(component.table, component.emotion_words))
    )
    return (
        f"Wrote {len(component.table.words) - len(RESERVED):,} words to {output}\n"
        "To change some, edit them and give the file as --overrides."
    )

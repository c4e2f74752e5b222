"""Reading a list of rated words: a user's own, NRC's, Warriner's or a SentiArt table."""

import re
from math import nan
from pathlib import Path

import numpy as np

from ..affect.dimensions import EMOTIONS
from ..affect.rated_columns import Scale, TableColumns
from ..errors import SentiArtError
from ..files.tables import Table, column_key, read_table
from ..text import roles
from ..text.language import get_language
from ..text.pieces import shape
from ..text.spelling import fold
from .lexicon import BUILT_IN, Lexicon, is_free_name

WORD_COLUMNS = ("word", "words", "term", "wort", "mot", "woord", "english word", "english (en)")
# The columns of NRC's table of translations.
TRANSLATED = {"de": "german", "fr": "french", "nl": "dutch"}
NRC = ("positive", "negative", "anticipation", "trust", *EMOTIONS)
WARRINER = {"v.mean.sum": "valence", "a.mean.sum": "arousal", "d.mean.sum": "dominance"}
SENTIART = dict(
    zip(("ang_z", "disg_z", "fear_z", "hap_z", "sad_z", "surp_z"), EMOTIONS, strict=True)
)
# A list this long with no negative valence is on another scale.
LONG_LIST = 30

Scores = dict[str, np.ndarray]


def _is_nrc_row(keys: set[str]) -> bool:
    return len(keys) <= 3 and bool(keys & {*NRC}) and bool(keys & {"0", "1"})


def _widened(path: Path, table: Table) -> Table:
    """NRC's rows of word, category and 0 or 1, as one row per word."""
    words: dict[str, tuple[int, dict[str, str]]] = {}
    for line, cells in table.rows:
        if len(cells) < 3 or column_key(cells[1]) not in NRC:
            raise SentiArtError(f"{path}, line {line}: not a word, an NRC category and 0 or 1.")
        words.setdefault(cells[0], (line, {}))[1][column_key(cells[1])] = cells[2]
    rows = [(n, [word, *(own.get(c, "0") for c in NRC)]) for word, (n, own) in words.items()]
    return Table(["word", *NRC], rows)


def _sentiart_scores(columns: TableColumns) -> Scores:
    """The z-scores stay as added dimensions, and are divided by the largest to fit the ranges."""
    scores = {key: columns.numbers(key) for key in ("aapz", *SENTIART) if key in columns.keys}
    fitted = {key: z / max(np.nan_to_num(np.abs(z)).max(), 1) for key, z in scores.items()}
    graded = {name: fitted[key].clip(0) for key, name in SENTIART.items() if key in fitted}
    return {"valence": fitted["aapz"], "aesthetic_potential": fitted["aapz"], **graded, **scores}


def _own_scores(columns: TableColumns, scale: Scale | None, word_key: str) -> Scores:
    keys = columns.keys
    scales: dict[str, Scale | None] = dict.fromkeys(("valence", "arousal"), scale)
    if not scale and "valence" in keys:
        valence = columns.numbers("valence")
        unsigned = not (valence < 0).any() and not (valence > 1).any()
        is_nrc = len(keys) == 4 and keys[1:] == ["valence", "arousal", "dominance"]
        # The two versions of NRC-VAD.
        if is_nrc and (unsigned or (columns.numbers("arousal") < 0).any()):
            scales = dict.fromkeys(scales, (0, 1) if unsigned else (-1, 1))
        elif unsigned and len(valence) >= LONG_LIST:
            raise SentiArtError(
                f"{columns.path} has no negative valence, so 0 may mean neutral or worst. Give "
                "its scale to `sentiart lexicon build`: --scale -1 1 or --scale 0 1."
            )
    hint = "" if scale else ". Give the scale to `sentiart lexicon build --scale`"
    scores = {k: columns.scaled(k, k, scales.get(k), hint) for k in keys if k in BUILT_IN}
    for key in keys:
        name = re.sub(r"\W+", "_", key).strip("_")
        if key != word_key and is_free_name(name) and columns.is_numeric(key):
            scores[name] = columns.numbers(key)
    return scores


def _scores(columns: TableColumns, scale: Scale | None, word_key: str) -> tuple[Scores, np.ndarray]:
    """Each row's scores, and its emotions as bits."""
    keys, bits = columns.keys, np.zeros(len(columns.rows), int)
    if "v.mean.sum" in keys:
        return {n: columns.scaled(k, n, (1, 9)) for k, n in WARRINER.items() if k in keys}, bits
    if "aapz" in keys:
        return _sentiart_scores(columns), bits
    if {"positive", "negative"} <= {*keys} and "valence" not in keys:
        scores = {key: columns.scaled(key, key, (0, 1)) for key in NRC if key in keys}
        scores["valence"] = scores.pop("positive") - scores.pop("negative")
        for bit, emotion in enumerate(EMOTIONS):
            bits |= (scores.get(emotion, 0) == 1) << bit
        return scores, bits
    for row, cell in enumerate(columns.text("emotion") if "emotion" in keys else ()):
        for name in re.findall(r"\w+", cell.lower()):
            if name not in EMOTIONS:
                raise columns.fail(row, "emotion", f"is not one of {', '.join(EMOTIONS)}")
            bits[row] |= 1 << EMOTIONS.index(name)
    return _own_scores(columns, scale, word_key), bits


def single_word(entry: str, lang: str) -> str | None:
    """An entry's folded form, if a text can hold it as one word."""
    word = fold(entry)
    if word.isalpha():
        return word
    pieces = get_language(lang).split_pieces(word)
    return word if pieces == [word] and shape(word) & roles.WORD else None


def read_word_list(path: Path, lang: str, scale: Scale | None = None) -> Lexicon:
    """`scale` is the range of the valence and arousal columns. Repeated words are averaged."""
    if scale and not scale[0] < scale[1]:
        raise SentiArtError("A scale runs from its lowest value to its highest.")
    translated = TRANSLATED.get(lang)
    names = [*([translated, f"{translated} ({lang})"] if translated else ()), *WORD_COLUMNS]
    table = read_table(
        path,
        lambda keys: _is_nrc_row(keys) or (len(keys) > 1 and bool(keys & {*names})),
        "a header with the columns word and valence",
    )
    if _is_nrc_row({*map(column_key, table.header)}):
        table = _widened(path, Table([], [(1, table.header), *table.rows]))
    elif [*map(column_key, table.header[1:3])] in (
        ["emotion", "association"],
        ["affectcategory", "associationflag"],
    ):
        table = _widened(path, table)
    columns = TableColumns(path, table)
    word_key = next(name for name in names if name in columns.keys)
    entries = [single_word(cell, lang) for cell in columns.text(word_key)]
    used = np.flatnonzero([entry is not None for entry in entries])
    if not len(used):
        raise SentiArtError(f"{path} holds no words.")
    scores, bits = _scores(columns, scale, word_key)
    numbers: dict[str, int] = {}
    group = np.array([numbers.setdefault(word, len(numbers)) for word in filter(None, entries)])
    for name, values in scores.items():
        given = np.bincount(group, ~np.isnan(values[used]))
        scores[name] = np.bincount(group, np.nan_to_num(values[used])) / np.where(given, given, nan)
    merged = np.zeros(len(numbers), int)
    np.bitwise_or.at(merged, group, bits[used])
    emotion_words = {word: own for word, own in zip(numbers, merged.tolist(), strict=True) if own}
    skipped = len(entries) - len(used)
    notes = (f"{skipped:,} entries are not single words, and were left out.",) * (skipped > 0)
    provenance = f"The word list {path.name}."
    return Lexicon(path.stem, lang, provenance, list(numbers), scores, emotion_words, notes=notes)

"""The layouts of word lists, and how each one's columns become our scores."""

import re
from dataclasses import dataclass, field

import numpy as np

from ..affect.dimensions import EMOTIONS
from ..affect.rated_columns import Scale, TableColumns, parse_number
from ..errors import SentiArtError
from ..files.notes import listing
from ..files.table_formats import Row
from ..files.tables import Table, column_key
from .lexicon import BUILT_IN, is_free_name

NRC_CATEGORIES = ("positive", "negative", "anticipation", "trust", *EMOTIONS)
# The names of the category and the flag, where NRC's list has a row for each word and category.
NRC_LONG_COLUMNS = (("emotion", "association"), ("affectcategory", "associationflag"))
NRC_VAD = ("valence", "arousal", "dominance")
WARRINER = {"v.mean.sum": "valence", "a.mean.sum": "arousal", "d.mean.sum": "dominance"}
WARRINER_SCALE = (1, 9)
SENTIART_EMOTIONS = {
    "ang_z": "anger",
    "disg_z": "disgust",
    "fear_z": "fear",
    "hap_z": "joy",
    "sad_z": "sadness",
    "surp_z": "surprise",
}
# In the column "emotion", this marks a word that is not to be counted.
NO_EMOTION = "none"
# A list this long with no negative valence is on another scale.
LONG_LIST = 30


@dataclass
class Ratings:
    """What a list says, with one value for each of its rows."""

    scores: dict[str, np.ndarray]
    emotion_bits: np.ndarray
    explained: set[str]
    """The keys of the columns that were read, or that a note explains."""
    notes: list[str] = field(default_factory=list)


def implied_header(cells: list[str]) -> list[str] | None:
    """The columns of NRC's two lists that come without a header, if this is a row of one."""
    filled = [column_key(cell) for cell in cells if cell.strip()]
    if len(filled) == 3 and filled[1] in NRC_CATEGORIES and filled[2] in ("0", "1"):
        return ["word", *NRC_LONG_COLUMNS[0]]
    numbers = list(map(parse_number, filled[1:]))
    if len(numbers) == 3 and all(number is not None and abs(number) <= 1 for number in numbers):
        return ["word", *NRC_VAD]
    return None


def with_a_row_per_word(columns: TableColumns, word_keys: list[str]) -> TableColumns:
    """Turn NRC's rows of word, category and 0 or 1 into a column for each category.

    `word_keys` are the columns that hold words. Any other layout is returned as it is.
    """
    keys = next((pair for pair in NRC_LONG_COLUMNS if set(pair) <= set(columns.keys)), None)
    if keys is None:
        return columns
    category_key, flag_key = keys
    spellings = zip(*map(columns.text, word_keys), strict=True)
    entries = zip(spellings, columns.text(category_key), columns.text(flag_key), strict=True)
    rows: dict[tuple[str, ...], Row] = {}
    for index, (words, category, flag) in enumerate(entries):
        if category.lower() not in NRC_CATEGORIES or flag not in ("0", "1"):
            raise columns.fail(index, category_key, "is not an NRC category followed by 0 or 1")
        if words not in rows:
            rows[words] = Row(columns.rows[index].line, [*words] + ["0"] * len(NRC_CATEGORIES))
        rows[words].cells[len(words) + NRC_CATEGORIES.index(category.lower())] = flag
    return TableColumns(columns.path, Table([*word_keys, *NRC_CATEGORIES], list(rows.values())))


def _no_emotions(columns: TableColumns) -> np.ndarray:
    return np.zeros(len(columns.rows), int)


def _warriner(columns: TableColumns) -> Ratings:
    names = {key: name for key, name in WARRINER.items() if key in columns.keys}
    scores = {name: columns.scaled(key, name, WARRINER_SCALE) for key, name in names.items()}
    return Ratings(scores, _no_emotions(columns), set(names))


def _sentiart(columns: TableColumns) -> Ratings:
    """The z-scores stay as added dimensions, and are divided by the largest to fit the ranges."""

    def shrunk(values: np.ndarray) -> np.ndarray:
        return values / max(np.nan_to_num(np.abs(values)).max(), 1)

    keys = [key for key in ("aapz", *SENTIART_EMOTIONS) if key in columns.keys]
    z_scores = {key: columns.numbers(key) for key in keys}
    scores = dict.fromkeys(("valence", "aesthetic_potential"), shrunk(z_scores["aapz"]))
    for key, emotion in SENTIART_EMOTIONS.items():
        if key in z_scores:
            scores[emotion] = shrunk(z_scores[key]).clip(0)
    return Ratings(scores | z_scores, _no_emotions(columns), set(keys))


def _nrc_emotions(columns: TableColumns) -> Ratings:
    keys = [key for key in NRC_CATEGORIES if key in columns.keys]
    scores = {key: columns.scaled(key, key, (0, 1)) for key in keys}
    scores["valence"] = scores.pop("positive") - scores.pop("negative")
    bits = _no_emotions(columns)
    for bit, emotion in enumerate(EMOTIONS):
        if emotion in scores:
            bits[scores[emotion] == 1] |= 1 << bit
    return Ratings(scores, bits, set(keys))


def _named_emotions(columns: TableColumns) -> np.ndarray:
    bits = _no_emotions(columns)
    if "emotion" not in columns.keys:
        return bits
    for row, cell in enumerate(columns.text("emotion")):
        if cell.lower() == NO_EMOTION:
            continue
        for name in re.findall(r"\w+", cell.lower()):
            if name not in EMOTIONS:
                raise columns.fail(row, "emotion", f"is not one of {', '.join(EMOTIONS)}")
            bits[row] |= 1 << EMOTIONS.index(name)
    return bits


def _implied_scale(columns: TableColumns, rating_keys: list[str]) -> Scale | None:
    """The scale of either version of NRC-VAD, or None for a list in our own ranges."""
    if "valence" not in rating_keys:
        return None
    valence = columns.numbers("valence")
    is_unsigned = not ((valence < 0) | (valence > 1)).any()
    if sorted(rating_keys) == sorted(NRC_VAD):
        if (columns.numbers("arousal") < 0).any():
            return (-1, 1)
        if is_unsigned:
            return (0, 1)
    if is_unsigned and len(valence) >= LONG_LIST:
        raise SentiArtError(
            f"{columns.path} has no negative valence, so 0 may mean neutral or worst. Give "
            "its scale to `sentiart lexicon build`: --scale -1 1 or --scale 0 1."
        )
    return None


def _named_scores(columns: TableColumns, rating_keys: list[str], scale: Scale | None) -> Ratings:
    """Columns that are named for our scores. Any other numeric one is an added dimension."""
    ratings = Ratings({}, _named_emotions(columns), {"emotion"})
    hint = "" if scale else ". For a model on another scale, see `sentiart lexicon build --scale`"
    if scale is None and (scale := _implied_scale(columns, rating_keys)):
        ratings.notes.append(
            f"Read as NRC-VAD: valence, arousal and dominance from {scale[0]} to {scale[1]}."
        )
    unusable = []
    for key in rating_keys:
        name = re.sub(r"\W+", "_", key).strip("_")
        if name in BUILT_IN and name not in ratings.scores:
            column_scale = scale if name in ("valence", "arousal") else None
            ratings.scores[name] = columns.scaled(key, name, column_scale, hint)
        elif not columns.is_numeric(key):
            continue
        elif is_free_name(name) and name not in ratings.scores:
            ratings.scores[name] = columns.unbounded(key)
        else:
            unusable.append(key)
        ratings.explained.add(key)
    if unusable:
        ratings.notes.append(
            "These columns were left out, since their names are taken or do not start with a "
            f"letter: {listing(unusable)}. Rename them to have them as dimensions."
        )
    return ratings


def read_ratings(columns: TableColumns, word_keys: list[str], scale: Scale | None) -> Ratings:
    """Tell a list's layout from the columns other than `word_keys`, and read its ratings.

    `scale` is that of the valence and arousal in a user's own layout.
    """
    keys = [key for key in columns.keys if key and key not in word_keys]
    if "v.mean.sum" in keys:
        return _warriner(columns)
    if "aapz" in keys:
        return _sentiart(columns)
    if "positive" in keys and "negative" in keys and "valence" not in keys:
        return _nrc_emotions(columns)
    return _named_scores(columns, keys, scale)

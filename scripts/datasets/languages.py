"""What people have rated in German, French, Dutch, Spanish, Italian and Danish, with its splits."""

import csv
import re
import zlib
from collections.abc import Iterator
from functools import cache

import pandas as pd

from spacy_sentiart.affect.dimensions import EMOTIONS
from spacy_sentiart.text.spelling import fold

from . import ratings
from .assets import asset
from .ratings import Rated

TRAINING_ASSETS = ("brighter/", "emobank/", "emodrama_de/", "emoita/", "memo_da/", "xed/")
NORMS = {
    "de": ("Kanske & Kotz 2010", ["de-kanske-2010.tsv"]),
    "fr": ("Bonin et al. 2018", ["fr-bonin-2018.tsv"]),
    "nl": ("Moors et al. 2013", [f"{part}_dutch.parquet" for part in ("train", "val", "test")]),
    "es": ("Stadthagen-Gonzalez et al. 2017", ["es-stadthagen-gonzalez-2017.tsv"]),
}
XED_LANGUAGES = ("de", "fr", "nl", "es", "it", "da")
# XED numbers Plutchik's emotions from 1. Anticipation and surprise have no sign.
PLUTCHIK = ("anger", "anticipation", "disgust", "fear", "joy", "sadness", "surprise", "trust")
PLEASANT, UNPLEASANT = {"joy", "trust"}, {"anger", "disgust", "fear", "sadness"}
XED_TEST_FILMS, XED_DEV_FILMS = 30, 10
PLAYS = {"train": ("Catharina", "Faust_update"), "test": ("Kabale", "Canut")}
POLARITY = {"positiv": 1.0, "negativ": -1.0}
MEMO_VALENCE = {"0": 0.0, "1": 1.0, "2": -1.0}
BRIGHTER = {"de": "deu", "es": "esp"}


def letters(text: str) -> str:
    """What stays of a text however it is tokenized, to tell whether two are the same."""
    return re.sub(r"[\W\d_]", "", text.lower())


def _mended(word: str, lang: str) -> str:
    """The German file has "M¸ll" for "Müll", from a wrong decoding. The Spanish one has stars."""
    return word.encode("mac_roman").decode("cp1252") if lang == "de" else word.rstrip("*")


def word_norms(lang: str, split: str) -> list[Rated]:
    """The "dev" or "test" half of a language's norms, on their own scales. Never for training."""
    paths = [asset(f"norms/{name}") for name in NORMS[lang][1]]
    frames = [pd.read_parquet(p) if p.suffix == ".parquet" else pd.read_table(p) for p in paths]
    table = pd.concat(frames).rename(columns=lambda name: name.lower().removeprefix("norm_"))
    values = table[["valence", "arousal"]].apply(pd.to_numeric, errors="coerce")
    return [
        Rated(_mended(word, lang), valence, arousal)
        for word, (valence, arousal) in zip(table["word"], values.to_numpy(), strict=True)
        if zlib.crc32(fold(word).encode()) % 2 == (split == "test")
    ]


def _lines(name: str) -> Iterator[list[str]]:
    with asset(name).open(encoding="utf-8", newline="") as file:
        yield from csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)


@cache
def _xed_labels() -> dict[str, set[str]]:
    rows = _lines("xed/AnnotatedData/en-annotated.tsv")
    return {letters(text): {PLUTCHIK[int(n) - 1] for n in ids.split(",")} for text, ids in rows}


def _film_split(path: str) -> str:
    number = zlib.crc32(path.split("/")[2].encode()) % 100
    if number < XED_TEST_FILMS:
        return "test"
    return "dev" if number < XED_TEST_FILMS + XED_DEV_FILMS else "train"


@cache
def _all_pairs(lang: str) -> list[tuple[str, str, str]]:
    """Each source line's split, that line, and its translation."""
    rows = (row for row in _lines(f"xed/pairs-{lang}.txt") if len(row) == 6)
    return [(_film_split(film), source, text) for film, *_, source, text in rows if letters(text)]


@cache
def _xed_pairs(lang: str) -> list[tuple[str, str, str]]:
    """Those whose source is a labelled English line."""
    labelled = _xed_labels().keys() - {""}
    return [pair for pair in _all_pairs(lang) if letters(pair[1]) in labelled]


def subtitles(lang: str) -> list[str]:
    """The lines of XED's training films, labelled or not, that no held-out film has."""
    pairs = [pair for code in XED_LANGUAGES for pair in _all_pairs(code)]
    taken = {letters(line) for part, *lines in pairs if part != "train" for line in lines}
    kept = (p[2] for p in _all_pairs(lang) if taken.isdisjoint(map(letters, p[1:])))
    return list(dict.fromkeys(kept))


def xed(lang: str, split: str) -> list[Rated]:
    """Subtitle lines, split by film. `group` is the English line, which people labelled.

    Valence is 1 or -1, or None for a line with emotions of both signs or of neither. A line that
    a held-out film has too, in any language, is not for training.
    """
    earlier = {"test": (), "dev": ("test",), "train": ("test", "dev")}[split]
    pairs = [pair for code in XED_LANGUAGES for pair in _xed_pairs(code)]
    taken = {letters(line) for part, *lines in pairs if part in earlier for line in lines}
    lines = {}
    for part, english, text in _xed_pairs(lang):
        if part == split and taken.isdisjoint(map(letters, (english, text))):
            labels = _xed_labels()[letters(english)]
            valence = bool(labels & PLEASANT) - bool(labels & UNPLEASANT) or None
            emotions = tuple(float(emotion in labels) for emotion in EMOTIONS)
            lines[letters(english)] = Rated(text, valence, None, emotions, english)
    return list(lines.values())


def german_plays(split: str) -> list[Rated]:
    """Emotion spans with a polarity. The plays of "train" and "test" have different authors."""
    spans = []
    for play in PLAYS[split]:
        table = pd.read_csv(asset(f"emodrama_de/{play}_emotions_filtered_withNoAnnotation.csv"))
        table = table[table["base_polarity"].isin(POLARITY)].dropna(subset="text")
        pairs = zip(table["text"], table["base_polarity"], strict=True)
        spans += [Rated(text, POLARITY[polarity], group=play) for text, polarity in pairs]
    return spans


def emoita(split: str) -> list[Rated]:
    """EmoBank in Italian. "test" is the published test set, and `group` is EmoBank's split.

    "train" and "dev" are the sentences of those splits of EmoBank that are not in it.
    """
    splits = {row["id"]: row["split"] for row in ratings.table("emobank/emobank.csv")}
    corpus = list(ratings.table("emoita/corpus/EmoITA.csv"))
    split_of = {letters(row["text"]): splits[row["id"]] for row in corpus}
    rows = list(ratings.table("emoita/EmotivITA/Test set - Gold labels.csv"))
    if split != "test":
        held_out = {letters(row["text"]) for row in rows}
        held_out |= {letters(row["text"]) for row in corpus if splits[row["id"]] == "test"}
        rows = [
            r for r in corpus if splits[r["id"]] == split and letters(r["text"]) not in held_out
        ]
    return [
        Rated(
            row["text"],
            (float(row["V"]) - 3) / 2,
            (float(row["A"]) - 1) / 4,
            group=split_of.get(letters(row["text"]), ""),
        )
        for row in rows
    ]


def memo(split: str) -> list[Rated]:
    """Sentences of Danish and Norwegian novels, rated -1, 0 or 1, in the published splits."""
    return [Rated(text, MEMO_VALENCE[label]) for text, label in _lines(f"memo_da/{split}_set.txt")]


def brighter(lang: str, split: str) -> list[Rated]:
    """Comments with the strength of each emotion, for the languages of BRIGHTER."""
    rows = ratings.table(f"brighter/track_b/{split}/{BRIGHTER[lang]}.csv")
    return [Rated(r["text"], emotions=tuple(int(r[e]) / 3 for e in EMOTIONS)) for r in rows]

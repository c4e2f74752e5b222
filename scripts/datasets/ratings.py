"""Readers for the words and sentences that people have rated."""

import csv
import io
import tarfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath
from statistics import fmean

from spacy_sentiart.affect.dimensions import EMOTIONS

from .assets import asset

ALM_AUTHORS = ("Grimms", "HCAndersen", "Potter")
ALM_CLASSES = {"2": "anger", "3": "fear", "4": "joy", "6": "sadness", "7": "surprise"}
# Each label's Ekman emotion, valence and arousal. The figures are this project's own.
ALM_LABELS = {
    "A": ("anger", -0.7, 0.85),
    "D": ("disgust", -0.7, 0.65),
    "F": ("fear", -0.8, 0.85),
    "H": ("joy", 1.0, 0.7),
    "Sa": ("sadness", -0.9, 0.4),
    "Su+": ("surprise", 0.7, 0.85),
    "Su-": ("surprise", -0.6, 0.85),
    "N": (None, 0.0, 0.3),
}
MOOD_LABELS = {"S": "Sa", "+": "Su+", "-": "Su-"}
GOEMOTIONS_LABELS = ("anger", "disgust", "fear", "joy", "neutral", "sadness", "surprise")


@dataclass(frozen=True)
class Rated:
    """A text with valence in -1..1, arousal in 0..1 and the six emotions in 0..1."""

    text: str
    valence: float | None = None
    arousal: float | None = None
    emotions: tuple[float, ...] | None = None
    group: str = ""
    """The tale or the category that it comes from."""


@dataclass(frozen=True)
class TaleSentence:
    """A sentence of Alm's corpus, with two readers' emotion and mood labels."""

    text: str
    labels: tuple[str, ...]
    agreed: str | None
    """The emotion, if all four labels are the same one."""


def table(name: str, delimiter: str = ",") -> Iterator[dict[str, str]]:
    """The rows of an asset that has a header."""
    with asset(name).open(encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file, delimiter=delimiter)


def _tab_rows(name: str) -> list[list[str]]:
    lines = asset(name).read_text(encoding="utf-8").split("\n")
    return [line.split("\t") for line in lines if line]


def glasgow() -> list[Rated]:
    """The Glasgow norms. A word rated in several senses takes its plain rating."""
    plain, senses = {}, defaultdict(list)
    for row in table("glasgow/en-scott-2019.tsv", "\t"):
        word, _, sense = row["word"].lower().partition(" (")
        rating = ((float(row["valence"]) - 5) / 4, (float(row["arousal"]) - 1) / 8)
        if sense:
            senses[word].append(rating)
        else:
            plain[word] = rating
    for word, ratings in senses.items():
        plain.setdefault(word, (fmean(v for v, _ in ratings), fmean(a for _, a in ratings)))
    return [Rated(word, *rating) for word, rating in plain.items()]


def warriner() -> list[Rated]:
    """Warriner's norms, for evaluation only."""
    return [
        Rated(row["Word"], (float(row["V.Mean.Sum"]) - 5) / 4, (float(row["A.Mean.Sum"]) - 1) / 8)
        for row in table("warriner/Ratings_Warriner_et_al.csv")
    ]


def emobank(split: str) -> list[Rated]:
    """EmoBank sentences, grouped by their category."""
    category = {row["id"]: row["category"] for row in table("emobank/meta.tsv", "\t")}
    return [
        Rated(
            row["text"],
            (float(row["V"]) - 3) / 2,
            (float(row["A"]) - 1) / 4,
            group=category.get(row["id"], ""),
        )
        for row in table("emobank/emobank.csv")
        if row["split"] == split
    ]


def poems(split: str) -> list[Rated]:
    """Verses rated -1, 0 or 1. Those rated "mixed" are left out."""
    rows = _tab_rows(f"poem_sentiment/{split}.tsv")
    return [Rated(text, float(label)) for _, text, label in rows if label != "2"]


def goemotions(split: str) -> list[Rated]:
    """Reddit comments with Ekman labels."""
    comments = []
    for text, ids, _ in _tab_rows(f"goemotions/{split}.tsv"):
        labels = {GOEMOTIONS_LABELS[int(i)] for i in ids.split(",")}
        comments.append(Rated(text, emotions=tuple(float(e in labels) for e in EMOTIONS)))
    return comments


@cache
def alm_tales() -> dict[str, list[TaleSentence]]:
    """All 176 tales, by name."""
    tales = {}
    for author in ALM_AUTHORS:
        with tarfile.open(asset(f"alm/{author}.tar.gz")) as archive:
            lines = {
                PurePosixPath(member.name).name: io.TextIOWrapper(file, "latin-1").readlines()
                for member in archive
                if member.name.endswith((".emmood", ".agree"))
                and (file := archive.extractfile(member))
            }
        for name in sorted(n.removesuffix(".emmood") for n in lines if n.endswith(".emmood")):
            agreed = dict(line.split("@")[:2] for line in lines.get(f"{name}.agree", []))
            rows = [line.rstrip("\n").split("\t") for line in lines[f"{name}.emmood"]]
            tales[name] = [
                TaleSentence(
                    text,
                    (*emotions.split(":"), *moods.split(":")),
                    ALM_CLASSES.get(agreed.get(ids.split(":")[0], "")),
                )
                for ids, emotions, moods, text in rows
            ]
    return tales


def alm_split(split: str) -> list[str]:
    """The names of the tales in "train", "val" or "test"."""
    return [row["story"] for row in table("alm/partitioning.csv") if row["partition"] == split]


def _rate(sentence: TaleSentence, tale: str) -> Rated:
    labels = [ALM_LABELS[MOOD_LABELS.get(label, label)] for label in sentence.labels]
    emotions, valences, arousals = zip(*labels, strict=True)
    shares = tuple(emotions.count(emotion) / len(labels) for emotion in EMOTIONS)
    return Rated(sentence.text, fmean(valences), fmean(arousals), shares, tale)


def alm(split: str) -> list[Rated]:
    """A split's sentences, each with the mean of both readers' emotion and mood labels."""
    return [_rate(sentence, tale) for tale in alm_split(split) for sentence in alm_tales()[tale]]


def alm_gold(split: str) -> list[Rated]:
    """Sentences with their published valence, grouped by tale. For evaluation only."""
    removed = {
        (row["story"], row["sentence"].strip())
        for row in table("alm/remove_sentences_from_alm.csv")
    }
    gold = defaultdict(list)
    for row in table("alm/gold_standard.csv"):
        gold[row["story"]].append((2 * float(row["V_EWE"]) - 1, float(row["A_EWE"])))
    rated = []
    for tale in alm_split(split):
        texts = [s.text for s in alm_tales()[tale] if (tale, s.text.strip()) not in removed]
        for text, (valence, arousal) in zip(texts, gold[tale], strict=True):
            rated.append(Rated(text, valence, arousal, group=tale))
    return rated

"""The project's model-labelled sentences and words, which labels/README.md describes."""

import csv
import hashlib
import html
import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from spacy_sentiart.affect.dimensions import EMOTIONS
from spacy_sentiart.affect.network import AFFIRMED, DENIED, OTHER_SENSE
from spacy_sentiart.books.formats.plain import read_plain
from spacy_sentiart.characters.events.labels import FEELINGS
from spacy_sentiart.errors import SentiArtError
from spacy_sentiart.files.downloads import download

from . import ratings
from .assets import asset
from .books import book_files
from .ratings import Rated

FOLDER = Path("labels")
FETCHED = "literature"
BOOK_FOLDERS = ("genres", "novels", FETCHED)
# The graded value of an emotion of strength 1, 2 and 3.
STRENGTHS = {"1": 0.35, "2": 0.75, "3": 1.0}
USES = {"y": AFFIRMED, "n": DENIED, "o": OTHER_SENSE}
_MARKED = re.compile(r"\[([^\]/]+)/([yno])\]")


@dataclass(frozen=True)
class Labelled:
    """A sentence with its labels, in the package's ranges."""

    text: str
    valence: float
    arousal: float
    feelings: tuple[float, ...]
    """One for each of FEELINGS."""
    uses: tuple[tuple[str, int], ...]
    """Its marked words in order, each with one of `network.USES`."""
    table_valence: float | None
    """The score of release 0.1.0's word table, for the training sentences of others."""


@dataclass(frozen=True)
class HardSentence:
    """A sentence whose sign is plain to a reader, and hard for a word list."""

    text: str
    kind: str
    signs: str
    """Those of "+", "0" and "-" that are right."""


def table(name: str, lang: str = "en") -> Iterator[dict[str, str]]:
    """The rows of one of the files. A language other than English need not have it."""
    path = FOLDER / name if lang == "en" else FOLDER / lang / name
    if lang == "en" or path.exists():
        with path.open(encoding="utf-8", newline="") as file:
            yield from csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)


def _scores(row: dict[str, str]) -> tuple[float, float]:
    """The ends of the guide's scales lie just inside the package's, which no score reaches."""
    return float(row["valence"]) / 4.5, (float(row["arousal"]) + 0.5) / 8


def _labelled(text: str, row: dict[str, str], marked: str) -> Labelled:
    strengths = {entry[:-1]: STRENGTHS[entry[-1]] for entry in row["emotions"].split()}
    feelings = tuple(strengths.get(name, 0.0) for name in FEELINGS)
    uses = tuple((word.lower(), USES[letter]) for word, letter in _MARKED.findall(marked))
    table_valence = int(row["table"]) / 100 if row.get("table") else None
    return Labelled(text, *_scores(row), feelings, uses, table_valence)


def checksum(text: str) -> str:
    """Shows whether a label's offsets still lead to the sentence that was labelled."""
    return f"{zlib.crc32(text.encode()) & 0xFFFF:04x}"


def _of_others(text: str, row: dict[str, str], source: str) -> Labelled:
    text = " ".join(text.replace("_", "").split())
    if checksum(text) != row["checksum"]:
        raise SentiArtError(f"{source} is not the text that was labelled.")
    return _labelled(text, row, row["uses"])


def books(split: str, lang: str = "en") -> Iterator[tuple[str, bytes]]:
    """The name and the content of each labelled book in "train", "dev" or "test"."""
    return listed_books(row for row in table("books.tsv", lang) if row["split"] == split)


def listed_books(rows: Iterable[dict[str, str]]) -> Iterator[tuple[str, bytes]]:
    """The name and the content of each book, from its row with "file", "md5" and "url".

    Offsets hold for one edition alone, so a book that is not among the assets is fetched.
    """
    wanted = {row["md5"]: row for row in rows}
    for folder in BOOK_FOLDERS:
        is_wanted = any(Path(row["file"]).parent.name == folder for row in wanted.values())
        if is_wanted and any(asset(folder).glob("*")):
            for data in book_files(folder):
                if row := wanted.pop(hashlib.md5(data).hexdigest(), None):
                    yield row["file"], data
    for md5, row in wanted.items():
        path = asset(FETCHED) / Path(row["file"]).name
        try:
            download(row["url"], path, f"md5:{md5}")
        except OSError as error:
            raise SentiArtError(f"Could not fetch {row['url']} ({error}).") from error
        yield row["file"], path.read_bytes()


def _excerpt(source: str, row: dict[str, str]) -> str:
    text = source[int(row["start"]) : int(row["end"])]
    return html.unescape(re.sub("<[^>]*>", "", text)) if row["file"].endswith(".xml") else text


@cache
def literature(split: str, lang: str = "en") -> list[Labelled]:
    """Sentences and lines of public-domain prose, drama and verse."""
    rows = defaultdict(list)
    for row in table("literature.tsv", lang):
        rows[row["file"]].append(row)
    sentences = {}
    for name, data in books(split, lang):
        source = read_plain(data, name).source
        sentences[name] = [_of_others(_excerpt(source, row), row, name) for row in rows[name]]
    return [sentence for name in sorted(sentences) for sentence in sentences[name]]


def relabelled(name: str) -> dict[int, Labelled]:
    """Labels for the training split of "emobank", "alm" or "goemotions", by place in it."""
    readers = {"emobank": ratings.emobank, "alm": ratings.alm, "goemotions": ratings.goemotions}
    rated = readers[name]("train")
    rows = {int(row["number"]): row for row in table("relabelled.tsv") if row["set"] == name}
    return {number: _of_others(rated[number].text, row, name) for number, row in rows.items()}


def written(lang: str = "en") -> list[Labelled]:
    """The sentences that were written for the hard kinds. All are for training."""
    rows = table("written.tsv", lang)
    return [_labelled(_MARKED.sub(r"\1", row["text"]), row, row["text"]) for row in rows]


def hard_sentences(split: str, lang: str = "en") -> list[HardSentence]:
    """Those of "dev" or "test". Each has a writer of its own, who wrote nothing for training."""
    rows = (row for row in table("hard.tsv", lang) if row["split"] == split)
    return [HardSentence(row["text"], row["kind"], row["signs"]) for row in rows]


def words(lang: str = "en") -> list[Rated]:
    """Words that no test has in any form. Outside English, each has its emotions too."""
    return [
        Rated(row["word"], *_scores(row), tuple(float(e == row.get("emotion")) for e in EMOTIONS))
        for row in table("words.tsv", lang)
    ]

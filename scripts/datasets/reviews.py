"""Reviews with people's pairs of aspect and opinion. They are for evaluation only."""

import ast
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from spacy_sentiart.files.reading import read_text
from spacy_sentiart.training.annotations import Offsets

from .assets import asset

SIGNS = {"NEG": -1, "NEU": 0, "POS": 1, "negative": -1, "neutral": 0, "positive": 1}
OATS_TOPICS = ("amazon_ff", "coursera")
# The sets put spaces around every mark, where their writers had none.
_JOINS_LEFT = re.compile(r"[.,;:!?)%]+|n't|'(?:s|d|m|ll|re|ve)")
_CLITICS = ("t", "s", "d", "m", "ll", "re", "ve")


class Pair(NamedTuple):
    """Both spans, and -1, 0 or 1."""

    aspect: Offsets
    opinion: Offsets
    sign: int


class Review(NamedTuple):
    """A sentence, with those of its pairs that name both an aspect and an opinion."""

    text: str
    pairs: list[Pair]


def _review(words: list[str], pairs: Iterable[tuple[range, range, int]]) -> Review:
    """`pairs` count in words."""
    text, offsets, padded = "", [], ["", *words, ""]
    for before, word, after in zip(padded, words, padded[2:], strict=False):
        in_contraction = (word, after.lower()) in [("'", clitic) for clitic in _CLITICS] or (
            before == "'" and word.lower() in _CLITICS
        )
        if before not in ("", "(", "$") and not in_contraction and not _JOINS_LEFT.fullmatch(word):
            text += " "
        offsets.append((len(text), len(text) + len(word)))
        text += word

    def stretch(span: range) -> Offsets:
        return offsets[span[0]][0], offsets[span[-1]][1]

    found = {Pair(stretch(a), stretch(o), sign) for a, o, sign in pairs if a and o}
    return Review(text, sorted(found))


def _lines(name: str) -> list[str]:
    return [line for line in read_text(asset(name)).split("\n") if line.strip()]


def aste(split: str) -> Iterator[Review]:
    """Restaurants."""
    for line in _lines(f"aste/14res/{split}_triplets.txt"):
        words, triplets = line.split("####")
        pairs = [(a, o, SIGNS[sign]) for a, o, sign in ast.literal_eval(triplets)]
        yield _review(words.split(), pairs)


def acos(split: str) -> Iterator[Review]:
    """Laptops."""
    for line in _lines(f"acos/Laptop-ACOS/laptop_quad_{split}.tsv"):
        words, *quads = line.strip().split("\t")
        pairs = []
        for aspect, _, polarity, opinion in map(str.split, quads):
            first, second = (range(*map(int, span.split(","))) for span in (aspect, opinion))
            pairs.append((first, second, int(polarity) - 1))
        yield _review(words.split(), pairs)


def _words_of(phrase: str, words: list[str]) -> range:
    """Where a phrase first stands, as whole words if it can. Some are cut short by a letter."""
    text, phrase = " ".join(words), re.escape(phrase.strip())
    found = re.search(rf"(?<!\S){phrase}(?!\S)", text) or re.search(phrase, text)
    if found is None or phrase in ("", "NULL"):
        return range(0)
    return range(text.count(" ", 0, found.start()), text.count(" ", 0, found.end()) + 1)


def oats(split: str, topics: Iterable[str] = OATS_TOPICS) -> Iterator[Review]:
    """Groceries and online courses."""
    for topic in topics:
        for line in _lines(f"oats/{topic}/quads/{split}.txt"):
            text, quads = line.rsplit("####", 1)
            words = text.split()
            pairs = [
                (_words_of(aspect, words), _words_of(opinion, words), SIGNS[sign])
                for aspect, _, sign, opinion in ast.literal_eval(quads)
                if sign in SIGNS
            ]
            yield _review(words, pairs)

"""Sentences with aspect and opinion spans: the travel gold, and ASTE."""

import ast
from collections.abc import Iterator

from spacy_sentiart.files.reading import read_text
from spacy_sentiart.training.annotations import Annotated, join_words, read_csv

from .assets import asset

# The pipeline that parses these sentences.
PARSER = "en_core_web_sm"
TRAVEL = ("travel/gs_aspects.csv", "travel/annos_en_sentwords.csv")


def travel(clean: bool) -> list[Annotated]:
    """The travel gold. `clean` drops the published tags' false spans, such as a lone "the"."""
    return [sentence for name in TRAVEL for sentence in read_csv(asset(name), clean)]


def aste(split: str) -> Iterator[Annotated]:
    """Restaurant reviews with linked spans, for developing and evaluating only."""
    for line in read_text(asset(f"aste/14res/{split}_triplets.txt")).splitlines():
        words, triplets = line.split("####")
        text, starts = join_words(words.split())
        sentence = Annotated(text)
        for pair in ast.literal_eval(triplets):
            aspect, opinion = ((starts[at[0]], starts[at[-1] + 1] - 1) for at in pair[:2])
            sentence.links.setdefault(opinion, set()).add(aspect)
        sentence.spans["aspects"] = sorted(set().union(*sentence.links.values()))
        yield sentence

"""What every reader knows of five books whose authors were kept out of training."""

from collections.abc import Iterator

import numpy as np
from spacy.tokens import Doc

from spacy_sentiart import read
from spacy_sentiart.characters.character import Character

from ..build.good_and_bad import characters_pipeline
from ..datasets.assets import asset, ensure_assets
from .results import Estimate, Row, Table

VILLAINS = {
    "othello_1531": ("Iago",),
    "jane_eyre_1260": ("Mrs. Reed", "Brocklehurst"),
    "huckleberry_finn_76": ("Pap",),
}
PROPOSAL, WILLOUGHBYS_LETTER = 34, 29


def _named(doc: Doc, alias: str) -> Character:
    return next(c for c in doc._.characters if alias.lower() in map(str.lower, c.aliases))


def _chapter_position(doc: Doc, number: int) -> float:
    return doc.spans["chapters"][number - 1].start / len(doc)


def _elizabeth(doc: Doc) -> Iterator[tuple[str, float]]:
    relations = _named(doc, "Elizabeth").relations
    darcy, wickham = (relations[_named(doc, name).name].arc for name in ("Darcy", "Wickham"))
    yield "Darcy's first proposal: position", _chapter_position(doc, PROPOSAL)
    lowest = np.nanargmin(darcy["valence"])
    yield "Elizabeth to Darcy: position of the lowest", darcy.position[lowest]
    yield "Elizabeth to Darcy: lowest", darcy["valence"][lowest]
    yield "Elizabeth to Darcy: last", darcy["valence"][-1]
    known = wickham["valence"][~np.isnan(wickham["valence"])]
    yield "Elizabeth to Wickham: first", known[0]
    yield "Elizabeth to Wickham: last", known[-1]


def _marianne(doc: Doc) -> Iterator[tuple[str, float]]:
    arc = _named(doc, "Marianne").arc
    yield "Willoughby's letter: position", _chapter_position(doc, WILLOUGHBYS_LETTER)
    yield "Marianne's sadness: position of the peak", arc.position[np.nanargmax(arc["sadness"])]


def _villain_rows(doc: Doc, names: tuple[str, ...]) -> Iterator[Row]:
    values = [c.profile["agreeableness"] for c in doc._.characters if c.profile]
    for name in names:
        profile = _named(doc, name).profile
        assert profile is not None
        rank = sum(value <= profile["agreeableness"] for value in values)
        yield Row(
            f"{name}: rank from the least agreeable", {"default": Estimate(rank, len(values))}
        )


def _rows() -> Iterator[Row]:
    nlp = characters_pipeline("default")

    def book(name: str) -> Doc:
        return read(asset(f"novels/{name}.txt"), nlp)

    figures = (
        *_elizabeth(book("pride_and_prejudice_1342")),
        *_marianne(book("sense_and_sensibility_161")),
    )
    for task, value in figures:
        yield Row(task, {"default": Estimate(float(value))})
    for name, villains in VILLAINS.items():
        yield from _villain_rows(book(name), villains)


def tables() -> Iterator[Table]:
    """Positions run from 0 to 1, and a rank's `n` is the number of profiles in the book."""
    ensure_assets(["novels/"])
    yield Table("Classics", _rows())

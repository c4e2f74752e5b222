"""Ten times the text, in ordinary and in awkward shapes."""

import re
import tracemalloc
from collections.abc import Iterator
from functools import partial
from itertools import product

from spacy.language import Language

from spacy_sentiart import load, to_frame

from ..datasets.books import novel
from .clock import ROUNDS, Measurement, seconds

CHARACTERS = 100_000


def _pipeline() -> Language:
    nlp = load()
    nlp.add_pipe("sentiart_characters")
    return nlp


def _work(nlp: Language, text: str) -> None:
    doc = nlp(text)
    _ = doc._.emotion_arc, doc._.characters, to_frame(doc)


def _cost(text: str) -> tuple[float, int]:
    taken = min(seconds(partial(_work, _pipeline(), text)) for _ in range(ROUNDS))
    nlp = _pipeline()
    tracemalloc.start()
    _work(nlp, text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return taken, peak


def figures() -> Iterator[Measurement]:
    """How time and memory grow. Linear growth gives 10."""
    book = novel("war_and_peace_2600")
    shapes = {
        "a novel": book,
        "one line": " ".join(book.split()),
        "one sentence": " ".join(re.findall(r"\w+", book)),
        "negators": "not never no, " * CHARACTERS,
        "names": "Mr. Grey, Anna Bell and Tom " * CHARACTERS,
        "apostrophes": "o’er’n’t’d’" * CHARACTERS,
        "marks": "a" + "?!.(-)«" * 2 * CHARACTERS,
        "new words": " ".join(map("".join, product("bdgkaeiou", repeat=6))),
        "quotes": '“Yes,” “‘no’” "" ' * CHARACTERS,
    }
    for name, text in shapes.items():
        small, large = _cost(text[:CHARACTERS]), _cost(text[: 10 * CHARACTERS])
        yield Measurement(f"Ten times {name}: time", large[0] / small[0], "×")
        yield Measurement(f"Ten times {name}: memory", large[1] / small[1], "×")

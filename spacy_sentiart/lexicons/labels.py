"""The label words that span a SentiArt space, and each word's place in it."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ..affect.dimensions import EMOTIONS
from ..errors import SentiArtError
from ..files.reading import read_text
from ..text.language import BUNDLED, get_language
from ..text.spelling import fold
from .lexicon import is_free_name

POLES = {"valence": ("positive", "negative"), "aesthetic_potential": ("beautiful", "ugly")}
SINGLE = ("arousal", *EMOTIONS)
LISTS = (*POLES["valence"], *POLES["aesthetic_potential"], *SINGLE)
EXAMPLE = """
# Each further dimension takes two lists. Remove the # signs to use this one.
# [dimensions.sacred]
# high = "sacred holy divine"
# low = "profane worldly vulgar"
"""


@dataclass(frozen=True)
class Labels:
    """Lists of label words, by names such as "positive", "fear" or "sacred.high"."""

    lists: dict[str, list[str]]
    """Folded words."""
    poles: dict[str, tuple[str, str]]
    """For each dimension with two poles, the names of its two lists."""

    @property
    def words(self) -> set[str]:
        """The words of all the lists."""
        return {word for words in self.lists.values() for word in words}

    def only_added(self) -> "Labels":
        """The labels of the user's added dimensions alone."""
        poles = {name: pair for name, pair in self.poles.items() if name not in POLES}
        return Labels({name: self.lists[name] for pair in poles.values() for name in pair}, poles)

    def scores(self, vectors: np.ndarray, found: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
        """The mean cosines of `vectors` to the labels, as in Jacobs 2019.

        `found` has the vectors of the label words. All vectors have unit length.
        """
        cosine = {
            name: vectors @ np.mean([found[word] for word in words if word in found], axis=0)
            for name, words in self.lists.items()
            if found.keys() & words
        }
        two_poles = {
            name: (cosine[high] - cosine[low]).clip(-1, 1)
            for name, (high, low) in self.poles.items()
            if high in cosine and low in cosine
        }
        # The public scale starts at 0, and a negative cosine only means "unrelated".
        return two_poles | {name: cosine[name].clip(0, 1) for name in SINGLE if name in cosine}


def template(lang: str) -> str:
    """The text of a label file to edit. A language without lists gets the English ones."""
    lists = get_language(lang if lang in BUNDLED else "en").settings("labels")
    lines = [f'{name} = "{" ".join(words.split())}"' for name, words in lists.items()]
    return "\n".join(["# Label words for `sentiart lexicon build`.", *lines]) + "\n" + EXAMPLE


def _words(value: Any, name: str, source: object) -> list[str]:
    if isinstance(value, list) and all(isinstance(entry, str) for entry in value):
        value = " ".join(value)
    if not isinstance(value, str) or not (words := value.replace(",", " ").split()):
        raise SentiArtError(f'{source}: {name} must be a list of words, such as "good kind".')
    return list(dict.fromkeys(map(fold, words)))


def read_labels(path: Path | None, lang: str) -> Labels:
    """Read a label file. The language's lists stand in for those that it lacks."""
    try:
        from_file = tomllib.loads(read_text(path)) if path else {}
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise SentiArtError(f"{path} is not a TOML file: {error}") from error
    added, poles = from_file.pop("dimensions", {}), dict(POLES)
    if unknown := from_file.keys() - {*LISTS}:
        raise SentiArtError(
            f"{path}: {min(unknown)!r} is not one of {', '.join(LISTS)}. A new dimension goes "
            "under [dimensions.NAME], with the lists high and low."
        )
    given = (get_language(lang).settings("labels") if lang in BUNDLED else {}) | from_file
    if not isinstance(added, dict):
        raise SentiArtError(f"{path}: [dimensions.NAME] needs two lists, high and low.")
    for name, lists in added.items():
        if not isinstance(lists, dict) or lists.keys() != {"high", "low"}:
            raise SentiArtError(f"{path}: [dimensions.{name}] needs two lists, high and low.")
        if not is_free_name(name):
            raise SentiArtError(
                f"{path}: a dimension cannot be named {name!r}. Take letters, digits and _, "
                "and a name that no column has yet."
            )
        poles[name] = (f"{name}.high", f"{name}.low")
        given |= {f"{name}.{pole}": words for pole, words in lists.items()}
    return Labels({name: _words(words, name, path) for name, words in given.items()}, poles)

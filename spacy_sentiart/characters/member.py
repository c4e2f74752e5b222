"""One of a book's cast, and the result of reading the book for them."""

from typing import NamedTuple

import numpy as np

from .narrators import Narration
from .scene import Scene


class CastMember(NamedTuple):
    """A character while the book is being read. Users get a `Character`."""

    name: str
    aliases: list[str]
    """The commonest first."""
    gender: int
    """MALE, FEMALE or EITHER, of `lists`."""


class Odds(NamedTuple):
    """How sure the reader was of its answers."""

    referents: np.ndarray
    """Per token: of the mention that ends with it. Mentions that a user adds change no place."""
    speakers: np.ndarray
    addressees: np.ndarray

    @classmethod
    def certain(cls, scene: Scene) -> "Odds":
        """1 throughout."""
        sizes = len(scene.stream), len(scene.quotations), len(scene.quotations)
        return cls(*(np.ones(size, np.float32) for size in sizes))


class CastReading(NamedTuple):
    """Who is who. Characters go by their places in `cast`, and NOBODY is anyone else."""

    scene: Scene
    cast: list[CastMember]
    """The most mentioned first."""
    referents: np.ndarray
    """Per mention: its character."""
    is_alias: np.ndarray
    """Per mention: whether it is one of its character's aliases, and so no mere reference."""
    speakers: np.ndarray
    """Per quotation."""
    addressees: np.ndarray
    narration: Narration
    odds: Odds

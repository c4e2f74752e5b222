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

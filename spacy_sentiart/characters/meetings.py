"""How two forms meet in the text, which shows whether they mean one person.

"Lizzy" is called out in the turns beside those that "Elizabeth" tags. "Jane" talks with
"Elizabeth" and shares sentences with her, which one person's two names seldom do. Each count is a
matrix with a row and a column for each chosen form.
"""

import numpy as np

from . import lists
from . import neighbours as n
from .forms import Forms
from .mentions import NOBODY

# A book is cut into scenes of equal length, to see who is present in each.
MAX_SCENES, MIN_SCENE_TOKENS = 128, 500
MAX_RENAMING_TOKENS, MAX_INTRODUCTION_TOKENS = 8, 150


class Meetings:
    """The mentions of the `chosen` forms."""

    def __init__(self, forms: Forms, chosen: np.ndarray) -> None:
        self._scene, self._size = forms.scene, len(chosen)
        places, mentions = np.full(len(forms) + 1, NOBODY), forms.scene.mentions
        places[chosen] = np.arange(len(chosen))
        self._place = np.where(mentions["in_heading"], NOBODY, places[mentions["form"]])
        at = np.flatnonzero(self._place != NOBODY)
        self._mentions, self._forms = mentions.take(at), self._place[at]

    def _tally(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        known, size = (rows != NOBODY) & (columns != NOBODY), self._size
        cells = rows[known] * size + columns[known]
        return np.bincount(cells, minlength=size * size).reshape(size, size)

    def _in_turn(self, meets: np.ndarray, step: int = 1) -> np.ndarray:
        """Counts a mention and the one `step` later, where `meets` marks the first."""
        return self._tally(self._forms[:-step][meets], self._forms[step:][meets])

    def _alike(self, field: str, step: int = 1) -> np.ndarray:
        values = self._mentions[field]
        return values[:-step] == values[step:]

    def _between(self, words: frozenset[str]) -> np.ndarray:
        """Whether one of these words stands between each mention and the next."""
        places = np.flatnonzero(self._scene.stream.among(words))
        starts, ends = self._mentions["start"][1:], self._mentions["end"][:-1]
        return places.searchsorted(starts) > places.searchsorted(ends)

    def in_prose(self) -> dict[str, np.ndarray]:
        """How often a row's form is followed by a column's, in several ways."""
        before, after = self._mentions[:-1], self._mentions[1:]
        gap, same_sentence = after["start"] - before["end"], self._alike("sentence")
        is_listed = (gap <= 2) & self._between(lists.COORDINATORS)
        is_close = (gap <= 2) & np.isin(before["after"], (n.COMMA, n.OTHER, n.FUNCTION))
        follows = self._alike("paragraph") & self._alike("quotation") & ~same_sentence
        is_first = np.zeros(len(self._forms), bool)
        is_first[np.unique(self._forms, return_index=True)[1]] = True
        renames = (gap <= MAX_RENAMING_TOKENS) & self._between(lists.RENAMINGS)
        together = [self._in_turn(self._alike("sentence", step), step) for step in (1, 2, 3)]
        return {
            "together": np.sum(together, 0),
            "in_clause": self._in_turn(self._alike("clause") & ~is_close),
            "listed": self._in_turn(same_sentence & is_listed),
            "apposed": self._in_turn(same_sentence & is_close & ~is_listed),
            "renamed": self._in_turn(same_sentence & renames),
            "follows": self._in_turn(follows),
            "acts_next": self._in_turn(follows & before["subject"] & after["subject"]),
            "introduces": self._in_turn(is_first[1:] & (gap <= MAX_INTRODUCTION_TOKENS)),
        }

    def in_dialogue(self) -> dict[str, np.ndarray]:
        """The same for the forms that tag speeches, and those that are said in them."""
        turns, tags = self._scene.quotations["turn"], self._scene.quotations["tag"]
        # By turn: who tags it, and whom it addresses. Two more stand for the turns past the ends.
        speaker, called = np.full((2, turns.max(initial=0) + 3), NOBODY)
        speaker[turns[tags != NOBODY]] = self._place[tags[tags != NOBODY]]
        is_said = self._mentions["quotation"] != NOBODY
        said, turn = self._forms[is_said], turns[self._mentions["quotation"][is_said]]
        calls = self._mentions["addressed"][is_said]
        called[turn[calls]] = said[calls]

        def across(rows: np.ndarray, columns: np.ndarray, step: int) -> np.ndarray:
            return self._tally(rows, np.roll(columns, -step))

        return {
            "answers": across(called, speaker, 1) + across(called, speaker, -1),
            "called_by": across(called, speaker, 0),
            "called_by_rival": across(called, speaker, 2) + across(called, speaker, -2),
            "spoken_of": self._tally(said[~calls], speaker[turn[~calls]]),
            "spoken_of_to": self._tally(said[~calls], called[turn[~calls]]),
            "converses": across(speaker, speaker, 1),
            "speaks_again": across(speaker, speaker, 2),
            "calls_back": across(called, called, 1),
            "called_again": across(called, called, 2),
        }

    def presence(self) -> np.ndarray:
        """Each form's mentions in each scene."""
        tokens = len(self._scene.stream)
        scenes = min(tokens // MIN_SCENE_TOKENS + 1, MAX_SCENES)
        cells = self._forms * scenes + self._mentions["start"].astype(int) * scenes // tokens
        counts = np.bincount(cells, minlength=self._size * scenes)
        return counts.reshape(self._size, scenes).astype(np.float32)

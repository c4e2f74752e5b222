"""What the words of two forms say of their meaning one person.

"Lizzy" is a nickname of "Elizabeth", and "Mr. Grey" ends like "John Grey". "Mrs. Grey" conflicts
with both of the last two. Every matrix here has a row and a column for each chosen form.
"""

from collections.abc import Sequence, Set
from functools import cached_property

import numpy as np

from . import lists
from .forms import WIFE_OF, Forms

# Two first names are alike if so many letters open both, or if the shorter opens the other.
PREFIX_LETTERS, MIN_SHORT_LETTERS = 5, 3
SURE_GENDER = 0.6


def _same(ids: np.ndarray) -> np.ndarray:
    return (ids[:, None] == ids) & (ids > 0)


def _both(marked: np.ndarray) -> np.ndarray:
    return marked[:, None] & marked


def _either_way(ones: np.ndarray, others: np.ndarray) -> np.ndarray:
    return (ones[:, None] & others) | (others[:, None] & ones)


def _overlap(rows: Sequence[Set], columns: Sequence[Set]) -> np.ndarray:
    """Whether each row's set has a member of each column's."""
    holders: dict[object, list[int]] = {}
    for number, members in enumerate(columns):
        for member in members:
            holders.setdefault(member, []).append(number)
    size = len(columns)
    cells = [
        row * size + column
        for row, members in enumerate(rows)
        for member in members
        for column in holders.get(member, ())
    ]
    found = np.zeros(size * size, bool)
    found[cells] = True
    return found.reshape(size, size)


class NamePairs:
    """The names and titles of the `chosen` forms, side by side."""

    def __init__(self, forms: Forms, chosen: np.ndarray, gender: np.ndarray) -> None:
        self._forms, self._chosen, self._gender = forms, chosen, gender[chosen]
        self._names = [forms.parts[form].names for form in chosen.tolist()]
        self._firsts = ["".join(names[:1]) for names in self._names]
        self._same_first, self._same_last, self._same_head = (
            _same(forms.words[place][chosen]) for place in ("first", "last", "head")
        )
        self._is_full, self._is_single = forms.sizes[chosen] > 1, forms.sizes[chosen] == 1
        self._is_wife = np.array([word.startswith(WIFE_OF) for word in self._firsts], bool)
        self.has_given, self.has_family = (marks[chosen] for marks in forms.name_places)

    def _titled(self, *kinds: str) -> np.ndarray:
        return self._forms.is_titled(*kinds)[self._chosen]

    @cached_property
    def _are_nicknames(self) -> np.ndarray:
        lines = [lists.NICKNAMES.get(word, set()) for word in self._firsts]
        return _overlap(lines, lines) & ~self._same_first

    @cached_property
    def _begin_alike(self) -> np.ndarray:
        known, sizes = set(self._firsts), range(MIN_SHORT_LETTERS, PREFIX_LETTERS)
        stems = [
            {word[:PREFIX_LETTERS], *({word[:size] for size in sizes} & known)} - {""}
            for word in self._firsts
        ]
        return _overlap(stems, stems) & ~self._same_first & _both(~self._is_wife)

    def _holds(self, place: slice) -> np.ndarray:
        """Whether the names in this place of each row's form are among those of each column's."""
        return _overlap([set(names[place]) for names in self._names], list(map(set, self._names)))

    def _other_given_name(self) -> np.ndarray:
        # "Mary Jane Grey" has both her first names.
        differs = ~(self._holds(slice(1)) & (self._is_full | self._same_first))
        differs &= differs.T & ~self._are_nicknames & ~self._begin_alike
        return differs & _both(self.has_given) & (self._is_wife[:, None] == self._is_wife)

    def _other_family(self) -> np.ndarray:
        # "Grey of Ashby" has two surnames.
        differs = ~self._holds(slice(-1, None))
        is_married, is_female = self._titled("married", "noble_female"), self._gender < 0
        may_marry = (is_married[:, None] != is_married) | (self._same_first & _both(self._is_full))
        may_inherit = _either_way(self._titled("noble_male"), ~self._titled("noble_male"))
        changes = np.where(_both(is_female), may_marry, may_inherit)
        return differs & differs.T & _both(self.has_family) & ~changes

    def conflicts(self) -> np.ndarray:
        """Which two cannot be one person.

        They cannot if they differ in gender, in first name, or in surname unless by marriage or a
        peerage; if they are Miss and Mrs. of one surname; or if each labels speeches in a play.
        """
        wives = self._titled("married", "noble_female") & self.has_family
        mother_and_daughter = _either_way(wives, self._titled("unmarried")) & self._same_last
        return (
            self._other_given_name()
            | self._other_family()
            | mother_and_daughter
            | _either_way(self._gender > SURE_GENDER, self._gender < -SURE_GENDER)
            | _both(self._forms.uses["label"][self._chosen] > 0)
        )

    def links(self) -> list[np.ndarray]:
        """The ways in which a row's form may be short for a column's, or another form of it."""
        is_bare = ~(self._is_full | self._is_single)
        within = self._is_single[:, None] & self._is_full
        return [
            _both(self._is_full) & self._same_first & self._same_last,
            within & self._same_first,
            within & self._same_last,
            _both(self._is_single) & self._same_first,
            self._holds(slice(None)),
            self._are_nicknames,
            self._begin_alike,
            is_bare[:, None] & ~is_bare & self._same_head,
            _both(is_bare) & self._same_head,
        ]

    def contrasts(self) -> list[np.ndarray]:
        """What else their words show."""
        both_full, is_titled = _both(self._is_full), self._titled(*lists.TITLE_KINDS)
        other_title = _both(is_titled) & ~self._same_head
        other_first = ~self._same_first & ~self._are_nicknames
        given, family = self.has_given & ~self._is_full, self.has_family & ~self._is_full
        miss = self._titled("unmarried")
        return [
            both_full & self._same_last & other_first,
            both_full & self._same_first & ~self._same_last,
            self._same_head & (self._same_last | self._same_first),
            other_title & self._same_last,
            other_title & ~self._same_last,
            _both(self.has_family) & ~self._same_last,
            _both(self._is_single) & other_first,
            _either_way(given, family),
            # The eldest daughter is Miss Grey, and a younger one is Miss Anne.
            _either_way(miss & self.has_given, miss & family),
            _either_way(self._titled("plain_male", "boy") & self._is_full, is_titled & family),
            _either_way(self._titled("knight", "noble_male"), self._titled("plain_male", "boy")),
            _either_way(self._titled("married", "noble_female"), miss),
            _either_way(is_titled & self.has_given, ~is_titled) & self._are_nicknames,
            _same(self._forms.noun_kinds[self._chosen] + 1),
        ]

"""What the words of two forms say of their meaning one person.

"Lizzy" is a nickname of "Elizabeth", and "Mr. Grey" ends like "John Grey". "Mrs. Grey" conflicts
with both of the last two. Every matrix here has a row and a column for each chosen form.
"""

from collections.abc import Sequence, Set
from functools import cached_property

import numpy as np

from . import lists
from .forms import Forms
from .name_parts import WIFE_OF

# Two first names are alike if so many letters open both, or if the shorter opens the other.
PREFIX_LETTERS, MIN_SHORT_LETTERS = 5, 3
SURE_GENDER = 0.6
# A name that the narration uses so often is its usual one for that person.
MIN_USUAL, MIN_TAGS = 10, 3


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
    def _sound_alike(self) -> np.ndarray:
        known, sizes = set(self._firsts), range(MIN_SHORT_LETTERS, PREFIX_LETTERS)
        stems = [
            {word[:PREFIX_LETTERS], *({word[:size] for size in sizes} & known)} - {""}
            for word in self._firsts
        ]
        # "Bella" ends "Arabella".
        words = (word * word.isalpha() for word in self._firsts)
        ends = [{word[i:] for i in range(len(word) - MIN_SHORT_LETTERS)} for word in words]
        is_end = _overlap(ends, [{word} for word in self._firsts])
        is_listed = np.array([word in lists.FULL_NAMES for word in self._firsts], bool)
        alike = _overlap(stems, stems) | is_end | is_end.T
        return alike & ~self._same_first & _both(~self._is_wife) & ~_both(is_listed)

    def _holds(self, place: slice) -> np.ndarray:
        """Whether the names in this place of each row's form are among those of each column's."""
        return _overlap([set(names[place]) for names in self._names], list(map(set, self._names)))

    def _other_given_name(self) -> np.ndarray:
        # "Mary Jane Grey" has both her first names.
        differs = ~(self._holds(slice(1)) & (self._is_full | self._same_first))
        differs &= differs.T & ~self._are_nicknames & ~self._sound_alike
        return differs & _both(self.has_given) & (self._is_wife[:, None] == self._is_wife)

    def _other_family(self) -> np.ndarray:
        # "Grey of Ashby" has two surnames.
        differs = ~self._holds(slice(-1, None))
        is_married, is_female = self._titled("married", "noble_female"), self._gender < 0
        may_marry = (is_married[:, None] != is_married) | (self._same_first & _both(self._is_full))
        may_inherit = _either_way(self._titled("noble_male"), ~self._titled("noble_male"))
        changes = np.where(_both(is_female), may_marry, may_inherit)
        return differs & differs.T & _both(self.has_family) & ~changes

    def _kept_apart(self, together: np.ndarray) -> np.ndarray:
        """The pairs that the narration's way of naming sets against each other."""
        forms = self._forms
        is_usual = (forms.count - forms.uses["quoted"])[self._chosen] >= MIN_USUAL
        # Nobody is both "Sir Thomas" and "Tom" to a narrator.
        is_ranked = self._titled("knight", "noble_male", "noble_female")
        by_rank = _either_way(is_ranked, ~is_ranked) & self._are_nicknames & _both(is_usual)
        # He is "Mr. John Grey" time after time because "Mr. Grey" is another.
        is_junior = is_usual & self._is_full & self._titled("plain_male", "married", "unmarried")
        by_seniority = is_junior[:, None] & self._is_single & self._same_head & self._same_last
        namesakes = self._other_given_name() & self._same_last
        namesakes &= np.outer(self._gender, self._gender) > 0
        both_speak = _both(forms.uses["says"][self._chosen] >= MIN_TAGS)
        by_seniority &= (together > 1) | namesakes.any(1)[:, None] | both_speak
        # Nor does one man often speak both as "Mr. Grey" and as "Tom".
        speaks = (forms.uses["says"][self._chosen] >= MIN_USUAL) & self._is_single
        is_son = speaks & self.has_given & ~self._titled(*lists.TITLE_KINDS)
        by_age = _either_way(speaks & self.has_family & self._titled("plain_male"), is_son)
        return by_rank | by_seniority | by_seniority.T | by_age

    def conflicts(self, together: np.ndarray) -> np.ndarray:
        """Which two cannot be one person. `together` counts the sentences that they share.

        They cannot if they differ in gender, in first name, or in surname unless by marriage or a
        peerage; if they are Miss and Mrs. of one surname; or if each labels speeches in a play.
        """
        wives = self._titled("married", "noble_female") & self.has_family
        mother_and_daughter = _either_way(wives, self._titled("unmarried")) & self._same_last
        return (
            self._other_given_name()
            | self._other_family()
            | mother_and_daughter
            | self._kept_apart(together)
            | _either_way(self._gender > SURE_GENDER, self._gender < -SURE_GENDER)
            | _both(self._forms.uses["label"][self._chosen] > 0)
        )

    @cached_property
    def share_a_word(self) -> np.ndarray:
        """Which two have a name in common."""
        return self._holds(slice(None))

    def sure_links(self) -> np.ndarray:
        """The pairs that are one person, if the book offers the row's form no other such match.

        They are "Sir John" and "Sir John Grey"; "Grey" and "Count Grey"; "Mrs. Grey" and "Anne
        Grey", where she is also "Madam Anne"; and two surnames of a woman with a rare first name.
        """
        forms, single, full = self._forms, self._is_single, self._is_full
        is_titled, is_wife = self._titled(*lists.TITLE_KINDS), self._titled("married") & single
        fits = single[:, None] & full & self._same_first & self._same_head
        is_bare = single & ~is_titled & (forms.uses["placed"][self._chosen] == 0)
        is_bare &= self.share_a_word.sum(1) == 2
        fits |= (
            is_bare[:, None] & single & self._titled("noble_male", "plain_male") & self._same_first
        )
        is_married = self._same_first[:, is_wife & self.has_given].any(1) & full
        fits |= (is_wife & self.has_family)[:, None] & is_married & self._same_last
        is_rare = np.array([word not in lists.FIRST_NAMES for word in self._firsts], bool)
        is_rare &= full & ~self._is_wife & (self._gender < -SURE_GENDER)
        is_rare &= self._same_first[:, single & ~is_titled].any(1)
        marries = _both(is_rare) & self._same_first & ~self._same_last
        return (fits & (fits.sum(1, keepdims=True) == 1)) | marries

    def links(self) -> list[np.ndarray]:
        """The ways in which a row's form may be short for a column's, or another form of it."""
        is_bare = ~(self._is_full | self._is_single)
        within = self._is_single[:, None] & self._is_full
        return [
            _both(self._is_full) & self._same_first & self._same_last,
            within & self._same_first,
            within & self._same_last,
            _both(self._is_single) & self._same_first,
            self.share_a_word,
            self._holds(slice(1)) & self._holds(slice(-1, None)) & self._is_full[:, None],
            self._are_nicknames,
            self._sound_alike,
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

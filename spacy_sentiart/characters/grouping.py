"""Groups of forms while they are being joined, and the features of a pair of groups.

All the evidence is kept as sums, so two groups are joined by adding up their rows and columns.
"""

from collections import Counter
from copy import copy

import numpy as np

from . import lists
from .form_pairs import NamePairs
from .forms import Forms
from .meetings import Meetings
from .ranker import NameFacts
from .verdicts import CHARACTER, NO_PERSON, Verdicts, one_hot

MAX_FORMS = 400
MIN_PERSON = 0.25
NEAR_SCENES = 3
# Groups conflict if two forms with so many mentions do, or this share of their pairs of mentions.
MIN_FIRM_COUNT, MAX_CONFLICT = 4, 0.045
# Two groups with no word in common are weighed if both are so frequent and they meet in these ways.
MIN_UNLINKED_COUNT = 3
_HINTS = ("apposed", "renamed", "answers", "acts_next", "speaks_again", "called_again")
# Two forms that tag neighbouring turns more often than this, and than alternate turns, conflict.
MAX_STRAY_TALKS = 2
_PARTINGS = ("together", "converses", "speaks_again")
_PROFILED_USES = (
    *("quoted", "addressed", "tags", "subject", "definite", "owned", "label"),
    "beside_first_person",
)


def forms_to_join(forms: Forms, verdicts: Verdicts) -> np.ndarray:
    """The forms that may mean one person, the commonest first."""
    # "the old lady" is not one person for a whole book, however often she is the same.
    is_lasting = ~forms.is_noun("generic", "young", "address")
    may_join = np.where(
        forms.is_name,
        verdicts.classes[:, NO_PERSON] < 1 - MIN_PERSON,
        is_lasting & (verdicts.classes[:, CHARACTER] > MIN_PERSON),
    )
    may_join &= forms.count > 0
    words = [parts.names or key for key, parts in zip(forms.keys, forms.parts, strict=True)]
    uses = Counter(word for form in np.flatnonzero(may_join).tolist() for word in words[form])
    has_link = [any(uses[word] > 1 or word in lists.NICKNAMES for word in own) for own in words]
    chosen = np.flatnonzero(may_join & ((forms.count >= MIN_UNLINKED_COUNT) | has_link))
    return chosen[np.argsort(-forms.count[chosen], kind="stable")][:MAX_FORMS]


class Grouping:
    """The `chosen` forms, which go by their places there. A group goes by one of its forms.

    Attributes:
        group: Each form's.
        form_count: Each form's mentions.
        count: Each group's mentions, and 0 for one that has joined another.
        share_a_word: For each two groups, whether they have a name in common.
        is_linked: Whether they have that, or a title, or a nickname.
        sure_links: The pairs of forms that need no weighing.
    """

    def __init__(
        self, forms: Forms, verdicts: Verdicts, names: NameFacts, chosen: np.ndarray
    ) -> None:
        self.chosen, self.group = chosen, np.arange(len(chosen))
        self.form_count = count = forms.count[chosen].astype(np.float32)
        self.count = count.copy()
        pairs, meetings = NamePairs(forms, chosen, verdicts.gender), Meetings(forms, chosen)
        links, met = pairs.links(), meetings.in_prose() | meetings.in_dialogue()
        self.is_linked, self.share_a_word = np.any(links, 0), pairs.share_a_word
        together, talks, again = (met[way] + met[way].T for way in _PARTINGS)
        conflicts = pairs.conflicts(together) | (talks > np.maximum(again, MAX_STRAY_TALKS))
        self.sure_links = np.argwhere(pairs.sure_links() & ~conflicts).tolist()
        self._is_hinted = np.any([met[way] for way in _HINTS], 0)
        for marks in (self.is_linked, self._is_hinted):
            marks |= marks.T
        words, self._ways = [*links, *pairs.contrasts(), conflicts], list(met)
        is_firm = count >= MIN_FIRM_COUNT
        self._is_barred = conflicts & is_firm & is_firm[:, None]
        self._links, self._words = len(links), len(words)
        self._sums = np.stack([*words, *met.values()], dtype=np.float32)
        self._sums[: len(words)] *= np.outer(count, count)
        self._presence = meetings.presence()
        self._first_person = forms.first_person_share
        self._has_full_names = (forms.sizes[chosen] > 1).any()
        first, last = (forms.name_facts(names, place)[chosen] for place in (0, -1))
        shares = [
            *(forms.uses[use][chosen] / count for use in _PROFILED_USES),
            verdicts.classes[chosen],
            forms.is_name[chosen],
            one_hot(forms.title_kinds[chosen], len(lists.TITLE_KINDS)),
            one_hot(np.minimum(forms.sizes[chosen], 2), 3),
            forms.is_noun("parent", "elder", "spouse")[chosen],
            first[:, 0] ** 2,
            pairs.has_given,
            pairs.has_family,
        ]
        signed = [first[:, 3], last[:, 3], verdicts.gender[chosen]]
        self._signed = len(signed)
        self._profiles = (np.column_stack([*shares, *signed]) * count[:, None]).astype(np.float32)

    def with_copies(self, places: np.ndarray) -> "Grouping":
        """The forms, none of which is joined yet, and then these of them once more."""
        new, rows = copy(self), np.append(self.group, places)
        for name in ("chosen", "form_count", "count", "_presence", "_profiles"):
            setattr(new, name, getattr(self, name)[rows])
        for name in ("_sums", "is_linked", "share_a_word", "_is_hinted", "_is_barred"):
            setattr(new, name, getattr(self, name).take(rows, -1).take(rows, -2))
        new.group = np.arange(len(rows))
        return new

    def join(self, group: int, other: int) -> None:
        """Put the `other` group into this one."""
        self.group[self.group == other] = group
        for sums in (self.count, self._presence, self._profiles):
            sums[group] += sums[other]
            sums[other] = 0
        for matrix in (
            self._sums,
            self.is_linked,
            self.share_a_word,
            self._is_hinted,
            self._is_barred,
        ):
            matrix[..., group, :] += matrix[..., other, :]
            matrix[..., group] += matrix[..., other]

    def conflicts(self, groups: int | slice = slice(None)) -> np.ndarray:
        """Whether these groups and each other one cannot be one person. A stray form is no bar."""
        pairs = np.multiply.outer(self.count[groups], self.count)
        return self._is_barred[groups] | (self.clashes[groups] > MAX_CONFLICT * pairs)

    @property
    def clashes(self) -> np.ndarray:
        """For each two groups: the pairs of their mentions whose forms conflict."""
        return self._sums[self._words - 1]

    def candidates(self) -> tuple[np.ndarray, np.ndarray]:
        """The pairs of groups that may be one person: the larger of each, and the smaller."""
        is_left, is_frequent = self.count > 0, self.count >= MIN_UNLINKED_COUNT
        may_join = self.is_linked | (self._is_hinted & is_frequent & is_frequent[:, None])
        may_join &= ~self.conflicts() & is_left & is_left[:, None]
        ones, others = np.nonzero(np.triu(may_join, 1))
        swaps = self.count[others] > self.count[ones]
        return np.where(swaps, others, ones), np.where(swaps, ones, others)

    def _word_features(self, large: np.ndarray, small: np.ndarray) -> list[np.ndarray]:
        forth = self._sums[: self._words, large, small]
        back = self._sums[: self._links, small, large]
        sums, counts = np.vstack([forth, back]), self.count[large] * self.count[small]
        return [sums > 0, np.sqrt(sums / counts), self.is_linked[large, small]]

    def _meeting_features(self, large: np.ndarray, small: np.ndarray) -> list[np.ndarray]:
        forth, back = (
            self._sums[self._words :, large, small],
            self._sums[self._words :, small, large],
        )
        both, roots = forth + back, np.sqrt(self._presence)
        shared = np.einsum("ij,ij->i", roots[large], roots[small])
        answers = self._ways.index("answers")
        addressed = self._profiles[:, _PROFILED_USES.index("addressed")]
        return [
            np.log1p(both) / 2,
            np.minimum(2 * np.sqrt(both / (shared + 1)), 2),
            np.log1p(shared) / 3,
            np.sqrt(forth[answers] / (addressed[large] + 1)),
            np.sqrt(back[answers] / (addressed[small] + 1)),
        ]

    def _presence_features(self, own: np.ndarray, other: np.ndarray) -> list[np.ndarray]:
        """How much of one group falls in the other's scenes, and near them."""
        is_present = self._presence > 0
        scenes = np.arange(is_present.shape[1])
        is_near = self._presence @ (abs(scenes[:, None] - scenes) <= NEAR_SCENES) > 0
        shares = self._presence[own] / self.count[own, None]
        opening, closing = is_present.argmax(1), is_present[:, ::-1].argmax(1)
        features = [is_present.mean(1)[own], is_near[other, opening[own]]]
        for marks in (is_present, is_near):
            inside = (shares * marks[other]).sum(1)
            lack = np.sqrt((1 - inside).clip(0) * self.count[own]) / 5
            features += [inside, inside - marks.mean(1)[other], np.minimum(lack, 3)]
        leads = (np.maximum(edge[other] - edge[own], 0) for edge in (opening, closing))
        return [*features, *(np.sqrt(lead / is_present.shape[1]) for lead in leads)]

    def _rival_features(self, own: np.ndarray, other: np.ndarray) -> list[np.ndarray]:
        """The groups that one could join, and those of them that cannot be the other."""
        conflicts, count = self.conflicts(), self.count
        is_rival = self.is_linked & ~conflicts & (count > 0)
        np.fill_diagonal(is_rival, False)
        rivals = is_rival[own]
        rivals[np.arange(len(own)), other] = False
        opposed = rivals & conflicts[other]
        return [
            *(np.log1p(marks.sum(1)) for marks in (rivals, opposed)),
            *(np.log1p(marks @ count) / 3 for marks in (rivals, opposed)),
            *(count[other] / (marks @ count + count[other]) for marks in (rivals, opposed)),
        ]

    def _side_features(self, own: np.ndarray, other: np.ndarray) -> list[np.ndarray]:
        count = self.count
        profiles = self._profiles[own] / count[own, None]
        profiles[:, : -self._signed] **= 0.5
        return [
            profiles.T,
            np.log1p(count[own]) / 3,
            np.sqrt(count[own] / count.max()),
            np.log1p(np.bincount(self.group, minlength=len(count))[own]),
            *self._presence_features(own, other),
            *self._rival_features(own, other),
        ]

    def features(self, large: np.ndarray, small: np.ndarray) -> np.ndarray:
        """A row for each pair of groups."""
        ones, others = (self._profiles[side] / self.count[side, None] for side in (large, small))
        rows = [
            *self._word_features(large, small),
            *self._meeting_features(large, small),
            *self._side_features(large, small),
            *self._side_features(small, large),
            np.sqrt(np.minimum(ones, others)[:, : len(_PROFILED_USES)]).T,
            ones[:, -1] * others[:, -1],
            np.full(len(large), self._first_person),
            np.full(len(large), self._has_full_names),
            np.full(len(large), np.log(self.count.sum()) / 6),
        ]
        return np.vstack(rows, dtype=np.float32).T

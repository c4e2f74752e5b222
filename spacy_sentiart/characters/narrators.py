"""Who says "I" in the narration, through the whole book.

1. A `ranker` chooses among the main people, an unnamed narrator, and none. A narrator is addressed
   beside the turns that "I" tags, but never tags a speech, and is hardly named in the narration.
2. That choice holds for each chapter, unless the chapter tells of that person by name. A run of
   such chapters gets a choice of its own. If many chapters have no "I", those have no narrator.
3. The `documents` in a book, such as diaries and letters, have their writers.
4. Once the speakers are known, a chapter that is one long speech is a tale of its speaker's.
"""

from collections import Counter
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from ..text.arrays import behind
from .documents import find_documents
from .forms import Forms
from .mentions import FIRST_PERSON, NAME, NOBODY
from .ranker import PeopleModel, logits_of, softmax
from .scene import Scene
from .verdicts import CHARACTER, Verdicts

CANDIDATES = 12
# A narrator who says "I, John Grey" so often is named, even if nobody else says that name.
MIN_INTRODUCTIONS = 2
# A book is told in documents if it has this many such headings, and one to every two chapters.
MIN_DOCUMENTS = 3
# Of the narration's mentions.
MIN_FIRST_PERSON_SHARE, MIN_WRITERS_SHARE, MIN_JUDGED_MENTIONS = 0.02, 0.15, 60
MAX_IMPERSONAL_SHARE, MIN_TALE_SHARE = 0.35, 0.9
# Of a person's mentions.
MIN_ONE_SIDED, MIN_ANSWERED = 0.8, 0.12
MIN_NAMED = 10
MIN_TOLD_OF, MIN_TOLD_OF_SHARE = 4, 0.02


class Narration(NamedTuple):
    """Stretches that cover a book, each with its narrator."""

    starts: np.ndarray
    """In tokens."""
    narrators: np.ndarray
    """A person's form, the number of forms for an unnamed one, or NOBODY."""

    def at(self, tokens: np.ndarray) -> np.ndarray:
        """The narrator at each of some tokens."""
        return self.narrators[self.starts.searchsorted(tokens, "right") - 1]


class Witnesses:
    """The evidence on a book's narrator. `person` has each form's."""

    def __init__(self, forms: Forms, verdicts: Verdicts, person: np.ndarray) -> None:
        self.forms, self.unnamed = forms, len(forms)
        self.mentions = mentions = forms.scene.mentions
        is_name = (mentions["kind"] == NAME) & ~mentions["in_heading"]
        self.person = np.where(is_name, np.append(person, NOBODY)[mentions["form"]], NOBODY)
        self.narrated = (mentions["quotation"] == NOBODY) & ~mentions["in_heading"]
        self.first_person = self.narrated & (mentions["kind"] == FIRST_PERSON)
        self.is_tag = mentions["tag_of"] != NOBODY
        weights = np.bincount(person, forms.count, len(forms)) + 1e-6
        self._profiles = np.column_stack(
            [
                np.bincount(person, forms.count * values, len(forms)) / weights
                for values in (verdicts.classes[:, CHARACTER], forms.sizes == 0)
            ]
        )

    def weigh(self, inside: slice) -> tuple[np.ndarray, np.ndarray]:
        """The candidates for a run of mentions, and their features."""
        mentions, person, narrated = (
            self.mentions[inside],
            self.person[inside],
            self.narrated[inside],
        )
        first_person, is_tag = self.first_person[inside], self.is_tag[inside]
        masks = [
            mentions["addressed"],
            self.forms.beside_first_person[inside],
            mentions["quotation"] != NOBODY,
            narrated,
            narrated & mentions["subject"],
            is_tag,
            self.forms.introduces_speaker[inside],
        ]
        counts = np.column_stack(
            [np.bincount(person[mask] + 1, minlength=self.unnamed + 1)[1:] for mask in masks]
        )
        promise = (
            counts[:, 0] + 2 * counts[:, 1] + 3 * counts[:, 6] + counts[:, 2] / 5
        ) * self._profiles[:, 0]
        promise /= 1 + np.sqrt(counts[:, 4] + counts[:, 5])
        people = np.argsort(-promise, kind="stable")[:CANDIDATES]
        people = people[promise[people] > 0]
        own = counts[people]
        features = [
            np.log1p(own) / 3,
            own / (counts.sum(0) + 1),
            own / (own[:, 2:4].sum(1, keepdims=True) + 1),
            promise[people] / promise.max(initial=1e-6),
            self._profiles[people],
        ]
        rows = np.pad(np.column_stack(features), ((0, 2), (0, 0)))
        quarters = [
            part.mean() if len(part) else 0 for part in np.array_split(first_person[narrated], 4)
        ]
        alike = np.sqrt(
            [
                np.mean(quarters),
                np.median(quarters),
                np.count_nonzero(first_person & is_tag) / (np.count_nonzero(is_tag) + 1),
                np.count_nonzero(first_person & mentions["possessive"])
                / (np.count_nonzero(narrated) + 1),
            ]
        )
        candidates = np.append(people, [self.unnamed, NOBODY])
        kinds = [candidates == self.unnamed, candidates == NOBODY]
        return candidates, np.column_stack([rows, *kinds, np.tile(3 * alike, (len(rows), 1))])

    def choose(self, inside: slice, model: PeopleModel, excluded: int = NOBODY - 1) -> int:
        """The likeliest narrator of a run of mentions."""
        if not self.first_person[inside].any():
            return NOBODY
        candidates, features = self.weigh(inside)
        odds = softmax(logits_of(model.narrator, features)[:, 0]) * (candidates != excluded)
        # Doubt about the narrator's name is no reason to find none.
        narrator = NOBODY if odds[-1] > odds[:-1].sum() else int(candidates[odds[:-1].argmax()])
        introduced = self.person[inside][(self.forms.introduces_speaker & self.narrated)[inside]]
        names = Counter(introduced[~np.isin(introduced, (NOBODY, excluded))].tolist()).most_common(
            1
        )
        if narrator == self.unnamed and names and names[0][1] >= MIN_INTRODUCTIONS:
            return int(names[0][0])
        return narrator

    def first_person_share(self, inside: slice) -> float:
        """The share of "I" in the narration of a run of mentions."""
        return np.count_nonzero(self.first_person[inside]) / max(self.narrated[inside].sum(), 1)

    def lacks_first_person(self, inside: slice) -> bool:
        """Whether a run of mentions is long enough to tell, and has hardly an "I"."""
        is_long = int(self.narrated[inside].sum()) >= MIN_JUDGED_MENTIONS
        return is_long and self.first_person_share(inside) < MIN_FIRST_PERSON_SHARE

    def tells_of(self, person: int, inside: slice) -> bool:
        """Whether the narration of a run of mentions often has this person act."""
        narrated = self.narrated[inside]
        acts = (self.person[inside] == person) & narrated & self.mentions["subject"][inside]
        least = max(MIN_TOLD_OF, MIN_TOLD_OF_SHARE * np.count_nonzero(narrated))
        return person >= 0 and bool(acts.sum() >= least)


def _written_stretches(
    forms: Forms, documents: dict[int, int], chapters: np.ndarray
) -> dict[int, int]:
    """In a book that is not told in documents: those that fill a chapter, or the rest of one."""
    paragraph, found = forms.scene.stream.paragraph, {}
    titles = {paragraph[start] + step: start for start in chapters.tolist() for step in (2, 1, 0)}
    for start, writer in documents.items():
        if writer != NOBODY and paragraph[start] in titles:
            found[titles[paragraph[start]]] = writer
        elif writer != NOBODY and writer in found.values():
            found[start] = writer
    return found


def _mend(
    witnesses: Witnesses, narrators: np.ndarray, bounds: list[int], model: PeopleModel
) -> None:
    """Choose again for each run of stretches that tells of its supposed narrator by name."""
    runs = list(map(slice, bounds, bounds[1:]))
    is_other = [witnesses.tells_of(*pair) for pair in zip(narrators.tolist(), runs, strict=True)]
    for told_of, group in groupby(range(len(runs)), is_other.__getitem__):
        if told_of:
            first, *_, last = [*group] * 2
            inside = slice(bounds[first], bounds[last + 1])
            other = witnesses.choose(inside, model, narrators[first])
            # One chapter may well tell of the narrator's namesake.
            if other != witnesses.unnamed or last > first:
                narrators[first : last + 1] = other


def find_narration(
    forms: Forms, verdicts: Verdicts, person: np.ndarray, chapters: np.ndarray, model: PeopleModel
) -> Narration:
    """`person` has each form's, and `chapters` the token at which each begins."""
    witnesses, ends = Witnesses(forms, verdicts, person), forms.scene.mentions["end"]
    main = witnesses.choose(slice(None), model)
    documents = find_documents(forms, verdicts, person, chapters)
    writers = [writer for writer in documents.values() if writer != NOBODY]
    in_documents = len(writers) >= max(MIN_DOCUMENTS, len(chapters) / 2)
    if not in_documents:
        documents = _written_stretches(forms, documents, chapters)
    starts = np.union1d([0, *documents], chapters).astype(int)
    bounds = np.append(ends.searchsorted(starts, "right"), len(ends)).tolist()
    narrators, current = np.full(len(starts), NOBODY), writers[0] if in_documents else main
    for number, start in enumerate(starts.tolist()):
        narrators[number] = current = documents.get(start, current if in_documents else main)
    is_impersonal = np.array(
        [witnesses.lacks_first_person(slice(*run)) for run in pairwise(bounds)]
    )
    # A narrator may keep out of a few chapters.
    if in_documents or is_impersonal.mean() > MAX_IMPERSONAL_SHARE:
        narrators[is_impersonal] = NOBODY
    if not in_documents:
        # "The Story of John Grey" need not be told by him.
        is_told = [
            witnesses.first_person_share(slice(*run)) < MIN_WRITERS_SHARE
            for run in pairwise(bounds)
        ]
        narrators[np.isin(starts, list(documents)) & is_told] = main
    _mend(witnesses, narrators, bounds, model)
    return Narration(starts, narrators)


def narrators_other_name(
    forms: Forms, verdicts: Verdicts, person: np.ndarray, model: PeopleModel
) -> tuple[int, int] | None:
    """Two people who are both the narrator: one known by a first name, and one by a surname.

    A narrator is named so seldom that the two may never meet.
    """
    witnesses = Witnesses(forms, verdicts, person)
    first = witnesses.choose(slice(None), model)
    if first in (NOBODY, witnesses.unnamed):
        return None
    totals = np.bincount(person, forms.count, len(forms))

    def shares(counts: np.ndarray) -> np.ndarray:
        return np.bincount(person, counts, len(forms)) / np.maximum(totals, 1)

    given, family, gender, kin = (
        shares(values * forms.count)
        for values in (
            *forms.name_places,
            verdicts.gender,
            forms.is_titled("kin_male", "kin_female"),
        )
    )
    fits = (totals >= MIN_NAMED) & (shares(forms.uses["says"]) == 0) & (kin == 0)
    fits &= shares(forms.uses["beside_first_person"]) > MIN_ANSWERED
    others = fits & fits[first] & (gender * gender[first] > 0)
    others &= np.minimum(abs(given - given[first]), abs(family - family[first])) > MIN_ONE_SIDED
    return (first, int(others.argmax())) if np.count_nonzero(others) == 1 else None


def with_tales(narration: Narration, scene: Scene, speakers: np.ndarray) -> Narration:
    """Gives a stretch to the speaker of one speech that fills it, as a tale within a tale may."""
    quotations, narrators = scene.quotations, narration.narrators.copy()
    stretches = narration.starts.searchsorted(quotations["start"], "right") - 1
    sizes = np.diff(narration.starts, append=len(scene.stream))
    in_tale = (quotations["open"] | behind(quotations["open"])) & (speakers != NOBODY)
    lengths = (quotations["end"] - quotations["start"]) * in_tale
    for stretch in np.unique(stretches[in_tale]).tolist():
        own = (stretches == stretch) & in_tale
        told = np.bincount(speakers[own], lengths[own])
        if told.max() > MIN_TALE_SHARE * sizes[stretch] and len(sizes) > 1:
            narrators[stretch] = told.argmax()
    return Narration(narration.starts, narrators)

"""Who says "I" in the narration, through the whole book.

1. A `ranker` chooses among the main people, an unnamed narrator, and none. A narrator is addressed
   beside the turns that "I" tags, but never tags a speech, and is hardly named in the narration.
2. That choice holds for each chapter, unless the chapter has no "I", or tells of that person by
   name. A run of chapters of the second kind gets a choice of its own.
3. A heading such as "Dr. Grey's Diary" names the narrator of what follows, and so does the
   signature under a letter.
"""

from itertools import groupby
from typing import NamedTuple

import numpy as np

from ..text.arrays import behind
from . import lists
from .forms import CHARACTER, Forms, Verdicts
from .mentions import FIRST_PERSON, NAME, NOBODY
from .ranker import PeopleModel, logits_of, softmax

CANDIDATES = 12
MAX_HEADING_TOKENS = 18
# A book is told in documents if it has this many such headings, and one to every two chapters.
MIN_DOCUMENTS = 3
# Of the narration's mentions.
MIN_FIRST_PERSON_SHARE, MIN_JUDGED_MENTIONS = 0.02, 60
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
        introduces = forms.scene.stream.among(lists.INTRODUCTIONS)
        self._introduced = behind(introduces, 2)[mentions["start"]] & behind(
            mentions["kind"] == FIRST_PERSON
        )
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
            self._introduced[inside],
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
        return NOBODY if odds[-1] > odds[:-1].sum() else int(candidates[odds[:-1].argmax()])

    def lacks_first_person(self, inside: slice) -> bool:
        """Whether a run of mentions is long enough to tell, and has hardly an "I"."""
        narrated = np.count_nonzero(self.narrated[inside])
        found = np.count_nonzero(self.first_person[inside])
        return narrated >= MIN_JUDGED_MENTIONS and found < MIN_FIRST_PERSON_SHARE * narrated

    def tells_of(self, person: int, inside: slice) -> bool:
        """Whether the narration of a run of mentions often has this person act."""
        narrated = self.narrated[inside]
        acts = (self.person[inside] == person) & narrated & self.mentions["subject"][inside]
        least = max(MIN_TOLD_OF, MIN_TOLD_OF_SHARE * np.count_nonzero(narrated))
        return person >= 0 and np.count_nonzero(acts) >= least


def _writer(forms: Forms, verdicts: Verdicts, person: np.ndarray, paragraph: int) -> int:
    """The first person whom a heading or a signature names, unless as a recipient."""
    mentions, words = forms.scene.mentions, forms.scene.stream.words
    first, last = mentions["paragraph"].searchsorted([paragraph, paragraph + 1])
    for start, form in mentions[["start", "form"]][first:last].tolist():
        if form == NOBODY or words[start - 1] == lists.RECIPIENT_MARK:
            continue
        if not forms.count[form]:
            # The headings alone have this form, and another one ends like it.
            alike = np.flatnonzero(
                (forms.words["last"] == forms.words["last"][form]) & (forms.sizes > 0)
            )
            opens = forms.words["first"][alike] == forms.words["first"][form]
            form = alike[np.argmax(forms.count[alike] * (1 + 100 * opens))] if len(alike) else form
        if forms.count[form] and verdicts.classes[form, CHARACTER] > 0.5:
            return int(person[form])
    return NOBODY


def _documents(
    forms: Forms, verdicts: Verdicts, person: np.ndarray, chapters: np.ndarray
) -> dict[int, int]:
    """By the token at which a diary or a letter begins: who writes it, or NOBODY."""
    stream = forms.scene.stream
    paragraph, traits = stream.paragraph, stream.traits
    is_short = np.bincount(paragraph) <= MAX_HEADING_TOKENS
    is_short[paragraph[traits.subject]] = False
    is_short[forms.scene.quotations["paragraph"][forms.scene.quotations["opens_paragraph"]]] = False
    named = stream.among(lists.DOCUMENTS) & traits.capitalised
    headings = np.unique(paragraph[named & is_short[paragraph]])
    starts = paragraph.searchsorted(headings)
    edges = np.union1d(np.append(starts, len(stream)), chapters)
    found, signer = {}, NOBODY
    for heading, start in zip(headings.tolist(), starts.tolist(), strict=True):
        writer = _writer(forms, verdicts, person, heading)
        closing = paragraph[edges[edges.searchsorted(start, "right")] - 1]
        if writer == NOBODY and is_short[closing] and closing != heading:
            writer = signer = _writer(forms, verdicts, person, closing)
        elif writer == NOBODY:
            # An unsigned letter goes on from the last.
            writer = signer
        else:
            signer = NOBODY
        found[start] = writer
    return found


def find_narration(
    forms: Forms, verdicts: Verdicts, person: np.ndarray, chapters: np.ndarray, model: PeopleModel
) -> Narration:
    """`person` has each form's, and `chapters` the token at which each begins."""
    witnesses, ends = Witnesses(forms, verdicts, person), forms.scene.mentions["end"]
    main = witnesses.choose(slice(None), model)
    documents = _documents(forms, verdicts, person, chapters)
    writers = [writer for writer in documents.values() if writer != NOBODY]
    in_documents = len(writers) >= max(MIN_DOCUMENTS, len(chapters) / 2)
    if not in_documents:
        # Only a chapter's own heading says how far a document reaches.
        paragraph = forms.scene.stream.paragraph
        titles = {paragraph[start] + step: start for start in chapters.tolist() for step in (1, 0)}
        named = {start: writer for start, writer in documents.items() if writer != NOBODY}
        documents = {titles[paragraph[s]]: w for s, w in named.items() if paragraph[s] in titles}
    starts = np.union1d([0, *documents], chapters).astype(int)
    bounds = np.append(ends.searchsorted(starts, "right"), len(ends)).tolist()
    runs = list(map(slice, bounds, bounds[1:]))
    narrators, current = np.full(len(starts), NOBODY), main
    for number, (start, inside) in enumerate(zip(starts.tolist(), runs, strict=True)):
        current = documents.get(start, current if in_documents else main)
        if not witnesses.lacks_first_person(inside):
            narrators[number] = current
    is_other = [witnesses.tells_of(*pair) for pair in zip(narrators.tolist(), runs, strict=True)]
    for told_of, group in groupby(range(len(runs)), is_other.__getitem__):
        if told_of:
            first, *_, last = [*group] * 2
            inside = slice(bounds[first], bounds[last + 1])
            narrators[first : last + 1] = witnesses.choose(inside, model, narrators[first])
    return Narration(starts, narrators)

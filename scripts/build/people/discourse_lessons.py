"""What labelled passages teach of pronouns, descriptions, speakers and addressees.

The reader goes through each book with the model as it is so far, and its decisions in the labelled
passages are recorded. So the next model learns to go on from the mistakes that a reader makes.
"""

from itertools import pairwise

import numpy as np

from spacy_sentiart.characters.discourse.choosing import make_desk
from spacy_sentiart.characters.discourse.situation import ADDRESSEE, PHRASE, SPEAKER, TASKS
from spacy_sentiart.characters.mentions import NOBODY
from spacy_sentiart.characters.people import People, follow_people
from spacy_sentiart.characters.ranker import Ranker

from ...datasets.people import NO_ONE, UNKNOWN, UNNAMED_NARRATOR, Reference
from .cast_lessons import people_of
from .fitting import Choices
from .samples import Sample

NAMES_PER_BOOK = 25


class _Truth:
    """Says which of the reader's people a label allows."""

    def __init__(self, sample: Sample, people: People) -> None:
        self.sample, self.people = sample, people
        self.named = people_of(sample, people.forms, people.of_form)
        self.listed = set().union(*self.named.values())
        narrators = set(people.narration.narrators.tolist()) - {NOBODY}
        self.named[UNNAMED_NARRATOR] = narrators
        if people.unnamed_narrator in narrators:
            self.named.setdefault(sample.narrator, set()).add(people.unnamed_narrator)
        # Within a passage: the people that descriptions of someone stand as.
        self.described: dict[tuple[int, str], set[int]] = {}
        for number, (_, name, passage) in sample.references.items():
            if (form := sample.scene.mentions["form"][number]) != NOBODY:
                self.described.setdefault((passage, name), set()).add(int(people.of_form[form]))
        self.references = self._name_references() | sample.references

    def _name_references(self) -> dict[int, Reference]:
        """Labels for some of the names that the reader takes to be shared."""
        forms, form = self.people.form_records, self.sample.scene.mentions["form"]
        shared = np.flatnonzero((form != NOBODY) & (forms["has_name"] & ~forms["is_fixed"])[form])
        found = {}
        for number in shared[:: len(shared) // NAMES_PER_BOOK + 1].tolist():
            label = self.sample.forms.get(self.sample.scene.keys[form[number]])
            person = label.people[0] if label and len(label.people) == 1 else ""
            if self.sample.named is not None:
                person = self.sample.named[number]
            if person:
                found[number] = Reference(0, person, NOBODY)
        return found

    def label(self, task: int, number: int) -> tuple[str, int]:
        """Whom a decision should choose, and its passage."""
        if task < SPEAKER:
            return self.references[number][1:]
        utterance = self.sample.utterances[number]
        return utterance.addressee if task == ADDRESSEE else utterance.speaker, utterance.passage

    def right(self, task: int, number: int, candidates: list[int]) -> np.ndarray:
        """Which candidates are right. None is, where the label leaves it open."""
        name, passage = self.label(task, number)
        if name in (UNKNOWN, NO_ONE):
            return np.array([name == NO_ONE and person == NOBODY for person in candidates])
        allowed = self.named.get(name, set()) & {*candidates}
        if not allowed:
            allowed = self.described.get((passage, name), set()) - self.listed
            if not name.isdigit() and task != PHRASE:
                # Someone whom the labels know by no form may still have a rare name.
                has_name = self.people.records["named"]
                allowed |= {p for p in candidates[1:] if has_name[p] and p not in self.listed}
        right = np.array([person in allowed for person in candidates])
        right[0] = not right.any()
        return right


def discourse_lessons(sample: Sample, people: People, rankers: Ranker) -> list[Choices]:
    """A book's labelled decisions, for each task."""
    wanted = np.zeros(
        (len(TASKS), max(len(sample.scene.mentions), len(sample.scene.quotations))), bool
    )
    truth = _Truth(sample, people)
    wanted[:SPEAKER, list(truth.references)] = wanted[SPEAKER:, list(sample.utterances)] = True
    desk = make_desk(rankers, wanted)
    follow_people(people, rankers, desk)
    recorded, rows = desk.notes[: desk.counts[1]], desk.recorded
    firsts = np.flatnonzero(recorded["person"] == NOBODY).tolist()
    lessons = [Choices() for _ in TASKS]
    for start, end in pairwise([*firsts, len(recorded)]):
        task, number, _ = recorded.item(start)
        right = truth.right(task, number, recorded["person"][start:end].tolist())
        lessons[task].add(rows[start:end], right)
    return lessons

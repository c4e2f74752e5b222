"""What labelled books teach of forms, identities and narrators."""

import random
from collections import Counter
from collections.abc import Iterable

import numpy as np

from spacy_sentiart.characters.forms import Forms
from spacy_sentiart.characters.grouping import Grouping, forms_to_join
from spacy_sentiart.characters.identity import Judge, join_groups
from spacy_sentiart.characters.mentions import NOBODY
from spacy_sentiart.characters.narrators import Witnesses
from spacy_sentiart.characters.ranker import NameFacts
from spacy_sentiart.characters.verdicts import CHARACTER, Verdicts, form_features

from .fitting import Choices
from .samples import Sample

# In the order of `verdicts.CLASSES`.
KINDS = ("person", "alluded", "various", "other")
GENDERS = {"m": 1.0, "f": -1.0, "u": 0.0}
NARRATOR_WINDOWS, WINDOW_MENTIONS = 6, (300, 3000)
# Most pairs have no word in common and are two people, so only this share of those is kept.
KEPT_STRANGERS = 0.5
HIDDEN_NAMES_WEIGHT, RENAMED_WEIGHT, MAX_WEIGHED = 0.5, 0.6, 60


def form_lessons(
    books: Iterable[tuple[Sample, Forms]], names: NameFacts
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The features, the class and the gender of every labelled form."""
    rows, labels = [], []
    for sample, forms in books:
        known = [i for i, key in enumerate(forms.keys) if key in sample.forms and forms.count[i]]
        rows.append(form_features(forms, names)[known])
        labels += [sample.forms[forms.keys[i]] for i in known]
    classes = np.array([KINDS.index(label.kind) for label in labels])
    return (
        np.concatenate(rows),
        classes,
        np.array([GENDERS[label.gender] for label in labels], np.float32),
    )


def _label_shares(
    sample: Sample, forms: Forms, verdicts: Verdicts, chosen: np.ndarray
) -> np.ndarray:
    """A row per form: its share in each labelled person, and last in being no character."""
    people = sorted({person for label in sample.forms.values() for person in label.people})
    shares = np.zeros((len(forms), len(people) + 1))
    for form in chosen.tolist():
        row, label = shares[form], sample.forms.get(forms.keys[form])
        # A name that is left out is often one that the labeller could not place.
        if label and (label.kind != "other" or verdicts.classes[form, CHARACTER] < 0.4):
            row[[people.index(person) for person in label.people] or -1] = 1
            if sample.named is not None and len(label.people) > 1:
                bearers = Counter(sample.named[forms.scene.mentions["form"] == form].tolist())
                row[:-1] += [bearers[person] for person in people]
    return shares / np.maximum(shares.sum(1, keepdims=True), 1)


class IdentityTeacher:
    """A Judge that notes the pairs that it is asked about, with their true probabilities.

    It answers as the `student` does, or without one as the labels do, though in a random order.
    """

    def __init__(self, shares: np.ndarray, student: Judge | None) -> None:
        self._shares, self._student = shares, student
        self._chance, self._seen = np.random.default_rng(shares.size), np.zeros(0)
        self.lessons: list[np.ndarray] = []

    def __call__(self, groups: Grouping, large: np.ndarray, small: np.ndarray) -> np.ndarray:
        """The odds of these pairs."""
        counts = np.zeros((len(groups.group), self._shares.shape[1]))
        np.add.at(counts, groups.group, self._shares[groups.chosen] * groups.form_count[:, None])
        shares = counts / np.maximum(counts.sum(1, keepdims=True), 1e-6)
        truth = (shares[large, :-1] * shares[small, :-1]).sum(1)
        is_labelled = 2 * counts.sum(1) > groups.count
        is_useful = is_labelled[large] & is_labelled[small]
        is_useful &= np.minimum(shares[large, -1], shares[small, -1]) < 0.5
        states = (large * 1e3 + small) * 1e9 + groups.count[large] * 1e4 + groups.count[small]
        is_useful &= ~np.isin(states, self._seen)
        self._seen = np.append(self._seen, states[is_useful])
        kept = np.where(groups.is_linked[large, small] | (truth > 0), 1, KEPT_STRANGERS)
        is_useful &= self._chance.random(len(kept)) < kept
        # A mistake about a frequent form costs more.
        weights = np.minimum(groups.count[small], MAX_WEIGHED) ** 0.4 / kept
        rows = np.column_stack([groups.features(large, small), truth, weights])
        self.lessons.append(rows[is_useful].astype(np.float16))
        if self._student:
            return self._student(groups, large, small)
        is_hard = ~groups.is_linked[large, small]
        return truth * (1 - 0.3 * self._chance.random(len(truth))) * (1 - 0.2 * is_hard)


def identity_lessons(
    sample: Sample, forms: Forms, verdicts: Verdicts, names: NameFacts, student: Judge | None
) -> list[np.ndarray]:
    """Rows of features, each followed by its true probability and its weight.

    With no `student`, the book is also joined without its full names. That teaches how two names
    of one person behave where no word links them.
    """
    chosen, lessons = forms_to_join(forms, verdicts), []
    for kept in (
        [chosen]
        if student or sample.is_excerpt or sample.named is not None
        else [chosen, chosen[forms.sizes[chosen] < 2]]
    ):
        teacher = IdentityTeacher(_label_shares(sample, forms, verdicts, kept), student)
        join_groups(Grouping(forms, verdicts, names, kept), forms.sizes[kept] < 2, teacher)
        for rows in teacher.lessons:
            rows[:, -1] *= 1 if kept is chosen else HIDDEN_NAMES_WEIGHT
            rows[:, -1] *= 1 if sample.named is None else RENAMED_WEIGHT
        lessons += teacher.lessons
    return lessons


def people_of(sample: Sample, forms: Forms, own: np.ndarray) -> dict[str, set[int]]:
    """For each labelled person, the reader's people who are mostly they. `own` has each form's."""
    votes: dict[int, Counter[str]] = {}
    for form, key in enumerate(forms.keys):
        names = sample.forms[key].people if key in sample.forms else ()
        for name in names:
            votes.setdefault(int(own[form]), Counter())[name] += forms.count[form] / len(names) ** 3
    found: dict[str, set[int]] = {}
    for person, counts in votes.items():
        for name, count in counts.items():
            if 3 * count >= counts.total():
                found.setdefault(name, set()).add(person)
    return found


def narrator_lessons(
    choices: Choices, sample: Sample, forms: Forms, verdicts: Verdicts, own: np.ndarray
) -> None:
    """From the whole text, and from some stretches of it."""
    if sample.narrator in ("several", "?"):
        return
    witnesses, total = Witnesses(forms, verdicts, own), len(forms.scene.mentions)
    named, chance = people_of(sample, forms, own).get(sample.narrator, set()), random.Random(total)
    windows = [slice(None)] * (1 if sample.is_excerpt else 3)
    for _ in range(NARRATOR_WINDOWS if total > max(WINDOW_MENTIONS) else 0):
        size = chance.randint(*WINDOW_MENTIONS)
        start = chance.randrange(total - size)
        windows.append(slice(start, start + size))
    for inside in windows:
        if witnesses.first_person[inside].any():
            candidates, rows = witnesses.weigh(inside)
            right = np.isin(candidates, list(named))
            right[-1] = sample.narrator == "none"
            right[-2] = not right.any()
            assert candidates[-1] == NOBODY
            choices.add(rows, right)

"""What labelled books teach of forms, identities and narrators."""

import random
from collections import Counter
from collections.abc import Iterable

import numpy as np

from spacy_sentiart.characters.forms import Forms, Verdicts
from spacy_sentiart.characters.identity import Grouping
from spacy_sentiart.characters.mentions import NOBODY
from spacy_sentiart.characters.narrators import Witnesses
from spacy_sentiart.characters.ranker import NameFacts, PeopleModel, logits_of

from .fitting import Choices
from .samples import Sample

# In the order of `forms.CLASSES`.
KINDS = ("person", "alluded", "various", "other")
GENDERS = {"m": 1.0, "f": -1.0, "u": 0.0}
NARRATOR_WINDOWS, WINDOW_MENTIONS = 6, (300, 3000)


def form_lessons(
    books: Iterable[tuple[Sample, Forms]], names: NameFacts
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The features, the class and the gender of every labelled form."""
    rows, labels = [], []
    for sample, forms in books:
        known = [i for i, key in enumerate(forms.keys) if key in sample.forms and forms.count[i]]
        rows.append(forms.features(names)[known])
        labels += [sample.forms[forms.keys[i]] for i in known]
    classes = np.array([KINDS.index(label.kind) for label in labels])
    return (
        np.concatenate(rows),
        classes,
        np.array([GENDERS[label.gender] for label in labels], np.float32),
    )


def _true_people(sample: Sample, forms: Forms, chosen: np.ndarray) -> list[tuple[str, ...] | None]:
    """For each chosen form, whom it means. None where the labels leave that open."""
    labels = (sample.forms.get(forms.keys[form]) for form in chosen.tolist())
    return [label.people if label and label.kind != "alluded" else None for label in labels]


def _right_people(
    grouping: Grouping, form: int, people: np.ndarray, truth: list[tuple[str, ...] | None]
) -> np.ndarray:
    """Which candidates are, by most of their mentions, someone whom the form means."""
    right = np.zeros(len(people), bool)
    for place, person in enumerate(people[:-1].tolist()):
        votes: Counter[str] = Counter()
        for member in np.flatnonzero(grouping.person == person).tolist():
            for name in (truth[member] or ()) if member != form else ():
                votes[name] += grouping.count[member] / len(truth[member] or ()) ** 3
        right[place] = bool(votes) and votes.most_common(1)[0][0] in (truth[form] or ())
    right[-1] = not right.any()
    return right


def identity_lessons(
    choices: Choices,
    sample: Sample,
    forms: Forms,
    verdicts: Verdicts,
    model: PeopleModel,
    *,
    guided: bool,
) -> None:
    """Place the forms as the labels say if `guided`, and else as the model does."""
    grouping = Grouping(forms, verdicts, model)
    truth = _true_people(sample, forms, grouping.chosen)
    for form in [*range(len(truth))] * 2:
        people, rows = grouping.weigh(form)
        best = len(people) - 1
        if truth[form] is not None:
            right = _right_people(grouping, form, people, truth)
            choices.add(rows, right)
            best = int(right.argmax())
        if not guided:
            best = int(logits_of(model.identity, rows)[:, 0].argmax())
        grouping.place(form, people[best])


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

"""Turning strangers into relatives and namesakes, of whom the labelled books have too few.

Some of a book's people get another's surname or first name. The labels still say who is who, so
the models learn when behaviour outweighs a shared word, and whom a shared name means in each place.
"""

import random
from collections import Counter, defaultdict

import numpy as np

from spacy_sentiart.characters import lists
from spacy_sentiart.characters.forms import Forms
from spacy_sentiart.characters.mentions import NOBODY
from spacy_sentiart.characters.names import Key

from ...datasets.people import LabelledForm
from .samples import Sample

MAIN_PEOPLE, NEW_SURNAMES, NEW_FIRST_NAMES = 16, 4, 2
# How often the younger of two Mr. Greys is "Mr. John Grey", and the younger Miss Grey "Miss Anne".
JUNIOR_SHARE = 0.75


class _Names:
    """The first names and surnames of a book's labelled people, the most mentioned people first."""

    def __init__(self, sample: Sample) -> None:
        forms = Forms(sample.scene)
        counts: Counter[str] = Counter()
        words: dict[int, dict[str, Counter[str]]] = {
            0: defaultdict(Counter),
            -1: defaultdict(Counter),
        }
        self.gender: dict[str, str] = {}
        for form, key in enumerate(forms.keys):
            label, names = sample.forms.get(key), forms.parts[form].names
            if label and len(label.people) == 1 and names:
                person = label.people[0]
                counts[person] += forms.count[form]
                self.gender[person] = label.gender
                for place, has_it in zip(words, forms.name_places, strict=True):
                    if has_it[form] and names[place] in key:
                        words[place][person][names[place]] += forms.count[form]
        main = [person for person, _ in counts.most_common(MAIN_PEOPLE)]
        self.first, self.last = (
            {person: found[person].most_common(1)[0][0] for person in main if person in found}
            for found in words.values()
        )


def _new_words(names: _Names, chance: random.Random) -> dict[str, dict[str, str]]:
    """By person: the words of their names that change."""
    changes: dict[str, dict[str, str]] = defaultdict(dict)
    bearers = list(names.last)
    for person in chance.sample(bearers[2:], min(NEW_SURNAMES, len(bearers[2:]))):
        changes[person][names.last[person]] = names.last[chance.choice(bearers[:3])]
    for person in chance.sample(list(names.first), min(NEW_FIRST_NAMES, len(names.first))):
        # Two people seldom share a rare name.
        alike = (word for p, word in names.first.items() if names.gender[p] == names.gender[person])
        word = chance.choice([names.first[person], *(w for w in alike if w in lists.FIRST_NAMES)])
        lines = lists.NICKNAMES.get(word, set())
        kindred = sorted(name for name, own in lists.NICKNAMES.items() if own & lines)
        changes[person][names.first[person]] = chance.choice(
            [word, *kindred[:: len(kindred) // 2 + 1]]
        )
    return changes


def _as_junior(key: Key, first_name: str, male_name: str) -> Key:
    kind = lists.TITLES[key[0]].kind
    if kind == "unmarried":
        return key[0], first_name
    return key[0], male_name if kind == "married" else first_name, key[1]


def with_families(sample: Sample, seed: int) -> Sample:
    """A book in which some people are renamed."""
    chance, names = random.Random(f"{sample.name} {seed}"), _Names(sample)
    changes, keys = _new_words(names, chance), []
    labels: dict[Key, LabelledForm] = {}
    true_people = np.full(len(sample.scene.keys) + 1, "", object)
    for form, key in enumerate(sample.scene.keys):
        label = sample.forms.get(key)
        person = label.people[0] if label and len(label.people) == 1 else ""
        new = tuple(changes.get(person, {}).get(word, word) for word in key)
        is_taken = new != key and new in sample.forms and len(new) == 2 and new[0] in lists.TITLES
        if is_taken and person in names.first and chance.random() < JUNIOR_SHARE:
            first = names.first[person]
            new = _as_junior(new, changes[person].get(first, first), min(lists.NICKNAMES))
        keys.append(new)
        true_people[form] = person
        if label:
            other = labels.get(new, label)
            labels[new] = label._replace(people=tuple(sorted({*label.people, *other.people})))
    numbers = {key: number for number, key in enumerate(dict.fromkeys(keys))}
    mentions = sample.scene.mentions.copy()
    mentions["form"] = np.array([*map(numbers.get, keys), NOBODY])[mentions["form"]]
    return sample._replace(
        scene=sample.scene._replace(mentions=mentions, keys=list(numbers)),
        forms=labels,
        named=true_people[sample.scene.mentions["form"]],
    )

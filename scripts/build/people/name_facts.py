"""What unlabelled books say of the words in names: who bears them, and in which place."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from spacy_sentiart.characters.forms import SURNAME_TITLES, Forms
from spacy_sentiart.characters.name_parts import WIFE_OF
from spacy_sentiart.characters.ranker import NAME_FACTS, NameFacts
from spacy_sentiart.characters.scene import Scene

# A word that fewer authors use could tell of one book's character.
MIN_AUTHORS = 3


def _counts(scene: Scene) -> dict[str, np.ndarray]:
    """Per word: its uses; those as a person's name; as male and female; as first and last name."""
    counts: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(6))
    forms = Forms(scene)
    uses = forms.uses
    for form in np.flatnonzero(forms.is_name & (forms.count > 0) & (forms.sizes > 0)).tolist():
        title, names, *_ = forms.parts[form]
        names = names[names[0].startswith(WIFE_OF) :]
        count, is_full = forms.count[form], len(names) > 1
        personal = count if title else uses["tags"][form] + uses["addressed"][form] / 2
        personal += uses["acts"][form] / 4
        # "Mrs. John Grey" says nothing of John, nor "Mr. Grey" of any first name.
        stated = title.gender if title and is_full and title.kind != "married" else 0
        is_surname = title is not None and title.kind in SURNAME_TITLES
        male, female = (
            uses[pronoun][form] * (not title) + count * (stated == sign)
            for pronoun, sign in (("own_he", 1), ("own_she", -1))
        )
        counts[names[0]] += (
            count,
            personal,
            male,
            female,
            count * is_full,
            count * (is_surname and not is_full),
        )
        if is_full:
            counts[names[-1]] += (count, personal, 0, 0, 0, count)
    return counts


def gather_name_facts(scenes: Iterable[tuple[str, Scene]]) -> NameFacts:
    """From scenes, each with its author. Every author has one voice."""
    by_author: dict[str, dict[str, np.ndarray]] = defaultdict(
        lambda: defaultdict(lambda: np.zeros(6))
    )
    for author, scene in scenes:
        for word, counts in _counts(scene).items():
            by_author[word][author] += counts
    words = sorted(word for word, authors in by_author.items() if len(authors) >= MIN_AUTHORS)
    values = np.zeros((len(words) + 1, len(NAME_FACTS)), np.float32)
    for row, word in enumerate(words, 1):
        count, personal, male, female, first, last = np.array(list(by_author[word].values())).T
        values[row, :2] = np.log(len(count)) / 4, np.mean(np.minimum(4 * personal / count, 1))
        for column, (one, other) in enumerate(((male, female), (first, last)), 2):
            votes = (one - other) / (one + other + 1)
            values[row, column] = votes.sum() / (np.count_nonzero(one + other) + 1)
    return NameFacts({word: row for row, word in enumerate(["", *words])}, values)

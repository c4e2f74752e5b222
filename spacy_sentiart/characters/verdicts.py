"""Which forms stand for people, and of which gender, from their use across the whole book.

1. `forms` counts each one's mentions by use: speaking, acting, being addressed, following "in".
2. The same counts are pooled over all the forms that share its first or its last name, so a rare
   "Sir John Grey" gains from a frequent "Grey".
3. A `ranker` turns these, the form's title, and what other books say of its words, into a class
   and a gender.
"""

from typing import NamedTuple

import numpy as np

from . import lists
from .forms import MIN_DESCRIPTION_TAGS, Forms
from .ranker import NAME_FACTS, NameFacts, PeopleModel, logits_of, softmax

# "God" is alluded to, and "the Captain" may mean various people.
CLASSES = CHARACTER, ALLUDED, VARIOUS, NO_PERSON = range(4)
MAX_OWNED_SHARE, MIN_TITLE_SHARE = 0.3, 0.4
MIN_CONTRARY_PRONOUNS = 2


def one_hot(numbers: np.ndarray, size: int) -> np.ndarray:
    """A column per number. A negative number has none."""
    return numbers[:, None] == np.arange(size)


def _pooled(forms: Forms, place: str) -> list[np.ndarray]:
    """Features of the word in this place, over all the forms that begin or end in it."""
    first, last, word = forms.words["first"], forms.words["last"], forms.words[place]
    size, is_full = max(first.max(), last.max()) + 1, forms.sizes > 1

    def total(values: np.ndarray, ends: bool = True) -> np.ndarray:
        sums = np.bincount(first, values, size)
        if ends:
            sums += np.bincount(last, values * is_full, size)
        return sums[word] * (word > 0)

    count, titled = total(forms.count), forms.count * (forms.title_kinds >= 0)
    shown = ("tags", "addressed", "subject", "possessive", "placed", "definite")
    opens = total(forms.count * is_full, ends=False)
    return [
        np.log1p(count) / 3,
        *(np.sqrt(total(forms.uses[use]) / (count + 1)) for use in shown),
        np.sqrt(total(titled) / (count + 1)),
        np.sqrt(opens / (count + 1)),
        np.sqrt((total(forms.count * is_full) - opens) / (count + 1)),
    ]


def _first_name_gender(forms: Forms) -> list[np.ndarray]:
    """What the forms with the same first name, and that name itself, say of gender."""
    first, names = forms.words["first"], ["".join(parts.names[:1]) for parts in forms.parts]

    def total(values: np.ndarray) -> np.ndarray:
        return np.bincount(first, values)[first] * (first > 0)

    he, she, titled = (
        total(forms.uses["he"]),
        total(forms.uses["she"]),
        forms.count * (forms.title_kinds >= 0),
    )
    return [
        (he - she) / (he + she + 2),
        total(titled * forms.stated_gender) / (total(titled) + 1),
        np.array([lists.FIRST_NAMES.get(name, lists.EITHER) for name in names]),
        np.array([[name.endswith(ending) for ending in lists.NAME_ENDINGS] for name in names]),
    ]


def form_features(forms: Forms, names: NameFacts) -> np.ndarray:
    """A row per form."""
    count, uses, stream = forms.count, forms.uses, forms.scene.stream
    small = {
        word for word, string in zip(stream.folded, stream.strings, strict=True) if string.islower()
    }
    columns = [
        np.log1p(count) / 3,
        np.sqrt(count / max(count.max(), 1)),
        *(np.sqrt(use / (count + 0.5)) for use in uses.values()),
        *(np.log1p(uses[use]) / 2 for use in ("tags", "says", "addressed", "acts")),
        np.log1p(forms.pooled_tags) / 2,
        forms.title_share,
        (uses["he"] - uses["she"]) / (uses["he"] + uses["she"] + 2),
        (uses["own_he"] - uses["own_she"]) / (uses["own_he"] + uses["own_she"] + 1),
        forms.stated_gender,
        one_hot(forms.title_kinds, len(lists.TITLE_KINDS)),
        one_hot(forms.noun_kinds, len(lists.NOUN_KINDS)),
        one_hot(np.minimum(forms.sizes, 3), 4),
        [key[-1].endswith(lists.PLURAL_ENDING) for key in forms.keys],
        [key[-1] in lists.NOUNS for key in forms.keys],
        [key[-1].removesuffix(lists.PLURAL_ENDING) in lists.NOUNS for key in forms.keys],
        [key[0] in lists.CALENDAR for key in forms.keys],
        [key[0] in small for key in forms.keys],
        [key[-1] in small for key in forms.keys],
        *_first_name_gender(forms),
        *_pooled(forms, "first"),
        *_pooled(forms, "last"),
        forms.name_facts(names, 0),
        # The gender of a surname's bearers says nothing of this one.
        np.delete(forms.name_facts(names, -1), NAME_FACTS.index("gender"), 1),
    ]
    return np.column_stack(columns).astype(np.float32)


class Verdicts(NamedTuple):
    """What the model makes of each form."""

    classes: np.ndarray
    """A probability for each of CLASSES."""
    gender: np.ndarray
    """From -1, surely female, to 1."""


def _known_gender(forms: Forms, classes: np.ndarray, guessed: np.ndarray) -> np.ndarray:
    """A title, a noun or a well-known first name overrules the model's guess."""
    stated, uses = forms.stated_gender, forms.uses
    listed = np.array([lists.FULL_NAMES.get("".join(parts.names[:1]), 0) for parts in forms.parts])
    is_listed = (forms.sizes > 1) & (listed != lists.EITHER)
    is_listed &= listed * (uses["own_he"] - uses["own_she"]) > -MIN_CONTRARY_PRONOUNS
    is_stated = (stated != lists.EITHER) & ((forms.title_kinds >= 0) | ~forms.is_name)
    is_stated |= ~forms.is_name & (classes[:, CHARACTER] < 0.5)
    return np.select([is_stated, is_listed], [stated, listed], guessed)


def judge_forms(forms: Forms, model: PeopleModel) -> Verdicts:
    """Classify the forms. A description that hardly speaks is taken to mean various people."""
    logits = logits_of(model.forms, form_features(forms, model.names))
    classes, gender = softmax(logits[:, :-1]), np.tanh(logits[:, -1] / 2)
    certain, uses = np.eye(len(CLASSES)), forms.uses
    is_passing = ~forms.is_name & (forms.pooled_tags < MIN_DESCRIPTION_TAGS)
    # "her sister" changes with her.
    is_relative = (forms.noun_kinds >= 0) & (uses["owned"] > MAX_OWNED_SHARE * forms.count)
    is_shared = (forms.sizes == 0) & (forms.title_share < MIN_TITLE_SHARE)
    classes[is_passing | is_relative | is_shared] = certain[VARIOUS]
    classes[forms.is_narrators_kin | forms.is_speaking_being | (uses["label"] > 0)] = certain[
        CHARACTER
    ]
    is_group = [not lists.GROUP_WORDS.isdisjoint(key) for key in forms.keys]
    classes[forms.is_family | is_group] = certain[NO_PERSON]
    return Verdicts(classes, _known_gender(forms, classes, gender))

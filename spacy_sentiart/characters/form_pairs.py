"""The evidence on whether two forms mean one person: their words, and how they meet in the text.

"Lizzy" is a nickname of "Elizabeth", and is called out in the turns beside those that "Elizabeth"
tags. "Jane" shares many sentences with "Elizabeth", which one person's two names seldom do.
"""

import numpy as np

from . import lists
from . import neighbours as n
from .forms import WIFE_OF, Forms
from .mentions import FIRST_PERSON, NOBODY
from .names import Key

STRETCHES = 24
# Two first names are alike if so many letters open both, or if the shorter opens the other.
PREFIX_LETTERS, MIN_SHORT_LETTERS = 5, 3
SURE_GENDER = 0.6
# The first so many of the word features are links: they make two forms candidates for each other.
LINKS = 11
_SURNAME_TITLES = ("plain_male", "married", "officer", "other")


def _same(ids: np.ndarray, others: np.ndarray) -> np.ndarray:
    return (ids[:, None] == others) & (others > 0)


def _share_any(sets: list[set[str]] | list[set[int]]) -> np.ndarray:
    holders: dict[object, list[int]] = {}
    for number, members in enumerate(sets):
        for member in members:
            holders.setdefault(member, []).append(number)
    shares = np.zeros((len(sets), len(sets)), bool)
    for numbers in holders.values():
        if len(numbers) > 1:
            shares[np.ix_(numbers, numbers)] = True
    return shares


def _are_nicknames(words: list[str]) -> np.ndarray:
    return _share_any([lists.NICKNAMES.get(word, set()) for word in words])


def _begin_alike(words: list[str]) -> np.ndarray:
    known = set(words)
    sizes = range(MIN_SHORT_LETTERS, PREFIX_LETTERS)
    stems = [{word[:PREFIX_LETTERS], *({word[:size] for size in sizes} & known)} for word in words]
    is_name = [word and not word.startswith(WIFE_OF) for word in words]
    return _share_any([own if named else set() for own, named in zip(stems, is_name, strict=True)])


def _are_held(names: list[Key], place: int) -> np.ndarray:
    """Whether the name in this place of each row's form is among those of each column's."""
    holders: dict[str, list[int]] = {}
    for number, words in enumerate(names):
        for word in words:
            holders.setdefault(word, []).append(number)
    held = np.zeros((len(names), len(names)), bool)
    for number, words in enumerate(names):
        held[number, holders[words[place]] if words else []] = True
    return held


def conflicts(forms: Forms, gender: np.ndarray, chosen: np.ndarray) -> np.ndarray:
    """For each pair of the `chosen` forms, whether the two cannot be one person.

    They cannot if they differ in gender, in first name, or in surname unless by marriage; if they
    are Miss and Mrs. of one surname; or if each labels speeches in a play.
    """
    parts = [forms.parts[form] for form in chosen.tolist()]
    first, last = (forms.words[place][chosen] for place in ("first", "last"))
    is_full, kinds = (
        forms.sizes[chosen] > 1,
        [part.title.kind if part.title else "" for part in parts],
    )
    firsts = ["".join(part.names[:1]) for part in parts]
    opens, ends = (
        np.bincount(ids, forms.count[chosen] * is_full, len(forms) * 3 + 1)[first]
        for ids in (first, last)
    )
    is_given = (opens > ends) | (
        np.array([word in lists.FIRST_NAMES for word in firsts], bool) & (ends == 0)
    )
    is_wife = np.array([word.startswith(WIFE_OF) for word in firsts], bool)
    has_given = is_full | (is_given & ~np.isin(kinds, ("married", "officer")))
    has_family = is_full | (
        (forms.sizes[chosen] == 1) & ~is_given & ((ends > 0) | np.isin(kinds, _SURNAME_TITLES))
    )
    # "Mary Jane Grey" has both her first names, and "Grey of Ashby" two surnames.
    holds_first, holds_last = (
        _are_held([part.names for part in parts], place) for place in (0, -1)
    )
    other_given = (
        ~(holds_first & (is_full | _same(first, first)))
        & ~_are_nicknames(firsts)
        & ~_begin_alike(firsts)
    )
    other_given &= other_given.T & np.outer(has_given, has_given) & (is_wife[:, None] == is_wife)
    own_gender, is_married = gender[chosen], np.isin(kinds, ("married", "noble_female"))
    may_marry = np.outer(own_gender < 0, own_gender < 0) & (
        (is_married[:, None] != is_married) | (_same(first, first) & np.outer(is_full, is_full))
    )
    other_family = ~holds_last & ~holds_last.T & np.outer(has_family, has_family) & ~may_marry
    mother_and_daughter = np.outer(is_married & has_family, np.isin(kinds, ["unmarried"])) & _same(
        last, last
    )
    sure, labels = (
        np.sign(own_gender) * (np.abs(own_gender) > SURE_GENDER),
        forms.uses["label"][chosen] > 0,
    )
    found = other_given | other_family | mother_and_daughter | mother_and_daughter.T
    return found | (np.outer(sure, sure) < 0) | np.outer(labels, labels)


def word_features(forms: Forms, chosen: np.ndarray) -> np.ndarray:
    """For each pair of the `chosen` forms, some yes-or-no features."""
    first, last, head = (forms.words[place][chosen] for place in ("first", "last", "head"))
    names = [forms.parts[form].names for form in chosen.tolist()]
    firsts = ["".join(words[:1]) for words in names]
    full, single, bare = (
        (forms.sizes[chosen] > 1),
        forms.sizes[chosen] == 1,
        forms.sizes[chosen] == 0,
    )
    titled = forms.title_kinds[chosen] >= 0
    same_first, same_last, same_head = _same(first, first), _same(last, last), _same(head, head)
    both_full, both_titled = np.outer(full, full), np.outer(titled, titled)
    opens, ends = (np.outer(single, full) & same for same in (same_first, same_last))
    holds = bare[:, None] & same_head
    is_short = _are_nicknames(firsts) & ~same_first
    kinds = forms.noun_kinds[chosen] + 1
    features = [
        both_full & same_first & same_last,
        opens,
        opens.T,
        ends,
        ends.T,
        np.outer(single, single) & same_first,
        _share_any([set(words) for words in names]),
        is_short,
        holds,
        holds.T,
        _begin_alike(firsts) & ~same_first,
        both_full & same_last & ~same_first & ~is_short,
        both_full & same_first & ~same_last,
        both_full & ~same_first & ~same_last,
        same_head & same_last,
        same_head & same_first,
        both_titled & ~same_head & same_last,
        both_titled & ~same_last & ~same_first & ~bare & ~bare[:, None],
        same_last & titled & ~titled[:, None],
        same_last & ~titled,
        _same(kinds, kinds),
    ]
    return np.stack(features, -1)


def _tally(size: int, ones: np.ndarray, others: np.ndarray) -> np.ndarray:
    """How often each pair occurs, in this order."""
    known = (ones != NOBODY) & (others != NOBODY)
    return np.bincount(ones[known] * size + others[known], minlength=size * size).reshape(
        size, size
    )


def _in_dialogue(forms: Forms, place: np.ndarray, size: int) -> list[np.ndarray]:
    mentions, quotations = forms.scene.mentions, forms.scene.quotations
    turns, tags = quotations["turn"], quotations["tag"]
    # By turn: who tags it, and whom it addresses. Two more stand for the turns past the ends.
    speaker, called = np.full((2, turns.max(initial=0) + 3), NOBODY)
    speaker[turns[tags != NOBODY]] = place[tags[tags != NOBODY]]
    quoted = np.flatnonzero((mentions["quotation"] != NOBODY) & (place != NOBODY))
    turn = turns[mentions["quotation"][quoted]]
    calls = mentions["addressed"][quoted]
    called[turn[calls]] = place[quoted[calls]]

    def across(ones: np.ndarray, others: np.ndarray, *steps: int) -> np.ndarray:
        return sum(_tally(size, ones, np.roll(others, step)) for step in steps)

    answers, spoken_of = across(called, speaker, -1, 1), _tally(size, place[quoted], speaker[turn])
    return [
        answers,
        answers.T,
        spoken_of,
        spoken_of.T,
        across(speaker, speaker, -1, 1),
        across(speaker, speaker, -2, 2),
        across(called, called, -1, 1),
        across(called, called, -2, 2),
    ]


def meeting_features(forms: Forms, chosen: np.ndarray) -> np.ndarray:
    """For each pair of the `chosen` forms, how often they meet in several ways.

    The first way is within a sentence, and the next two speak for their being one person.
    """
    mentions, size = forms.scene.mentions, len(chosen)
    places = np.full(len(forms) + 1, NOBODY)
    places[chosen] = np.arange(size)
    place = np.where(mentions["in_heading"], NOBODY, places[mentions["form"]])
    at = np.flatnonzero(place != NOBODY)
    start, end, sentence, paragraph, quotation, after = (
        mentions[field][at]
        for field in ("start", "end", "sentence", "paragraph", "quotation", "after")
    )
    own = place[at]

    def pairs(meets: np.ndarray, step: int = 1) -> np.ndarray:
        counts = _tally(size, own[:-step][meets], own[step:][meets])
        return counts + counts.T

    together = sum(pairs(sentence[:-step] == sentence[step:], step) for step in (1, 2, 3))
    apposed = (start[1:] - end[:-1] <= 2) & np.isin(after[:-1], (n.COMMA, n.OTHER, n.FUNCTION))
    follows = (paragraph[:-1] == paragraph[1:]) & (quotation[:-1] == quotation[1:])
    answers, *others = _in_dialogue(forms, place, size)
    features = [
        together,
        pairs(apposed & (sentence[:-1] == sentence[1:])),
        answers,
        *others,
        pairs(follows & (sentence[:-1] != sentence[1:])),
    ]
    return np.stack(features, -1).astype(np.float32)


def spread(forms: Forms, chosen: np.ndarray) -> np.ndarray:
    """Each chosen form's mentions in each of STRETCHES equal parts of the book."""
    mentions = forms.scene.mentions[["form", "start"]][forms.scene.mentions["form"] != NOBODY]
    stretch = mentions["start"].astype(int) * STRETCHES // len(forms.scene.stream)
    counts = np.bincount(mentions["form"] * STRETCHES + stretch, minlength=len(forms) * STRETCHES)
    return counts.reshape(-1, STRETCHES)[chosen].astype(np.float32)


def first_person_share(forms: Forms) -> float:
    """The share of the narration's mentions that are "I", "me" or "my"."""
    mentions = forms.scene.mentions
    narrated = mentions["kind"][mentions["quotation"] == NOBODY]
    return np.count_nonzero(narrated == FIRST_PERSON) / max(len(narrated), 1)

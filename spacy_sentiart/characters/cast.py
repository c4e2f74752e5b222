"""Choosing a book's cast among its people, and naming its members."""

from collections import Counter

import numpy as np

from . import lists
from .discourse.state import Book
from .member import CastMember, CastReading, Odds
from .mentions import HE, NAME, NOBODY, SHE
from .naming import name_and_aliases
from .narrators import with_tales
from .people import People
from .scene import Scene
from .verdicts import CHARACTER

MIN_MENTIONS, MIN_UNTAGGED_SPEECHES = 4, 4
# A character who never speaks must have this share of all references, to keep mere names out.
MIN_SHARE = 0.008
# The probability of being a character: for a speaker; for one who has no name, or is silent but
# often named or meant; and for the rest.
OFTEN_NAMED, MAJOR_SHARE = 35, 0.04
MIN_CHARACTER, MIN_UNNAMED_CHARACTER, MIN_SILENT_CHARACTER = 0.45, 0.55, 0.85
# Someone such as "the doctor" must tag so many speeches, and be meant by a third of its uses.
MIN_UNNAMED_TAGS = 4
# Below these probabilities, no answer is given.
MIN_REFERENT, MIN_SPEAKER, MIN_ADDRESSEE = 0.35, 0.25, 0.35
# Below this one, a shared name means its usual bearer, and a speech makes nobody a speaker.
SURE = 0.6
SURE_GENDER = 0.5
# A named person's share of an epithet's uses, and of those that went to anyone named.
MIN_EPITHET_SHARE, MIN_EPITHET_LEAD = 0.25, 0.65


def _sure(answers: np.ndarray, least: float) -> np.ndarray:
    return np.where(answers["odds"] >= least, answers["person"], NOBODY)


def _absorb_epithets(people: People, book: Book) -> None:
    """Give "the baronet" wholly to the named person whom the reading often took him for."""
    forms, found, narrators = people.forms, book.referents["person"], people.narration.narrators
    owners = np.append(people.of_form, NOBODY)[book.mentions["form"]]
    # The last entry is NOBODY's.
    has_name = np.bincount(people.of_form, book.forms["has_name"], len(book.people) + 1) > 0
    is_epithet = ~has_name & np.append(people.records["character"] > MIN_CHARACTER, False)
    serves_as_name = forms.is_narrators_kin | (forms.uses["label"] > 0)
    is_epithet[people.of_form[serves_as_name]] = is_epithet[narrators] = False
    heirs = np.append(np.arange(len(book.people)), NOBODY)
    for person in np.flatnonzero(is_epithet).tolist():
        meant = found[owners == person]
        named = np.bincount(meant[has_name[meant]], minlength=1)
        if named.max() > max(MIN_EPITHET_SHARE * len(meant), MIN_EPITHET_LEAD * named.sum()):
            heirs[person] = named.argmax()
    for answers in (book.referents, book.speakers, book.addressees):
        answers["person"] = heirs[answers["person"]]


def _referents(people: People, book: Book) -> np.ndarray:
    form, referents = book.mentions["form"], _sure(book.referents, MIN_REFERENT)
    is_name = book.forms["has_name"][form] & (book.mentions["kind"] == NAME)
    is_name &= ~book.forms["is_ignored"][form] & ~book.mentions["in_heading"]
    is_doubtful = is_name & (_sure(book.referents, SURE) == NOBODY)
    return np.where(is_doubtful, people.of_form[form], referents)


def _aliases(people: People, referents: np.ndarray) -> np.ndarray:
    """Which mentions are names of their referents, or descriptions that serve as such."""
    form, classes = people.forms.scene.mentions["form"], people.verdicts.classes
    is_own = (people.of_form[form] == referents) & (classes[form, CHARACTER] > MIN_CHARACTER)
    serves = people.form_records["has_name"][form] | is_own
    return (form != NOBODY) & (referents != NOBODY) & serves


def _chosen(people: People, book: Book, referents: np.ndarray, is_alias: np.ndarray) -> np.ndarray:
    """The people of the cast, the most named first."""
    forms, odds, quotations = people.forms, people.records["character"], book.quotations
    has_tag, is_tag = quotations["own_tag"] & ~quotations["embedded"], np.zeros_like(is_alias)
    is_tag[quotations["tag"][has_tag]] = True

    def tally(found: np.ndarray) -> np.ndarray:
        return np.bincount(found + 1, minlength=len(odds) + 1)[1:]

    def of_forms(values: np.ndarray) -> np.ndarray:
        return np.bincount(people.of_form, values, len(odds))

    meant, named, tags = map(tally, (referents, referents[is_alias], referents[is_alias & is_tag]))
    speeches = tally(_sure(book.speakers, SURE)[has_tag])
    is_character = (odds > MIN_CHARACTER) & (named > 0)
    total = meant[is_character].sum()
    speaks = (tags > 0) & (named + tags >= min(MIN_MENTIONS, total / 20))
    surely_speaks = of_forms(forms.uses["says"] + forms.uses["label"]) > 0
    speaks &= surely_speaks | (odds > MIN_SILENT_CHARACTER)
    matters = meant >= max(MIN_MENTIONS, MIN_SHARE * total)
    matters |= (speeches >= MIN_UNTAGGED_SPEECHES) & (named >= MIN_MENTIONS)
    stands_out = (tags >= min(MIN_UNNAMED_TAGS, total / 20)) & (tags > 0)
    stands_out &= (odds > MIN_UNNAMED_CHARACTER) & (3 * named > of_forms(forms.count))
    is_named = (forms.sizes > 0) | forms.is_narrators_kin | (forms.uses["label"] > 0)
    has_name = of_forms(is_named | forms.is_speaking_being) > 0
    is_minor = (named < OFTEN_NAMED) & (meant < MAJOR_SHARE * total)
    matters &= odds > np.where(is_minor, MIN_SILENT_CHARACTER, MIN_UNNAMED_CHARACTER)
    is_chosen = np.where(has_name, speaks | matters, stands_out)
    is_chosen &= is_character
    narrators = people.narration.narrators
    is_chosen[narrators[narrators != NOBODY]] = True
    numbers = np.flatnonzero(is_chosen)
    return numbers[np.argsort(-named[numbers], kind="stable")]


def _member(people: People, person: int, names: np.ndarray, kinds: np.ndarray) -> CastMember:
    """`names` has the numbers of the person's aliases, and `kinds` those of all their mentions."""
    he, she = (np.count_nonzero(kinds == kind) for kind in (HE, SHE))
    leaning = people.records["gender"][person] + 0.6 * (he - she) / (he + she + 5)
    gender = int(np.sign(leaning)) if abs(leaning) > SURE_GENDER else lists.EITHER
    if not len(names):
        return CastMember(lists.UNNAMED_NARRATOR, [], gender)
    return CastMember(*name_and_aliases(people.forms, names, people.of_form == person), gender)


def _distinct(cast: list[CastMember]) -> list[CastMember]:
    taken: Counter[str] = Counter()
    members = []
    for member in cast:
        taken[member.name] += 1
        count = taken[member.name]
        members.append(member if count == 1 else member._replace(name=f"{member.name} ({count})"))
    return members


def _odds(book: Book, scene: Scene) -> Odds:
    by_token = Odds.certain(scene).referents
    by_token[scene.mentions["end"] - 1] = book.referents["odds"]
    return Odds(by_token, book.speakers["odds"], book.addressees["odds"])


def choose_cast(people: People, book: Book) -> CastReading:
    """The cast of a book that has been read, and what means each of them."""
    _absorb_epithets(people, book)
    scene, referents = people.forms.scene, _referents(people, book)
    is_alias = _aliases(people, referents)
    chosen = _chosen(people, book, referents, is_alias)
    place = np.full(len(people.records) + 1, NOBODY, np.int32)
    place[chosen] = np.arange(len(chosen))
    order, cast = np.argsort(referents, kind="stable"), []
    starts, ends = referents[order].searchsorted([chosen, chosen + 1])
    for person, start, end in zip(chosen, starts, ends, strict=True):
        own = order[start:end]
        cast.append(_member(people, person, own[is_alias[own]], scene.mentions["kind"][own]))
    speakers = place[_sure(book.speakers, MIN_SPEAKER)]
    narration = people.narration._replace(narrators=place[people.narration.narrators])
    return CastReading(
        scene,
        _distinct(cast),
        place[referents],
        is_alias & (place[referents] != NOBODY),
        speakers,
        place[_sure(book.addressees, MIN_ADDRESSEE)],
        with_tales(narration, scene, speakers),
        _odds(book, scene),
    )

"""Choosing a book's cast among its people, and naming its members."""

from collections import Counter

import numpy as np

from . import lists
from .discourse.state import Book
from .forms import CHARACTER
from .member import CastMember, CastReading
from .mentions import HE, NAME, NOBODY, SHE
from .people import People
from .scene import Scene

MIN_MENTIONS = 4
# A character who never speaks must have this share of all references, to keep mere names out.
MIN_SHARE = 0.008
MIN_CHARACTER = 0.45
# The same for someone without a name, such as "the doctor".
MIN_UNNAMED_TAGS, MIN_UNNAMED_CHARACTER = 4, 0.55
# Below these probabilities, no answer is given.
MIN_REFERENT, MIN_SPEAKER, MIN_ADDRESSEE = 0.4, 0.25, 0.35
SURE_GENDER = 0.5
SPELLINGS_READ = 20


def usual_spelling(scene: Scene, numbers: np.ndarray) -> str:
    """How the book most often writes the mentions with these numbers, which have one form."""
    # A play's label may be cut short.
    unlabelled = numbers[~scene.mentions["label"][numbers]]
    read = (unlabelled if len(unlabelled) else numbers)[:SPELLINGS_READ]
    mentions = scene.mentions[["start", "end", "kind", "definite"]][read].tolist()
    written: Counter[str] = Counter()
    for start, end, kind, _ in mentions:
        size = len(scene.keys[scene.mentions["form"][numbers[0]]])
        written[scene.stream.text(start if kind == NAME else end - size, end)] += 1
    text = max(written, key=lambda text: (not text.isupper(), written[text], len(text)))
    if 2 * np.count_nonzero(scene.mentions["definite"][numbers]) > len(numbers):
        return f"{lists.ARTICLE} {text}"
    owners = scene.mentions["owner"][numbers]
    if 2 * np.count_nonzero(owners != NOBODY) > len(numbers):
        owner = Counter(
            scene.stream.words[i] for i in scene.mentions["start"][owners[owners != NOBODY]]
        )
        word = owner.most_common(1)[0][0]
        return f"{word} {text}" if word in lists.OWNERS else text
    return text


def _sure(answers: np.ndarray, least: float) -> np.ndarray:
    return np.where(answers["odds"] >= least, answers["person"], NOBODY)


def _aliases(people: People, referents: np.ndarray) -> np.ndarray:
    """Which mentions are names of their referents, or descriptions that serve as such."""
    form, classes = people.forms.scene.mentions["form"], people.verdicts.classes
    is_own = people.of_form[form] == referents
    serves = people.form_records["has_name"][form] | (
        is_own & (classes[form, CHARACTER] > MIN_CHARACTER)
    )
    return (form != NOBODY) & (referents != NOBODY) & serves


def _chosen(people: People, named: np.ndarray, tags: np.ndarray, meant: np.ndarray) -> np.ndarray:
    """The people of the cast, given how often each is named, tags a speech, and is meant at all."""
    forms = people.forms
    is_named = (forms.sizes > 0) | forms.is_narrators_kin | (forms.uses["label"] > 0)
    has_name = np.bincount(people.of_form, is_named, len(named)) > 0
    is_character = (people.records["character"] > MIN_CHARACTER) & (named > 0)
    total = meant[is_character].sum()
    speaks = (tags > 0) & (named + tags >= min(MIN_MENTIONS, total / 20))
    matters = meant >= max(MIN_MENTIONS, MIN_SHARE * total)
    stands_out = (tags >= min(MIN_UNNAMED_TAGS, total / 20)) & (tags > 0)
    stands_out &= people.records["character"] > MIN_UNNAMED_CHARACTER
    chosen = is_character & np.where(has_name, speaks | matters, stands_out)
    narrators = people.narration.narrators
    chosen[narrators[narrators != NOBODY]] = True
    numbers = np.flatnonzero(chosen)
    return numbers[np.argsort(-named[numbers], kind="stable")]


def _member(people: People, person: int, names: np.ndarray, pronouns: np.ndarray) -> CastMember:
    """`names` has the numbers of the person's aliases, and `pronouns` the kinds of all mentions."""
    scene, forms = people.forms.scene, people.forms
    he, she = (np.count_nonzero(pronouns == kind) for kind in (HE, SHE))
    leaning = people.records["gender"][person] + 0.6 * (he - she) / (he + she + 5)
    gender = int(np.sign(leaning)) if abs(leaning) > SURE_GENDER else lists.EITHER
    if not len(names):
        return CastMember(lists.UNNAMED_NARRATOR, [], gender)
    of_names = scene.mentions["form"][names]
    counts = Counter(of_names.tolist())
    spelled = {
        form: usual_spelling(scene, names[of_names == form]) for form, _ in counts.most_common()
    }

    def fullness(form: int) -> tuple[bool, int, bool, int]:
        """The fullest form in regular use names the character."""
        parts, share = forms.parts[form], counts[form] / len(names)
        is_titled = bool(parts.title) and len(parts.names) == 1 and share > 0.2
        is_regular = share >= 0.03 and people.of_form[form] == person
        return is_regular, min(len(parts.names), 2), is_titled, counts[form]

    return CastMember(spelled[max(counts, key=fullness)], list(spelled.values()), gender)


def _distinct(cast: list[CastMember]) -> list[CastMember]:
    taken: Counter[str] = Counter()
    members = []
    for member in cast:
        taken[member.name] += 1
        count = taken[member.name]
        members.append(member if count == 1 else member._replace(name=f"{member.name} ({count})"))
    return members


def choose_cast(people: People, book: Book) -> CastReading:
    """The cast of a book that has been read, and what means each of them."""
    scene, count = people.forms.scene, len(people.records)
    referents = _sure(book.referents, MIN_REFERENT)
    # A shared name means one of its bearers, however close the choice.
    is_name = people.form_records["has_name"][scene.mentions["form"]] & (
        scene.mentions["kind"] == NAME
    )
    referents[is_name] = book.referents["person"][is_name]
    is_alias = _aliases(people, referents)
    named = np.bincount(referents[is_alias], minlength=count)
    tags = np.bincount(referents[is_alias & (scene.mentions["tag_of"] != NOBODY)], minlength=count)
    chosen = _chosen(people, named, tags, np.bincount(referents + 1, minlength=count + 1)[1:])
    place = np.full(count + 1, NOBODY, np.int32)
    place[chosen] = np.arange(len(chosen))
    order = np.argsort(referents, kind="stable")
    cast = []
    for person, start, end in zip(
        chosen, *referents[order].searchsorted([chosen, chosen + 1]), strict=True
    ):
        own = order[start:end]
        cast.append(_member(people, person, own[is_alias[own]], scene.mentions["kind"][own]))
    return CastReading(
        scene,
        _distinct(cast),
        place[referents],
        is_alias & (place[referents] != NOBODY),
        place[_sure(book.speakers, MIN_SPEAKER)],
        place[_sure(book.addressees, MIN_ADDRESSEE)],
        people.narration._replace(narrators=place[people.narration.narrators]),
    )

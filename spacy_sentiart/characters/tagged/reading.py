"""From tags and labels to a cast.

1. `tags` finds the verbs that say who speaks, and `forms` the names and descriptions.
2. `identity` joins the forms of one person.
3. The cast is those who have a label or several tags, or who are often named with a title.

A speech whose tag is a pronoun, or that has none, has no speaker. Nothing is guessed.
"""

from collections import Counter, defaultdict

import numpy as np

from ...doc.quotes import find_labels, spoken_ranges
from ...doc.stream import Stream
from ..lists import EITHER
from ..member import CastMember, CastReading, Odds
from ..mentions import MENTION, NAME, NOBODY, holding
from ..names import Key, key_of
from ..naming import usual_spelling
from ..narrators import Narration
from ..quotations import QUOTATION
from ..scene import Scene
from .forms import Form, Mention, description_mentions, label_mentions, name_mentions
from .identity import people_of
from .tags import Tags
from .words import CastWords, cast_words

# What makes someone one of the cast: a tag and a few more mentions, or as a description, 3 tags.
MIN_MENTIONS, MIN_TITLED = 3, 5
MIN_NAME_SHARE = 0.05


def tagged_quotations(stream: Stream, bounds: np.ndarray, mentions: np.ndarray) -> np.ndarray:
    """A QUOTATION for each start and end in `bounds`, with nothing but those and its tag."""
    records = np.zeros(len(bounds), QUOTATION)
    records["start"], records["end"] = bounds.T
    records["tag"] = NOBODY
    if mentions["label"].any():
        records["tag"] = np.flatnonzero(mentions["label"])
    elif len(bounds):
        tags = Tags(stream, bounds, cast_words(stream.lang))
        records["tag"] = tags.mentions(mentions["start"], mentions["end"])
    return records


def _read_scene(stream: Stream, words: CastWords) -> tuple[Scene, list[Form]]:
    """The scene, and the form of each of its mentions."""
    labels = find_labels(stream)
    bounds = np.array(spoken_ranges(stream, labels)[0], np.int32).reshape(-1, 2)
    subjects = (
        np.zeros(0, int) if labels or not len(bounds) else Tags(stream, bounds, words).subjects
    )
    labelled = label_mentions(stream, labels, words)
    found: list[Mention] = [*labelled, *name_mentions(stream, subjects, labelled, words)]
    taken = {token for start, end, _ in found for token in range(start, end)}
    described = description_mentions(stream, subjects, words)
    found += [mention for mention in described if taken.isdisjoint(range(*mention[:2]))]

    keys: dict[Key, int] = {}
    records = np.zeros(len(found), MENTION)
    rows = [(s, e, keys.setdefault(key_of(stream.words[s:e]), len(keys))) for s, e, _ in found]
    records["start"], records["end"], records["form"] = np.array(rows, int).reshape(-1, 3).T
    records["kind"], records["owner"], records["tag_of"] = NAME, NOBODY, NOBODY
    records["label"][: len(labelled)] = True
    records["quotation"] = holding(len(stream), *bounds.T)[records["start"]]
    order = np.argsort(records["end"], kind="stable")
    records = records.take(order)
    scene = Scene(stream, records, list(keys), tagged_quotations(stream, bounds, records))
    return scene, [found[number].form for number in order]


def _member(scene: Scene, numbers: list[int], forms: list[Form], words: CastWords) -> CastMember:
    """The name is the commonest label, or else the fullest alias in regular use."""
    by_key = defaultdict(list)
    for number in numbers:
        by_key[scene.mentions["form"][number]].append(number)
    groups = sorted(by_key.values(), key=len, reverse=True)
    aliases = [usual_spelling(scene, np.array(group)) for group in groups]

    def fitness(group: list[int]) -> tuple[int, int]:
        is_regular = len(group) >= MIN_NAME_SHARE * len(numbers)
        return scene.mentions["label"][group].sum(), is_regular * len(forms[group[0]].names)

    shown = Counter(words.genders.get(forms[n].title or forms[n].names[0]) for n in numbers)
    shown.pop(None, None)
    gender = next(iter(shown)) if len(shown) == 1 else EITHER
    name = aliases[groups.index(max(groups, key=fitness))]
    return CastMember(name, list(dict.fromkeys(aliases)), gender or EITHER)


def read_tagged_cast(stream: Stream) -> CastReading:
    """Read a text that has words."""
    words = cast_words(stream.lang)
    scene, forms = _read_scene(stream, words)
    is_play, tags = bool(scene.mentions["label"].any()), scene.quotations["tag"]
    person = people_of(Counter(form for form in forms if form.names), is_play, words)
    mentions = defaultdict(list)
    for number, form in enumerate(forms):
        if form.names:
            mentions[person[form]].append(number)
    speaking = set(tags.tolist())

    def is_in_cast(numbers: list[int]) -> bool:
        if not speaking.isdisjoint(numbers):
            return is_play or len(numbers) >= MIN_MENTIONS
        return not is_play and sum(forms[n].title in words.genders for n in numbers) >= MIN_TITLED

    chosen = sorted(filter(is_in_cast, mentions.values()), key=len, reverse=True)
    referents = np.full(len(forms) + 1, NOBODY, np.int32)
    for character, numbers in enumerate(chosen):
        referents[numbers] = character
    cast = [_member(scene, numbers, forms, words) for numbers in chosen]
    narration = Narration(np.zeros(1, int), np.full(1, NOBODY))
    answers = referents[:-1], referents[:-1] != NOBODY, referents[tags], np.full_like(tags, NOBODY)
    return CastReading(scene, cast, *answers, narration, Odds.certain(scene))

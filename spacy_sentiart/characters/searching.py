"""Finding a user's aliases that the reader took for nobody's, by their words.

1. A capitalised alias that the reader met as a name is found there alone: "Hope" is not "hope".
2. Any other is found wherever its words stand together, but not within a longer name.
3. A mention that ends there is taken over. Elsewhere one is added, which may tag a speech.

So "the old man" finds "the poor old man", and neither "an old man" nor "her old man".
"""

from collections.abc import Iterator

import numpy as np

from ..doc.stream import Stream
from ..text.arrays import ranges
from . import lists
from . import neighbours as n
from .aliases import Listing, alias_words
from .member import CastReading
from .mentions import MENTION, NAME, NOBODY
from .names import Key
from .quotations import describe_quotations
from .scene import Scene
from .tagged.reading import tagged_quotations


def _occurrences(stream: Stream, key: Key, marks: set[str]) -> Iterator[tuple[int, int]]:
    """Where a key's words follow each other in a sentence, with none but these `marks` between."""
    for start in np.flatnonzero(stream.among(key[:1])).tolist():
        last = start
        for word in key[1:]:
            last += 1
            while stream.words[last] in marks:
                last += 1
            if stream.words[last] != word:
                break
        else:
            if stream.sentence[start] == stream.sentence[last]:
                yield start, last + 1


class _Search:
    """Finds aliases, the longest first. No token goes to two of them."""

    def __init__(self, reading: CastReading, is_listed: np.ndarray) -> None:
        self.scene, self.is_listed = reading.scene, is_listed
        stream, mentions = self.scene.stream, self.scene.mentions
        self.taken = np.zeros(len(stream), bool)
        # By token: the name that it is in, and the mention that it ends.
        self.name, self.ending = np.full((2, len(stream)), NOBODY, np.int32)
        self.ending[mentions["end"] - 1] = np.arange(len(mentions))
        names = np.flatnonzero(mentions["kind"] == NAME)
        starts, sizes = mentions["start"][names], (mentions["end"] - mentions["start"])[names]
        self.name[ranges(starts, sizes)] = names.repeat(sizes)

    def _cuts_a_name(self, start: int, end: int) -> bool:
        names = self.name[start:end]
        met = self.scene.mentions[names[names != NOBODY]]
        return bool((met["start"] < start).any() or (met["end"] > end).any())

    def _is_another(self, number: int, key: Key, words: list[str]) -> bool:
        """Whether the mention that ends with an alias's words means something else by them."""
        mention = self.scene.mentions[number]
        size = len(self.scene.keys[mention["form"]]) if mention["form"] != NOBODY else 1
        if size > len(key) or (size == len(key) and self.is_listed[number]):
            return True
        is_other = mention["indefinite"] or mention["owner"] != NOBODY
        return bool(words[0] == lists.ARTICLE and size == len(key) and is_other)

    def _candidates(self, key: Key, alias: str) -> Iterator[tuple[int, int]]:
        stream, mentions, words = self.scene.stream, self.scene.mentions, alias_words(alias)
        if key in self.scene.keys and not alias.islower():
            of_form = mentions[mentions["form"] == self.scene.keys.index(key)]
            if (of_form["kind"] == NAME).any():
                yield from of_form[["start", "end"]].tolist()
                return
        marks = {".", "-", *(word for word in words if not word[:1].isalnum())}
        for start, end in _occurrences(stream, key, marks):
            number = self.ending[end - 1]
            if not self._cuts_a_name(start, end) and (
                number == NOBODY or not self._is_another(number, key, words)
            ):
                yield start, end

    def find(self, key: Key, alias: str, spared: np.ndarray) -> list[tuple[int, int]]:
        """The ranges of an alias. `spared` marks the mentions to leave, and then NOBODY."""
        found = []
        for start, end in self._candidates(key, alias):
            if not self.taken[start:end].any() and not spared[self.ending[end - 1]]:
                self.taken[start:end] = True
                found.append((start, end))
        return found


def _new_mentions(scene: Scene, bounds: np.ndarray, kinds: np.ndarray) -> np.ndarray:
    records, quotations = np.zeros(len(bounds), MENTION), scene.quotations
    records["start"], records["end"] = start, end = bounds.T
    records["form"], records["tag_of"], records["owner"] = len(scene.keys), NOBODY, NOBODY
    records["sentence"] = scene.stream.sentence[start]
    latest = quotations["start"].searchsorted(start, "right") - 1
    is_quoted = np.append(quotations["end"], 0)[latest] >= end
    records["kind"], records["quotation"] = NAME, np.where(is_quoted, latest, NOBODY)
    records["possessive"] = kinds[end] == n.POSSESSIVE_MARK
    before = start - 1 - scene.stream.among({lists.ARTICLE})[start - 1]
    is_object = np.isin(kinds[before], (n.PREPOSITION, n.VERB))
    records["subject"] = np.isin(kinds[end], (*n.VERBS, n.ADVERB)) & ~is_object
    return records


def _with_mentions(reading: CastReading, bounds: np.ndarray) -> CastReading:
    """The reading with a mention that covers each of these ranges. New ones share a form."""
    scene, kinds = reading.scene, n.token_kinds(reading.scene.stream)
    bounds = bounds[np.argsort(bounds[:, 1])]
    new = bounds[~np.isin(bounds[:, 1], scene.mentions["end"])]
    places = scene.mentions["end"].searchsorted(new[:, 1])
    mentions = np.insert(scene.mentions, places, _new_mentions(scene, new, kinds))
    renumbered = np.append(mentions["end"].searchsorted(scene.mentions["end"]), NOBODY)
    mentions["owner"] = renumbered[mentions["owner"]]
    numbers = mentions["end"].searchsorted(bounds[:, 1])
    mentions["start"][numbers] = np.minimum(mentions["start"][numbers], bounds[:, 0])

    speeches = np.column_stack([scene.quotations["start"], scene.quotations["end"]])
    untagged = mentions.copy()
    untagged["tag_of"] = NOBODY
    if scene.stream.lang == "en":
        quotations = describe_quotations(scene.stream, speeches, untagged, kinds)
    else:
        quotations = tagged_quotations(scene.stream, speeches, untagged)
    # A new tag in a turn must not take the place of the others' tags.
    is_found = np.isin(quotations["tag"], numbers)
    quotations["tag"] = np.where(is_found, quotations["tag"], renumbered[scene.quotations["tag"]])
    return reading._replace(
        scene=scene._replace(mentions=mentions, keys=[*scene.keys, ()], quotations=quotations),
        referents=np.insert(reading.referents, places, NOBODY),
        is_alias=np.insert(reading.is_alias, places, False),
    )


def search_aliases(
    reading: CastReading, listing: Listing
) -> tuple[CastReading, np.ndarray, dict[Key, np.ndarray]]:
    """Look for the listed aliases that are none of the reader's.

    Returns the reading with their mentions, the new number of each earlier mention, and the
    numbers of the mentions of each key.
    """
    keys = listing.lines.keys() - {key for alias in listing.found for key in alias.keys}
    count = len(reading.referents)
    if not keys:
        return reading, np.arange(count), {}
    is_listed = np.zeros(count, bool)
    for alias in listing.found:
        is_listed[alias.mentions] = bool(listing.lines_of(alias))
    search, found = _Search(reading, is_listed), {}
    # A line's name alone takes no mention from another line.
    is_owned = np.append(is_listed | (listing.heirs[reading.referents] != NOBODY), False)
    for key in sorted(keys, key=lambda key: (key in listing.implied, -len(key), key)):
        spared = is_owned if key in listing.implied else np.zeros_like(is_owned)
        found[key] = np.array(search.find(key, listing.typed[key], spared), int).reshape(-1, 2)
    widened = _with_mentions(reading, np.vstack(list(found.values())))
    ends = widened.scene.mentions["end"]
    numbers = {key: ends.searchsorted(bounds[:, 1]) for key, bounds in found.items()}
    return widened, ends.searchsorted(reading.scene.mentions["end"]), numbers

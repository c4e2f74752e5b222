"""Reading a book for its cast and its speeches."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ..doc.quotes import find_labels, spoken_ranges
from ..doc.stream import Stream
from .cast import find_cast
from .given import given_cast
from .lists import FEMALE, MALE, SPEECH_VERBS
from .member import CastMember
from .mentions import find_forms
from .merging import DOMINANCE
from .speakers import Scene, Speech, attribute_speeches, label_speeches

MIN_CALLS, MIN_CALL_SHARE = 3, 0.08


class CastReading(NamedTuple):
    """A book's cast, its mentions and its speeches."""

    cast: list[CastMember]
    scene: Scene
    speeches: list[Speech]


def _with_epithets(scene: Scene, cast: list[CastMember]) -> list[CastMember]:
    """Merge "the beadle" into Mr. Bumble, if that is what those who answer him call him."""
    paragraph = scene.stream.paragraph
    spoken: dict[int, list[tuple[int, int]]] = {}
    for quote in scene.quotes:
        spoken.setdefault(paragraph[quote[0]], []).append(quote)

    def called(paragraphs: Iterable[int]) -> Counter[int]:
        return Counter(
            c for p in paragraphs for q in spoken.get(p, ()) for c in scene.addressed(*q)
        )

    unnamed = [all(form.with_article > len(form.spans) / 2 for form in c.forms) for c in cast]
    merged = set()
    for i in np.flatnonzero(unnamed):
        spans = [span for form in cast[i].forms for span in form.spans]
        turns = {paragraph[start] for start, _ in spans if scene.words[start - 2] in SPEECH_VERBS}
        votes = called({p + step for p in turns for step in (-1, 1)} - turns)
        # Nobody calls themselves by name.
        votes.subtract({character: DOMINANCE * count for character, count in called(turns).items()})
        (best, first), (_, second) = [*votes.most_common(2), (0, 0), (0, 0)][:2]
        fits = {cast[i].gender, cast[best].gender} != {MALE, FEMALE} and not unnamed[best]
        if fits and first >= max(MIN_CALLS, DOMINANCE * second, MIN_CALL_SHARE * len(turns)):
            cast[best].forms += cast[i].forms
            merged.add(i)
    return sorted((c for i, c in enumerate(cast) if i not in merged), key=lambda c: -c.count)


def read_cast(stream: Stream, given: Mapping[str, Sequence[str]] | None = None) -> CastReading:
    """Find the cast, or the `given` names with their aliases, and the speaker of each speech."""
    labels = find_labels(stream)
    quotes, quoted = spoken_ranges(stream, labels)
    forms = find_forms(stream, labels, quoted)
    cast = find_cast(stream, forms) if given is None else given_cast(stream, forms, given)
    scene = Scene(stream, quotes, quoted)
    scene.set_cast(cast)
    if labels:
        return CastReading(cast, scene, label_speeches(scene, labels))
    if given is None:
        cast = _with_epithets(scene, cast)
        scene.set_cast(cast)
    return CastReading(cast, scene, attribute_speeches(scene))

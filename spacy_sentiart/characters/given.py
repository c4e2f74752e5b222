"""Finding the mentions of a cast that a user lists."""

from collections.abc import Mapping, Sequence

import numpy as np

from ..doc.stream import Stream
from ..errors import SentiArtError
from ..text.language import get_language
from ..text.spelling import fold
from .member import CastMember
from .mentions import Form, Key


def alias_key(alias: str) -> Key:
    """The folded words of an alias: "the Old Man" gives ("old", "man")."""
    pieces = get_language("en").cutter.pieces(alias)
    words = [word for piece in pieces if (word := fold(piece).strip(" .\n"))]
    return tuple(words[1:] if words[:1] == ["the"] and len(words) > 1 else words)


def _search(stream: Stream, key: Key, taken: np.ndarray) -> Form:
    """The mentions of an alias that is not written like a name, such as "the old man"."""
    form = Form(key)
    for start in np.flatnonzero(stream.among(key[:1])).tolist():
        end = start + len(key)
        if tuple(stream.words[start:end]) == key and not taken[start:end].any():
            form.spans.append((start, end))
            if stream.words[start - 1] == "the":
                form.with_article += 1
            taken[start:end] = True
    return form


def missing_aliases(
    given: Mapping[str, Sequence[str]], found: Mapping[str, Sequence[str]]
) -> list[str]:
    """The aliases of a user's cast that a book lacks. `found` has those that it holds, by name."""
    missing = []
    for name, aliases in given.items():
        present = set(map(alias_key, found.get(name, ())))
        missing += [alias for alias in aliases if alias_key(alias) not in present]
        if not aliases and not present:
            missing.append(name)
    return missing


def given_cast(
    stream: Stream, forms: Mapping[Key, Form], given: Mapping[str, Sequence[str]]
) -> list[CastMember]:
    """The cast as a user lists it: each name with its aliases."""
    owner: dict[Key, str] = {}
    for name, aliases in given.items():
        for key in filter(None, map(alias_key, aliases)):
            if owner.setdefault(key, name) != name:
                raise SentiArtError(
                    f"The cast gives {' '.join(key)!r} to both {owner[key]} and {name}."
                )
    for name in given:
        owner.setdefault(alias_key(name), name)
    taken = np.zeros(len(stream), bool)
    for key in owner.keys() & forms.keys():
        for start, end in forms[key].spans:
            taken[start:end] = True
    cast = {name: CastMember([], name) for name in given}
    for key in sorted(filter(None, owner), key=len, reverse=True):
        form = forms.get(key) or _search(stream, key, taken)
        if form.spans:
            cast[owner[key]].forms.append(form)
    return sorted(cast.values(), key=lambda character: -character.count)

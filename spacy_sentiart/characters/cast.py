"""Choosing a book's cast, and naming its members."""

from collections import Counter
from collections.abc import Mapping

from ..doc.stream import Stream
from .member import MIN_CAST_MENTIONS, CastMember
from .mentions import Form, Key
from .merging import Merger

# A character who hardly speaks must have this share of all mentions, to keep mere names out.
MIN_SHARE = 0.008


def usual_spelling(stream: Stream, form: Form) -> str:
    """How the book most often writes a form."""
    written = Counter(stream.text(*span) for span in form.spans[:20])
    text = max(written, key=lambda text: (not text.isupper(), len(text.rstrip(".")), written[text]))
    return "the " + text if form.with_article > len(form.spans) / 2 else text


def _display_name(stream: Stream, character: CastMember) -> str:
    """The fullest form in regular use."""
    regular = [form for form in character.forms if len(form.spans) >= 0.03 * character.count]
    best = max(
        regular or character.forms,
        key=lambda f: (
            min(len(f.names), 2),
            bool(f.title and len(f.names) == 1 and len(f.spans) > 0.2 * character.count),
            len(f.spans),
        ),
    )
    return usual_spelling(stream, best)


def find_cast(stream: Stream, forms: Mapping[Key, Form]) -> list[CastMember]:
    """The book's characters, the most mentioned first."""
    people = [character for character in Merger(stream, forms).merge() if character.is_person()]
    least = MIN_SHARE * sum(character.count for character in people)
    cast = [
        character
        for character in people
        if character.count >= MIN_CAST_MENTIONS
        and (character.count >= least or sum(form.speaks for form in character.forms) >= 1)
    ]
    cast.sort(key=lambda character: -character.count)
    taken: Counter[str] = Counter()
    for character in cast:
        character.forms.sort(key=lambda form: -len(form.spans))
        name = _display_name(stream, character)
        taken[name] += 1
        character.name = name if taken[name] == 1 else f"{name} ({taken[name]})"
    return cast

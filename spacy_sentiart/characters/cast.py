"""Choosing a book's cast, and naming its members."""

from collections import Counter
from collections.abc import Mapping

from ..doc.stream import Stream
from .member import MIN_MENTIONS, CastMember
from .mentions import Form, Key
from .merging import Merger

# A figure who hardly speaks must have this share of all mentions, to keep mere names out.
MIN_SHARE = 0.008


def spelling(stream: Stream, form: Form) -> str:
    """How the book most often writes a form."""
    written = Counter(stream.text(*span) for span in form.spans[:20])
    text = max(written, key=lambda text: (not text.isupper(), len(text.rstrip(".")), written[text]))
    return "the " + text if form.with_article > len(form.spans) / 2 else text


def _display_name(stream: Stream, figure: CastMember) -> str:
    """The fullest form in regular use."""
    regular = [form for form in figure.forms if len(form.spans) >= 0.03 * figure.count]
    best = max(
        regular or figure.forms,
        key=lambda f: (
            min(len(f.names), 2),
            bool(f.title and len(f.names) == 1 and len(f.spans) > 0.2 * figure.count),
            len(f.spans),
        ),
    )
    return spelling(stream, best)


def find_cast(stream: Stream, forms: Mapping[Key, Form]) -> list[CastMember]:
    """The book's characters, the most mentioned first."""
    people = [figure for figure in Merger(stream, forms).merge() if figure.is_person()]
    least = MIN_SHARE * sum(figure.count for figure in people)
    cast = [
        figure
        for figure in people
        if figure.count >= MIN_MENTIONS
        and (figure.count >= least or sum(form.speaks for form in figure.forms) >= 1)
    ]
    cast.sort(key=lambda figure: -figure.count)
    taken: Counter[str] = Counter()
    for figure in cast:
        figure.forms.sort(key=lambda form: -len(form.spans))
        name = _display_name(stream, figure)
        taken[name] += 1
        figure.name = name if taken[name] == 1 else f"{name} ({taken[name]})"
    return cast

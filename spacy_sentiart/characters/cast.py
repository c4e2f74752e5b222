"""Merging forms into characters: Lizzy with Elizabeth, but not Mr. with Mrs. Bennet."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..core.language import get_language
from ..core.spelling import fold
from ..doc.stream import Stream
from ..errors import SentiArtError
from . import lists
from .lists import EITHER, FEMALE, MALE
from .mentions import Form, Key

MIN_MENTIONS = 3
# A figure who hardly speaks must have this share of all mentions, to keep mere names out.
MIN_SHARE = 0.008
DOMINANCE = 3
# Two names that share more of their sentences than this are two people.
MAX_SHARED_SENTENCES = 0.1
_SHORT_NAMES = {name for _, *short in lists.NICKNAMES for name in short}


@dataclass
class Figure:
    forms: list[Form]
    name: str = ""

    @property
    def count(self) -> int:
        return sum(len(form.spans) for form in self.forms)

    @property
    def gender(self) -> str:
        votes: Counter[str] = Counter()
        for form in self.forms:
            votes.update(form.pronouns)
            votes[lists.TITLES.get(form.title, EITHER)] += 10 * len(form.spans)
        if abs(votes[MALE] - votes[FEMALE]) < max(2, 0.3 * (votes[MALE] + votes[FEMALE])):
            return EITHER
        return MALE if votes[MALE] > votes[FEMALE] else FEMALE

    def is_person(self) -> bool:
        forms, count = self.forms, self.count
        if all(lists.NOT_CHARACTERS.issuperset(form.key) for form in forms):
            return sum(form.speaks for form in forms) >= max(MIN_MENTIONS, 0.05 * count)
        # "the Russians" and "the Miss Alans" are groups.
        if all(
            form.key[-1].endswith("s")
            and not form.key[-1].endswith("ss")
            and form.with_article > len(form.spans) / 2
            and not form.speaks
            for form in forms
        ):
            return False
        titled = sum(
            len(form.spans) for form in forms if form.title and (form.names or form.with_article)
        )
        speaks, acts = sum(f.speaks for f in forms), sum(f.acts + f.called for f in forms)
        if speaks >= 2 or titled >= 0.2 * count:
            return True
        placed, article = sum(f.placed for f in forms), sum(f.with_article for f in forms)
        return (
            acts + speaks >= max(2, 0.12 * count) and placed < 0.2 * count and article < 0.5 * count
        )


class _Merger:
    def __init__(self, stream: Stream, forms: Mapping[Key, Form]) -> None:
        self.stream = stream
        self.forms = sorted(forms.values(), key=lambda form: -len(form.spans))
        self.figure = {form.key: Figure([form]) for form in self.forms}

    @cached_property
    def by_name(self) -> dict[str, list[Form]]:
        index: dict[str, list[Form]] = {}
        for form in self.forms:
            for word in set(form.key):
                index.setdefault(word, []).append(form)
        return index

    def _sentences(self, figure: Figure) -> set[int]:
        starts = [start for form in figure.forms for start, _ in form.spans]
        return set(self.stream.sentence[starts].tolist())

    def _compatible(self, one: Figure, other: Figure) -> bool:
        if {one.gender, other.gender} == {MALE, FEMALE}:
            return False
        first, second = self._sentences(one), self._sentences(other)
        return len(first & second) <= 2 + MAX_SHARED_SENTENCES * min(len(first), len(second))

    def join(self, form: Form, candidates: Sequence[Form], dominance: float = 1) -> bool:
        """Join the figure that the candidates name most often, if it stands out enough."""
        own = self.figure[form.key]
        weights: dict[int, tuple[int, Figure]] = {}
        for candidate in candidates:
            figure = self.figure[candidate.key]
            weights[id(figure)] = weights.get(id(figure), (0,))[0] + len(candidate.spans), figure
        ranked = sorted(weights.values(), key=lambda pair: -pair[0])
        ranked = [pair for pair in ranked if pair[1] is not own and self._compatible(own, pair[1])]
        if not ranked or (len(ranked) > 1 and ranked[0][0] < dominance * ranked[1][0]):
            return False
        target = ranked[0][1]
        target.forms += own.forms
        self.figure.update({member.key: target for member in own.forms})
        return True

    def having(self, word: str, place: int, least: int = 2) -> list[Form]:
        """The forms of at least so many names that have this one first (0) or last (-1)."""
        forms = self.by_name.get(word, [])
        return [
            f
            for f in forms
            if len(f.names) >= least and f.names[place] == word and not self._wife(f)
        ]

    def _wife(self, form: Form) -> bool:
        """Whether the form is like "Mrs. John Knightley"."""
        if form.title != "mrs" or len(form.names) < 2:
            return False
        namesakes = [f for f in self.by_name[form.names[0]] if f.title != "mrs"]
        return Figure(namesakes).gender != FEMALE

    def _join_full(self, form: Form) -> None:
        same = [f for f in self.having(form.names[0], 0) if f.names[-1] == form.names[-1]]
        self.join(form, same)

    def _join_first_name(self, form: Form) -> bool:
        (name,) = form.names
        if form.title in ("mr", "mrs") and self.having(name, -1):
            return False
        if self.join(form, self.having(name, 0)):
            return True
        # "Sir Thomas" and "Miss Rose" use a first name.
        bare = [f for f in self.by_name[name] if f.key == (name,)]
        return (
            form.title in ("miss", "mlle") and not self.having(name, -1) and self.join(form, bare)
        )

    def _join_titled_surname(self, form: Form) -> None:
        (name,) = form.names
        full = self.having(name, -1)
        if form.title in lists.MARRIED:
            self.join(form, [f for f in full if f.title == form.title])
            return
        if lists.TITLES[form.title] == FEMALE:
            women = [f for f in full if self.figure[f.key].gender == FEMALE]
            unmarried = [self.figure[f.key].forms for f in women if f.title not in lists.MARRIED]
            self.join(
                form, list({f.key: f for forms in unmarried for f in forms}.values()), DOMINANCE
            )
            return
        # Where a book often says "Mr. John Knightley", "Mr. Knightley" is someone else.
        spelled_out = [
            f
            for f in full
            if f.title == form.title and len(f.spans) > max(8, 0.1 * len(form.spans))
        ]
        apart = [self.figure[f.key] for f in spelled_out]
        full = [f for f in full if all(self.figure[f.key] is not figure for figure in apart)]
        # Beside a Mr. Tilney, General Tilney is another man.
        rivals = [f for f in self.by_name[name] if f.key == ("mr", name) and f is not form]
        if rivals and len(rivals[0].spans) > len(form.spans) / DOMINANCE:
            full = [f for f in full if f.title == form.title]
        if not self.join(form, [f for f in full if f.title == form.title] or full):
            others = [
                f for f in self.by_name[name] if f.names == (name,) and f.title and f is not form
            ]
            if form.title in ("mr", "master", "monsieur", "m", "dr", "doctor", "professor"):
                self.join(
                    form,
                    [
                        f
                        for f in others
                        if lists.TITLES[f.title] != FEMALE
                        and len(f.spans) >= DOMINANCE * len(form.spans)
                    ],
                )

    def _join_surname(self, form: Form) -> None:
        bearers = [f for f in self.having(form.names[0], -1, 1) if f is not form]
        men = [f for f in bearers if self.figure[f.key].gender != FEMALE]
        self.join(form, men) or self.join(form, bearers)

    def _join_nickname(self, form: Form) -> None:
        for formal, *short in lists.NICKNAMES:
            if form.names[0] in short:
                surnames = {f.names[-1] for f in self.figure[form.key].forms if len(f.names) > 1}
                named = self.having(formal, 0, 1)
                fitting = [
                    f
                    for f in named
                    if not any(
                        other.title in (*lists.MARRIED, "sir")
                        and len(other.spans) > len(f.spans) / 2
                        for other in self.figure[f.key].forms
                    )
                    and (
                        not surnames
                        or any(
                            other.names[-1:] in {(s,) for s in surnames}
                            for other in self.figure[f.key].forms
                        )
                    )
                ]
                if self.join(form, fitting):
                    return

    def merge(self) -> list[Figure]:
        single = [form for form in self.forms if len(form.names) == 1]
        for form in self.forms:
            if len(form.names) > 1 and not self._wife(form):
                self._join_full(form)
        # A word that more often ends a name than begins one is a surname.
        surnames = [
            form
            for form in single
            if self._uses(form, -1) > self._uses(form, 0) or not self._join_first_name(form)
        ]
        for form in surnames:
            if form.title:
                self._join_titled_surname(form)
        for form in surnames:
            if not form.title:
                self._join_surname(form)
        for form in single:
            if not form.title and form.names[0] in _SHORT_NAMES:
                self._join_nickname(form)
        for form in self.forms:
            # "the Colonel" is the one colonel whom the book names.
            if not form.names and form.title and form.key[0] not in lists.NOT_CHARACTERS:
                holders = [f for f in self.by_name[form.title] if f.names and f.title == form.title]
                if sum(len(f.spans) for f in holders) > 0.02 * len(form.spans):
                    self.join(form, holders, DOMINANCE)
        return list({id(figure): figure for figure in self.figure.values()}.values())

    def _uses(self, form: Form, place: int) -> int:
        return sum(len(other.spans) for other in self.having(form.names[0], place))


def spelling(stream: Stream, form: Form) -> str:
    """How the book most often writes a form."""
    written = Counter(stream.text(*span) for span in form.spans[:20])
    text = max(written, key=lambda text: (not text.isupper(), len(text.rstrip(".")), written[text]))
    return "the " + text if form.with_article > len(form.spans) / 2 else text


def _display_name(stream: Stream, figure: Figure) -> str:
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


def find_cast(stream: Stream, forms: Mapping[Key, Form]) -> list[Figure]:
    """The book's characters, the most mentioned first."""
    people = [figure for figure in _Merger(stream, forms).merge() if figure.is_person()]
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


def alias_key(alias: str) -> Key:
    pieces = get_language("en").split_pieces(alias)
    words = [word for piece in pieces if (word := fold(piece).strip(" .\n"))]
    return tuple(words[1:] if words[:1] == ["the"] and len(words) > 1 else words)


def _search(stream: Stream, key: Key, taken: np.ndarray) -> Form:
    """The mentions of an alias that is not written like a name, such as "the old man"."""
    form = Form(key)
    for start in np.flatnonzero(stream.among(key[:1])).tolist():
        end = start + len(key)
        if tuple(stream.words[start:end]) == key and not taken[start:end].any():
            form.spans.append((start, end))
            form.with_article += stream.words[start - 1] == "the"
            taken[start:end] = True
    return form


def given_cast(
    stream: Stream, forms: Mapping[Key, Form], given: Mapping[str, Sequence[str]]
) -> list[Figure]:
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
    cast = {name: Figure([], name) for name in given}
    for key in sorted(filter(None, owner), key=len, reverse=True):
        form = forms.get(key) or _search(stream, key, taken)
        if form.spans:
            cast[owner[key]].forms.append(form)
    return sorted(cast.values(), key=lambda figure: -figure.count)

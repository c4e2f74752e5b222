"""Merging forms into characters: Lizzy with Elizabeth, but not Mr. with Mrs. Bennet."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from ..doc.stream import Stream
from . import lists
from .lists import FEMALE, MALE
from .member import CastMember
from .mentions import Form, Key

DOMINANCE = 3
# Two names that share more of their sentences than this are two people.
MAX_SHARED_SENTENCES = 0.1
_SHORT_NAMES = {name for _, *short in lists.NICKNAMES for name in short}


class Merger:
    def __init__(self, stream: Stream, forms: Mapping[Key, Form]) -> None:
        self.stream = stream
        self.forms = sorted(forms.values(), key=lambda form: -len(form.spans))
        self.figure = {form.key: CastMember([form]) for form in self.forms}

    @cached_property
    def by_name(self) -> dict[str, list[Form]]:
        index: dict[str, list[Form]] = {}
        for form in self.forms:
            for word in set(form.key):
                index.setdefault(word, []).append(form)
        return index

    def _sentences(self, figure: CastMember) -> set[int]:
        starts = [start for form in figure.forms for start, _ in form.spans]
        return set(self.stream.sentence[starts].tolist())

    def _compatible(self, one: CastMember, other: CastMember) -> bool:
        if {one.gender, other.gender} == {MALE, FEMALE}:
            return False
        first, second = self._sentences(one), self._sentences(other)
        return len(first & second) <= 2 + MAX_SHARED_SENTENCES * min(len(first), len(second))

    def join(self, form: Form, candidates: Sequence[Form], dominance: float = 1) -> bool:
        """Join the figure that the candidates name most often, if it stands out enough."""
        own = self.figure[form.key]
        weights: dict[int, tuple[int, CastMember]] = {}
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
        return CastMember(namesakes).gender != FEMALE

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

    def merge(self) -> list[CastMember]:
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

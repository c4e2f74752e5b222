"""Merging forms into characters: Lizzy with Elizabeth, but not Mr. with Mrs. Bennet.

Each form starts as a character by itself. They are then joined, the surest cases first:

1. Full names with the same first and last name.
2. A first name, to the full name that it opens.
3. A surname with a title, and then a bare surname, to one of its bearers.
4. A nickname, to its formal name.
5. A bare title, such as "the Colonel", to its one holder.

A form joins the most mentioned of its candidates, but never one of the other gender, or one with
whom it shares many sentences. So "Elizabeth" joins "Elizabeth Bennet" in step 2, and "Lizzy"
follows in step 4.
"""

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
    """Keeps track of the character to whom each form of a book belongs."""

    def __init__(self, stream: Stream, forms: Mapping[Key, Form]) -> None:
        self.stream = stream
        self.forms = sorted(forms.values(), key=lambda form: -len(form.spans))
        self.character_of = {form.key: CastMember([form]) for form in self.forms}

    @cached_property
    def by_name(self) -> dict[str, list[Form]]:
        """For each word, the forms that hold it."""
        index: dict[str, list[Form]] = {}
        for form in self.forms:
            for word in set(form.key):
                index.setdefault(word, []).append(form)
        return index

    def _sentences(self, character: CastMember) -> set[int]:
        starts = [start for form in character.forms for start, _ in form.spans]
        return set(self.stream.sentence[starts].tolist())

    def _compatible(self, one: CastMember, other: CastMember) -> bool:
        if {one.gender, other.gender} == {MALE, FEMALE}:
            return False
        first, second = self._sentences(one), self._sentences(other)
        return len(first & second) <= 2 + MAX_SHARED_SENTENCES * min(len(first), len(second))

    def join(self, form: Form, candidates: Sequence[Form], dominance: float = 1) -> bool:
        """Join the form's character to the one whom the candidates name most often.

        That one needs `dominance` times the mentions of the next. Returns whether they joined.
        """
        current = self.character_of[form.key]
        weights: dict[int, tuple[int, CastMember]] = {}
        for candidate in candidates:
            character = self.character_of[candidate.key]
            count, _ = weights.get(id(character), (0, character))
            weights[id(character)] = count + len(candidate.spans), character
        ranked = sorted(weights.values(), key=lambda pair: -pair[0])
        ranked = [
            pair for pair in ranked if pair[1] is not current and self._compatible(current, pair[1])
        ]
        if not ranked or (len(ranked) > 1 and ranked[0][0] < dominance * ranked[1][0]):
            return False
        target = ranked[0][1]
        target.forms += current.forms
        self.character_of.update({joined.key: target for joined in current.forms})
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
        if form.title in ("miss", "mlle") and not self.having(name, -1):
            return self.join(form, bare)
        return False

    def _join_titled_surname(self, form: Form) -> None:
        (name,) = form.names
        full = self.having(name, -1)
        if form.title in lists.MARRIED:
            self.join(form, [f for f in full if f.title == form.title])
            return
        if lists.TITLES[form.title] == FEMALE:
            women = [f for f in full if self.character_of[f.key].gender == FEMALE]
            unmarried = [
                self.character_of[f.key].forms for f in women if f.title not in lists.MARRIED
            ]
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
        apart = [self.character_of[f.key] for f in spelled_out]
        full = [
            f for f in full if all(self.character_of[f.key] is not character for character in apart)
        ]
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
        men = [f for f in bearers if self.character_of[f.key].gender != FEMALE]
        if not self.join(form, men):
            self.join(form, bearers)

    def _join_nickname(self, form: Form) -> None:
        for formal, *short in lists.NICKNAMES:
            if form.names[0] in short:
                surnames = {
                    f.names[-1] for f in self.character_of[form.key].forms if len(f.names) > 1
                }
                named = self.having(formal, 0, 1)
                fitting = [
                    f
                    for f in named
                    if not any(
                        other.title in (*lists.MARRIED, "sir")
                        and len(other.spans) > len(f.spans) / 2
                        for other in self.character_of[f.key].forms
                    )
                    and (
                        not surnames
                        or any(
                            other.names[-1:] in {(s,) for s in surnames}
                            for other in self.character_of[f.key].forms
                        )
                    )
                ]
                if self.join(form, fitting):
                    return

    def _join_bare_title(self, form: Form) -> None:
        """Take "the Colonel" for the one colonel whom the book names."""
        holders = [f for f in self.by_name[form.title] if f.names and f.title == form.title]
        if sum(len(f.spans) for f in holders) > 0.02 * len(form.spans):
            self.join(form, holders, DOMINANCE)

    def _join_single_names(self, single: list[Form]) -> None:
        surnames = []
        for form in single:
            # A word that more often ends a name than begins one is a surname.
            if self._uses(form, -1) > self._uses(form, 0) or not self._join_first_name(form):
                surnames.append(form)
        for form in surnames:
            if form.title:
                self._join_titled_surname(form)
        for form in surnames:
            if not form.title:
                self._join_surname(form)
        for form in single:
            if not form.title and form.names[0] in _SHORT_NAMES:
                self._join_nickname(form)

    def merge(self) -> list[CastMember]:
        """Take all the steps, and return the characters that remain."""
        for form in self.forms:
            if len(form.names) > 1 and not self._wife(form):
                self._join_full(form)
        self._join_single_names([form for form in self.forms if len(form.names) == 1])
        for form in self.forms:
            if not form.names and form.title and form.key[0] not in lists.NOT_CHARACTERS:
                self._join_bare_title(form)
        distinct = {id(character): character for character in self.character_of.values()}
        return list(distinct.values())

    def _uses(self, form: Form, place: int) -> int:
        return sum(len(other.spans) for other in self.having(form.names[0], place))

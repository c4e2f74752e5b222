"""One person in a book, as the forms that name them."""

from collections import Counter
from dataclasses import dataclass

from . import lists
from .lists import EITHER, FEMALE, MALE
from .mentions import Form

MIN_CAST_MENTIONS = 3


@dataclass
class CastMember:
    """A character while the cast is being found. Users get a `Character`."""

    forms: list[Form]
    name: str = ""

    @property
    def count(self) -> int:
        """The number of mentions, in all forms."""
        return sum(len(form.spans) for form in self.forms)

    @property
    def gender(self) -> str:
        """MALE or FEMALE by the votes of titles and pronouns, or EITHER if those are close."""
        votes: Counter[str] = Counter()
        for form in self.forms:
            votes.update(form.pronouns)
            votes[lists.TITLES.get(form.title, EITHER)] += 10 * len(form.spans)
        if abs(votes[MALE] - votes[FEMALE]) < max(2, 0.3 * (votes[MALE] + votes[FEMALE])):
            return EITHER
        return MALE if votes[MALE] > votes[FEMALE] else FEMALE

    def is_person(self) -> bool:
        """Whether the forms are used as a person's name is, and not a place's or a group's."""
        forms, count = self.forms, self.count
        if all(lists.NOT_CHARACTERS.issuperset(form.key) for form in forms):
            return sum(form.speaks for form in forms) >= max(MIN_CAST_MENTIONS, 0.05 * count)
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

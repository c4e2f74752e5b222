"""LitBank's openings of novels, with their chains of mentions and their speakers.

LitBank marks whole phrases, and does not say which entities are one person. So:

1. A phrase is known by its head: "man" in "the old man who sold it", "Grey" in "Mr. Grey, of Bath".
2. An entity is one person if most of its pronouns are singular, or else if its heads are.
3. It is named if a mention is a proper name, and narrates if it says "I" outside quotations.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from spacy_sentiart.books.formats.plain import book_of_text
from spacy_sentiart.books.model import Book
from spacy_sentiart.characters import lists

from .assets import asset
from .litbank_text import Text, readable_text
from .people import (
    NO_ONE,
    UNKNOWN,
    UNNAMED_NARRATOR,
    LabelledForm,
    LabelledPeople,
    Reference,
    Utterance,
)

# The Project Gutenberg numbers of the books that are left out of "train".
BY_PDNC_AUTHORS = {11, 105, 174, 209, 432, 766, 1245, 1342, 1400, 1695, 2641, 2891}
AMONG_THE_NOVELS = {76, 84, 120, 345, 1260, 2489}
IN_NARRATORS_TEST = {829}
HELD_OUT = BY_PDNC_AUTHORS | AMONG_THE_NOVELS | IN_NARRATORS_TEST

HE, SHE, FIRST_PERSON, SECOND_PERSON = (
    set().union(*lists.PRONOUNS[name]) for name in ("he", "she", "i", "you")
)
PLURAL = {"we", "us", "our", "ours", "ourselves", "they", "them", "their", "theirs", "themselves"}
_AFTER_HEAD = lists.PREPOSITIONS | {"of", "who", "whom", "whose", "which", "that", "(", "--", "—"}
_POSSESSIVE_MARKS = ("'s", "’s", "'", "’")
_DETERMINERS = lists.DEFINITE | lists.INDEFINITE | lists.OWNERS
# How often "I" stands in an opening's narration, if it has a narrator and if it has none.
MIN_NARRATING, MAX_WITHOUT_NARRATOR = 12, 2


class Mention(NamedTuple):
    """A phrase that stands for an entity."""

    start: int
    end: int
    """After its head, or after the phrase if `head` is empty."""
    head: str
    """A whole name, a noun or a pronoun. It is empty if it could not be found."""
    kind: str
    """One of "name", "description" and "pronoun"."""
    in_quotation: bool


@dataclass
class Entity:
    """A chain of mentions."""

    number: str
    is_people: bool
    """Its type is PER, which groups have too."""
    mentions: list[Mention]

    def count(self, pronouns: set[str]) -> int:
        """How many of its mentions are among these words."""
        return sum(m.kind == "pronoun" and m.head in pronouns for m in self.mentions)

    @property
    def names(self) -> list[Mention]:
        """The mentions that are proper names."""
        return [m for m in self.mentions if m.kind == "name" and m.head]

    @property
    def is_one_person(self) -> bool:
        """Whether it is neither a group nor a thing."""
        if not self.is_people:
            return False
        singular, plural = self.count(HE | SHE | FIRST_PERSON), self.count(PLURAL)
        if singular or plural:
            return singular > plural
        has_noun = any(m.kind == "description" and m.head for m in self.mentions)
        return has_noun or any(not _is_family(name.head) for name in self.names)

    @property
    def gender(self) -> str:
        """One of "m", "f" and "u", by its pronouns."""
        lead = self.count(HE) - self.count(SHE)
        if not lead:
            return "u"
        return "m" if lead > 0 else "f"

    @property
    def narrating(self) -> int:
        """How often it says "I", "me" or "my" outside quotations."""
        return sum(m.head in FIRST_PERSON and not m.in_quotation for m in self.mentions)


class Opening(NamedTuple):
    """The first 2,000 words or so of a book. Offsets count in the book's source."""

    name: str
    book: Book
    entities: list[Entity]
    predicates: list[Mention]
    """The phrases that only say what someone is. They are in no chain."""
    quotations: list[tuple[int, str]]
    """The start of each, and the number of the entity that speaks."""

    @property
    def narrator(self) -> Entity | None:
        """The entity that often says "I" in the narration."""
        entity = max(self.entities, key=lambda entity: entity.narrating)
        return entity if entity.narrating >= MIN_NARRATING else None


def _is_family(name: str) -> bool:
    return name.lower().startswith("the ") and name.endswith("s") and not name.endswith("ss")


def _name_length(words: list[str]) -> int:
    """The tokens up to the end of a name, or 0 if the phrase is not one name."""
    name = list(takewhile(lambda word: word not in _AFTER_HEAD and word != ",", words))
    while name and (name[-1] in _POSSESSIVE_MARKS or not name[-1][0].isalpha()):
        name.pop()
    return len(name) if name and name[-1][0].isupper() and "and" not in name else 0


def _description_length(words: list[str]) -> int:
    """The tokens up to a singular noun for a person, or 0 if no such noun is the head."""
    first, *rest = (word.lower() for word in words)
    phrase = [first, *takewhile(lambda word: word not in _AFTER_HEAD, rest)]
    for i, (word, following) in enumerate(zip(phrase, [*phrase[1:], ""], strict=True)):
        is_head = following in ("", ",") or following.endswith(("ed", "ing"))
        if word.rpartition("-")[2] in lists.NOUNS:
            if is_head:
                return i + 1
            if following in ("and", "or"):
                break
    return 0


def _head(words: list[str], category: str) -> tuple[str, int]:
    """A phrase's kind, and the number of its tokens up to the end of its head, or 0."""
    if category == "PRON":
        return "pronoun", len(words)
    length = _name_length(words)
    # A name with a clause after it is often marked as a description.
    is_name = length > 1 and all(word.istitle() for word in words[:length])
    if category == "PROP" or (is_name and words[0].lower() not in _DETERMINERS):
        return "name", length
    return "description", _description_length(words)


def _annotations(folder: str, name: str) -> dict[str, list[list[str]]]:
    rows = defaultdict(list)
    for line in asset(f"litbank/{folder}/tsv/{name}.ann").read_text("utf-8").splitlines():
        label, *fields = line.split("\t")
        rows[label].append(fields)
    return rows


def _spans(text: Text, place: list[str]) -> list[tuple[int, int]]:
    """The tokens from a sentence and a token to a second pair, without marks of emphasis."""
    first_sentence, first, last_sentence, last = map(int, place)
    spans = [span for row in text.spans[first_sentence:last_sentence] for span in row]
    spans += text.spans[last_sentence][: last + 1]
    return [(start, end) for start, end in spans[first:] if start < end]


def _mention(text: Text, place: list[str], category: str, quoted: list[range]) -> Mention:
    spans = _spans(text, place)
    kind, length = _head([text.source[start:end] for start, end in spans], category)
    start, (head_start, end) = spans[0][0], spans[length - 1]
    if not length:
        head = ""
    elif kind == "name":
        head = text.source[start:end]
    else:
        head = text.source[head_start:end].lower()
    return Mention(start, end, head, kind, any(start in quotation for quotation in quoted))


def _opening(name: str) -> Opening:
    lines = asset(f"litbank/coref/tsv/{name}.txt").read_text("utf-8").splitlines()
    text = readable_text([line.split(" ") for line in lines])
    coref, speech = _annotations("coref", name), _annotations("quotations", name)
    quoted = {}
    for key, *fields in speech["QUOTE"]:
        spans = _spans(text, fields[:4])
        quoted[key] = range(spans[0][0], spans[-1][1])
    # LitBank's own numbers are not always distinct within a book.
    labels: dict[str, int] = {}
    numbers = {key: str(labels.setdefault(label, len(labels))) for key, label in coref["COREF"]}
    speakers = {key: str(labels.setdefault(label, len(labels))) for key, label in speech["ATTRIB"]}
    numbers |= {key: numbers[other] for key, other in coref["APPOS"] if other in numbers}
    entities: dict[str, Entity] = {}
    predicates = []
    for key, *place, _, entity_type, category in coref["MENTION"]:
        mention = _mention(text, place, category, list(quoted.values()))
        if key in numbers:
            entity = Entity(numbers[key], entity_type == "PER", [])
            entities.setdefault(entity.number, entity).mentions.append(mention)
        elif entity_type == "PER":
            predicates.append(mention)
    quotations = sorted((quoted[key].start, speakers[key]) for key in quoted if key in speakers)
    book = book_of_text(text.source)
    return Opening(name.removesuffix("_brat"), book, [*entities.values()], predicates, quotations)


def openings(split: str) -> Iterator[Opening]:
    """Those of "train", "dev" or "test" in the first official split. "train" lacks HELD_OUT."""
    for file in asset(f"litbank/litbank_tenfold_splits/0/{split}.ids").read_text("utf-8").split():
        if split != "train" or int(file.partition("_")[0]) not in HELD_OUT:
            yield _opening(file.removesuffix(".tsv"))


def _person_ids(opening: Opening) -> dict[str, str]:
    """By an entity's number: what a label holds for it."""
    ids, narrator = {}, opening.narrator
    for entity in opening.entities:
        if not entity.is_one_person:
            is_known = not entity.is_people or entity.count(PLURAL)
            ids[entity.number] = NO_ONE if is_known else UNKNOWN
        elif entity.names:
            ids[entity.number] = entity.number
        else:
            ids[entity.number] = UNNAMED_NARRATOR if entity is narrator else f"e{entity.number}"
    return ids


def _forms(opening: Opening) -> Iterator[LabelledForm]:
    bearers: dict[str, dict[str, Entity]] = defaultdict(dict)
    ends: dict[str, int] = {}
    for entity in opening.entities:
        if entity.is_one_person or not entity.is_people:
            for name in entity.names:
                key = name.head.lower().removeprefix("the ")
                bearers[key][entity.number] = entity
                if entity.is_people or key not in ends:
                    ends[key] = name.end
    for key, entities in bearers.items():
        people = [entity for entity in entities.values() if entity.is_people]
        genders = {person.gender for person in people}
        gender = genders.pop() if len(genders) == 1 else "u"
        numbers = tuple(person.number for person in people)
        yield LabelledForm(ends[key], "person" if people else "other", numbers, gender)


def _references(opening: Opening, ids: dict[str, str]) -> list[Reference]:
    pronouns = HE | SHE | FIRST_PERSON | SECOND_PERSON
    people = {m.end: NO_ONE for m in opening.predicates if m.kind == "description" and m.head}
    for entity in opening.entities:
        for mention in entity.mentions:
            is_pronoun = mention.kind == "pronoun" and mention.head in pronouns
            is_description = mention.kind == "description" and mention.head and entity.is_one_person
            if is_pronoun or is_description:
                people[mention.end] = ids[entity.number]
    return [Reference(end, person, 0) for end, person in sorted(people.items())]


def _narrator_label(opening: Opening) -> str:
    if narrator := opening.narrator:
        return narrator.number if narrator.names else "unnamed"
    narrating = sum(entity.narrating for entity in opening.entities)
    return "none" if narrating <= MAX_WITHOUT_NARRATOR else UNKNOWN


def litbank(split: str) -> Iterator[LabelledPeople]:
    """The `openings` of a split, labelled as the project's own books are. Each is one passage."""
    for opening in openings(split):
        ids = _person_ids(opening)
        utterances = [
            Utterance(start, ids.get(speaker, UNKNOWN), UNKNOWN, 0)
            for start, speaker in opening.quotations
        ]
        forms, references = sorted(_forms(opening)), _references(opening, ids)
        narrator = _narrator_label(opening)
        yield LabelledPeople(opening.name, opening.book, narrator, forms, references, utterances)

"""Who judges, and which character is judged.

An opinion of the wrong person is worse than one of nobody, so a pronoun gets a name only where
there is little doubt: "I", or a "he" or "she" whose paragraph has named one such person so far.
"""

from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc

from ..characters import lists
from ..characters.extensions import sole_character
from ..characters.mentions import NOBODY
from ..characters.records import CastRecord, has_cast, stored_cast
from .documents import Text
from .findings import ASPECT, NONE, Findings
from .network import KINDS, PRONOUNS
from .topics import singulars

NARRATOR, SPEAKER = "narrator", "speaker"
_PERSON = KINDS.index("person")
# A cast may hold a ship, a horse or a town, but not these.
_NEVER_NAMED = [KINDS.index(kind) for kind in ("food", "art", "goods", "service", "event", "other")]
_NOT_HUMAN = [KINDS.index("animal"), KINDS.index("plant")]
_ALSO_ANIMALS = ("brute", "creature", "cub", "hunter", "kid")
_FIRST_PERSON = frozenset("i me my myself".split())
_THIRD_PERSON = frozenset("he him his himself she her herself".split())


class People(NamedTuple):
    """Findings, with a holder for each opinion, and for each aspect any character's name."""

    findings: Findings
    holders: list[str]
    names: list[str | None]


class _Cast:
    """A Doc's characters, by its tokens."""

    def __init__(self, doc: Doc, text: Text, record: CastRecord) -> None:
        self._doc, self._record, self._stream = doc, record, text.stream
        self._mentions = record.mentions[np.argsort(record.mentions[:, 0], kind="stable")]
        self._starts = np.ascontiguousarray(self._mentions[:, 0])

    def name(self, character: int) -> str | None:
        return None if character == NOBODY else self._record.names[character]

    def is_narrator(self, character: int, token: int) -> bool:
        """Whether a character tells the part of the book that holds a token."""
        (starts, ends, tellers), start = self._record.narration.T, self._doc[token].idx
        return character != NOBODY and character in tellers[(starts <= start) & (start < ends)]

    def speaker(self, token: int) -> int:
        start = self._doc[token].idx
        return sole_character(self._record.speeches[self._record.speeches_in(start, start + 1), 2])

    def named(self, token: int) -> int:
        """The character whose name holds a token, or NOBODY."""
        start = self._doc[token].idx
        before = self._starts.searchsorted(np.int32(start), "right") - 1
        is_inside = before >= 0 and start < self._mentions[before, 1]
        return int(self._mentions[before, 2]) if is_inside else NOBODY

    def referent(self, token: int) -> int:
        """The character for whom the cast takes a token, or NOBODY."""
        word = self._doc[token]
        return self._record.character_at(word.idx, word.idx + len(word))

    def sure_referent(self, token: int) -> int:
        """That of a name, or of a pronoun that leaves little doubt."""
        word, stream, genders = self._doc[token], self._stream, self._record.genders
        if word.lower_ not in _FIRST_PERSON | _THIRD_PERSON:
            return self.named(token)
        character = self.referent(token)
        if character == NOBODY or word.lower_ in _FIRST_PERSON:
            return character
        paragraph = stream.paragraph[stream.token.searchsorted(np.int32(token))]
        opening = self._doc[stream.token.item(stream.paragraph.searchsorted(paragraph))].idx
        first, last = self._starts.searchsorted(np.array([opening, word.idx], np.int32))
        named = set(self._mentions[first:last, 2].tolist()) - {self.speaker(token)}
        alike = {other for other in named if genders[other] == genders[character]}
        return character if alike == {character} else NOBODY


def _holder(doc: Doc, cast: _Cast | None, start: int, reported: int, is_spoken: bool) -> str:
    if reported == NONE and not is_spoken:
        return NARRATOR
    if cast:
        character = cast.speaker(start) if reported == NONE else cast.sure_referent(reported)
        if name := cast.name(character):
            return NARRATOR if cast.is_narrator(character, start) else name
    if reported == NONE:
        return SPEAKER
    word = doc[reported]
    return word.lower_ if word.lower_ in PRONOUNS else word.text


def _keep_people_human(doc: Doc, aspects: np.ndarray) -> None:
    """Old books describe some people in the words for animals, and the network may follow them."""
    for row in np.flatnonzero(np.isin(aspects["kind"], _NOT_HUMAN)):
        noun = singulars().get(doc[aspects["end"].item(row) - 1].lower_)
        if noun in lists.NOUNS and noun not in _ALSO_ANIMALS:
            aspects["kind"][row] = _PERSON


def _unlink_unlikely(found: Findings, text: Text, cast: _Cast | None) -> None:
    """Undo the links of pronouns to people whom they cannot mean, or whom the cast disputes."""
    aspects, opinions = found
    for row in np.flatnonzero((opinions["pronoun"] != NONE) & (opinions["aspect"] != NONE)):
        pronoun, (_, end, kind) = (
            opinions["pronoun"].item(row),
            aspects.item(opinions["aspect"][row]),
        )
        # In '"Yes," said Anne, "she is kind"', the tag names the speaker.
        is_tag = kind == _PERSON and text.spoken[pronoun] and not text.spoken[end - 1]
        if is_tag or (cast and cast.named(end - 1) not in (NOBODY, cast.referent(pronoun))):
            opinions["aspect"][row] = NONE


def _with_cast(found: Findings, cast: _Cast) -> tuple[Findings, list[str | None]]:
    """A pronoun for a character becomes an aspect, after the others."""
    aspects, opinions = found
    characters = [cast.named(end - 1) for end in aspects["end"].tolist()]
    is_named = np.array(characters, int) != NOBODY
    aspects["kind"][is_named & np.isin(aspects["kind"], _NEVER_NAMED)] = _PERSON
    rows: dict[int, int] = {}
    for row in np.flatnonzero((opinions["pronoun"] != NONE) & (opinions["aspect"] == NONE)):
        pronoun = opinions["pronoun"].item(row)
        if pronoun not in rows and (character := cast.sure_referent(pronoun)) != NOBODY:
            rows[pronoun] = len(characters)
            characters.append(character)
        opinions["aspect"][row] = rows.get(pronoun, NONE)
    pronouns = np.array([(token, token + 1, _PERSON) for token in rows], ASPECT)
    return Findings(np.append(aspects, pronouns), opinions), list(map(cast.name, characters))


def find_people(doc: Doc, text: Text, found: Findings) -> People:
    """With the names of the Doc's cast, if it has one. The findings are changed in place."""
    cast = _Cast(doc, text, stored_cast(doc)) if has_cast(doc) else None
    _keep_people_human(doc, found.aspects)
    _unlink_unlikely(found, text, cast)
    places = found.opinions[["start", "holder"]].tolist()
    holders = [_holder(doc, cast, start, said, text.spoken[start]) for start, said in places]
    if cast is None:
        return People(found, holders, [None] * len(found.aspects))
    found, names = _with_cast(found, cast)
    return People(found, holders, names)

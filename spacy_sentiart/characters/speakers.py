"""Who speaks each quotation, and whom each "he" and "she" stands for.

The quotations of one paragraph are a turn. Its speaker is the first of these that is found:

1. The character in a speech tag, or else the subject of the narration in or before the paragraph.
2. The previous speaker, if that quotation was left open.
3. For "I", the narrator: the character whom others address, but the narration hardly names.
4. The character who was just addressed, the other side of the dialogue, or one whom the narration
   lately named. A "he" or "she" in the tag limits these to a gender, and adds its antecedent.

After '"Are you well, Jane?" said Emma.', a paragraph with only '"Quite well."' goes to Jane.
In a play, the labels give the speakers.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from ..doc.quotes import SpeakerLabel, paragraph_ends
from ..doc.stream import Stream
from . import lists
from .lists import EITHER
from .member import CastMember

NOBODY = -1
# A speaker who is not in the cast, such as a narrator's "I".
OTHER = -2
ANTECEDENT_TOKENS = 400
MAX_TAG_TOKENS = 8
# This much narration ends a conversation.
BREAK_TOKENS = 250
# An antecedent counts as this much further away if it is no subject, or of unknown gender.
PENALTY_TOKENS = 40


class Mention(NamedTuple):
    """A range of tokens that names a character, who is given by number."""

    start: int
    end: int
    character: int


class Speech(NamedTuple):
    """A range of spoken tokens, and the number of its speaker, or NOBODY."""

    start: int
    end: int
    speaker: int


class Scene:
    """The mentions and quotations of a book, indexed for the rules."""

    def __init__(self, stream: Stream, quotes: list[tuple[int, int]], quoted: np.ndarray) -> None:
        self.stream, self.words, self.quotes = stream, stream.words, quotes
        self.quoted = quoted

    def has(self, i: int, *traits: str) -> bool:
        """Whether token i has any of these traits. Past either end of the text is a full stop."""
        if not 0 <= i < len(self.quoted):
            return not {"stop", "terminal", "pause"}.isdisjoint(traits)
        return any(getattr(self.stream.traits, trait)[i] for trait in traits)

    def set_cast(self, cast: Sequence[CastMember]) -> None:
        """Index the mentions of a cast. A character's number is the place in this list."""
        self.genders = [character.gender for character in cast]
        self.mentions = sorted(
            Mention(start, end, i)
            for i, character in enumerate(cast)
            for form in character.forms
            for start, end in form.spans
        )
        self.starting = {mention.start: mention for mention in self.mentions}
        self.ending = {mention.end: mention for mention in self.mentions}
        self.narrated = [m for m in self.mentions if not self.quoted[m.start]]
        self._narrated_starts = [mention.start for mention in self.narrated]
        self._starts = [mention.start for mention in self.mentions]

    def is_subject(self, mention: Mention) -> bool:
        """Whether a clause opens with the mention and goes on after it."""
        before = mention.start - 1
        if self.words[before] in ("the", "poor", "old", "little"):
            before -= 1
        opens = (
            before < 0
            or self.has(before, "pause", "clause")
            or self.words[before] in ("that", "as", "then", "now")
        )
        opens = opens or self.has(mention.start, "after_blank_line")
        return (
            bool(opens)
            and self.words[mention.end] != "'s"
            and not self.has(mention.end, "terminal", "quote")
        )

    def narrated_between(self, start: int, end: int) -> list[Mention]:
        """The mentions outside quotations that start in a range of tokens."""
        at = self._narrated_starts
        return self.narrated[bisect_left(at, start) : bisect_left(at, end)]

    def antecedent(self, at: int, gender: str, excluded: int = NOBODY) -> int:
        """The latest character of a gender in the narration before `at`, preferring subjects."""
        best, best_cost = NOBODY, float(ANTECEDENT_TOKENS)
        for mention in reversed(self.narrated_between(at - ANTECEDENT_TOKENS, at)):
            if at - mention.start > best_cost:
                break
            its_gender = self.genders[mention.character]
            if mention.character != excluded and its_gender in (gender, EITHER):
                spoke = self.words[mention.start - 1] in lists.SPEECH_VERBS
                cost = at - mention.start
                if not spoke and not self.is_subject(mention):
                    cost += PENALTY_TOKENS
                if its_gender == EITHER:
                    cost += PENALTY_TOKENS
                if cost < best_cost:
                    best, best_cost = mention.character, cost
        return best

    def _subject_at(self, i: int) -> tuple[int | str, int] | None:
        """The character or pronoun that starts here, and where it ends."""
        for start in range(i, i + 3):
            if mention := self.starting.get(start):
                return None if self.words[mention.end] == "'s" else (mention.character, mention.end)
            if self.words[start] not in ("the", "poor", "old", "little", "young", "good"):
                break
        word = self.words[i]
        return (word, i + 1) if word in ("he", "she", "i") else None

    def tag_after(self, end: int) -> int | str | None:
        """The subject of '," said Emma' or '," she said', after a quotation that ends at `end`.

        That is a character's number, a pronoun, NOBODY for a stranger, "" for a tag whose
        subject is unclear, or None where there is no tag.
        """
        words, i = self.words, end
        runs_on = not self.has(end - 2, "stop")
        while self.has(i, "comma", "dash"):
            i += 1
        lower = self.has(i, "word") and not self.has(i, "capitalised")
        if found := self._subject_at(i):
            subject, after = found
            if (
                lower
                or self.has(end - 2, "comma")
                or (not lists.SPEECH_VERBS.isdisjoint(words[after : after + 2]) and runs_on)
            ):
                return subject
        elif lower:
            for verb_end in range(i + 1, i + 4):
                if found := self._subject_at(verb_end):
                    return found[0]
                if self.has(verb_end, "pause") or words[verb_end] in ("to", "at", "of", "with"):
                    break
            if words[i] in lists.SPEECH_VERBS:
                stranger = (
                    words[i + 1] in ("a", "an", "the") and words[i + 2] not in lists.VAGUE_NOUNS
                )
                return NOBODY if stranger else ""
        return None

    def subject_between(self, start: int, end: int) -> int | str | None:
        """The subject of the last sentence of this narration that has one."""
        sentence = self.stream.sentence
        found: dict[int, int | str] = {}
        pronouns = [i for i in range(start, end) if self.words[i] in ("he", "she", "i")]
        subjects = [
            m
            for m in self.narrated_between(start, end)
            if self.is_subject(m) or self.words[m.start - 1] in lists.SPEECH_VERBS
        ]
        options = [(m.start, m.character) for m in subjects] + [
            (i, self.words[i]) for i in pronouns
        ]
        for i, subject in sorted(options, key=lambda option: option[0]):
            found.setdefault(sentence[i], subject)
        return found[max(found)] if found else None

    def addressed(self, start: int, end: int) -> list[int]:
        """The characters that a quotation calls by name."""
        inside = self.mentions[bisect_left(self._starts, start) : bisect_left(self._starts, end)]
        return [
            m.character
            for m in inside
            if self.has(m.end, "comma", "terminal", "colon")
            and (
                self.has(m.start - 1, "comma", "quote")
                or self.words[m.start - 1] in ("dear", "dearest", "oh")
            )
        ]


def _turn_evidence(
    scene: Scene, quotes: list[tuple[int, int]], start: int, end: int
) -> tuple[int | str | None, int]:
    """What a paragraph's own narration says of its speaker, and where it says so."""
    tags = [(scene.tag_after(stop), stop) for _, stop in quotes if stop < end]
    for tag, at in sorted(tags, key=lambda pair: not isinstance(pair[0], int)):
        if tag is not None:
            return tag, at
    gaps = zip(
        [start, *(stop for _, stop in quotes)], [*(begin for begin, _ in quotes), end], strict=True
    )
    for begin, stop in gaps:
        if (subject := scene.subject_between(begin, stop)) is not None:
            return subject, stop
    return None, start


def _first_fitting(
    scene: Scene, options: list[int], gender: str | None, excluded: tuple[int, ...]
) -> int:
    """The first of the possible speakers who is not excluded, and can have this gender."""
    for option in options:
        if option in excluded:
            continue
        if not gender or (option >= 0 and scene.genders[option] in (gender, EITHER)):
            return option
    return NOBODY


def attribute_speeches(scene: Scene) -> list[Speech]:
    """Use a paragraph's tags, then its narration, then the alternation of a dialogue."""
    stream, ends = scene.stream, paragraph_ends(scene.stream)
    speeches: list[Speech] = []
    turns: list[int] = []
    called: list[int] = []
    last_end = 0
    for end, group in groupby(scene.quotes, lambda quote: int(ends[quote[0]])):
        quotes = list(group)
        start = int(stream.paragraph.searchsorted(stream.paragraph[quotes[0][0]]))
        gap = start - last_end
        previous = turns[-1] if turns and gap == 0 else NOBODY
        if gap > BREAK_TOKENS:
            turns, called = [], []
        addressed = [character for quote in quotes for character in scene.addressed(*quote)]
        partner = next(
            (s for s in reversed(turns[-6:-1]) if s != turns[-1] and s != NOBODY), NOBODY
        )
        evidence, at = _turn_evidence(scene, quotes, start, end)
        if evidence is None and gap and last_end < start:
            evidence, at = scene.subject_between(max(last_end, start - 60), start), start
        runs_on = gap == 0 and bool(speeches) and not scene.has(speeches[-1].end - 1, "quote")
        if isinstance(evidence, int):
            speaker = evidence
        elif runs_on:
            speaker = previous
        elif evidence == "i":
            speaker = OTHER
        else:
            gender = lists.SUBJECT_PRONOUNS.get(evidence or "")
            options = [*called[-1:], partner] if gap == 0 else []
            if gender:
                latest = scene.antecedent(at, gender, previous)
                in_paragraph = any(m.character == latest for m in scene.narrated_between(start, at))
                options.insert(0 if in_paragraph else len(options), latest)
            earlier = scene.narrated_between(start - ANTECEDENT_TOKENS, start)
            options += [partner, *(m.character for m in reversed(earlier))]
            speaker = _first_fitting(scene, options, gender, (NOBODY, previous, *addressed))
        for begin, stop in quotes:
            tag = scene.tag_after(stop) if stop < end and len(quotes) > 1 else None
            speeches.append(Speech(begin, stop, tag if isinstance(tag, int) else speaker))
        if not runs_on:
            turns.append(speaker)
        called, last_end = addressed, end
    return _with_narrator(scene, speeches)


def _with_narrator(scene: Scene, speeches: list[Speech]) -> list[Speech]:
    """A narrating "I" is the character whom others address, but whom the narration never names."""
    first_person = sum(speech.speaker == OTHER for speech in speeches)
    narrator = NOBODY
    if first_person > 0.05 * len(speeches):
        narrated = Counter(mention.character for mention in scene.narrated)
        called = Counter(
            c
            for speech in speeches
            if speech.speaker != OTHER
            for c in scene.addressed(speech.start, speech.end)
        )
        narrator = next(
            (c for c, n in called.most_common(5) if n >= 3 and n > 3 * narrated[c]), NOBODY
        )
    return [s._replace(speaker=narrator) if s.speaker == OTHER else s for s in speeches]


def label_speeches(scene: Scene, labels: list[SpeakerLabel]) -> list[Speech]:
    """The speeches of a play, each with the character whom its label names."""
    return [
        Speech(
            begin,
            stop,
            scene.starting[label.start].character if label.start in scene.starting else NOBODY,
        )
        for label, (begin, stop) in zip(labels, scene.quotes, strict=True)
    ]

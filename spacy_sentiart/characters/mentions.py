"""Finding the forms by which a book names people, from evidence across the whole book.

1. A token is part of a name if the scorer took it for one, if nothing else explains its capital,
   or if the book usually capitalises it. Titles, particles and initials join in.
2. Each run of such tokens is a mention. So is a noun that often tags speech: "said the doctor".
3. Mentions with the same words make one Form, which counts how they are used: speaking, acting,
   being addressed, or as a place.
4. A play's speaker labels join the forms that they abbreviate.
5. Forms in which two names only happen to meet are dropped.

'"No," said Miss Bennet' adds a mention to the form ("miss", "bennet"), and one to its `speaks`.
"""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ..affect import passages
from ..doc.quotes import SpeakerLabel
from ..doc.stream import Stream
from ..text.arrays import ahead, behind, has
from . import lists

Key = tuple[str, ...]
MAX_ABBREVIATION = 4
MIN_CAPITALS = 3
MIN_UNNAMED_SPEECHES = 4
GENDER_WINDOW = 8
MANY_MENTIONS, ACCIDENT_RATIO = 800, 60


@dataclass
class Form:
    """One way of naming someone, such as ("miss", "eliza", "bennet")."""

    key: Key
    spans: list[tuple[int, int]] = field(default_factory=list)
    """The token range of each mention."""
    speaks: int = 0
    """How many mentions tag a speech."""
    acts: int = 0
    """How many are followed by a verb, "who" or a possessive."""
    called: int = 0
    """How many address someone, within a speech."""
    placed: int = 0
    """How many follow a word that suggests a place."""
    with_article: int = 0
    pronouns: Counter[str] = field(default_factory=Counter)
    """By gender: how often its pronoun is the first to follow a mention."""

    @cached_property
    def title(self) -> str:
        """The title that opens the form, or ""."""
        return self.key[0] if self.key[0] in lists.TITLES else ""

    @cached_property
    def names(self) -> Key:
        """Its words without titles, particles and initials."""
        return tuple(
            w for w in self.key if w not in lists.TITLES and w not in lists.PARTICLES and len(w) > 1
        )


def _name_tokens(stream: Stream) -> np.ndarray:
    traits = stream.traits
    capital = traits.capitalised & ~(traits.closed_class | traits.heading)
    opening = np.diff(stream.sentence, prepend=-1) > 0
    opening |= behind(traits.pause & ~traits.comma)
    opening |= behind(opening & traits.markup)
    marked = capital & ~opening & ~traits.upper
    _, word = np.unique(stream.folded, return_inverse=True)
    word = word[stream.kind]
    capitals = np.bincount(word, marked)[word]
    lower = np.bincount(word, ~traits.capitalised)[word]
    flags = stream.scores.flags
    scored_as_name = has(flags, passages.WORD) & ~has(flags, passages.COUNTED)
    usual = (capitals >= MIN_CAPITALS) & (capitals > lower / 2)
    # Verse gives every line a capital.
    marked &= ~traits.after_line_break | (capitals > lower)
    name = scored_as_name | marked | (capital & usual)
    name |= capital & stream.among(lists.TITLES) & ahead(name)
    name |= stream.among(lists.PARTICLES) & behind(name) & ahead(name)
    # An initial, with its stop, and the stop of a title such as "M."
    initial = traits.letter & capital & ahead(traits.stop) & ahead(name, 2)
    # Capitals say nothing in a heading.
    prose = traits.word & ~(traits.capitalised | traits.closed_class)
    prose |= traits.quote | traits.subject
    in_prose = np.bincount(stream.paragraph, prose) > 0
    return (name | initial | behind(initial)) & in_prose[stream.paragraph]


def _runs(stream: Stream, name: np.ndarray) -> list[tuple[int, int]]:
    title = stream.among(lists.TITLES)
    parted = (np.diff(stream.sentence, prepend=-1) > 0) | (title & ~behind(title))
    starts = np.flatnonzero(name & (~behind(name) | parted))
    ends = np.flatnonzero(
        name & ahead(~name | parted) | (name & (np.arange(len(name)) == len(name) - 1))
    )
    return list(zip(starts.tolist(), (ends + 1).tolist(), strict=True))


def _unnamed_speakers(stream: Stream, speaking: np.ndarray) -> list[tuple[int, int]]:
    """Mentions of unnamed characters who often speak: "said the doctor"."""
    traits = stream.traits
    noun = behind(stream.among({"the"})) & traits.word & ~(traits.capitalised | traits.closed_class)
    tags = noun & behind(speaking, 2) & behind(traits.quote, 3) & ahead(traits.pause)
    counts = Counter(stream.words[i] for i in np.flatnonzero(tags))
    nouns = {w for w, n in counts.items() if n >= MIN_UNNAMED_SPEECHES} - lists.VAGUE_NOUNS
    return [(i, i + 1) for i in np.flatnonzero(noun & stream.among(nouns)).tolist()]


def _count_uses(form: Form, words: list[str], quote: memoryview, inside: np.ndarray) -> None:
    """Count how the form's latest mention is used. `quote` marks the quotation marks."""
    start, end = form.spans[-1]
    before, following = start - 1, words[end]
    if words[before] == "the":
        form.with_article += 1
        before -= 1
    if following in lists.SPEECH_VERBS and quote[before]:
        form.speaks += 1
    if words[before] in lists.SPEECH_VERBS and quote[before - 1]:
        form.speaks += 1
    if (
        following in lists.PERSON_VERBS
        or following in lists.SPEECH_VERBS
        or following in ("'s", "had", "who")
        or following.endswith("ed")
    ):
        form.acts += 1
    if words[start - 1] == "," and following in ("?", "!", ",", ".") and inside[start]:
        form.called += 1
    if words[before] in lists.PLACE_WORDS and following != "'s":
        form.placed += 1


def find_forms(stream: Stream, labels: list[SpeakerLabel], inside: np.ndarray) -> dict[Key, Form]:
    """The forms of a book, by key. `inside` marks the tokens that are spoken."""
    words = stream.words
    speaking = stream.among(lists.SPEECH_VERBS)
    name = _name_tokens(stream)
    for start, end, _ in labels:
        name[start:end] = False
    quote = np.append(stream.traits.quote, np.zeros(4, bool)).data
    sentence = np.append(stream.sentence, np.full(GENDER_WINDOW, -1))
    forms: dict[Key, Form] = {}
    for start, end in _runs(stream, name) + _unnamed_speakers(stream, speaking):
        while end - start > 1 and words[start] in lists.EPITHETS:
            start += 1
        key = tuple(word for word in words[start:end] if word != ".")
        if not key:
            continue
        if key not in forms:
            forms[key] = Form(key)
        form = forms[key]
        form.spans.append((start, end))
        _count_uses(form, words, quote, inside)
        for i, word in enumerate(words[end : end + GENDER_WINDOW], end):
            if word in lists.PRONOUNS:
                if sentence[i] == sentence[start]:
                    form.pronouns[lists.PRONOUNS[word]] += 1
                break
    _add_labels(stream, labels, forms)
    long_text = sum(len(form.spans) for form in forms.values()) > MANY_MENTIONS
    return {key: form for key, form in forms.items() if not _is_accident(form, forms, long_text)}


def _is_accident(form: Form, forms: dict[Key, Form], long_text: bool) -> bool:
    """Whether two names only happen to meet, as in "In Moscow Pierre was happy"."""
    if len(form.names) < 2 or form.title:
        return False
    alone = min(len(forms[name,].spans) if (name,) in forms else 0 for name in form.names)
    surname = any((title, form.names[-1]) in forms for title in ("mr", "mrs", "miss"))
    if surname and ("mr", form.names[0]) not in forms:
        return False
    return (long_text and len(form.spans) == 1) or len(form.spans) * ACCIDENT_RATIO < alone


def _add_labels(stream: Stream, labels: list[SpeakerLabel], forms: dict[Key, Form]) -> None:
    """A label such as "Ham." joins the commonest name that it abbreviates."""
    full: dict[Key, Key] = {}
    for start, end, _ in labels:
        key = tuple(stream.words[start:end])
        if key not in full:
            short = key not in forms or (
                len(key[0]) <= MAX_ABBREVIATION and key[0] not in lists.TITLES
            )
            short = short and not stream.traits.upper[start]
            longer = [k for k in forms if len(k) == len(key) == 1 and k[0].startswith(key[0])]
            full[key] = key
            if short and longer:
                full[key] = max(
                    longer, key=lambda k: (len(k[0]) > len(key[0]) + 1, len(forms[k].spans))
                )
        form = forms.setdefault(full[key], Form(full[key]))
        form.spans.append((start, end))
        form.speaks += 1

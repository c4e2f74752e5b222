"""Finding the forms by which a book names people, from evidence across the whole book."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ..affect import passages
from ..doc.quotes import Label
from ..doc.stream import Stream
from ..text import roles as r
from ..text.arrays import ahead, behind, has
from . import lists

Key = tuple[str, ...]
MAX_ABBREVIATION = 4
MIN_CAPITALS = 3
MIN_FIGURE_SPEECHES = 4
GENDER_WINDOW = 8
MANY_MENTIONS, ACCIDENT_RATIO = 800, 60


@dataclass
class Form:
    """One way of naming someone, such as ("miss", "eliza", "bennet")."""

    key: Key
    spans: list[tuple[int, int]] = field(default_factory=list)
    speaks: int = 0
    acts: int = 0
    called: int = 0
    placed: int = 0
    with_article: int = 0
    pronouns: Counter[str] = field(default_factory=Counter)

    @cached_property
    def title(self) -> str:
        return self.key[0] if self.key[0] in lists.TITLES else ""

    @cached_property
    def names(self) -> Key:
        return tuple(
            w for w in self.key if w not in lists.TITLES and w not in lists.PARTICLES and len(w) > 1
        )


def _name_tokens(stream: Stream) -> np.ndarray:
    roles = stream.roles
    capital = has(roles, r.CAPITALISED) & ~has(roles, r.CLOSED_CLASS | r.HEADING)
    opening = np.diff(stream.sentence, prepend=-1) > 0
    opening |= behind(has(roles, r.QUOTE | r.COLON | r.DASH | r.BRACKET | r.TERMINAL))
    opening |= behind(opening & has(roles, r.MARKUP))
    marked = capital & ~opening & ~has(roles, r.UPPER)
    _, word = np.unique(stream.folded, return_inverse=True)
    word = word[stream.kind]
    capitals = np.bincount(word, marked)[word]
    lower = np.bincount(word, ~has(roles, r.CAPITALISED))[word]
    flags = stream.scores.flags
    scored_as_name = has(flags, passages.WORD) & ~has(flags, passages.COUNTED)
    usual = (capitals >= MIN_CAPITALS) & (capitals > lower / 2)
    # Verse gives every line a capital.
    marked &= ~has(roles, r.LINE_BREAK) | (capitals > lower)
    name = scored_as_name | marked | (capital & usual)
    name |= capital & stream.among(lists.TITLES) & ahead(name)
    name |= stream.among(lists.PARTICLES) & behind(name) & ahead(name)
    # An initial, with its stop, and the stop of a title such as "M."
    initial = has(roles, r.LETTER) & capital & ahead(has(roles, r.STOP)) & ahead(name, 2)
    # Capitals say nothing in a heading.
    plain = has(roles, r.WORD) & ~has(roles, r.CAPITALISED | r.CLOSED_CLASS) | has(
        roles, r.QUOTE | r.SUBJECT
    )
    return (name | initial | behind(initial)) & (np.bincount(stream.paragraph, plain) > 0)[
        stream.paragraph
    ]


def _runs(stream: Stream, name: np.ndarray) -> list[tuple[int, int]]:
    title = stream.among(lists.TITLES)
    parted = (np.diff(stream.sentence, prepend=-1) > 0) | (title & ~behind(title))
    starts = np.flatnonzero(name & (~behind(name) | parted))
    ends = np.flatnonzero(
        name & ahead(~name | parted) | (name & (np.arange(len(name)) == len(name) - 1))
    )
    return list(zip(starts.tolist(), (ends + 1).tolist(), strict=True))


def _figures(stream: Stream, speaking: np.ndarray) -> list[tuple[int, int]]:
    """Mentions of unnamed figures who often speak: "said the doctor"."""
    roles = stream.roles
    noun = (
        behind(stream.among({"the"}))
        & has(roles, r.WORD)
        & ~has(roles, r.CAPITALISED | r.CLOSED_CLASS)
    )
    tags = noun & behind(speaking, 2) & behind(has(roles, r.QUOTE), 3) & ahead(has(roles, r.PAUSE))
    counts = Counter(stream.words[i] for i in np.flatnonzero(tags))
    figures = {w for w, n in counts.items() if n >= MIN_FIGURE_SPEECHES} - lists.VAGUE_FIGURES
    return [(i, i + 1) for i in np.flatnonzero(noun & stream.among(figures)).tolist()]


def find_forms(stream: Stream, labels: list[Label], inside: np.ndarray) -> dict[Key, Form]:
    """`inside` marks the tokens that are spoken."""
    words = stream.words
    speaking = stream.among(lists.SPEECH_VERBS)
    name = _name_tokens(stream)
    for start, end, _ in labels:
        name[start:end] = False
    quote = np.append(has(stream.roles, r.QUOTE), np.zeros(4, bool)).data
    sentence = np.append(stream.sentence, np.full(GENDER_WINDOW, -1))
    forms: dict[Key, Form] = {}
    for start, end in _runs(stream, name) + _figures(stream, speaking):
        while end - start > 1 and words[start] in lists.EPITHETS:
            start += 1
        key = tuple(word for word in words[start:end] if word != ".")
        if not key:
            continue
        form = forms.get(key) or forms.setdefault(key, Form(key))
        form.spans.append((start, end))
        article = words[start - 1] == "the"
        before = start - 1 - article
        form.with_article += article
        form.speaks += words[end] in lists.SPEECH_VERBS and quote[before]
        form.speaks += words[before] in lists.SPEECH_VERBS and quote[before - 1]
        form.acts += (
            words[end] in lists.PERSON_VERBS
            or words[end] in lists.SPEECH_VERBS
            or words[end] in ("'s", "had", "who")
            or words[end].endswith("ed")
        )
        form.called += (
            words[start - 1] == ","
            and words[end] in ("?", "!", ",", ".")
            and not article
            and inside[start]
        )
        form.placed += words[before] in lists.PLACE_WORDS and words[end] != "'s"
        for i, word in enumerate(words[end : end + GENDER_WINDOW], end):
            if word in lists.PRONOUNS:
                form.pronouns[lists.PRONOUNS[word]] += sentence[i] == sentence[start]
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


def _add_labels(stream: Stream, labels: list[Label], forms: dict[Key, Form]) -> None:
    """A label such as "Ham." joins the commonest name that it abbreviates."""
    full: dict[Key, Key] = {}
    for start, end, _ in labels:
        key = tuple(stream.words[start:end])
        if key not in full:
            short = key not in forms or (
                len(key[0]) <= MAX_ABBREVIATION and key[0] not in lists.TITLES
            )
            short = short and not stream.roles[start] & r.UPPER
            longer = [k for k in forms if len(k) == len(key) == 1 and k[0].startswith(key[0])]
            full[key] = (
                max(
                    longer,
                    key=lambda k: (len(k[0]) > len(key[0]) + 1, len(forms[k].spans)),
                    default=key,
                )
                if short
                else key
            )
        form = forms.setdefault(full[key], Form(full[key]))
        form.spans.append((start, end))
        form.speaks += 1

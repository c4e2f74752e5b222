"""Every name, description and pronoun of a book, with what its place in the sentence shows.

Names and descriptions with the same key have one form. In '"No, sir," said her old aunt', "sir"
is addressed, "her" is a possessive pronoun, and it owns the description ("old", "aunt").
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..doc.quotes import SpeakerLabel
from ..doc.stream import Stream
from ..text.arrays import ahead, behind, ranges
from . import lists
from . import neighbours as n
from .descriptions import find_descriptions
from .names import Key, Phrase, find_names, key_of

# The kinds of mention. The pronouns are in the order of `lists.PRONOUNS`.
NAME, DESCRIPTION, HE, SHE, FIRST_PERSON, SECOND_PERSON = range(6)
NOBODY = -1
MAX_ABBREVIATION = 4

MENTION = np.dtype(
    [
        ("start", np.int32),
        ("end", np.int32),
        ("form", np.int32),  # or NOBODY, for a pronoun
        ("sentence", np.int32),
        ("clause", np.int32),  # counts the pauses and conjunctions so far
        ("paragraph", np.int32),
        ("quotation", np.int32),  # that it is in, or NOBODY
        ("tag_of", np.int32),  # the quotation whose speaker it gives, or NOBODY
        ("owner", np.int32),  # of a description: the mention "her" in "her aunt", or NOBODY
        ("kind", np.uint8),
        ("before", np.uint8),  # the kinds of its `neighbours`
        ("after", np.uint8),
        ("subject", np.bool_),
        ("possessive", np.bool_),
        ("reflexive", np.bool_),
        ("addressed", np.bool_),
        ("definite", np.bool_),
        ("indefinite", np.bool_),
        ("nested", np.bool_),  # in a quotation within its quotation
        ("label", np.bool_),  # of a speaker in a play
        ("in_heading", np.bool_),
    ],
    align=True,
)


class Mentions(NamedTuple):
    """A book's mentions, by where they end, so that an owner comes before what it owns."""

    records: np.ndarray
    keys: list[Key]
    """Per form."""


def _label_phrases(
    stream: Stream, labels: list[SpeakerLabel], names: list[Phrase], within: np.ndarray
) -> list[Phrase]:
    """A label such as "Ham." takes the key of a name that it abbreviates.

    That is the commonest in the stage directions, or else in the speeches, which `within` marks.
    """
    counts = Counter(name.key for name in names)
    staged = Counter(name.key for name in names if within[name.start] == NOBODY)
    full: dict[Key, Key] = {}
    phrases = []
    for start, end, _ in labels:
        key = key_of(stream.words[start:end]) or (stream.words[start],)
        if key not in full:
            is_short = len(key[0]) <= MAX_ABBREVIATION and key[0] not in lists.TITLES
            longer = [k for k in counts if len(k) == len(key) == 1 and k[0].startswith(key[0])]
            full[key] = key
            if longer and (is_short or key not in counts) and not stream.traits.upper[start]:
                full[key] = max(
                    longer, key=lambda k: (staged[k], len(k[0]) > len(key[0]) + 1, counts[k])
                )
        phrases.append(Phrase(start, end, full[key]))
    return phrases


def _covered(stream: Stream, phrases: Sequence[Phrase | SpeakerLabel]) -> np.ndarray:
    starts, ends = np.array([phrase[:2] for phrase in phrases], int).reshape(-1, 2).T
    covered = np.zeros(len(stream), bool)
    covered[ranges(starts, ends - starts)] = True
    return covered


def _phrase_records(phrases: list[Phrase], kind: int, forms: dict[Key, int]) -> np.ndarray:
    records = np.zeros(len(phrases), MENTION)
    rows = [(start, end, forms.setdefault(key, len(forms))) for start, end, key in phrases]
    records["start"], records["end"], records["form"] = np.array(rows, int).reshape(-1, 3).T
    records["kind"] = kind
    return records


def _pronoun_records(stream: Stream, kinds: np.ndarray, taken: np.ndarray) -> list[np.ndarray]:
    free = ~taken & stream.in_prose & ~behind(stream.traits.heading & stream.traits.capitalised)
    before_own, found = ahead(stream.among({lists.REFLEXIVE_MARK})), []
    for kind, cases in enumerate(list(lists.PRONOUNS.values())[:-1], HE):
        at = np.flatnonzero(stream.among(set().union(*cases)) & free)
        subject, is_object, possessive, reflexive = (stream.among(case)[at] for case in cases)
        records = np.zeros(len(at), MENTION)
        records["start"], records["end"], records["form"], records["kind"] = (
            at,
            at + 1,
            NOBODY,
            kind,
        )
        records["subject"], records["reflexive"] = subject, reflexive | before_own[at]
        # "her" owns what follows only if that can be a noun.
        records["possessive"] = possessive & (~is_object | (kinds[at + 1] == n.OTHER))
        found.append(records)
    return found


def _add_neighbours(stream: Stream, records: np.ndarray, kinds: np.ndarray) -> None:
    start, end, is_phrase = records["start"], records["end"], records["form"] != NOBODY
    article = stream.among(lists.DEFINITE)
    is_name = records["kind"] == NAME
    records["definite"] = np.where(
        is_name, behind(stream.among({lists.ARTICLE}))[start], article[start]
    )
    indefinite = stream.among(lists.INDEFINITE)
    records["indefinite"] = np.where(is_name, behind(indefinite)[start], indefinite[start])
    # "the", "poor" and "my dear" belong to the name.
    leading = behind(stream.among(lists.ENDEARMENTS | lists.EPITHETS | {lists.ARTICLE}))
    first = start.copy()
    for _ in range(3):
        first -= leading[first] & is_phrase & ~stream.opens_sentence[first]
    before = np.where(stream.opens_sentence[first], n.EDGE, kinds[first - 1])
    is_last = np.append(stream.opens_sentence, True)[end]
    after = np.where(is_last, n.EDGE, kinds[end])
    records["before"], records["after"] = before, after
    owns = (after == n.POSSESSIVE_MARK) | np.append(_plural_marks(stream), False)[end]
    records["possessive"] |= is_phrase & owns
    opens = np.isin(before, (*n.PAUSES, n.CONJUNCTION, n.RELATIVE, n.ADVERB, n.FUNCTION))
    goes_on = np.isin(after, (*n.VERBS, n.ADVERB)) | np.isin(before, (n.EDGE, n.CONJUNCTION))
    goes_on &= ~np.isin(after, (n.EDGE, n.QUOTE))
    records["subject"] |= is_phrase & opens & goes_on & ~owns
    apart = np.isin(before, n.PAUSES) & np.isin(after, n.PAUSES) & ~owns
    is_plain = ~(records["definite"] | records["indefinite"])
    records["addressed"] = is_phrase & apart & is_plain & (records["quotation"] != NOBODY)
    records["subject"] &= ~records["addressed"]


def _plural_marks(stream: Stream) -> np.ndarray:
    """The apostrophe of "James' hat"."""
    traits = stream.traits
    return traits.apostrophe & ~traits.spaced & ahead(traits.word & ~traits.closed_class)


def _add_owners(stream: Stream, records: np.ndarray) -> None:
    # By token: the mention that would own a description that begins there.
    owners = np.full(len(stream) + 2, NOBODY, np.int32)
    numbers = np.flatnonzero(records["possessive"] | (records["kind"] == SHE))
    is_pronoun = records["form"][numbers] == NOBODY
    owners[np.where(is_pronoun, records["start"][numbers], records["end"][numbers] + 1)] = numbers
    is_description = records["kind"] == DESCRIPTION
    records["owner"] = owner = np.where(is_description, owners[records["start"]], NOBODY)
    records["possessive"][owner[owner != NOBODY]] = True
    records["addressed"] &= (owner == NOBODY) | (records["kind"][owner] == FIRST_PERSON)


def _nested(stream: Stream, quotations: np.ndarray, within: np.ndarray) -> np.ndarray:
    """The tokens in a quotation within a quotation."""
    traits = stream.traits
    inner = traits.quote & (within != NOBODY)
    inner[quotations[:, 0]] = False
    opens = inner & (traits.spaced | behind(traits.quote)) & ahead(traits.capitalised)
    closes = inner & ~traits.spaced & behind(traits.pause) & ~opens
    events = np.flatnonzero(opens | closes | (within != behind(within)))
    lengths = np.diff(events, append=len(stream))
    return np.append(np.zeros(len(stream) - lengths.sum(), bool), np.repeat(opens[events], lengths))


def holding(tokens: int, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """For each of so many tokens: the number of the range that holds it, or NOBODY."""
    numbers, lengths = np.full(tokens, NOBODY, np.int32), ends - starts
    numbers[ranges(starts, lengths)] = np.repeat(np.arange(len(lengths)), lengths)
    return numbers


def find_mentions(
    stream: Stream, labels: list[SpeakerLabel], quotations: np.ndarray, kinds: np.ndarray
) -> Mentions:
    """`quotations` has a start and an end in each row, and `kinds` is of `neighbours`."""
    within = holding(len(stream), quotations[:, 0], quotations[:, 1])
    in_label = _covered(stream, labels)
    names = find_names(stream, in_label)
    taken = in_label | _covered(stream, names)
    forms: dict[Key, int] = {}
    labelled = _phrase_records(_label_phrases(stream, labels, names, within), NAME, forms)
    labelled["label"] = True
    parts = [
        labelled,
        _phrase_records(names, NAME, forms),
        _phrase_records(find_descriptions(stream, taken), DESCRIPTION, forms),
        *_pronoun_records(stream, kinds, taken),
    ]
    records = np.concatenate(parts, dtype=MENTION)
    records = records.take(np.argsort(records["end"], kind="stable"))
    last = records["end"] - 1
    records["quotation"], records["tag_of"] = within[last], NOBODY
    records["sentence"], records["paragraph"] = stream.sentence[last], stream.paragraph[last]
    records["clause"] = np.flatnonzero(np.isin(kinds, n.CLAUSE_EDGES)).searchsorted(last)
    records["nested"] = _nested(stream, quotations, within)[last]
    records["in_heading"] = ~stream.in_prose[last] & ~records["label"]
    _add_neighbours(stream, records, kinds)
    _add_owners(stream, records)
    return Mentions(records, list(forms))

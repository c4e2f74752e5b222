"""A book's quotations, each with its place in the dialogue and the tag that gives its speaker.

A tag is the subject of the words that run on from a quotation: '"No," said her aunt' or
'"No," she answered'. Else it is that of a speech verb just before. The quotations of one paragraph
are a turn, and so is a speech of several paragraphs. A turn shares a tag.
"""

import numpy as np

from ..doc.quotes import DOUBLE, MAX_HEADING_TOKENS
from ..doc.stream import Stream
from ..text.arrays import ahead, behind
from . import lists
from . import neighbours as n
from .mentions import DESCRIPTION, FIRST_PERSON, NAME, NOBODY, SECOND_PERSON

MAX_TAG_WORDS, MAX_MODIFIERS = 3, 4
# From a speech verb to the quotation that it introduces.
MAX_INTRODUCTION_TOKENS = 12
_MARGIN = 2 * (MAX_TAG_WORDS + MAX_MODIFIERS)
_LEADING = lists.EPITHETS | {lists.ARTICLE}
_PHRASE_ENDS = (*n.PAUSES, n.PREPOSITION, n.AUXILIARY, n.SPEECH_VERB, n.CONJUNCTION)

QUOTATION = np.dtype(
    [
        ("start", np.int32),
        ("end", np.int32),
        ("sentence", np.int32),
        ("paragraph", np.int32),
        ("turn", np.int32),
        ("first_mention", np.int32),  # within it
        ("end_mention", np.int32),
        ("tag", np.int32),  # a mention, or NOBODY
        ("call", np.int32),  # a mention by which it addresses someone, or NOBODY
        ("gap", np.int32),  # the tokens since the last quotation
        ("paragraph_gap", np.int32),
        ("own_tag", np.bool_),  # the tag is not that of another quotation in its turn
        ("tag_before", np.bool_),  # as in 'She said, "No."'
        ("open", np.bool_),  # it has no closing mark, and so goes on in the next paragraph
        ("opens_paragraph", np.bool_),
        ("introduced", np.bool_),  # by a comma or a colon
        ("embedded", np.bool_),  # in a clause, as a cited word is
        ("question", np.bool_),
        ("says_i", np.bool_),
        ("says_you", np.bool_),
        ("first_word", np.int8),  # 1 if it shows that a speaker goes on, and -1 for an answer
        ("verb", np.int8),  # the same for the verb of its own tag
    ],
    align=True,
)


class _Tags:
    """Looks for the mention that tags a quotation."""

    def __init__(self, stream: Stream, mentions: np.ndarray, kinds: np.ndarray) -> None:
        is_pronoun = mentions["form"] == NOBODY
        can_speak = (mentions["quotation"] == NOBODY) & ~mentions["possessive"]
        can_speak &= ~is_pronoun | (mentions["subject"] & (mentions["kind"] != SECOND_PERSON))
        # '"No," was Tom's answer', unless he only owns the speaker
        answers = mentions["possessive"] & (mentions["before"] == n.AUXILIARY)
        answers &= (behind(kinds, 2)[mentions["start"]] == n.QUOTE) & (
            mentions["quotation"] == NOBODY
        )
        can_speak |= answers & (ahead(mentions["owner"]) != np.arange(len(mentions)))
        numbers, owner = np.flatnonzero(can_speak), mentions["owner"]
        starts = np.where(owner == NOBODY, mentions["start"], mentions["start"][owner])[numbers]
        starting = np.full(len(stream) + _MARGIN, NOBODY, np.int32)
        # In "said his friend Tom", the name wins.
        starting[starts] = numbers
        apposed = numbers[mentions["kind"][numbers] == DESCRIPTION]
        names = starting[mentions["end"][apposed]]
        is_named = (names != NOBODY) & (mentions["kind"][names] < DESCRIPTION)
        starting[starts[mentions["kind"][numbers] == DESCRIPTION][is_named]] = names[is_named]
        self.starting, self.ends = starting.data, mentions["end"].data
        self.kinds = np.append(kinds, [n.EDGE] * _MARGIN).astype(np.uint8).data
        self.capitalised = np.append(stream.traits.capitalised, True).data
        self.words, self.stop = stream.words, stream.traits.stop.data

    def _mention_at(self, i: int) -> int:
        """The mention that begins here, or after an article and some modifiers."""
        if self.starting[i] != NOBODY or self.words[i] not in _LEADING:
            return self.starting[i]
        for j in range(i + 1, i + 2 + MAX_MODIFIERS):
            if self.starting[j] != NOBODY or self.kinds[j] in _PHRASE_ENDS:
                return self.starting[j]
        return NOBODY

    def after(self, end: int) -> int:
        """The tag that follows a quotation's end, or NOBODY."""
        kinds, i = self.kinds, end
        while kinds[i] in (n.COMMA, n.BREAK):
            i += 1
        runs_on = not self.capitalised[i] or n.COMMA in (kinds[end - 2], kinds[end])
        if (mention := self._mention_at(i)) != NOBODY:
            verb = self.ends[mention]
            says = n.SPEECH_VERB in (kinds[verb], kinds[verb + 1])
            return mention if runs_on or (says and not self.stop[end - 2]) else NOBODY
        if self.capitalised[i] or kinds[i] in (*n.PAUSES, n.CONJUNCTION, n.FUNCTION):
            return NOBODY
        for j in range(i + 1, i + 1 + MAX_TAG_WORDS):
            if (mention := self._mention_at(j)) != NOBODY:
                return mention
            # "put in Tom" has a tag, and "came to Tom" has none.
            if kinds[j] in n.PAUSES or (
                kinds[j] == n.PREPOSITION and self.words[j] not in lists.VERB_PARTICLES
            ):
                break
        return NOBODY


def _tags_before(
    stream: Stream, records: np.ndarray, mentions: np.ndarray, kinds: np.ndarray
) -> np.ndarray:
    """Per quotation: the subject of a speech verb that introduces it, or NOBODY."""
    start = records["start"]
    verbs = np.append(NOBODY, np.flatnonzero(kinds == n.SPEECH_VERB))
    verb = verbs[verbs.searchsorted(start) - 1]
    narrated = (mentions["quotation"] == NOBODY) & (mentions["kind"] != SECOND_PERSON)
    inverted = (mentions["before"] == n.SPEECH_VERB) & (mentions["form"] != NOBODY)
    inverted &= np.isin(behind(kinds, 2)[mentions["start"]], n.PAUSES) & ~mentions["possessive"]
    subjects = np.append(NOBODY, np.flatnonzero(narrated & (mentions["subject"] | inverted)))
    subject = subjects[mentions["start"][subjects[1:]].searchsorted(verb + 1, "right")]
    introduces = (start - verb <= np.minimum(records["gap"], MAX_INTRODUCTION_TOKENS)) & (verb >= 0)
    introduces &= (stream.sentence[verb] == stream.sentence[start - 1]) & (
        kinds[start - 1] != n.EDGE
    )
    introduces &= (mentions["sentence"][subject] == stream.sentence[verb]) & (subject != NOBODY)
    # The words between two parts of one speech are the first part's tag.
    return np.where(introduces & (mentions["tag_of"][subject] == NOBODY), subject, NOBODY)


def _add_tags(stream: Stream, records: np.ndarray, mentions: np.ndarray, kinds: np.ndarray) -> None:
    tags, ends = _Tags(stream, mentions, kinds), records["end"]
    goes_on = np.append(stream.paragraph, NOBODY)[ends] == records["paragraph"]
    tagged = np.flatnonzero(goes_on & ~records["embedded"])
    records["tag"][tagged] = list(map(tags.after, ends[tagged].tolist()))
    own = np.flatnonzero(records["tag"] != NOBODY)
    mentions["tag_of"][records["tag"][own]] = own
    mentions["subject"][records["tag"][own]] = True
    before = _tags_before(stream, records, mentions, kinds)
    records["tag_before"] = (before != NOBODY) & (records["tag"] == NOBODY)
    records["tag"] = np.where(records["tag_before"], before, records["tag"])
    records["own_tag"] = records["tag"] != NOBODY
    own = np.flatnonzero(records["own_tag"])
    if not len(own):
        return
    # A quotation without a tag takes the latest in its turn, or else the next.
    following = own.searchsorted(np.arange(len(records)))
    for nearest in (own[np.maximum(following - 1, 0)], own[np.minimum(following, len(own) - 1)]):
        shares = (records["tag"] == NOBODY) & (records["turn"][nearest] == records["turn"])
        records["tag"][shares] = records["tag"][nearest[shares]]


def _add_labels(records: np.ndarray, mentions: np.ndarray) -> None:
    labels = np.flatnonzero(mentions["label"])
    records["tag"], records["own_tag"], records["embedded"] = labels, True, False
    mentions["tag_of"][labels] = np.arange(len(labels))


def _add_wording(stream: Stream, records: np.ndarray, mentions: np.ndarray) -> None:
    # The last name wins, or else the last description.
    for kind in (DESCRIPTION, NAME):
        calls = np.flatnonzero(mentions["addressed"] & (mentions["kind"] == kind))
        records["call"][mentions["quotation"][calls]] = calls
    for field, kind in (("says_i", FIRST_PERSON), ("says_you", SECOND_PERSON)):
        quotations = mentions["quotation"][mentions["kind"] == kind]
        records[field][quotations[quotations != NOBODY]] = True
    words = stream.among(lists.CONTINUING_WORDS).astype(np.int8) - stream.among(
        lists.REPLYING_WORDS
    )
    records["first_word"] = ahead(words)[records["start"]]
    verbs = stream.among(lists.CONTINUING_VERBS).astype(np.int8) - stream.among(
        lists.REPLYING_VERBS
    )
    start, end = (mentions[edge][records["tag"]] for edge in ("start", "end"))
    beside = (behind(verbs) + behind(verbs, 2))[start] + (ahead(verbs) + ahead(verbs, 2))[end - 1]
    records["verb"] = np.sign(beside) * records["own_tag"]


def _are_open(stream: Stream, start: np.ndarray, end: np.ndarray) -> np.ndarray:
    """Which quotations go on in the next paragraph, or as a long tale does in the next chapter."""
    is_mark, is_double = stream.traits.quote, stream.among(DOUBLE)
    is_open = is_mark[start] & ~(is_mark[end - 1] & (is_double[end - 1] == is_double[start]))
    ends_chapter = np.append(stream.traits.heading, False)[end]
    ends_chapter &= ahead(start) - end <= MAX_HEADING_TOKENS
    return is_open | (ends_chapter & behind(is_open) & ahead(is_open))


def describe_quotations(
    stream: Stream, bounds: np.ndarray, mentions: np.ndarray, kinds: np.ndarray
) -> np.ndarray:
    """A QUOTATION for each start and end in `bounds`. Marks the `mentions` that are tags."""
    records, traits = np.zeros(len(bounds), QUOTATION), stream.traits
    records["start"], records["end"] = start, end = bounds.T
    records["sentence"] = stream.sentence[start]
    records["paragraph"] = paragraph = stream.paragraph[start]
    records["paragraph_gap"] = np.diff(paragraph, prepend=NOBODY)
    records["gap"] = start - np.append(0, end)[:-1]
    records["first_mention"], records["end_mention"] = mentions["end"].searchsorted(
        bounds.T, "right"
    )
    records["open"] = _are_open(stream, start, end)
    records["turn"] = np.cumsum((records["paragraph_gap"] > 0) & ~behind(records["open"])) - 1
    records["opens_paragraph"] = opens = (start == 0) | (stream.paragraph[start - 1] != paragraph)
    records["introduced"] = (
        traits.comma[start - 1] | traits.colon[start - 1] | traits.dash[start - 1]
    )
    records["embedded"] = ~opens & traits.word[start - 1] & (kinds[start - 1] != n.SPEECH_VERB)
    records["question"] = traits.question[end - 1] | traits.question[end - 2]
    records["tag"] = records["call"] = NOBODY
    if mentions["label"].any():
        _add_labels(records, mentions)
    elif len(mentions):
        _add_tags(stream, records, mentions, kinds)
    if len(mentions):
        _add_wording(stream, records, mentions)
    return records

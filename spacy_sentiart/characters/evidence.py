"""The stretches of text that tell of a character, and what their words add up to.

A stretch ends at the next character or clause, so a victim does not take on the words of
the tormentor who shares the sentence.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..affect import passages
from ..affect.dimensions import EMOTIONS, TRAITS
from ..affect.scorer import NEGATED_SHARE
from ..doc.stream import Stream
from ..text import roles as r
from ..text.arrays import ahead, behind, has
from . import lists
from .reading import CastReading
from .speakers import NOBODY, Scene

KINDS = ("called", "does", "said_of", "says")
CALLED, DOES, SAID_OF, SAYS = range(len(KINDS))
DIMENSIONS = ("valence", "arousal", "emotion_potential", *TRAITS)
MAX_CLAUSE_TOKENS = 12
MAX_EPITHETS = 2
HOSTILITY_SHARE = 0.08
# A pronoun is followed only this far, and only where one figure of its gender is that near.
PRONOUN_TOKENS = 60


class Evidence(NamedTuple):
    """Parallel arrays, one entry per stretch."""

    figure: np.ndarray
    kind: np.ndarray
    start: np.ndarray
    end: np.ndarray
    words: np.ndarray
    """How many content words it has."""
    sums: np.ndarray
    """Over those words: DIMENSIONS, then the size of each trait whatever its sign."""


def _content_words(stream: Stream) -> np.ndarray:
    content = has(stream.scores.flags, passages.AVERAGED) & ~has(stream.roles, r.CLOSED_CLASS)
    return content & ~stream.among({"said", "says", "cried"})


def _word_values(stream: Stream, content: np.ndarray) -> Iterator[np.ndarray]:
    """The count of words, then the columns of Evidence.sums: one at a time, to save memory."""
    table, scores = lists.trait_table(), stream.scores
    share = (
        np.where(has(scores.flags, passages.NEGATED), np.float32(NEGATED_SHARE), content) * content
    )
    valence, arousal = share * scores.norms[:, 0], content * scores.norms[:, 1]
    yield from (content, valence, arousal, np.abs(valence) * arousal)
    rows = stream.by_word(lambda word: table.rows.get(word, 0))
    # The sentence model hears anger and scorn in many words that no trait list reaches.
    hostility = content * sum(scores.emotions[:, EMOTIONS.index(e)] for e in ("anger", "disgust"))
    for measure in (np.positive, np.abs):
        for trait, values in zip(TRAITS, table.values.T, strict=True):
            yield measure(
                values[rows] * share - (trait == "agreeableness") * HOSTILITY_SHARE * hostility
            )


def _clause_ends(scene: Scene) -> np.ndarray:
    """For each token, the first place from it at which a clause about someone stops."""
    stream, roles = scene.stream, scene.stream.roles
    stop = has(roles, r.TERMINAL | r.QUOTE | r.COLON | r.DASH | r.BRACKET | r.SUBJECT | r.RELATIVE)
    stop |= stream.among({"that", "because", "while", "if", "though"})
    stop |= np.diff(stream.sentence, prepend=-1) > 0
    stop[[mention.start for mention in scene.mentions]] = True
    places = np.append(np.where(stop, np.arange(len(stop)), len(stop)), [len(stop)] * 4)
    return np.minimum.accumulate(places[::-1])[::-1]


def _pronoun_subjects(scene: Scene) -> list[tuple[int, int]]:
    found = []
    for i in np.flatnonzero(scene.stream.among(lists.SUBJECT_PRONOUNS) & ~scene.quoted).tolist():
        gender = lists.SUBJECT_PRONOUNS[scene.words[i]]
        near = scene.narrated_between(i - PRONOUN_TOKENS, i)
        figures = {m.figure for m in near if scene.genders[m.figure] in (gender, lists.EITHER)}
        if len(figures) == 1 and scene.genders[figure := figures.pop()] == gender:
            found.append((i, figure))
    return found


def gather_evidence(reading: CastReading) -> Evidence:
    scene = reading.scene
    stream, words = scene.stream, scene.words
    counted = _content_words(stream)
    ends = _clause_ends(scene)
    content = counted & ~stream.among(lists.SPEECH_VERBS)
    # An epithet follows a determiner or a pause, where a verb follows its subject.
    opener = stream.among({"the", "that", "this", "my", "our", "a"}) | has(stream.roles, r.PAUSE)
    epithet = content & (behind(opener) | behind(content) & behind(opener, 2)) | stream.among(
        lists.EPITHETS
    )
    epithet &= ~ahead(np.diff(stream.sentence, prepend=-1) > 0)
    stretches = []

    def add_clause(figure: int, start: int, quoted: bool) -> None:
        kind = SAID_OF if quoted else CALLED if words[start] in lists.COPULAS else DOES
        start += words[start] == "," and words[start + 1] == "who"
        start += words[start] == "who"
        stretches.append((figure, kind, start, min(ends[start], start + MAX_CLAUSE_TOKENS)))

    for mention in scene.mentions:
        start, end, figure = mention
        quoted, first = scene.quoted[start], start
        while first > max(start - MAX_EPITHETS, 0) and epithet[first - 1]:
            first -= 1
        if first < start:
            stretches.append((figure, SAID_OF if quoted else CALLED, first, start))
        verb = start - 1 - (words[start - 1] == "the")
        if not quoted and verb >= 0 and words[verb] in lists.SPEECH_VERBS:
            stretches.append((figure, DOES, verb, verb + 1))
            add_clause(figure, end, quoted)
        elif scene.is_subject(mention) and not (quoted and words[end] == ","):
            add_clause(figure, end, quoted)
    for at, figure in _pronoun_subjects(scene):
        add_clause(figure, at + 1, False)
    stretches += [
        (s.speaker, SAYS, s.start, s.end) for s in reading.speeches if s.speaker != NOBODY
    ]

    figures, kinds, starts, stops = np.array(stretches, np.int64).reshape(-1, 4).T
    kept = np.flatnonzero(stops > starts)
    kept = kept[np.argsort(starts[kept], kind="stable")]
    bounds = np.column_stack([starts[kept], stops[kept]]).ravel()
    sums = np.column_stack(
        [
            np.add.reduceat(np.append(values, 0.0), bounds)[::2]
            for values in _word_values(stream, counted)
        ]
    )
    kept, sums = kept[sums[:, 0] > 0], sums[sums[:, 0] > 0]
    return Evidence(figures[kept], kinds[kept], starts[kept], stops[kept], sums[:, 0], sums[:, 1:])

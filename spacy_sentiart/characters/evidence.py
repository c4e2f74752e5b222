"""The stretches of text that tell of a character, and what their words add up to.

1. Epithets before a name, and a clause such as "was kind" after it, are what a character is
   "called".
2. Any other clause with the character as its subject is what the character "does". "He" and
   "she" count where only one character of that gender is near.
3. Within a quotation, both are what is "said_of" the character.
4. The character's speeches are what the character "says".
5. Each stretch sums the affect and the traits of its content words, with negation applied.

A stretch ends at the next character or clause, so a victim does not take on the words of the
tormentor who shares the sentence. In "Poor Oliver begged Sikes for mercy", Oliver is called
"poor" and does "begged", and Sikes gets nothing.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..affect import passages
from ..affect.dimensions import EMOTIONS, TRAITS
from ..affect.word_scores import NEGATED_SHARE
from ..doc.stream import Stream
from ..text.arrays import ahead, behind, has
from . import lists
from .reading import CastReading
from .speakers import NOBODY, Scene

EVIDENCE_KINDS = ("called", "does", "said_of", "says")
CALLED, DOES, SAID_OF, SAYS = range(len(EVIDENCE_KINDS))
DIMENSIONS = ("valence", "arousal", "emotion_potential", *TRAITS)
MAX_CLAUSE_TOKENS = 12
MAX_EPITHETS = 2
HOSTILITY_SHARE = 0.08
# A pronoun is followed only this far, and only where one character of its gender is so near.
PRONOUN_TOKENS = 60


class Evidence(NamedTuple):
    """Parallel arrays, one entry per stretch."""

    character: np.ndarray
    kind: np.ndarray
    start: np.ndarray
    end: np.ndarray
    words: np.ndarray
    """How many content words it has."""
    sums: np.ndarray
    """Over those words: DIMENSIONS, then the size of each trait whatever its sign."""


def _content_words(stream: Stream) -> np.ndarray:
    content = has(stream.scores.flags, passages.AVERAGED) & ~stream.traits.closed_class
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
            word_values = values[rows] * share
            if trait == "agreeableness":
                word_values = word_values - HOSTILITY_SHARE * hostility
            yield measure(word_values)


def _clause_ends(scene: Scene) -> np.ndarray:
    """For each token, the first place from it at which a clause about someone stops."""
    stream, traits = scene.stream, scene.stream.traits
    stop = (traits.pause & ~traits.comma) | traits.subject | traits.relative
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
        characters = {
            m.character for m in near if scene.genders[m.character] in (gender, lists.EITHER)
        }
        if len(characters) == 1 and scene.genders[character := characters.pop()] == gender:
            found.append((i, character))
    return found


def _epithets(stream: Stream, counted: np.ndarray) -> np.ndarray:
    """The words that would describe a name right after them."""
    content = counted & ~stream.among(lists.SPEECH_VERBS)
    # An epithet follows a determiner or a pause, where a verb follows its subject.
    opener = stream.among({"the", "that", "this", "my", "our", "a"}) | stream.traits.pause
    epithet = content & (behind(opener) | behind(content) & behind(opener, 2))
    epithet |= stream.among(lists.EPITHETS)
    return epithet & ~ahead(np.diff(stream.sentence, prepend=-1) > 0)


def _clause(words: list[str], ends: np.ndarray, start: int, quoted: bool) -> tuple[int, int, int]:
    """The kind and the range of the clause that follows a subject."""
    if quoted:
        kind = SAID_OF
    elif words[start] in lists.COPULAS:
        kind = CALLED
    else:
        kind = DOES
    if words[start] == "," and words[start + 1] == "who":
        start += 2
    elif words[start] == "who":
        start += 1
    return kind, start, min(ends[start], start + MAX_CLAUSE_TOKENS)


def _told_stretches(scene: Scene, counted: np.ndarray) -> list[tuple[int, int, int, int]]:
    """The character, kind, start and end of each stretch but the speeches."""
    words, ends, epithet = scene.words, _clause_ends(scene), _epithets(scene.stream, counted)
    stretches = []
    for mention in scene.mentions:
        start, end, character = mention
        quoted, first = scene.quoted[start], start
        while first > max(start - MAX_EPITHETS, 0) and epithet[first - 1]:
            first -= 1
        if first < start:
            stretches.append((character, SAID_OF if quoted else CALLED, first, start))
        verb = start - 2 if words[start - 1] == "the" else start - 1
        if not quoted and verb >= 0 and words[verb] in lists.SPEECH_VERBS:
            stretches.append((character, DOES, verb, verb + 1))
            stretches.append((character, *_clause(words, ends, end, quoted)))
        elif scene.is_subject(mention) and not (quoted and words[end] == ","):
            stretches.append((character, *_clause(words, ends, end, quoted)))
    for at, character in _pronoun_subjects(scene):
        stretches.append((character, *_clause(words, ends, at + 1, quoted=False)))
    return stretches


def gather_evidence(reading: CastReading) -> Evidence:
    """All the stretches that hold a content word, in the order of the text."""
    stream = reading.scene.stream
    counted = _content_words(stream)
    stretches = _told_stretches(reading.scene, counted)
    stretches += [
        (s.speaker, SAYS, s.start, s.end) for s in reading.speeches if s.speaker != NOBODY
    ]

    characters, kinds, starts, stops = np.array(stretches, np.int64).reshape(-1, 4).T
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
    return Evidence(
        characters[kept], kinds[kept], starts[kept], stops[kept], sums[:, 0], sums[:, 1:]
    )

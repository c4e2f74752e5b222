"""The scope of negation, from the cue words in a language's cues.toml.

1. Find the negators, leaving out those in phrases that deny nothing, such as "not only".
2. Each negates the words after it, up to the next pause or clause. A short aside between
   commas is skipped.
3. Each negated word gets its distance from the negator, in content words. The model has a
   weight for each distance, and another for each distance from a local negator such as "no".
4. Some negators also negate a verb before them: "I love thee not", "Ich fürchte den Tod nicht".
5. The scope that users see adds the neutral words of the clause, on both sides.

In "She was not sad, but tired", "sad" is negated at distance 1. The scope is "She was" and
"sad", and the comma ends it.
"""

import numpy as np

from .compiled import Record, rule, step
from .traits import PADDING

MAX_DISTANCE = 6
# Not negated, each distance from a negator, and each from a local one.
NEGATION_KINDS = 1 + 2 * MAX_DISTANCE
MAX_ASIDE_WORDS = 3


@rule
def _denies(piece: Record) -> bool:
    return piece.negator and not piece.pseudo_negator


@rule
def _is_barrier(piece: Record) -> bool:
    return (piece.pause or piece.clause) and not piece.aside


@rule
def _opens_clause(sentence: np.ndarray, i: int) -> bool:
    return i == 0 or _is_barrier(sentence[i - 1])


@rule
def _is_partner(sentence: np.ndarray, i: int) -> bool:
    """Whether a piece can go with "ne". "un pas" and "une personne" are nouns."""
    piece = sentence[i]
    return (piece.paired_negator and not sentence[i - 1].determiner) or (
        piece.negator and not piece.local_negator
    )


@step
def pair_negators(sentence: np.ndarray) -> None:
    """Make "ne" and "pas" negators wherever they stand together."""
    unpaired, in_idiom = -1, False
    for i in range(len(sentence) - PADDING):
        piece, is_partner = sentence[i], _is_partner(sentence, i)
        if piece.negation_opener and unpaired < 0:
            unpaired = i
        elif _is_barrier(piece) and not piece.negation_opener:
            unpaired = -1
        if is_partner and not piece.pseudo_negator and not in_idiom:
            stands_alone = _opens_clause(sentence, i) or sentence[i - 1].auxiliary
            is_paired = unpaired >= 0 or sentence[i + 1].negation_opener
            if is_paired or (piece.bare_negator and stands_alone):
                piece.negator = piece.closed_class = True
            while 0 <= unpaired < i:
                if sentence[unpaired].negation_opener:
                    sentence[unpaired].negator = sentence[unpaired].closed_class = True
                unpaired += 1
        in_idiom = (is_partner and piece.pseudo_negator) or (in_idiom and not _is_barrier(piece))


@step
def _mark_aside(sentence: np.ndarray, comma: int) -> None:
    """Mark the pieces from comma to comma in "was not, I think, happy"."""
    for end in range(comma + 1, min(comma + MAX_ASIDE_WORDS + 2, len(sentence) - PADDING - 1)):
        if sentence[end].pause:
            resumed = sentence[end + 1]
            starts_anew = resumed.clause or resumed.subject or resumed.auxiliary or resumed.pause
            if sentence[end].comma and not starts_anew:
                for i in range(comma, end + 1):
                    sentence[i].aside = True
            return


@step
def _negate_words_after(sentence: np.ndarray) -> None:
    negator, distance = -1, 0
    for i in range(len(sentence) - PADDING):
        piece = sentence[i]
        if _denies(piece):
            negator, distance = i, 0
            if sentence[i - 1].auxiliary and sentence[i + 1].comma:
                _mark_aside(sentence, i + 1)
        elif _is_barrier(piece):
            negator = -1
        elif negator >= 0 and (piece.word or piece.number) and not piece.aside:
            distance += not piece.closed_class
            piece.negation = min(max(distance, 1), MAX_DISTANCE)
            if sentence[negator].local_negator:
                piece.negation += MAX_DISTANCE


@step
def _negate_verb_before(sentence: np.ndarray, negator: int) -> None:
    """The verbs of "Fear not" and "I love thee not"."""
    if sentence[negator + 1].infinitive:
        return
    before = sentence[negator - 1]
    is_bare = _opens_clause(sentence, negator - 1) or sentence[negator - 2].subject
    if is_bare and before.word and not before.closed_class:
        before.negation = 1
    verb = sentence[negator - 2]
    if before.object and verb.word and not verb.closed_class:
        verb.negation = 1


@rule
def _is_predicate(sentence: np.ndarray, i: int) -> bool:
    """Whether a piece is a content word, and no noun, where nouns have capitals."""
    piece = sentence[i]
    is_noun = sentence[i - 1].determiner or (piece.capitalised and not _opens_clause(sentence, i))
    return piece.word and not piece.closed_class and not is_noun


@step
def _negate_earlier_verbs(sentence: np.ndarray) -> None:
    """The verb of "Ich fürchte den Tod nicht", and the first word of "Froh war sie nicht"."""
    start, auxiliary = 0, len(sentence)
    for late in range(len(sentence) - PADDING):
        if _opens_clause(sentence, late):
            start, auxiliary = late, len(sentence)
        if sentence[late].auxiliary:
            auxiliary = min(auxiliary, late)
        if not (sentence[late].late_negator and _denies(sentence[late])):
            continue
        # After an auxiliary, what is denied is still to come.
        if auxiliary <= late and _is_predicate(sentence, late + 1):
            continue
        for i in range(start, late):
            following = sentence[i + 1]
            takes_object = following.subject or following.object or following.determiner
            is_verb = i < auxiliary and (sentence[i - 1].subject or takes_object or i + 1 == late)
            is_fronted = following.auxiliary and sentence[i + 2].subject
            is_denied = is_verb or (is_fronted and _opens_clause(sentence, i))
            if is_denied and _is_predicate(sentence, i):
                sentence[i].negation = 1
        start = late


@rule
def _is_neutral(piece: Record) -> bool:
    return (piece.word or piece.number) and not (piece.negator or piece.charged or piece.aside)


@step
def _mark_scope(sentence: np.ndarray) -> None:
    length, reaches = len(sentence) - PADDING, False
    for i in range(length):
        piece = sentence[i]
        reaches &= piece.relative or not _is_barrier(piece)
        reaches |= _denies(piece) and not piece.local_negator
        piece.in_scope = piece.negation > 0 or (reaches and _is_neutral(piece))
    reaches = False
    for i in range(length - 1, -1, -1):
        piece = sentence[i]
        reaches &= not (piece.subordinator or _is_barrier(piece))
        reaches |= _denies(piece) and not piece.local_negator
        piece.in_scope |= reaches and _is_neutral(piece)


@step
def find_negation(sentence: np.ndarray) -> None:
    """Set `negation` and `in_scope` for the pieces of a sentence."""
    has_negator = has_late_negator = False
    for piece in sentence:
        has_negator |= piece.negator
        has_late_negator |= piece.late_negator
    if not has_negator:
        return
    _negate_words_after(sentence)
    for i in range(1, len(sentence) - PADDING):
        if sentence[i].following_negator and _denies(sentence[i]):
            _negate_verb_before(sentence, i)
    if has_late_negator:
        _negate_earlier_verbs(sentence)
    _mark_scope(sentence)

"""What kind of token stands beside a mention. With no parser, this shows its part in the clause."""

import numpy as np

from ..doc.stream import Stream
from . import lists

(
    OTHER,
    EDGE,  # of the sentence
    COMMA,
    QUOTE,
    BREAK,  # any other pause
    SPEECH_VERB,
    AUXILIARY,
    VERB,
    ADVERB,
    PREPOSITION,
    CONJUNCTION,
    RELATIVE,
    POSSESSIVE_MARK,
    FUNCTION,
    NEIGHBOUR_KINDS,
) = range(15)
PAUSES = (EDGE, COMMA, QUOTE, BREAK)
CLAUSE_EDGES = (*PAUSES, CONJUNCTION, RELATIVE)
VERBS = (SPEECH_VERB, AUXILIARY, VERB)


def token_kinds(stream: Stream) -> np.ndarray:
    """Each token's kind, and then an EDGE, which lies past either end."""
    traits, kinds = stream.traits, np.append(np.full(len(stream), OTHER, np.uint8), np.uint8(EDGE))
    small = ~traits.capitalised
    masks = {
        FUNCTION: traits.closed_class,
        ADVERB: stream.by_word(lambda word: word.endswith(lists.ADVERB_ENDING)) & small,
        VERB: stream.by_word(lambda w: w.endswith(lists.VERB_ENDING) or w in lists.VERBS) & small,
        CONJUNCTION: traits.clause | traits.subordinator,
        PREPOSITION: stream.among(lists.PREPOSITIONS),
        RELATIVE: traits.relative,
        AUXILIARY: traits.auxiliary,
        SPEECH_VERB: stream.among(lists.SPEECH_VERBS),
        POSSESSIVE_MARK: stream.among({lists.POSSESSIVE_MARK}),
        BREAK: traits.pause,
        COMMA: traits.comma,
        QUOTE: traits.quote,
        EDGE: traits.terminal,
    }
    # The later kinds win.
    for kind, mask in masks.items():
        kinds[:-1][mask] = kind
    return kinds

"""What a piece of text is, and what it does to its neighbours: the record that the rules read."""

import re
import unicodedata
from functools import cache
from struct import Struct

import numpy as np

from .spelling import APOSTROPHES

Traits = frozenset[str]

SHAPES = (
    "word",
    "capitalised",  # also set with "upper"
    "upper",
    "letter",  # a word of one letter
    "number",
    "numeral",  # digits or Roman
    "stop",
    "question",
    "exclamation",
    "ellipsis",
    "comma",
    "colon",  # or semicolon
    "dash",
    "hyphen",
    "quote",
    "apostrophe",  # which may also be a quotation mark
    "left_guillemet",
    "right_guillemet",
    "bracket",
    "clipped",  # an apostrophe after it is likely its own: "girls", "goin"
    "markup",  # _italics_, *stress* and characters that print nothing
)
# The keys of a language's cues.toml. The files explain those that they use.
WORD_CLASSES = tuple(
    """
    function determiner auxiliary subject object infinitive
    negator following_negator late_negator negation_opener paired_negator bare_negator
    local_negator pseudo_negator comparative
    clause relative subordinator contrast concession booster charged_booster dampener
    title short_title abbreviation heading speech_verb loud_verb person_verb given_name personified
    elided
    """.split()
)
FROM_MODEL = (
    "known",
    "nameable",  # an everyday word that people also bear as a name
    "proper",  # a name wherever it has a capital
    "charged",  # an emotion word, or one of strong valence
)
_TERMINAL = {"stop", "question", "exclamation", "ellipsis"}
# A piece has one of these if it has any of its members.
GROUPS = {
    "terminal": _TERMINAL,
    "pause": _TERMINAL | {"comma", "colon", "dash", "quote", "bracket"},
    "closed_class": {"function", "auxiliary", "negator", "clause", "subordinator"},
}
TRAITS = (*SHAPES, *WORD_CLASSES, *FROM_MODEL, *GROUPS)

# The kinds of white space, from the narrowest.
NO_GAP, SPACE, LINE_BREAK, BLANK_LINE = range(4)

_NUMBERS = [
    ("row", np.int32),  # in the model's table
    ("common_row", np.int32),  # in the table by which languages are told apart
    ("cue", np.int16),  # its id among the words of the cue phrases, or 0
    ("emotions", np.uint8),  # a bit for each emotion that it names
    ("gap", np.uint8),  # the white space that it is, or in a sentence, that before it
]
_FOUND_IN_SENTENCE = [
    ("verse_line", np.bool_),  # the first piece of a line of verse
    ("marked", np.bool_),  # nothing but a name explains its capital
    ("name", np.bool_),
    ("aside", np.bool_),  # as in "was not, I think, happy"
    ("negation", np.uint8),  # 0, or one of the kinds in `negation`
    ("in_scope", np.bool_),  # of a negation
    ("adverb", np.bool_),  # only sets the degree of the next word
    ("degree", np.uint8),
    ("side", np.uint8),  # of a contrast
    ("seen", np.bool_),  # by the network
    ("hint", np.uint8),  # for the network
    ("seen_row", np.int32),  # in the network's embedding
    ("weight_row", np.int32),  # in the model's weights
]
PIECE = np.dtype(
    [*_NUMBERS, *((trait, np.bool_) for trait in TRAITS), *_FOUND_IN_SENTENCE], align=True
)
# A sentence ends in this many blank pieces, so rules can look that far ahead, or behind.
PADDING = 2
_PACKED_NUMBERS = Struct("iihBB")


@cache
def with_groups(traits: Traits) -> Traits:
    """The traits, and the GROUPS to which they belong."""
    return traits | {group for group, members in GROUPS.items() if members & traits}


def blank_pieces(count: int) -> np.ndarray:
    """Pieces without any trait."""
    # np.zeros would look at every field of the type first.
    return np.frombuffer(bytearray(count * PIECE.itemsize), PIECE)


@cache
def _packed_traits(traits: Traits) -> bytes:
    piece = np.zeros((), PIECE)
    for trait in with_groups(traits):
        piece[trait] = True
    return piece.tobytes()[_PACKED_NUMBERS.size :]


def pack(
    traits: Traits, row: int = 0, common_row: int = 0, cue: int = 0, emotions: int = 0, gap: int = 0
) -> bytes:
    """The bytes of a PIECE."""
    return _PACKED_NUMBERS.pack(row, common_row, cue, emotions, gap) + _packed_traits(traits)


NO_TRAITS: Traits = frozenset()
WORD, _MARKUP = frozenset({"word"}), frozenset({"markup"})
_CAPITALISED = WORD | {"capitalised"}
_MARKS = {
    mark: frozenset(traits.split())
    for marks, traits in {
        ".。": "stop",
        "?？": "question",
        "!！": "exclamation",
        "…": "ellipsis",
        ",": "comma",
        ":;": "colon",
        "—–―‒": "dash",
        "-‐‑": "hyphen",
        '"“”„‚': "quote",
        APOSTROPHES: "quote apostrophe",
        "«‹": "quote left_guillemet",
        "»›": "quote right_guillemet",
        "()[]{}¿¡": "bracket",
        "_*": "markup",
    }.items()
    for mark in marks
}
_RUNS = {"-": _MARKS["—"], ".": _MARKS["…"]}
_LINE_BREAK = re.compile(r"\r{0,3}\n|[\r\x0b\x85\u2028]")
# Variation selectors and skin tones.
_EMOJI_MODIFIERS = "\ufe0e\ufe0f\U0001f3fb\U0001f3fc\U0001f3fd\U0001f3fe\U0001f3ff"
_PARAGRAPH_SEPARATOR = "\u2029"


def _capitalised_shape(word: str) -> Traits:
    if not word.isupper():
        return _CAPITALISED
    traits = _CAPITALISED | {"letter" if len(word) == 1 else "upper"}
    return traits if word.strip("IVXLC") else traits | {"numeral"}


def gap(piece: str) -> int:
    """The kind of white space that a piece is, if any."""
    if not piece[0].isspace():
        return NO_GAP
    breaks = len(_LINE_BREAK.findall(piece))
    if breaks > 1 or _PARAGRAPH_SEPARATOR in piece:
        return BLANK_LINE
    return LINE_BREAK if breaks else SPACE


def shape(piece: str) -> Traits:
    """The traits that can be read from how a piece is written."""
    first = piece[0]
    if first.islower():
        return WORD | {"letter"} if len(piece) == 1 else WORD
    if piece in _MARKS:
        return _MARKS[piece]
    if first.isupper():
        return _capitalised_shape(piece)
    if first.isalpha() or first in APOSTROPHES:
        return WORD
    if first.isdigit():
        return frozenset({"number", "numeral"})
    if unicodedata.category(first) in ("Cc", "Cf") or first in _EMOJI_MODIFIERS:
        return _MARKUP
    return _RUNS.get(first, NO_TRAITS)

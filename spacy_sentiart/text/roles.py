"""What a piece of text is, and what it does to its neighbours, as bits of one integer."""

from itertools import count

_bits = (1 << position for position in count())

# Shape
WORD = next(_bits)
CAPITALISED = next(_bits)  # also set for UPPER
UPPER = next(_bits)
LETTER = next(_bits)  # a word of one letter
NUMBER = next(_bits)
NUMERAL = next(_bits)  # digits or Roman
SPACE = next(_bits)
LINE_BREAK = next(_bits)
BLANK_LINE = next(_bits)
VERSE_LINE = next(_bits)  # the first piece of a line of verse

# Punctuation
STOP = next(_bits)
QUESTION = next(_bits)
EXCLAMATION = next(_bits)
ELLIPSIS = next(_bits)
COMMA = next(_bits)
COLON = next(_bits)  # or semicolon
DASH = next(_bits)
HYPHEN = next(_bits)
QUOTE = next(_bits)
LEFT_GUILLEMET = next(_bits)
RIGHT_GUILLEMET = next(_bits)
BRACKET = next(_bits)
MARKUP = next(_bits)  # _italics_, *stress* and characters that print nothing

# Word classes: the lower-case names are the keys of a language's cues.toml
FUNCTION = next(_bits)
DETERMINER = next(_bits)
AUXILIARY = next(_bits)
SUBJECT = next(_bits)
OBJECT = next(_bits)
INFINITIVE = next(_bits)
NEGATOR = next(_bits)
FOLLOWING_NEGATOR = next(_bits)
LATE_NEGATOR = next(_bits)
NEGATION_OPENER = next(_bits)
PAIRED_NEGATOR = next(_bits)
BARE_NEGATOR = next(_bits)
LOCAL_NEGATOR = next(_bits)
PSEUDO_NEGATOR = next(_bits)
COMPARATIVE = next(_bits)
CLAUSE = next(_bits)
RELATIVE = next(_bits)
SUBORDINATOR = next(_bits)
CONTRAST = next(_bits)
CONCESSION = next(_bits)
BOOSTER = next(_bits)
CHARGED_BOOSTER = next(_bits)
DAMPENER = next(_bits)
TITLE = next(_bits)
SHORT_TITLE = next(_bits)
ABBREVIATION = next(_bits)
HEADING = next(_bits)
SPEECH_VERB = next(_bits)
LOUD_VERB = next(_bits)
PERSON_VERB = next(_bits)
GIVEN_NAME = next(_bits)
PERSONIFIED = next(_bits)

# From the model's table
KNOWN = next(_bits)
NAMEABLE = next(_bits)  # an everyday word that people also bear as a name
PROPER = next(_bits)  # a name wherever it has a capital
CHARGED = next(_bits)  # an emotion word, or one of strong valence

TERMINAL = STOP | QUESTION | EXCLAMATION | ELLIPSIS
PAUSE = TERMINAL | COMMA | COLON | DASH | QUOTE | BRACKET
CLOSED_CLASS = FUNCTION | AUXILIARY | NEGATOR | CLAUSE | SUBORDINATOR

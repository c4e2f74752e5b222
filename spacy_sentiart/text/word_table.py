"""Finding an English word among those that a network has vectors for."""

from collections.abc import Mapping

from .language import get_language

# The first rows of the word table. An unknown word goes by its ending, if that is one of these.
UNKNOWN, NAME_WORD, NUMBER = RESERVED = ("<unknown>", "<name>", "<number>")
ENDINGS = ("ly", "ed", "ing", "ness", "s")


def table_word(word: str, known: Mapping[str, int]) -> str:
    """The entry that stands for a folded word."""
    if word in known:
        return word
    if word[:1].isdigit():
        return NUMBER
    spelling = get_language("en").spelling
    # The last part of "half-ashamed" carries its sense.
    last = word.rpartition("-")[2]
    modern = spelling.words.get(last, [spelling.modernise(last, known)])[0]
    if modern in known:
        return modern
    return next((f"<{ending}>" for ending in ENDINGS if word.endswith(ending)), UNKNOWN)

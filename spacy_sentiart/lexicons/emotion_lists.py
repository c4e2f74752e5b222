"""Reading a user's folder of emotion words, anger.txt to surprise.txt.

Only single words can be counted, so phrases are left out, with a warning. Spaces may part
either words or the words of a phrase:

    n#05592071 fright panic_attack    WordNet-Affect: an id, a word and a phrase
    terror, cold sweat                with commas: a word and a phrase
    terror dread panic                three words, unless the other lines hold one word each
    out of breath                     a phrase, since it is short and has a function word
    # from chapter one                a comment
"""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from spacy.util import get_lang_class

from ..affect.dimensions import EMOTIONS
from ..errors import SentiArtError
from ..files.notes import listing, warn
from ..files.reading import read_text
from ..text.spelling import fold

MAX_PHRASE_WORDS = 6
# Longer stop words, such as "alone" and "empty", may well be on a list.
MAX_FUNCTION_WORD_LETTERS = 3
# With this share of one-word lines, a file has one entry on each line.
ONE_PER_LINE_SHARE = 0.75

_COMMENT = re.compile(r"(?:^|\s)(?:#|//).*")
_SYNSET_ID = re.compile(r"\w#\S+")
_SEPARATOR = re.compile(r"[,;]")
_QUOTED_OR_WORD = re.compile(r'["“][^"”]*["”]|\S+')
_PUNCTUATION = " \t\"“”'.:*•-"


def _entries(text: str, function_words: Collection[str]) -> Iterator[str]:
    """The words and phrases of one file."""
    lines = [_COMMENT.sub("", line).strip() for line in text.splitlines()]
    lines = [line for line in lines if line]
    one_word_lines = sum(len(line.split()) == 1 for line in lines)
    one_per_line = one_word_lines >= ONE_PER_LINE_SHARE * len(lines)
    for line in lines:
        words = fold(line).split()
        is_phrase = len(words) <= MAX_PHRASE_WORDS and (
            one_per_line or any(word in function_words for word in words)
        )
        if _SYNSET_ID.match(line):
            yield from line.split()[1:]
        elif _SEPARATOR.search(line):
            yield from _SEPARATOR.split(line)
        elif "\t" in line:
            yield from line.split("\t")
        elif is_phrase:
            yield line
        else:
            yield from _QUOTED_OR_WORD.findall(line)


def read_emotion_lists(folder: Path, lang: str = "en") -> dict[str, int]:
    """Each listed word, with a bit for each of its emotions. `lang` is the words' language."""
    if not folder.is_dir():
        raise SentiArtError(f"The emotion lexicon {folder} is not a folder.")
    stop_words = get_lang_class(lang).Defaults.stop_words
    function_words = {word for word in stop_words if len(word) <= MAX_FUNCTION_WORD_LETTERS}
    lexicon: dict[str, int] = {}
    left_out = []
    for bit, emotion in enumerate(EMOTIONS):
        for entry in _entries(read_text(folder / f"{emotion}.txt"), function_words):
            word = fold(entry).strip(_PUNCTUATION)
            if any(map(str.isalpha, word)) and not re.search(r"[\s_#]", word):
                lexicon[word] = lexicon.get(word, 0) | 1 << bit
            elif word:
                left_out.append(word)
    if not lexicon:
        raise SentiArtError(f"The emotion lexicon {folder} holds no single words.")
    if left_out:
        warn(
            f"{folder}: these entries are not single words, and were left out: "
            f"{listing(left_out)}. To have each word count, put commas between them."
        )
    return lexicon

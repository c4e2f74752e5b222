"""Lexicons of emotion words. In memory, each word has one bit per emotion."""

import json
from functools import cache
from pathlib import Path

from ..errors import SentiArtError
from .dimensions import EMOTIONS
from .files import read_text
from .language import get_language
from .spelling import fold


def lexicon_from_json(text: str) -> dict[str, int]:
    lexicon: dict[str, int] = {}
    for emotion, words in json.loads(text).items():
        for word in words:
            lexicon[word] = lexicon.get(word, 0) | 1 << EMOTIONS.index(emotion)
    return lexicon


def lexicon_to_json(lexicon: dict[str, int]) -> str:
    lists = {
        emotion: sorted(word for word, bits in lexicon.items() if bits >> bit & 1)
        for bit, emotion in enumerate(EMOTIONS)
    }
    return json.dumps(lists, indent=0, ensure_ascii=False) + "\n"


@cache
def bundled_lexicon(lang: str) -> dict[str, int]:
    path = get_language(lang).folder / "emotions.json"
    return lexicon_from_json(path.read_text("utf-8")) if path.exists() else {}


def read_word_lists(folder: Path) -> dict[str, int]:
    """Read anger.txt to surprise.txt, as WordNet-Affect has them or with plain words."""
    if not folder.is_dir():
        raise SentiArtError(f"The emotion lexicon {folder} is not a folder.")
    lexicon: dict[str, int] = {}
    for bit, emotion in enumerate(EMOTIONS):
        for entry in read_text(folder / f"{emotion}.txt").split():
            # WordNet-Affect starts each line with a synset id, such as n#05593296.
            if "#" not in entry:
                word = fold(entry.strip(',;"'))
                lexicon[word] = lexicon.get(word, 0) | 1 << bit
    if not lexicon:
        raise SentiArtError(f"The emotion lexicon {folder} holds no words.")
    return lexicon

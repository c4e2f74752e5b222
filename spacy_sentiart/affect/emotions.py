"""Lexicons of emotion words. In memory, each word has one bit per emotion."""

import json
from functools import cache

from ..text.language import get_language
from .dimensions import EMOTIONS


def lexicon_from_json(text: str) -> dict[str, int]:
    """Read a JSON object that lists the words of each emotion."""
    lexicon: dict[str, int] = {}
    for emotion, words in json.loads(text).items():
        for word in words:
            lexicon[word] = lexicon.get(word, 0) | 1 << EMOTIONS.index(emotion)
    return lexicon


def lexicon_to_json(lexicon: dict[str, int]) -> str:
    """Write what `lexicon_from_json` reads."""
    lists = {
        emotion: sorted(word for word, bits in lexicon.items() if bits >> bit & 1)
        for bit, emotion in enumerate(EMOTIONS)
    }
    return json.dumps(lists, indent=0, ensure_ascii=False) + "\n"


@cache
def bundled_lexicon(lang: str) -> dict[str, int]:
    """The emotion words that come with a language, or none."""
    path = get_language(lang).folder / "emotions.json"
    return lexicon_from_json(path.read_text("utf-8")) if path.exists() else {}


def first_emotion(bits: int) -> str | None:
    """The first of EMOTIONS whose bit is set."""
    return next((emotion for bit, emotion in enumerate(EMOTIONS) if bits >> bit & 1), None)

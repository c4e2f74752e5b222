"""Reading a user's folder of emotion words."""

from pathlib import Path

from ..affect.dimensions import EMOTIONS
from ..errors import SentiArtError
from ..files.reading import read_text
from ..text.spelling import fold


def read_emotion_lists(folder: Path) -> dict[str, int]:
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

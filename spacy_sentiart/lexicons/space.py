"""From vectors and labels to a lexicon, without holding the vectors in memory."""

from array import array

import numpy as np

from ..affect.dimensions import EMOTIONS
from ..affect.model import COMMON, NAMEABLE, PROPER
from ..errors import SentiArtError
from ..text.language import BUNDLED, get_language
from ..text.spelling import fold
from .labels import POLES, Labels
from .lexicon import Lexicon
from .vectors import Vectors
from .word_lists import single_word

# en_core_web_lg has two keys per vector, and en_core_web_md has 34.
MAX_WORDS_PER_VECTOR = 4
# The commonest words have no meaning of this kind, yet all lean towards one list of labels.
NEUTRAL_WORDS = 200


def _replaces(key: str, earlier: bool | None, capitalised_nouns: bool) -> bool:
    """Whether a key gives its word's vector. `earlier` says if a former key was in lower case.

    Files list their commonest keys first. But "Hope" is often a name, where "hope" is not.
    """
    return earlier is None or (key.islower() and not earlier and not capitalised_nouns)


def _label_vectors(source: Vectors, labels: Labels, nouns: bool) -> dict[str, np.ndarray]:
    wanted, found, lower = labels.words, {}, dict[str, bool]()
    for keys, vectors in source.chunks(lambda key: fold(key) in wanted):
        for key, vector in zip(keys, vectors, strict=True):
            if _replaces(key, lower.get(word := fold(key)), nouns):
                found[word], lower[word] = vector, key.islower()
    return found


def _missing_labels(source: Vectors, labels: Labels, found: dict[str, np.ndarray]) -> list[str]:
    """A note per list that lacks words. Valence and the added dimensions must keep a word."""
    optional = POLES["aesthetic_potential"]
    required = {name for own in labels.poles.values() if own != optional for name in own}
    if absent := required - labels.lists.keys():
        raise SentiArtError(f"Give --labels a file with the lists {' and '.join(sorted(absent))}.")
    notes = []
    for name, words in labels.lists.items():
        if missing := [word for word in words if word not in found]:
            note = f"No vector for these labels of {name}: {', '.join(missing)}."
            if missing == words and name in required:
                raise SentiArtError(f"{note} Are the labels in the language of {source.name}?")
            notes.append(note + " That score stays unknown." * (missing == words))
    return notes


def build_space(name: str, source: Vectors, labels: Labels, lang: str) -> Lexicon:
    nouns = get_language(lang).spelling.capitalised_nouns
    found = _label_vectors(source, labels, nouns)
    notes = _missing_labels(source, labels, found)
    # For each word: its row among all that were scored, and how it is written.
    numbers: dict[str, int] = {}
    rows, lower, classes = array("q"), bytearray(), bytearray()
    parts, prints, done = [], [], 0
    for keys, vectors in source.chunks(lambda key: single_word(key, lang)):
        parts.append(labels.scores(vectors, found))
        prints.append(vectors @ np.cos(np.arange(vectors.shape[1])))
        for row, key in enumerate(keys, done):
            number = numbers.setdefault(fold(key), len(numbers))
            if number == len(rows):
                rows.append(row)
                lower.append(key.islower())
                classes.append(PROPER if key[0].isupper() and not nouns else COMMON)
            elif _replaces(key, bool(lower[number]), nouns):
                rows[number], lower[number], classes[number] = row, True, NAMEABLE
        done += len(keys)
    distinct = len(np.unique(np.concatenate(prints).round(12)))
    if len(rows) > MAX_WORDS_PER_VECTOR * distinct:
        raise SentiArtError(
            f"The vectors of {source.name} are pruned: {len(rows):,} words share {distinct:,}. "
            "Most words would get another word's scores, often an antonym's. Take unpruned "
            "vectors, such as fastText's or a large (lg) pipeline's."
        )
    index = np.array(rows)
    scores = {key: np.concatenate([part.pop(key) for part in parts])[index] for key in [*parts[0]]}
    emotion_words = {
        word: 1 << bit
        for bit, emotion in enumerate(EMOTIONS if lang not in BUNDLED else ())
        for word in labels.lists.get(emotion, ())
    }
    lists = "; ".join(f"{name}: {' '.join(words)}" for name, words in labels.lists.items())
    provenance = f"Cosines in the vectors of {source.name} to these labels. {lists}."
    poles = [key for key in labels.poles if key in scores and len(rows) > NEUTRAL_WORDS]
    neutral = {key: float(np.median(scores[key][:NEUTRAL_WORDS])) for key in poles}
    name_class = np.frombuffer(classes, np.uint8)
    return Lexicon(
        name, lang, provenance, [*numbers], scores, emotion_words, name_class, (*notes,), neutral
    )

"""From vectors and labels to a lexicon, without holding the vectors in memory.

1. A first pass over the vectors finds those of the label words.
2. A second pass scores each word by its cosines to the labels (Jacobs 2019).
3. Of the spellings of one word, the first is taken, since files list the commonest first.
   But "hope" replaces an earlier "Hope", which is often a name.
"""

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


class _Spellings:
    """Chooses the key whose vector stands for each word. Arrays keep millions of words small."""

    def __init__(self, lang: str) -> None:
        self.capitalised_nouns = get_language(lang).spelling.capitalised_nouns
        self.word_numbers: dict[str, int] = {}
        self.rows = array("q")
        self.is_lower = bytearray()
        self.name_class = bytearray()

    def offer(self, key: str, row: int) -> bool:
        """Whether this key, which has the vector number `row`, now stands for its word."""
        number = self.word_numbers.setdefault(fold(key), len(self.word_numbers))
        if number == len(self.rows):
            is_name = key[0].isupper() and not self.capitalised_nouns
            self.rows.append(row)
            self.is_lower.append(key.islower())
            self.name_class.append(PROPER if is_name else COMMON)
            return True
        if key.islower() and not self.is_lower[number] and not self.capitalised_nouns:
            self.rows[number] = row
            self.is_lower[number] = True
            self.name_class[number] = NAMEABLE
            return True
        return False


def _label_vectors(source: Vectors, labels: Labels, lang: str) -> dict[str, np.ndarray]:
    wanted, spellings, found = labels.words, _Spellings(lang), {}
    for keys, vectors in source.chunks(lambda key: fold(key) in wanted):
        for row, key in enumerate(keys):
            if spellings.offer(key, row):
                found[fold(key)] = vectors[row]
    return found


def _missing_labels(source: Vectors, labels: Labels, found: dict[str, np.ndarray]) -> list[str]:
    """A note per list that lacks words. Valence and the added dimensions must keep a word."""
    optional = POLES["aesthetic_potential"]
    required = {name for poles in labels.poles.values() if poles != optional for name in poles}
    if absent := required - labels.lists.keys():
        raise SentiArtError(f"Give --labels a file with the lists {' and '.join(sorted(absent))}.")
    notes = []
    for name, words in labels.lists.items():
        missing = [word for word in words if word not in found]
        if not missing:
            continue
        note = f"No vector for these labels of {name}: {', '.join(missing)}."
        if missing != words:
            notes.append(note)
        elif name in required:
            raise SentiArtError(f"{note} Are the labels in the language of {source.name}?")
        else:
            notes.append(f"{note} That score stays unknown.")
    return notes


def _score_words(
    source: Vectors, labels: Labels, label_vectors: dict[str, np.ndarray], lang: str
) -> tuple[_Spellings, dict[str, np.ndarray]]:
    spellings, chunk_scores, projections, rows_read = _Spellings(lang), [], [], 0
    for keys, vectors in source.chunks(lambda key: single_word(key, lang)):
        chunk_scores.append(labels.scores(vectors, label_vectors))
        # One number per vector is enough to count the distinct ones.
        projections.append(vectors @ np.cos(np.arange(vectors.shape[1])))
        for row, key in enumerate(keys, rows_read):
            spellings.offer(key, row)
        rows_read += len(keys)

    rows = np.array(spellings.rows)
    distinct = len(np.unique(np.concatenate(projections).round(12)))
    if len(rows) > MAX_WORDS_PER_VECTOR * distinct:
        raise SentiArtError(
            f"The vectors of {source.name} are pruned: {len(rows):,} words share {distinct:,}. "
            "Most words would get another word's scores, often an antonym's. Take unpruned "
            "vectors, such as fastText's or a large (lg) pipeline's."
        )
    scores = {
        name: np.concatenate([chunk.pop(name) for chunk in chunk_scores])[rows]
        for name in list(chunk_scores[0])
    }
    return spellings, scores


def _emotion_words(labels: Labels, lang: str) -> dict[str, int]:
    """In a language with no bundled emotion words, the labels serve as such."""
    if lang in BUNDLED:
        return {}
    words: dict[str, int] = {}
    for bit, emotion in enumerate(EMOTIONS):
        for word in labels.lists.get(emotion, ()):
            words[word] = words.get(word, 0) | 1 << bit
    return words


def build_space(name: str, source: Vectors, labels: Labels, lang: str) -> Lexicon:
    """The lexicon called `name`, with a score for every single word that has a vector."""
    label_vectors = _label_vectors(source, labels, lang)
    notes = _missing_labels(source, labels, label_vectors)
    spellings, scores = _score_words(source, labels, label_vectors, lang)
    neutral = {}
    if len(spellings.rows) > NEUTRAL_WORDS:
        bipolar = [dimension for dimension in labels.poles if dimension in scores]
        neutral = {key: float(np.median(scores[key][:NEUTRAL_WORDS])) for key in bipolar}
    lists = "; ".join(f"{key}: {' '.join(words)}" for key, words in labels.lists.items())
    return Lexicon(
        name=name,
        lang=lang,
        provenance=f"Cosines in the vectors of {source.name} to these labels. {lists}.",
        words=list(spellings.word_numbers),
        scores=scores,
        emotion_words=_emotion_words(labels, lang),
        name_class=np.frombuffer(spellings.name_class, np.uint8),
        notes=tuple(notes),
        neutral=neutral,
    )

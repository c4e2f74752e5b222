"""Training both networks of opinions.

1. The large one learns the labels and the travel gold, from a frozen transformer's states.
2. It answers for the same passages, also where their labels say nothing.
3. The small one learns those answers and the labels, from a table of words.
"""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from spacy.language import Language

from spacy_sentiart import load
from spacy_sentiart.aspects.network import FILES, OpinionMeta, OpinionModel
from spacy_sentiart.aspects.topics import NOUNS_FILE
from spacy_sentiart.characters.events.network import bundled_model
from spacy_sentiart.pipeline.sentiart import find_sentiart

from ...datasets.judgements import book_passages, modern_passages, written_passages
from ...datasets.opinions import is_tested, travel
from ..embeddings import Embedder
from ..events.words import word_features
from ..readers import Size, WordVectors
from ..settings import Checkpoint, Settings, load_pipeline
from .lessons import Lesson, gold_lessons, labelled_lessons
from .states import CachedStates
from .teaching import taught_lessons
from .training import OpinionReader, train
from .words import noun_table, table_words

PROVENANCE = "Trained on model-labelled books and reviews, and on the travel gold of GhentCDH."
LARGE = Size(
    word=192, reader=80, summary=160, view=64, outward=64, epochs=3, rate=2.5e-3, pointer_weight=0.7
)
SMALL = Size(
    word=64,
    reader=56,
    epochs=9,
    summary=96,
    batch_tokens=1200,
    dropout=0.05,
    rate=6e-3,
    pointer_weight=0.7,
)
# The gold alone has the aspects that are not judged, and the written reviews most hard kinds.
REPEATS = 2
MODERN_WORDS = 35_000


def gather_lessons(nlp: Language) -> list[Lesson]:
    """From the labels and the travel gold."""
    gold = list(gold_lessons(nlp, [s for s in travel(clean=True) if not is_tested(s)]))
    books = labelled_lessons(nlp, [*book_passages("train"), *modern_passages()])
    written = list(labelled_lessons(nlp, written_passages()))
    return [*books, *(gold + written) * REPEATS]


def with_states(lessons: Sequence[Lesson], states_of: CachedStates) -> list[Lesson]:
    """The lessons, as the large network needs them."""
    states = states_of([lesson.words for lesson in lessons])
    return [lesson._replace(states=own) for lesson, own in zip(lessons, states, strict=True)]


def _as_stored(model: OpinionModel) -> OpinionModel:
    return OpinionModel.from_bytes(model.to_bytes())


def train_large(lessons: Sequence[Lesson], encoder: Checkpoint, size: Size) -> OpinionModel:
    """The lessons need the states that `encoder` gives."""
    torch.manual_seed(size.seed)
    reader = OpinionReader(torch.nn.Linear(np.asarray(lessons[0].states).shape[1], size.word), size)
    train(reader, lessons, None, size)
    meta = OpinionMeta(
        provenance=PROVENANCE,
        encoder=encoder.name,
        layers=encoder.layers,
        revision=encoder.revision,
    )
    return _as_stored(OpinionModel(meta, {}, reader.export()))


def train_small(
    lessons: Sequence[Lesson], words: Sequence[str], features: np.ndarray, size: Size
) -> OpinionModel:
    """`features` has a row for each of the table's `words`."""
    torch.manual_seed(size.seed)
    rows = {word: row for row, word in enumerate(words)}
    used = np.concatenate([lesson.words.rows(rows)[lesson.words.kind] for lesson in lessons])
    reader = OpinionReader(
        WordVectors(features, np.bincount(used, minlength=len(rows)), size), size
    )
    train(reader, lessons, rows, size)
    return _as_stored(OpinionModel({"provenance": PROVENANCE}, rows, reader.export()))


def write_models(settings: Settings, cache: Path) -> None:
    """Train both, and write them and the list of nouns over the bundled ones."""
    nlp, encoder = load(), settings.opinion_encoder
    lessons = with_states(gather_lessons(nlp), CachedStates(encoder, cache))
    large = train_large(lessons, encoder, LARGE)
    words = table_words((lesson.words for lesson in lessons), bundled_model().rows, MODERN_WORDS)
    vocab, embed = load_pipeline(settings.pipeline).vocab, Embedder(settings.english_encoder, cache)
    features = word_features(words, vocab, embed, find_sentiart(nlp).table)
    small = train_small(list(taught_lessons(large, lessons)), words, features, SMALL)
    FILES["transformer"].write_bytes(large.to_bytes())
    FILES["default"].write_bytes(small.to_bytes())
    NOUNS_FILE.write_text(json.dumps(noun_table(words), separators=(",", ":")), "utf-8")

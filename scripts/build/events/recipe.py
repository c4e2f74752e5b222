"""Training the reader of events, and then the weights of profiles and relations."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from spacy.language import Language

from spacy_sentiart import load
from spacy_sentiart.books.model import Book
from spacy_sentiart.characters.events.network import MODEL_FILE, EventModel
from spacy_sentiart.characters.evidence import BookEvidence
from spacy_sentiart.characters.reading import read_cast
from spacy_sentiart.characters.weights import WEIGHTS_FILE
from spacy_sentiart.doc.stream import Stream
from spacy_sentiart.pipeline.books import score_without_doc
from spacy_sentiart.pipeline.sentiart import find_sentiart

from ...datasets.conduct import Ratings, rated_books
from ...datasets.events import Excerpt, Passage, labelled_excerpts, reman
from ..embeddings import Embedder
from ..readers import Size
from ..settings import Settings, load_pipeline
from .lessons import Lesson, Teacher, book_scene, text_scene
from .syntax import parsed_lessons
from .training import new_reader, train
from .weighing import Examples, book_examples, fit_weights
from .words import table_words, word_features, words_of

EVENTS_PROVENANCE = (
    "Trained on REMAN's training authors, and on model-labelled public-domain books."
)
WEIGHTS_PROVENANCE = "Fitted to model-labelled ratings of characters and of their relations."
PARSED_PER_BOOK = 350
# REMAN is small beside the model-labelled sentences, and is the only work of human readers.
REMAN_REPEATS = 3
SIZE = Size()
GRAMMAR_EPOCHS, GRAMMAR_RATE = 4, 6e-3


class Course(NamedTuple):
    """All that the network learns from."""

    words: list[str]
    grammar: list[Lesson]
    events: list[Lesson]


def gather_course(
    nlp: Language,
    parser: Language,
    books: Iterable[tuple[str, Book, list[Excerpt]]],
    passages: Iterable[Passage],
) -> Course:
    """Read the labelled books, and parse some of their sentences."""
    chance, used = np.random.default_rng(0), Counter[str]()
    grammar: list[Lesson] = []
    events: list[Lesson] = []
    for name, book, excerpts in books:
        text = book_scene(nlp, book, name)
        teacher = Teacher(text)
        used.update(words_of(text.scene))
        grammar += parsed_lessons(parser, teacher.unlabelled(PARSED_PER_BOOK, chance), chance)
        for excerpt in excerpts:
            events += teacher.of_excerpt(excerpt)
    for passage in passages:
        events += REMAN_REPEATS * list(Teacher(text_scene(nlp, passage.text)).of_reman(passage))
    return Course(table_words(used), grammar, events)


def train_events(course: Course, features: np.ndarray, size: Size = SIZE) -> EventModel:
    """Teach a new network grammar, and then events."""
    rows = {word: row for row, word in enumerate(course.words)}
    reader = new_reader(course.events, rows, features, size)
    of_grammar = replace(
        size, epochs=min(size.epochs, GRAMMAR_EPOCHS), dropout=0, rate=GRAMMAR_RATE
    )
    train(reader, course.grammar, rows, of_grammar)
    reader.labels.reset_parameters()
    train(reader, course.events, rows, size)
    # The weights are fitted to the model as its file rounds it.
    return EventModel.from_bytes(EventModel(rows, reader.export()).to_bytes({}))


def rated_examples(
    nlp: Language, model: EventModel, books: Iterable[tuple[str, Book, Ratings]]
) -> Iterator[Examples]:
    """What each rated book teaches, as `model` reads it."""
    for name, book, ratings in books:
        story, scored = score_without_doc(nlp, book, name)
        stream = Stream(scored.scores, scored.tokens, scored.markup)
        chapters = stream.token.searchsorted([chapter.first_token for chapter in scored.chapters])
        evidence = BookEvidence(
            read_cast(stream, np.unique(chapters[chapters < len(stream)])), model
        )
        starts = story.to_source(scored.tokens.records["start"][stream.token])
        yield book_examples(evidence, scored.scores.sentences, starts, ratings, len(model.rows))


def write_models(settings: Settings, cache: Path) -> None:
    """Train both, and write them over the bundled ones. The weights go by the model's words."""
    nlp, parser = load(), load_pipeline(settings.pipeline)
    parser.select_pipes(disable=["ner", "lemmatizer"])
    course = gather_course(nlp, parser, labelled_excerpts("train"), reman("train"))
    embed = Embedder(settings.english_encoder, cache)
    features = word_features(course.words, parser.vocab, embed, find_sentiart(nlp).table)
    model = train_events(course, features)
    weights = fit_weights(list(rated_examples(nlp, model, rated_books("train"))), features)
    MODEL_FILE.write_bytes(model.to_bytes({"provenance": EVENTS_PROVENANCE}))
    WEIGHTS_FILE.write_bytes(weights.to_bytes({"provenance": WEIGHTS_PROVENANCE}))

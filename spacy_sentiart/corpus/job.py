"""The work on one book, which is the same in every process and on a cluster."""

import hashlib
import json
import threading
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, cast

import numpy as np
import srsly
from spacy.language import Language
from spacy.tokens import Doc

from .. import __version__
from ..arcs.arc import ArcSettings
from ..arcs.inference import Shape
from ..books.headings import heading_words
from ..books.model import Book
from ..books.story import Story
from ..books.works import is_collection, works_in
from ..characters import records
from ..doc.arc import text_arc
from ..doc.frames import total_columns
from ..doc.scored_text import ScoredText, scored_text
from ..errors import SentiArtError
from ..files.csv_output import Columns
from ..genre.features import affect_features
from ..pipeline.assembly import TRANSFORMER, Settings, assemble
from ..pipeline.books import ReadingOptions, score_book, score_without_doc
from ..pipeline.sentiart import find_sentiart
from ..report.tables import CAST_TABLES, FEELING_TABLES, OPINION_TABLES, TABLES, left_out_columns
from ..text.detection import DEFAULT
from ..text.language import BUNDLED, get_language
from .words import word_columns

FORMAT_VERSION = 1
OPTIONAL_TABLES = (
    "sentences",
    "lines",
    "chapters",
    "left_out",
    *CAST_TABLES,
    *FEELING_TABLES,
    *OPINION_TABLES,
    "features",
)
NEED_CHARACTERS = {*CAST_TABLES, *FEELING_TABLES}
ENGLISH_TABLES = {*FEELING_TABLES, *OPINION_TABLES, "features"}
# A vocabulary only grows, so a pipeline is replaced once it has met this many words.
MAX_VOCABULARY = 100_000
_local = threading.local()

Tables = dict[str, Columns]


@dataclass(frozen=True)
class Job:
    """What a corpus run does with each book. The fields are as in `analyze_corpus`."""

    config: dict[str, Any] = field(default_factory=dict)
    """The keywords of `load`."""
    tables: tuple[str, ...] = ()
    transformer: bool = False
    encoder: str | None = None
    reading: ReadingOptions = field(default_factory=ReadingOptions)
    split: bool = False

    def _settings(self, lang: str | None = None) -> Settings:
        config = dict(self.config)
        given, tables = config.pop("lang", None), self.tables_in(lang or DEFAULT)
        return Settings(
            lang=lang or given,
            sentiart=config,
            transformer=self.transformer,
            encoder=self.encoder,
            characters=not NEED_CHARACTERS.isdisjoint(tables),
            aspects=not set(OPINION_TABLES).isdisjoint(tables),
        )

    @property
    def lang(self) -> str | None:
        """The language of all the books, or None if each one's is detected."""
        return self._settings().given_lang

    def tables_in(self, lang: str) -> list[str]:
        """Those of the tables that a book in this language has."""
        return [table for table in self.tables if lang == "en" or table not in ENGLISH_TABLES]

    def _digest(self, nlp: Language) -> str:
        sentiart, components = find_sentiart(nlp), cast(dict[str, Any], dict(nlp.pipeline))
        parts = [
            FORMAT_VERSION,
            __version__,
            sorted(self.tables),
            sentiart.fingerprint,
            asdict(sentiart.arc),
            asdict(self.reading),
            self.split,
        ]
        if not self.lang:
            parts += [get_language(lang).checksum() for lang in BUNDLED]
        if TRANSFORMER in components:
            parts.append(components[TRANSFORMER].method)
        if "sentiart_characters" in components:
            parts.append(records.FORMAT_VERSION)
        return hashlib.sha256(json.dumps(parts).encode()).hexdigest()

    def _start(self) -> None:
        if getattr(_local, "job", None) == self:
            return
        lang = DEFAULT if self.lang is None else self.lang
        if refused := sorted(set(self.tables) - set(self.tables_in(lang))):
            raise SentiArtError(f"These tables are for English only: {', '.join(refused)}.")
        nlp = assemble(replace(self._settings(), lang=lang))
        _local.job, _local.pipelines, _local.digest = self, {lang: nlp}, self._digest(nlp)

    def digest(self) -> str:
        """Names all that decides a book's results."""
        self._start()
        return _local.digest

    def pipeline(self, lang: str | None = None) -> Language:
        """This thread's pipeline for a language. By default that is the job's, or English."""
        self._start()
        lang, pipelines = lang or self.lang or DEFAULT, _local.pipelines
        if lang not in pipelines or len(pipelines[lang].vocab) > MAX_VOCABULARY:
            pipelines[lang] = assemble(self._settings(lang))
        return pipelines[lang]

    def arc_settings(self) -> ArcSettings:
        """The arcs' settings, with all that `config` leaves open filled in."""
        return find_sentiart(self.pipeline()).arc


def forget_pipeline() -> None:
    """A file that a setting names may have changed since the last run in this process."""
    _local.job = None


def _books_row(book: Book, story: Story, scored: ScoredText, shape: Shape) -> Columns:
    scores = scored.scores
    total = scores.sentences.combined_between(np.array([0, len(scores.sentences)]))
    return {
        "title": [book.title],
        "author": [book.author],
        "lang": [book.lang],
        "chapters": np.array([len(scored.chapters)]),
        "sentences": np.array([len(scores.sentences)]),
        **total_columns(total, [scores.other_language_words()], scores.dimensions),
        "left_out_words": np.array([sum(part["words"] for part in story.left_out)]),
        "shape": [shape.name],
        "shape_p_value": np.array([shape.p_value]),
    }


def _tables(job: Job, nlp: Language, book: Book, name: str) -> Tables:
    source: Doc | ScoredText
    # Only the components after `sentiart` need a Doc.
    if len(nlp.pipeline) > 1:
        _, story, source = score_book(nlp, book, name, job.reading.keep)
    else:
        story, source = score_without_doc(nlp, book, name, job.reading.keep)
    scored = scored_text(source)
    arc = text_arc(scored.scores)
    tables = {
        "books": _books_row(book, story, scored, arc.shape()),
        "arcs": {"position": arc.position, **arc},
        "words": word_columns(scored),
    }
    for table in job.tables_in(book.lang):
        if table == "left_out":
            tables[table] = left_out_columns(book, story)
        elif table != "features":
            tables[table] = TABLES[table](source).in_source(story)
        elif features := affect_features(scored):
            tables[table] = {key: np.array([value]) for key, value in features.items()}
        else:
            raise SentiArtError(f"{name} is too short to have a genre.")
    return tables


def _works(job: Job, name: str, data: bytes) -> list[Tables | str]:
    """The tables of a file's one book, or of each work in a collection that is to be split."""
    book = job.reading.open(Path(name), job.lang, data)
    nlp, words = job.pipeline(book.lang), heading_words(book.lang)
    is_split = job.split and (job.reading.headings or is_collection(book, words))
    works = works_in(book, words) if is_split else []
    if not works:
        return [_tables(job, nlp, book, name)]
    results: list[Tables | str] = []
    for work in works:
        try:
            results.append(_tables(job, nlp, work, repr(work.title)))
        except SentiArtError as error:
            results.append(str(error))
    return results


def score_source(job: Job, digest: str, name: str, data: bytes) -> bytes | str:
    """A file's packed list of tables, one entry per work, or the reason why it has none."""
    if job.digest() != digest:
        forget_pipeline()
    if job.digest() != digest:
        raise SentiArtError("A worker has another version of spacy-sentiart, or of a model.")
    try:
        return bytes(srsly.msgpack_dumps(_works(job, name, data)))
    except SentiArtError as error:
        return str(error)
    except MemoryError:
        raise
    except Exception as error:
        # One odd book must not cost the rest of a long run.
        return f"Unexpected {type(error).__name__}: {error}"

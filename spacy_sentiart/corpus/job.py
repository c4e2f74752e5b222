"""The work on one book, which is the same in every process and on a cluster."""

import hashlib
import json
import threading
from dataclasses import asdict, dataclass, field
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
from ..report.tables import CAST_TABLES, FEELING_TABLES, TABLES, left_out_columns

FORMAT_VERSION = 1
OPTIONAL_TABLES = (
    "sentences",
    "lines",
    "chapters",
    "left_out",
    *CAST_TABLES,
    *FEELING_TABLES,
    "opinions",
    "features",
)
NEED_CHARACTERS = {*CAST_TABLES, *FEELING_TABLES}
ENGLISH_TABLES = {*NEED_CHARACTERS, "opinions", "features"}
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
    parser: str = "en_core_web_sm"
    transformer: bool = False
    encoder: str | None = None
    reading: ReadingOptions = field(default_factory=ReadingOptions)
    split: bool = False

    def _assemble(self) -> Language:
        config = dict(self.config)
        settings = Settings(
            lang=config.pop("lang", "en"),
            sentiart=config,
            transformer=self.transformer,
            encoder=self.encoder,
            characters=not NEED_CHARACTERS.isdisjoint(self.tables),
            aspects="opinions" in self.tables,
            parser=self.parser,
        )
        if ENGLISH_TABLES & {*self.tables} and settings.lang != "en":
            raise SentiArtError(
                "Characters, speeches, feelings, opinions and features are for English only."
            )
        return assemble(settings)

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
        if TRANSFORMER in components:
            parts.append(components[TRANSFORMER].method)
        if "sentiart_characters" in components:
            parts.append(records.FORMAT_VERSION)
        if "opinions" in self.tables:
            parts += [self.parser, components["sentiart_aspects"].parser.meta["version"]]
        return hashlib.sha256(json.dumps(parts).encode()).hexdigest()

    def pipeline(self) -> tuple[Language, str]:
        """This thread's pipeline, and a digest of all that decides a book's results."""
        if getattr(_local, "job", None) != self or len(_local.nlp.vocab) > MAX_VOCABULARY:
            nlp = self._assemble()
            _local.job, _local.nlp, _local.digest = self, nlp, self._digest(nlp)
        return _local.nlp, _local.digest

    def arc_settings(self) -> ArcSettings:
        """The arcs' settings, with all that `config` leaves open filled in."""
        return find_sentiart(self.pipeline()[0]).arc


def forget_pipeline() -> None:
    """A file that a setting names may have changed since the last run in this process."""
    _local.job = None


def _books_row(book: Book, story: Story, scored: ScoredText, shape: Shape) -> Columns:
    scores = scored.scores
    total = scores.sentences.combined_between(np.array([0, len(scores.sentences)]))
    return {
        "title": [book.title],
        "author": [book.author],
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
    }
    for table in job.tables:
        if table == "left_out":
            tables[table] = left_out_columns(book, story)
        elif table != "features":
            tables[table] = TABLES[table](source).in_source(story)
        elif features := affect_features(scored):
            tables[table] = {key: np.array([value]) for key, value in features.items()}
        else:
            raise SentiArtError(f"{name} is too short to have a genre.")
    return tables


def _works(job: Job, nlp: Language, name: str, data: bytes) -> list[Tables | str]:
    """The tables of a file's one book, or of each work in a collection that is to be split."""
    book = job.reading.open(Path(name), str(nlp.lang), data)
    words = heading_words(str(nlp.lang))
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
    if job.pipeline()[1] != digest:
        forget_pipeline()
    nlp, own = job.pipeline()
    if own != digest:
        raise SentiArtError("A worker has another version of spacy-sentiart, or of a model.")
    try:
        return bytes(srsly.msgpack_dumps(_works(job, nlp, name, data)))
    except SentiArtError as error:
        return str(error)
    except MemoryError:
        raise
    except Exception as error:
        # One odd book must not cost the rest of a long run.
        return f"Unexpected {type(error).__name__}: {error}"

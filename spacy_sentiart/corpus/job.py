"""The work on one book, which is the same in every process and on a cluster."""

import hashlib
import json
import threading
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import srsly
from spacy.language import Language

from .. import __version__, load
from ..doc import frames
from ..doc.storage import Scores, summary_of
from ..errors import SentiArtError
from ..files.csv_output import Columns
from ..genre.features import affect_features
from ..pipeline.assembly import add_transformer
from ..pipeline.books import later_components, score_book

FORMAT_VERSION = 1
OPTIONAL_TABLES = ("sentences", "characters", "opinions", "features")
ENGLISH_TABLES = {"characters", "opinions", "features"}
# A vocabulary only grows, so a pipeline is replaced once it has met this many words.
MAX_VOCABULARY = 100_000
_local = threading.local()


@dataclass(frozen=True)
class Job:
    config: dict[str, Any] = field(default_factory=dict)
    """The settings of the `sentiart` component."""
    tables: tuple[str, ...] = ()
    parser: str = "en_core_web_sm"
    transformer: bool = False
    encoder: str | None = None

    def pipeline(self) -> tuple[Language, str]:
        """This thread's pipeline, and a digest of all that decides a book's results."""
        if getattr(_local, "job", None) != self or len(_local.nlp.vocab) > MAX_VOCABULARY:
            nlp = load(**self.config)
            component: Any = nlp.get_pipe("sentiart")
            parts = [
                FORMAT_VERSION,
                __version__,
                sorted(self.tables),
                component.fingerprint,
                asdict(component.arc),
            ]
            if ENGLISH_TABLES & {*self.tables} and nlp.lang != "en":
                raise SentiArtError("Characters, opinions and features are for English only.")
            if self.transformer:
                parts.append(add_transformer(nlp, self.encoder).method)
            if "characters" in self.tables:
                nlp.add_pipe("sentiart_characters")
            if "opinions" in self.tables:
                aspects: Any = nlp.add_pipe("sentiart_aspects", config={"parser": self.parser})
                parts += [self.parser, aspects.parser.meta["version"]]
            _local.job, _local.nlp = self, nlp
            _local.digest = hashlib.sha256(json.dumps(parts).encode()).hexdigest()
        return _local.nlp, _local.digest


def forget_pipeline() -> None:
    """A file that a setting names may have changed since the last run in this process."""
    _local.job = None


def _tables(job: Job, nlp: Language, name: str, data: bytes) -> dict[str, Columns]:
    book, doc = score_book(nlp, Path(name), data)
    for component in later_components(nlp):
        doc = nlp.get_pipe(component)(doc)
    arc = doc._.emotion_arc
    shape = arc.shape()
    tables = {
        "books": {
            "title": [book.title],
            "author": [book.author],
            "chapters": np.array([len(book.chapters)]),
            "sentences": np.array([len(Scores(doc).record["sentences"])]),
            **frames.summary_columns(summary_of(doc)[None], Scores(doc).dimensions),
            "shape": [shape.name],
            "shape_p_value": np.array([shape.p_value]),
        },
        "arcs": {"position": arc.position, **arc},
    }
    if "sentences" in job.tables:
        tables["sentences"] = frames.shifted(
            frames.sentence_columns(doc, book.text, arc.spoken), book.offset
        )
    if "characters" in job.tables:
        tables["characters"] = frames.character_columns(doc)
    if "opinions" in job.tables:
        tables["opinions"] = frames.shifted(frames.opinion_columns(doc, book.text), book.offset)
    if "features" in job.tables:
        features = affect_features(doc, arc.spoken)
        if features is None:
            raise SentiArtError(f"{name} is too short to have a genre.")
        tables["features"] = {key: np.array([value]) for key, value in features.items()}
    return tables


def score_source(job: Job, digest: str, name: str, data: bytes) -> bytes | str:
    """A book's packed tables, or the reason why it has none."""
    if job.pipeline()[1] != digest:
        forget_pipeline()
    nlp, own = job.pipeline()
    if own != digest:
        raise SentiArtError("A worker has another version of spacy-sentiart, or of a model.")
    try:
        return bytes(srsly.msgpack_dumps(_tables(job, nlp, name, data)))
    except SentiArtError as error:
        return str(error)
    except Exception as error:
        # One odd book must not cost the rest of a long run.
        return f"Unexpected {type(error).__name__}: {error}"

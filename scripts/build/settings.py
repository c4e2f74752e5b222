"""What a build starts from, and how large it is. The defaults give the bundled models."""

from dataclasses import dataclass, field

import spacy

from spacy_sentiart.errors import SentiArtError
from spacy_sentiart.transformer.encoder import REVISIONS

from .student import Hyperparameters

MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-mpnet-base-v2"
ROBERTA = "FacebookAI/roberta-base"


@dataclass(frozen=True)
class Checkpoint:
    """An encoder's weights, and how to use them."""

    name: str
    """A model on the Hugging Face hub, or a folder."""
    revision: str | None
    """Its commit on the hub. None for a folder."""
    layers: int | None = None
    """How many of the first layers to keep. None for all."""
    has_pooler: bool = False
    """Whether it was trained with a pooling layer, and not on the mean of its tokens."""


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The pretrained models of a build, and its sizes."""

    english_encoder: Checkpoint = Checkpoint(
        "sentence-transformers/paraphrase-mpnet-base-v2",
        "6cc9279c672dc57f94445ef259b28a1b736fec8f",
    )
    """Reads the English words and their definitions."""
    multilingual_encoder: Checkpoint = Checkpoint(MULTILINGUAL, REVISIONS[MULTILINGUAL])
    """Tuned, it is the teacher. It also matches foreign words to English ones."""
    multilingual_layers: int = 10
    """Its last two layers cost `sentiart_transformer` time, and make the dev figures worse."""
    translation_encoder: Checkpoint = Checkpoint(
        "sentence-transformers/LaBSE", "836121a0533e5664b21c7aacc5d22951f2b8b25b", has_pooler=True
    )
    """A second opinion on which foreign and English words match."""
    opinion_encoder: Checkpoint = Checkpoint(ROBERTA, REVISIONS[ROBERTA], layers=8)
    """Reads for the teacher of opinions."""
    pipeline: str = "en_core_web_lg"
    """The spaCy pipeline whose vectors the English model uses."""
    sentences: int = 65_000
    """How many sentences the teacher labels for the student."""
    student: Hyperparameters = field(default_factory=Hyperparameters)
    translated_lemmas: int = 18_000
    """How many of each language's commonest lemmas the translation encoder reads."""
    refitting_sentences: int = 3000
    """How many of another language's labelled sentences its teacher is refitted to."""
    language_sentences: int = 4000
    """How many sentences of another language's books its teacher labels, and of its subtitles."""
    language_student: Hyperparameters = field(
        default_factory=lambda: Hyperparameters(
            epochs=4,
            batch_size=128,
            dropout=0.4,
            median_loss=1.0,
            perceptron_decay=4e-4,
            filter_decay=1e-4,
            filter_rate=2e-3,
        )
    )


def load_pipeline(name: str) -> spacy.Language:
    """A spaCy pipeline that is needed for its vectors."""
    try:
        return spacy.load(name)
    except OSError as error:
        raise SentiArtError(f"Run `python -m spacy download {name}` first.") from error

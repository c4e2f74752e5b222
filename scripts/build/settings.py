"""What a build starts from, and how large it is. The defaults give the bundled models."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import spacy

from spacy_sentiart.errors import SentiArtError
from spacy_sentiart.transformer.encoder import REVISIONS

from .student import Hyperparameters

MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-mpnet-base-v2"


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
    pipelines: Mapping[str, str] = field(
        default_factory=lambda: {
            "en": "en_core_web_lg",
            "de": "de_core_news_lg",
            "fr": "fr_core_news_md",
            "nl": "nl_core_news_md",
        }
    )
    """For each language to build, the spaCy pipeline whose vectors it uses."""
    lemmas: Mapping[str, int] = field(
        default_factory=lambda: {"en": 20_000, "de": 54_000, "fr": 30_000, "nl": 44_000}
    )
    """How many of each language's commonest lemmas take part in the transfer from English."""
    sentences: int = 65_000
    """How many sentences the teacher labels for the student."""
    student: Hyperparameters = field(default_factory=Hyperparameters)

    def pipeline(self, lang: str) -> spacy.Language:
        """Load a language's spaCy pipeline."""
        try:
            return spacy.load(self.pipelines[lang])
        except OSError as error:
            raise SentiArtError(
                f"Run `python -m spacy download {self.pipelines[lang]}` first."
            ) from error

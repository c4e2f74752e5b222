"""The one place that assembles a pipeline, for `load`, the commands and corpus runs alike."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language

from ..errors import SentiArtError
from ..text.detection import DEFAULT, detect_language
from ..text.language import BUNDLED
from .factories import MIN_CONFIDENCE, TOKENIZER
from .sentiart import find_sentiart

TRANSFORMER = "sentiart_transformer"


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Which components a pipeline has, and how each is set."""

    lang: str | None = "en"
    """None leaves it to each text: see `given_lang`."""
    sentiart: Mapping[str, Any] = field(default_factory=dict)
    """The settings of the `sentiart` component."""
    transformer: bool = False
    encoder: str | None = None
    """An encoder's name or folder, or a fine-tuned pipeline's folder. Implies `transformer`."""
    characters: bool | None = False
    """None adds them wherever the language and the model allow."""
    cast: str | None = None
    """The path of a cast file."""
    feelings: bool = False
    """Whether they are added wherever the characters are, in English."""
    aspects: bool = False
    aspect_method: str = "default"
    min_confidence: float = MIN_CONFIDENCE
    aspect_model: str | None = None
    """The path of an aspect model."""
    parser: str = "en_core_web_sm"
    """The spaCy pipeline that parses for the rules, or for `aspect_model`."""

    @property
    def given_lang(self) -> str | None:
        """The texts' language, or None if it is to be detected.

        A user's own model or words belong to one language, which is English unless it is given.
        """
        own_words = any(self.sentiart.get(name) for name in ("overrides", "emotion_lexicon"))
        is_bundled = self.sentiart.get("model", "default") == "default" and not own_words
        return self.lang if self.lang is not None or is_bundled else DEFAULT

    def for_texts(self, texts: Iterable[str]) -> "Settings":
        """These settings, in the given language or else in that of the texts."""
        return replace(self, lang=self.given_lang or detect_language("\n".join(texts)))


def _as_config(settings: Mapping[str, Any]) -> dict[str, Any]:
    """spaCy's configs hold paths only as strings."""
    return {
        name: os.fspath(value) if isinstance(value, os.PathLike) else value
        for name, value in settings.items()
    }


def _add_transformer(nlp: Language, encoder: str | None) -> None:
    if encoder is None or not (Path(encoder) / "config.cfg").is_file():
        nlp.add_pipe(TRANSFORMER, config={"encoder": encoder})
        return
    if not (saved := Path(encoder) / TRANSFORMER).is_dir():
        raise SentiArtError(f"The pipeline in {encoder} has no {TRANSFORMER}.")
    component: Any = nlp.add_pipe(TRANSFORMER)
    component.from_disk(saved)


def assemble(settings: Settings) -> Language:
    """A pipeline of the literary tokenizer, `sentiart`, and the other components asked for."""
    if not isinstance(settings.lang, str):
        raise SentiArtError(f'lang must be a code such as "en", not {settings.lang!r}.')
    known = Language.get_factory_meta("sentiart").default_config or {}
    if unknown := sorted(settings.sentiart.keys() - known.keys()):
        raise SentiArtError(f"{unknown[0]!r} is no setting. There are {', '.join(known)}.")
    try:
        spacy.util.get_lang_class(settings.lang)
    except ImportError as error:
        raise SentiArtError(
            f'spaCy knows no language {settings.lang!r}. Use a code such as "en", or "xx" for '
            "any other."
        ) from error
    nlp = spacy.blank(settings.lang, config={"nlp": {"tokenizer": {"@tokenizers": TOKENIZER}}})
    nlp.add_pipe("sentiart", config=_as_config(settings.sentiart))
    if settings.transformer or settings.encoder:
        _add_transformer(nlp, settings.encoder and os.fspath(settings.encoder))
    characters = settings.characters
    if characters is None:
        possible = nlp.lang in BUNDLED and find_sentiart(nlp).table.is_complete
        characters = possible or bool(settings.cast)
    if characters:
        nlp.add_pipe("sentiart_characters", config={"cast": settings.cast})
        if settings.feelings and nlp.lang == "en":
            nlp.add_pipe("sentiart_feelings")
    if settings.aspects:
        config = {
            "method": settings.aspect_method,
            "min_confidence": settings.min_confidence,
            "parser": settings.parser,
            "model": settings.aspect_model,
        }
        nlp.add_pipe("sentiart_aspects", config=_as_config(config))
    return nlp


def load(lang: str = "en", **settings: Any) -> Language:
    """A pipeline for whole novels: the literary tokenizer, then `sentiart`.

    Args:
        lang: The code of the texts' language: "en", "da", "de", "es", "fr", "it", "nl", or that of
            your own model.
        **settings: The component's settings: `model`, `overrides`, `emotion_lexicon`, `arc_preset`,
            `arc_steps`, `arc_window` and `arc_emotions`. See docs/reference.md.
    """
    return assemble(Settings(lang=lang, sentiart=settings))

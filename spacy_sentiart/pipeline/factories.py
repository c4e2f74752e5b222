"""What spaCy finds through the entry points.

This module loads on every `spacy.blank()`, so it imports the rest only on demand.
"""

from collections.abc import Callable
from typing import Any

from spacy.language import Language
from spacy.util import registry

from ..errors import needs_extra

MAX_CHARACTERS = 50_000_000
TOKENIZER = "spacy_sentiart.LiteraryTokenizer.v1"
SCORER = "spacy_sentiart.AspectScorer.v1"
SPAN_SCORE_WEIGHTS: dict[str, float | None] = {
    f"{task}_{scheme}_f": 0.5 * (scheme == "strict")
    for task in ("aspects", "opinions")
    for scheme in ("strict", "exact", "partial")
}


def _with_sources_read(nlp: Language, name: str, component: Any) -> Any:
    """Read a new component's files now, to report a bad path at once.

    A saved pipeline brings their contents, so the paths in its config need not exist here.
    """
    sources = nlp.meta.setdefault("sentiart", {})
    if sources.get(name) != component.sources:
        component.restore({})
        sources[name] = component.sources
    return component


@registry.scorers(SCORER)
def make_aspect_scorer() -> Callable[..., Any]:
    from ..aspects.scoring import score_aspects

    return score_aspects


@Language.factory(
    "sentiart",
    default_config={
        "model": "default",
        "emotion_lexicon": None,
        "arc_preset": "default",
        "arc_steps": None,
        "arc_window": None,
    },
    assigns=["token.is_sent_start", "doc.sents", "doc._.valence", "doc._.emotion_arc"],
)
def make_sentiart(
    nlp: Language,
    name: str,
    model: str,
    emotion_lexicon: str | None,
    arc_preset: str,
    arc_steps: int | None,
    arc_window: float | None,
) -> Any:
    from ..arcs.arc import arc_settings
    from .sentiart import SentiArt

    component = SentiArt(
        name,
        lang=str(nlp.lang),
        model=model,
        emotion_lexicon=emotion_lexicon,
        arc=arc_settings(arc_preset, arc_steps, arc_window),
    )
    return _with_sources_read(nlp, name, component)


@Language.factory(
    "sentiart_aspects",
    default_config={
        "method": "default",
        "parser": None,
        "model": None,
        "rules": None,
        "lexicon": None,
        "scorer": {"@scorers": SCORER},
    },
    assigns=["doc.spans"],
    default_score_weights=SPAN_SCORE_WEIGHTS,
)
def make_aspects(
    nlp: Language,
    name: str,
    method: str,
    parser: str | None,
    model: str | None,
    rules: str | None,
    lexicon: str | None,
    scorer: Callable[..., Any] | None,
) -> Any:
    from .aspects import Aspects

    component = Aspects(
        name, method=method, parser=parser, model=model, rules=rules, lexicon=lexicon, scorer=scorer
    )
    return _with_sources_read(nlp, name, component)


@Language.factory(
    "sentiart_characters",
    default_config={"method": "default", "cast": None},
    assigns=["doc._.characters", "doc._.speeches"],
)
def make_characters(nlp: Language, name: str, method: str, cast: str | None) -> Any:
    from .characters import Characters

    return _with_sources_read(nlp, name, Characters(name, method=method, cast=cast))


@Language.factory("sentiart_genre", default_config={"model": None}, assigns=["doc.cats"])
def make_genre(nlp: Language, name: str, model: str | None) -> Any:
    from .genre import Genre

    return _with_sources_read(nlp, name, Genre(name, model=model))


@Language.factory(
    "sentiart_transformer",
    default_config={"encoder": None, "precision": "auto", "neighbours": True},
    assigns=["doc._.valence", "doc._.emotion_arc"],
    default_score_weights={"affect_r": 1.0},
)
def make_transformer(
    nlp: Language, name: str, encoder: str | None, precision: str, neighbours: bool
) -> Any:
    with needs_extra("transformers"):
        from .transformer import SentiArtTransformer

    return SentiArtTransformer(name, encoder=encoder, precision=precision, neighbours=neighbours)


@Language.factory(
    "sentiart_spans",
    default_config={"encoder": "FacebookAI/roberta-base", "scorer": {"@scorers": SCORER}},
    assigns=["doc.spans"],
    default_score_weights=SPAN_SCORE_WEIGHTS,
)
def make_spans(nlp: Language, name: str, encoder: str, scorer: Callable[..., Any] | None) -> Any:
    with needs_extra("transformers"):
        from .spans import SpanTagger

    return SpanTagger(nlp.vocab, name, encoder=encoder, scorer=scorer)


@registry.tokenizers(TOKENIZER)
def create_literary_tokenizer() -> Callable[[Language], Any]:
    def create(nlp: Language) -> Any:
        from ..doc.tokenizer import LiteraryTokenizer

        # spaCy does not save max_length, and its default refuses a long novel.
        nlp.max_length = MAX_CHARACTERS
        return LiteraryTokenizer(nlp.vocab, str(nlp.lang))

    return create

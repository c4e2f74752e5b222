"""What spaCy finds through the entry points. Each component's class explains its settings.

This module loads on every `spacy.blank()`, so it imports the rest only on demand.
"""

import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.util import registry

from ..errors import needs_extra

if TYPE_CHECKING:
    from .stateful import StatefulPipe

MAX_CHARACTERS = 50_000_000
TOKENIZER = "spacy_sentiart.LiteraryTokenizer.v1"
AFFECT_SCORER = "spacy_sentiart.AffectScorer.v1"
MIN_CONFIDENCE = 0.8
ASPECT_SCORER = "spacy_sentiart.AspectScorer.v1"
GENRE_SCORER = "spacy_sentiart.GenreScorer.v1"
SPAN_SCORE_WEIGHTS: dict[str, float | None] = {
    "aspects_strict_f": 0.5,
    "aspects_exact_f": 0.0,
    "aspects_partial_f": 0.0,
    "opinions_strict_f": 0.5,
    "opinions_exact_f": 0.0,
    "opinions_partial_f": 0.0,
}
_WORD_AND_PASSAGE = ("valence", "arousal", "emotion_potential", "aesthetic_potential", "dimensions")
_WORD = (*_WORD_AND_PASSAGE, "emotion", "negated", "contribution")
_PASSAGE = (
    *_WORD_AND_PASSAGE,
    *("valence_span", "arousal_span", "coverage"),
    *("emotions", "emotion_counts", "negated_emotion_counts"),
)
_SCORED = ["token._.valence", "doc.sents"]

ScoreFunction = Callable[..., Any]


def _checked(component: "StatefulPipe") -> "StatefulPipe":
    """Read a new component's files at once, so that `add_pipe` reports a bad path.

    When `spacy.load` builds a pipeline from its config, the saved contents are still to come, and
    the paths may be gone. spaCy tells a factory nothing of that, so only the caller shows it.
    """
    callers = (frame.f_code for frame, _ in traceback.walk_stack(None))
    if Language.from_config.__code__ not in callers:
        component.read_sources()
    return component


@registry.scorers(AFFECT_SCORER)
def make_affect_scorer() -> ScoreFunction:
    """Agreement with the ratings in the references' `cats`."""
    from .scorers import score_affect

    return score_affect


@registry.scorers(ASPECT_SCORER)
def make_aspect_scorer() -> ScoreFunction:
    """Strict, exact and partial matches of aspect and opinion spans."""
    from ..aspects.scoring import score_aspects

    return score_aspects


@registry.scorers(GENRE_SCORER)
def make_genre_scorer() -> ScoreFunction:
    """Precision and recall of the likeliest genre."""
    from .scorers import score_genre

    return score_genre


@Language.factory(
    "sentiart",
    default_config={
        "model": "default",
        "overrides": None,
        "emotion_lexicon": None,
        "arc_preset": "default",
        "arc_steps": None,
        "arc_window": None,
        "arc_emotions": None,
        "scorer": {"@scorers": AFFECT_SCORER},
    },
    assigns=[
        "token.is_sent_start",
        "doc.sents",
        "doc._.emotion_arc",
        *(f"token._.{name}" for name in _WORD),
        *(f"{owner}._.{name}" for owner in ("span", "doc") for name in _PASSAGE),
    ],
)
def make_sentiart(
    nlp: Language,
    name: str,
    model: str,
    overrides: str | dict[str, Any] | None,
    emotion_lexicon: str | None,
    arc_preset: str,
    arc_steps: int | None,
    arc_window: float | None,
    arc_emotions: str | None,
    scorer: ScoreFunction | None,
) -> Any:
    """Make a `SentiArt`."""
    from ..arcs.arc import arc_settings
    from .sentiart import SentiArt

    component = SentiArt(
        name,
        lang=str(nlp.lang),
        model=model,
        overrides=overrides,
        emotion_lexicon=emotion_lexicon,
        arc=arc_settings(arc_preset, arc_steps, arc_window, arc_emotions),
        scorer=scorer,
    )
    return _checked(component)


@Language.factory(
    "sentiart_aspects",
    default_config={
        "method": "default",
        "min_confidence": MIN_CONFIDENCE,
        "parser": None,
        "model": None,
        "rules": None,
        "lexicon": None,
        "scorer": {"@scorers": ASPECT_SCORER},
    },
    requires=_SCORED,
    assigns=[
        *("doc.spans", "span._.aspect", "span._.rating", "span._.negation", "span._.antonym"),
        *("span._.holder", "span._.kind", "span._.topic", "span._.confidence"),
    ],
    default_score_weights=SPAN_SCORE_WEIGHTS,
)
def make_aspects(
    nlp: Language,
    name: str,
    method: str,
    min_confidence: float,
    parser: str | None,
    model: str | None,
    rules: str | None,
    lexicon: str | None,
    scorer: ScoreFunction | None,
) -> Any:
    """Make an `Aspects`."""
    from .aspects import Aspects

    component = Aspects(
        name,
        method=method,
        min_confidence=min_confidence,
        parser=parser,
        model=model,
        rules=rules,
        lexicon=lexicon,
        scorer=scorer,
    )
    return _checked(component)


@Language.factory(
    "sentiart_characters",
    default_config={"method": "default", "cast": None},
    requires=_SCORED,
    assigns=["doc._.characters", "doc._.speeches", "token._.character"],
)
def make_characters(nlp: Language, name: str, method: str, cast: str | None) -> Any:
    """Make a `Characters`."""
    from .characters import Characters

    return _checked(Characters(name, method=method, cast=cast))


@Language.factory(
    "sentiart_feelings",
    requires=["doc._.characters"],
    assigns=["doc.spans", "span._.experiencer", "span._.target", "span._.cause", "span._.modality"],
)
def make_feelings(nlp: Language, name: str) -> Any:
    """Make a `Feelings`."""
    from .feelings import Feelings

    return Feelings(name)


@Language.factory(
    "sentiart_genre",
    default_config={"model": None, "scorer": {"@scorers": GENRE_SCORER}},
    requires=_SCORED,
    assigns=["doc.cats"],
    default_score_weights={"genre_macro_f": 0.0},
)
def make_genre(nlp: Language, name: str, model: str | None, scorer: ScoreFunction | None) -> Any:
    """Make a `Genre`."""
    from .genre import Genre

    return _checked(Genre(name, model=model, scorer=scorer))


@Language.factory(
    "sentiart_transformer",
    default_config={
        "encoder": None,
        "precision": "auto",
        "neighbours": True,
        "scorer": {"@scorers": AFFECT_SCORER},
    },
    requires=_SCORED,
    assigns=[
        "doc._.emotion_arc",
        *(
            f"{owner}._.{n}"
            for owner in ("span", "doc")
            for n in ("valence", "arousal", "emotions")
        ),
    ],
    default_score_weights={"affect_r": 1.0},
)
def make_transformer(
    nlp: Language,
    name: str,
    encoder: str | None,
    precision: str,
    neighbours: bool,
    scorer: ScoreFunction | None,
) -> Any:
    """Make a `SentiArtTransformer`."""
    with needs_extra("transformers"):
        from .transformer import SentiArtTransformer

    return SentiArtTransformer(
        name,
        lang=str(nlp.lang),
        encoder=encoder,
        precision=precision,
        neighbours=neighbours,
        scorer=scorer,
    )


@Language.factory(
    "sentiart_spans",
    default_config={"encoder": "FacebookAI/roberta-base", "scorer": {"@scorers": ASPECT_SCORER}},
    assigns=["doc.spans"],
    default_score_weights=SPAN_SCORE_WEIGHTS,
)
def make_spans(nlp: Language, name: str, encoder: str, scorer: ScoreFunction | None) -> Any:
    """Make a `SpanTagger`."""
    with needs_extra("transformers"):
        from .spans import SpanTagger

    return SpanTagger(nlp.vocab, name, encoder=encoder, scorer=scorer)


@registry.tokenizers(TOKENIZER)
def create_literary_tokenizer() -> Callable[[Language], Any]:
    """The tokenizer of `spacy_sentiart.load`, which also lifts the pipeline's `max_length`."""

    def create(nlp: Language) -> Any:
        from ..doc.tokenizer import LiteraryTokenizer

        # spaCy does not save max_length, and its default refuses a long novel.
        nlp.max_length = MAX_CHARACTERS
        return LiteraryTokenizer(nlp.vocab, str(nlp.lang))

    return create

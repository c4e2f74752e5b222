"""The `sentiart_aspects` component."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from spacy.tokens import Doc, Span
from tqdm import tqdm

from ..aspects.extensions import clear_opinions, register_extensions, store_opinion
from ..aspects.extraction import Extractor, Opinion
from ..aspects.model import LABELS, TASKS, AspectModel, load_aspect_model
from ..aspects.parse import PIECE_TOKENS, Range, load_parser, parse_pieces
from ..aspects.rules import Rules, bundled_rules
from ..doc.scores import Scores
from ..errors import SentiArtError, needs_extra
from ..files.reading import read_text
from .stateful import StatefulPipe

METHODS = ("default", "rules", "given")
Found = tuple[list[Range], list[Opinion]]


def _senticnet() -> dict[str, float]:
    with needs_extra("senticnet"):
        from senticnet.senticnet import SenticNet

    net = SenticNet()
    return {word: float(net.polarity_value(word)) for word in net.data if "_" not in word}


def _given_spans(doc: Doc) -> list[np.ndarray]:
    if missing := [task for task in TASKS if task not in doc.spans]:
        raise SentiArtError(f'The method "given" needs doc.spans["{missing[0]}"] to be set.')
    return [np.reshape([(s.start, s.end) for s in doc.spans[task]], (-1, 2)) for task in TASKS]


class Aspects(StatefulPipe):
    """Aspect spans, and opinion spans that are rated and linked to them.

    Args:
        name: The component's name in its pipeline.
        method: "default" for the learned taggers, "rules", or "given" for spans already set.
        parser: A spaCy pipeline to parse with, in place of the Doc's own parse.
        model: The path of an aspect model, in place of the bundled one.
        rules: The path of a copy of rules.toml, in place of the bundled one.
        lexicon: "senticnet", to take the rules' word values from there.
        scorer: What `spacy evaluate` calls.
    """

    def __init__(
        self,
        name: str,
        *,
        method: str,
        parser: str | None,
        model: str | None,
        rules: str | None,
        lexicon: str | None,
        scorer: Callable[..., Any] | None,
    ) -> None:
        if method not in METHODS:
            raise SentiArtError(f"method must be one of {', '.join(METHODS)}, not {method!r}.")
        if lexicon is not None and (lexicon, method) != ("senticnet", "rules"):
            raise SentiArtError('lexicon can only be "senticnet", with the method "rules".')
        register_extensions()
        self.name = name
        self.scorer = scorer
        self.learned, self.given = method != "rules", method == "given"
        self.lexicon = _senticnet() if lexicon else None
        self.parser = None if parser is None else load_parser(parser)
        self.sources = {"model": model, "rules": rules}

    @cached_property
    def aspect_model(self) -> AspectModel:
        """The taggers and the rating."""
        return load_aspect_model(self.sources["model"])

    @cached_property
    def rules(self) -> Rules:
        """The rules for spans and ratings."""
        path = self.sources["rules"]
        return Rules.from_text(read_text(Path(path)), path) if path else bundled_rules()

    @property
    def labels(self) -> tuple[str, ...]:
        """The labels of the spans."""
        return tuple(LABELS.values())

    def _find(self, doc: Doc) -> Found:
        Scores(doc).require_english("sentiart_aspects")
        aspects: list[Range] = []
        opinions: list[Opinion] = []
        extractor = Extractor(self.aspect_model, self.rules, self.learned, self.lexicon)
        given = _given_spans(doc) if self.given else None
        pieces, total = parse_pieces(doc, self.parser), len(doc) // PIECE_TOKENS
        # The bar shows only in a terminal, and only once the work has taken a while.
        for parse in tqdm(pieces, "Aspects", total=total, leave=False, disable=None, delay=2):
            if given:
                piece_aspects, spans = map(parse.from_doc, given)
                piece_opinions = extractor.given(parse, piece_aspects, spans)
            else:
                piece_aspects, piece_opinions = extractor(parse)
            aspects += map(parse.in_doc, piece_aspects)
            opinions += [
                Opinion(parse.in_doc(span), rating, parse.in_doc(aspect) if aspect else None)
                for span, rating, aspect in piece_opinions
            ]
        return aspects, opinions

    def predict(self, docs: Sequence[Doc]) -> list[Found]:
        """Find the spans, as token ranges, without changing the Docs."""
        return [self._find(doc) for doc in docs]

    def set_annotations(self, docs: Sequence[Doc], found: Sequence[Found]) -> None:
        """Set `doc.spans["aspects"]` and `doc.spans["opinions"]`."""
        for doc, (aspects, opinions) in zip(docs, found, strict=True):
            clear_opinions(doc)
            spans = [Span(doc, *opinion.span, LABELS["opinions"]) for opinion in opinions]
            for span, (_, rating, aspect) in zip(spans, opinions, strict=True):
                store_opinion(span, rating, Span(doc, *aspect) if aspect else None)
            doc.spans["aspects"] = [Span(doc, *aspect, LABELS["aspects"]) for aspect in aspects]
            doc.spans["opinions"] = spans

    def read_sources(self) -> None:
        """Read the model and the rules."""
        _ = self.aspect_model, self.rules

    def contents(self) -> dict[str, Any]:
        """The model's file and the text of the rules."""
        return {"model": self.aspect_model.to_bytes(), "rules": self.rules.text}

    def restore(self, contents: dict[str, Any]) -> None:
        """Take a saved model and saved rules."""
        if "model" in contents:
            self.aspect_model = AspectModel.from_bytes(contents["model"], "The saved model")
        if "rules" in contents:
            self.rules = Rules.from_text(contents["rules"], "the saved pipeline")

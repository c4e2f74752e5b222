"""The `sentiart_aspects` component."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from spacy.tokens import Doc, Span
from tqdm import tqdm

from ..aspects.extensions import clear_opinions, register_extensions, store_opinion
from ..aspects.extraction import Extractor, Opinion
from ..aspects.model import TASKS, AspectModel, load_aspect_model
from ..aspects.parse import PIECE_TOKENS, Range, load_parser, parse_pieces
from ..aspects.rules import Rules, bundled_rules
from ..doc.storage import Scores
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
    """Aspect spans, and opinion spans that are rated and linked to them."""

    extractor: Extractor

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

    def _find(self, doc: Doc) -> Found:
        Scores(doc).require_english("sentiart_aspects")
        aspects: list[Range] = []
        opinions: list[Opinion] = []
        pieces = parse_pieces(doc, self.parser)
        given = _given_spans(doc) if self.given else []
        # The bar shows only in a terminal, and only once the work has taken a while.
        for parse in tqdm(
            pieces, "Aspects", len(doc) // PIECE_TOKENS, False, disable=None, delay=2
        ):
            if given:
                own_aspects, spans = map(parse.from_doc, given)
                own_opinions = self.extractor.given(parse, own_aspects, spans)
            else:
                own_aspects, own_opinions = self.extractor(parse)
            aspects += map(parse.in_doc, own_aspects)
            opinions += [
                Opinion(parse.in_doc(span), rating, aspect and parse.in_doc(aspect))
                for span, rating, aspect in own_opinions
            ]
        return aspects, opinions

    def predict(self, docs: Sequence[Doc]) -> list[Found]:
        """Find the spans, as token ranges, without changing the Docs."""
        return [self._find(doc) for doc in docs]

    def set_annotations(self, docs: Sequence[Doc], found: Sequence[Found]) -> None:
        for doc, (aspects, opinions) in zip(docs, found, strict=True):
            clear_opinions(doc)
            spans = [Span(doc, *opinion.span, "OPINION") for opinion in opinions]
            for span, (_, rating, aspect) in zip(spans, opinions, strict=True):
                store_opinion(span, rating, aspect and Span(doc, *aspect))
            doc.spans["aspects"] = [Span(doc, *aspect, "ASPECT") for aspect in aspects]
            doc.spans["opinions"] = spans

    def contents(self) -> dict[str, Any]:
        return {"model": self.extractor.model.to_bytes(), "rules": self.extractor.rules.text}

    def restore(self, contents: dict[str, Any]) -> None:
        if "model" in contents:
            model = AspectModel.from_bytes(contents["model"], "The saved model")
        else:
            model = load_aspect_model(self.sources["model"])
        if "rules" in contents:
            rules = Rules.from_text(contents["rules"], "the saved pipeline")
        elif path := self.sources["rules"]:
            rules = Rules.from_text(read_text(Path(path)), path)
        else:
            rules = bundled_rules()
        self.extractor = Extractor(model, rules, self.learned, self.lexicon)

"""The `sentiart_aspects` component."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from ..aspects.antonyms import negations
from ..aspects.documents import Supplied, Text, read_texts
from ..aspects.extensions import LABELS, Annotation, annotate, register_extensions
from ..aspects.extraction import Extractor
from ..aspects.model import TASKS, AspectModel, load_aspect_model
from ..aspects.network import OpinionModel, bundled_network
from ..aspects.parse import load_parser
from ..aspects.parsed import ParsedText
from ..aspects.people import find_people
from ..aspects.reading import StatesOf
from ..aspects.rules import Rules, bundled_rules
from ..doc.scores import Scores
from ..errors import SentiArtError, needs_extra
from ..files.reading import read_text
from .stateful import StatefulPipe

METHODS = ("default", "transformer", "rules", "given")


def _senticnet() -> dict[str, float]:
    with needs_extra("senticnet"):
        from senticnet.senticnet import SenticNet

    net = SenticNet()
    return {word: float(net.polarity_value(word)) for word in net.data if "_" not in word}


def _given_spans(doc: Doc, text: Text) -> Supplied:
    supplied = {}
    for task in TASKS:
        if task not in doc.spans:
            raise SentiArtError(f'The method "given" needs doc.spans["{task}"] to be set.')
        spans = np.array([(span.start, span.end) for span in doc.spans[task]], np.intp)
        supplied[task] = text.with_words(spans.reshape(-1, 2))
        if len(supplied[task]) < len(spans):
            raise SentiArtError(f'A span in doc.spans["{task}"] holds no word.')
    return supplied


class Aspects(StatefulPipe):
    """Aspect spans, and opinion spans that are rated and linked to them.

    Args:
        name: The component's name in its pipeline.
        method: "default" for the small network, "transformer" for the large one, "rules", or
            "given" for spans that are already set.
        min_confidence: How sure the network must be of an opinion, from 0 to 1.
        parser: A spaCy pipeline that parses for the rules or for your own model, in place of the
            Doc's own parse.
        model: The path of an aspect model that you trained.
        rules: The path of a copy of rules.toml, in place of the bundled one.
        lexicon: "senticnet", to take the rules' word values from there.
        scorer: What `spacy evaluate` calls.
    """

    def __init__(
        self,
        name: str,
        *,
        method: str,
        min_confidence: float,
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
        if not 0 <= min_confidence <= 1:
            raise SentiArtError(f"min_confidence must be from 0 to 1, not {min_confidence}.")
        register_extensions()
        self.name = name
        self.scorer = scorer
        self.method, self.min_confidence = method, min_confidence
        self.lexicon = _senticnet() if lexicon else None
        self._parser_name = parser
        network = "transformer" if method == "transformer" else "default"
        self.sources = {"model": model, "rules": rules, "network": network}

    @cached_property
    def network(self) -> OpinionModel:
        """What finds, links and rates the spans that nothing else does, and gives the kinds."""
        return bundled_network(self.sources["network"])

    @cached_property
    def _states_of(self) -> StatesOf | None:
        meta = self.network.meta
        if "encoder" not in meta:
            return None
        with needs_extra("transformers"):
            from ..transformer.word_states import WordStates

        return WordStates(meta["encoder"], meta["layers"], meta["revision"])

    @cached_property
    def aspect_model(self) -> AspectModel | None:
        """A user's taggers and rating, or the rules' word table. None if nothing is parsed."""
        if self.sources["model"] is None and self.method != "rules":
            return None
        return load_aspect_model(self.sources["model"])

    @cached_property
    def parser(self) -> Language | None:
        """The pipeline that parses, if one is named and needed."""
        is_wanted = self._parser_name is not None and self.aspect_model is not None
        return load_parser(str(self._parser_name)) if is_wanted else None

    @cached_property
    def rules(self) -> Rules:
        """The rules for spans and ratings."""
        path = self.sources["rules"]
        return Rules.from_text(read_text(Path(path)), path) if path else bundled_rules()

    @property
    def labels(self) -> tuple[str, ...]:
        """The labels of the spans."""
        return tuple(LABELS.values())

    def _with_parse(self, doc: Doc, model: AspectModel) -> Annotation:
        """The network does what the rules or the user's model leave to it."""
        extractor = Extractor(model, self.rules, self.method != "rules", self.lexicon)
        text, parsed = Text(doc), ParsedText(doc, self.parser, extractor)
        if self.method == "given":
            supplied = _given_spans(doc, text)
        else:
            supplied = {task: text.with_words(spans) for task, spans in parsed.spans().items()}
        (found,) = read_texts(
            self.network, self._states_of, self.min_confidence, [text], [supplied]
        )
        if self.method != "given" and len(supplied) == len(TASKS):
            found, negated = parsed.linked(found.aspects)
        elif len(model.rating):
            found, negated = parsed.rated(found)
        else:
            negated = negations(text, found.opinions)
        return Annotation(find_people(doc, text, found), negated)

    def predict(self, docs: Sequence[Doc]) -> list[Annotation]:
        """Find the spans without changing the Docs."""
        for doc in docs:
            Scores(doc).require_english("sentiart_aspects")
        if self.aspect_model is not None:
            return [self._with_parse(doc, self.aspect_model) for doc in docs]
        if not docs:
            return []
        texts = list(map(Text, docs))
        supplied = (
            list(map(_given_spans, docs, texts)) if self.method == "given" else [{}] * len(docs)
        )
        findings = read_texts(self.network, self._states_of, self.min_confidence, texts, supplied)
        return [
            Annotation(find_people(doc, text, found), negations(text, found.opinions))
            for doc, text, found in zip(docs, texts, findings, strict=True)
        ]

    def set_annotations(self, docs: Sequence[Doc], found: Sequence[Annotation]) -> None:
        """Set the span groups "aspects", "opinions" and "descriptions"."""
        for doc, annotation in zip(docs, found, strict=True):
            annotate(doc, annotation)

    def read_sources(self) -> None:
        """Read the models and the rules, and load any parser or transformer."""
        _ = self.aspect_model, self.rules, self.parser, self._states_of

    def contents(self) -> dict[str, Any]:
        """The models' files and the text of the rules."""
        own = {"model": self.aspect_model.to_bytes()} if self.aspect_model else {}
        return {**own, "rules": self.rules.text, "network": self.network.to_bytes()}

    def restore(self, contents: dict[str, Any]) -> None:
        """Take saved models and saved rules."""
        if "model" in contents:
            self.aspect_model = AspectModel.from_bytes(contents["model"], "The saved model")
            vars(self).pop("parser", None)
        if "rules" in contents:
            self.rules = Rules.from_text(contents["rules"], "the saved pipeline")
        if "network" in contents:
            self.network = OpinionModel.from_bytes(contents["network"])
            vars(self).pop("_states_of", None)

"""A whole Doc by the rules or by a user's own model, in the form of the network's findings."""

from functools import cached_property

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from tqdm import tqdm

from .antonyms import AFFIRMED, Negation
from .documents import Supplied
from .extraction import Extractor, Opinion
from .findings import NONE, OPINION, Findings
from .model import TASKS
from .parse import PIECE_TOKENS, Range, parse_pieces


class ParsedText:
    """A Doc that is parsed by `parser`, or else has a parse. All ranges count in its tokens."""

    def __init__(self, doc: Doc, parser: Language | None, extractor: Extractor) -> None:
        pieces, total = parse_pieces(doc, parser), len(doc) // PIECE_TOKENS
        # The bar shows only in a terminal, and only once the work has taken a while.
        self._pieces = list(tqdm(pieces, "Parsing", total, leave=False, disable=None, delay=2))
        self._extractor = extractor

    @cached_property
    def _found(self) -> tuple[list[Range], list[Opinion]]:
        aspects: list[Range] = []
        opinions: list[Opinion] = []
        for parse in self._pieces:
            piece_aspects, piece_opinions = self._extractor(parse)
            aspects += map(parse.in_doc, piece_aspects)
            opinions += [
                Opinion(parse.in_doc(span), rating, parse.in_doc(aspect) if aspect else None)
                for span, rating, aspect in piece_opinions
            ]
        return aspects, opinions

    def spans(self) -> Supplied:
        """All those of the rules, or those of each tagger that the model has."""
        aspects, opinions = self._found
        found = {"aspects": aspects, "opinions": [opinion.span for opinion in opinions]}
        tasks = self._extractor.model.taggers if self._extractor.learned else TASKS
        return {task: np.array(found[task], np.intp).reshape(-1, 2) for task in tasks}

    def linked(self, aspects: np.ndarray) -> tuple[Findings, list[Negation]]:
        """With the opinions of `spans`, as the parse links them to these rows of ASPECT."""
        numbers = {span: row for row, span in enumerate(aspects[["start", "end"]].tolist())}
        _, opinions = self._found
        rows = [
            (*span, rating.value, numbers.get(aspect, NONE), NONE, NONE, np.nan)
            for span, rating, aspect in opinions
        ]
        negations = [(rating.negated, rating.antonym) for _, rating, _ in opinions]
        return Findings(aspects, np.array(rows, OPINION)), negations

    def rated(self, found: Findings) -> tuple[Findings, list[Negation]]:
        """The findings with the model's ratings."""
        opinions, negations = found.opinions.copy(), [AFFIRMED] * len(found.opinions)
        spans = np.column_stack([opinions["start"], opinions["end"]])
        for parse in self._pieces:
            inside = (spans[:, 0] <= parse.token[-1]) & (spans[:, 1] > parse.token[0])
            numbers = np.flatnonzero(inside & (opinions["rating"] > 0)).tolist()
            ranges = parse.token.searchsorted(spans[numbers]).tolist()
            for number, rating in zip(numbers, self._extractor.ratings(parse, ranges), strict=True):
                opinions["rating"][number] = rating.value
                negations[number] = rating.negated, rating.antonym
        return Findings(found.aspects, opinions), negations

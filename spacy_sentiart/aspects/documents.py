"""Reading Docs with the network: from their tokens to its words, and its findings back again."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import accumulate, pairwise

import numpy as np
from spacy.tokens import Doc

from ..books.model import Kind
from ..doc.quotes import find_labels, spoken_ranges
from ..doc.scores import Scores
from ..doc.stream import make_stream
from .decoding import find
from .findings import NONE, Findings, joined_findings, kept_findings, moved_findings
from .network import OpinionModel
from .reading import StatesOf, read_blocks
from .words import joined, read_words

Supplied = Mapping[str, np.ndarray]
"""For "aspects" or "opinions": rows of a first token and an end, found by other means.

Each holds a word.
"""


class Text:
    """A scored Doc, as the network's words.

    Attributes:
        tokens: For each word, its token in the Doc.
    """

    def __init__(self, doc: Doc) -> None:
        self.scores, self.stream = Scores(doc), make_stream(doc)
        self.words = read_words(self.stream)
        self.tokens = self.stream.token[self.words.place].astype(np.intp)

    @cached_property
    def spoken(self) -> np.ndarray:
        """For each of the Doc's tokens, whether it is in a speech or a quotation."""
        spoken = np.zeros(len(self.scores.token_ends), bool)
        stream = self.stream
        # Most reviews are one paragraph, which without such marks cannot hold a speech.
        has_marks = (stream.traits.quote | stream.traits.dash).any()
        if has_marks or stream.paragraph[-1] or stream.blocks:
            spoken[stream.token] = spoken_ranges(stream, find_labels(stream))[1]
        return spoken

    def is_read(self) -> np.ndarray:
        """For each word: whether it is English, and in no heading or speaker's label."""
        skipped = self.scores.in_other_language()[self.stream.sentence]
        for kind in self.stream.blocks.keys() & {Kind.HEADING, Kind.SPEAKER}:
            skipped |= self.stream.blocks[kind]
        return ~skipped[self.words.place]

    def in_words(self, spans: np.ndarray) -> np.ndarray:
        """Rows of a first word and an end, for such rows of tokens."""
        return self.tokens.searchsorted(spans)

    def with_words(self, spans: np.ndarray) -> np.ndarray:
        """Those rows of tokens that are more than white space and markup."""
        starts, ends = self.in_words(spans).T
        return spans[starts < ends]

    def in_tokens(self, found: Findings, supplied: Supplied) -> Findings:
        """Findings that counted in words. A span that was supplied gets its own tokens back."""
        for task, rows in zip(found._fields, found, strict=True):
            if task in supplied:
                spans = supplied[task]
                keys = map(tuple, self.in_words(spans).tolist())
                own = dict(zip(keys, spans.tolist(), strict=True))
                listed = [own[key] for key in rows[["start", "end"]].tolist()]
                rows["start"], rows["end"] = np.array(listed, np.intp).reshape(-1, 2).T
            else:
                rows["start"] = self.tokens[rows["start"]]
                rows["end"] = self.tokens[rows["end"] - 1] + 1
        for field in ("pronoun", "holder"):
            words = found.opinions[field]
            words[words != NONE] = self.tokens[words[words != NONE]]
        return found


def read_texts(
    model: OpinionModel,
    states_of: StatesOf | None,
    min_confidence: float,
    texts: Sequence[Text],
    supplied: Sequence[Supplied],
) -> list[Findings]:
    """Each text's findings, in tokens. All the texts are supplied with the same groups."""
    edges = [0, *accumulate(len(text.tokens) for text in texts)]
    spans = {
        task: np.unique(
            np.vstack([texts[i].in_words(own[task]) + edges[i] for i, own in enumerate(supplied)]),
            axis=0,
        )
        for task in supplied[0]
    }
    parts = []
    for block in read_blocks(model, joined([text.words for text in texts]), states_of):
        inside = {
            task: rows[slice(*rows[:, 0].searchsorted([block.start, block.start + len(block)]))]
            for task, rows in spans.items()
        }
        given = {task: tuple(rows.T - block.start) for task, rows in inside.items()}
        parts.append(moved_findings(find(block, min_confidence, **given), block.start))
    whole, results = joined_findings(parts), []
    for text, own, (start, end) in zip(texts, supplied, pairwise(edges), strict=True):
        wanted, is_read = [], text.is_read()
        for task, rows in zip(whole._fields, whole, strict=True):
            numbers = np.arange(*rows["start"].searchsorted([start, end]))
            wanted.append(
                numbers if task in own else numbers[is_read[rows["start"][numbers] - start]]
            )
        results.append(text.in_tokens(moved_findings(kept_findings(whole, *wanted), -start), own))
    return results

"""A Doc's scores: a few arrays in its user_data, found again by character offsets.

Offsets are the fingerprint. A merged token still covers whole scored tokens, and gets
their value. A split token, or a slice that became a Doc, does not, and gets an error.
"""

from collections.abc import Iterator
from dataclasses import asdict
from itertools import pairwise, starmap
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from spacy.tokens import Doc, Span, Token

from ..affect import passages
from ..affect.dimensions import NORMS
from ..affect.model import AffectModel
from ..affect.passages import Scored
from ..affect.scorer import Analysis
from ..arcs.arc import ArcSettings
from ..errors import SentiArtError, StaleScoresError
from ..files.model_files import check_format
from ..text.arrays import has, ranges, segment_sums
from .batches import Batch

KEY = "sentiart"
FORMAT_VERSION = 1

Record = dict[str, Any]
REMEDY = 'Score it with nlp.get_pipe("sentiart")(doc).'


def shared_fields(model: AffectModel, arc: ArcSettings, fingerprint: str) -> Record:
    """What all the records of one component have in common."""
    return {
        "format": FORMAT_VERSION,
        "fingerprint": fingerprint,
        "lang": model.meta["lang"],
        "dimensions": list(model.dimensions),
        "complete": model.is_complete,
        "link": model.weights.link,
        "arc": asdict(arc),
    }


def _per_doc(bounds: np.ndarray, cuts: np.ndarray) -> list[np.ndarray]:
    """Runs of bounds from one cut to the next inclusive, each counted from its first."""
    sizes = np.diff(cuts) + 1
    joined = bounds[ranges(cuts[:-1], sizes)] - np.repeat(bounds[cuts[:-1]], sizes)
    return [joined[start:end] for start, end in pairwise([0, *np.cumsum(sizes).tolist()])]


def make_records(batch: Batch, analysis: Analysis, shared: Record) -> Iterator[Record]:
    """Cut the analysis of a batch into one record per Doc."""
    tokens, bounds = batch.doc_bounds, analysis.sentence_bounds
    sentences = np.searchsorted(bounds, tokens)
    starts, ends, spaced_ends = batch.offsets
    sentence_offsets = np.column_stack([starts[bounds[:-1]], ends[bounds[1:] - 1]])
    parts, norms, flags = analysis.scored
    cuts = (tokens, analysis.token_bounds[tokens], sentences)
    for had_sentences, token_bounds, sentence_bounds, token, piece, sentence in zip(
        batch.has_sentences,
        _per_doc(analysis.token_bounds, tokens),
        _per_doc(bounds, sentences),
        *(starmap(slice, pairwise(own.tolist())) for own in cuts),
        strict=True,
    ):
        yield {
            **shared,
            "had_sentences": had_sentences,
            "token_ends": spaced_ends[token],
            "token_bounds": token_bounds,
            "sentence_bounds": sentence_bounds,
            "sentence_offsets": sentence_offsets[sentence],
            "sentences": analysis.sentences[sentence],
            "parts": parts[piece],
            "norms": norms[piece],
            "flags": flags[piece],
        }


class TokenScores(NamedTuple):
    """Per token, the values of its strongest piece. An unknown word's are 0."""

    norms: np.ndarray
    added: np.ndarray
    """The dimensions that a user's model adds."""
    evidence: np.ndarray
    """For its sentence's valence."""
    emotions: np.ndarray
    """Its evidence for the six emotions."""
    flags: np.ndarray


def _end(token: Token) -> int:
    return token.idx + len(token) + len(token.whitespace_)


class Scores:
    """The scores of a Doc, checked against it."""

    __slots__ = ("doc", "ends", "record")

    def __init__(self, doc: Doc) -> None:
        record = doc.user_data.get(KEY)
        if record is None:
            raise StaleScoresError(
                "This Doc has no SentiArt scores: it has not been through the component, or "
                "lost them in Doc.from_docs, Span.as_doc or a DocBin without "
                f"store_user_data=True. {REMEDY}"
            )
        check_format(record["format"], FORMAT_VERSION, "This Doc's record of scores")
        self.doc = doc
        self.record: Record = record
        self.ends: np.ndarray = record["token_ends"]
        scored_length = self.ends.item(-1) if len(self.ends) else 0
        if scored_length != (_end(doc[-1]) if len(doc) else 0):
            raise StaleScoresError(f"This Doc carries the scores of another text. {REMEDY}")

    @property
    def dimensions(self) -> list[str]:
        """The names of the dimensions that a user's model adds."""
        return list(self.record.get("dimensions", ()))

    def require_english(self, component: str) -> None:
        """For the components that have English rules, and use all of a word's values."""
        if (lang := self.record.get("lang", "en")) != "en":
            raise SentiArtError(f"{component} works in English only, and this text is in {lang!r}.")
        if not self.record.get("complete", True):
            raise SentiArtError(
                f"{component} needs a model that gives every word arousal, aesthetic potential "
                "and the six emotions."
            )

    def _boundary(self, i: int) -> int:
        """The scored token that starts where the Doc's token i does."""
        if i == 0:
            return 0
        if i == len(self.doc):
            return len(self.ends)
        offset = self.doc[i].idx
        if i <= len(self.ends) and self.ends.item(i - 1) == offset:
            return i
        before = int(self.ends.searchsorted(np.int32(offset)))
        if self.ends[before] != offset:
            raise StaleScoresError(f"A token was split after this Doc was scored. {REMEDY}")
        return before + 1

    def tokens(self, item: Token | Span | Doc) -> tuple[int, int]:
        """The range of scored tokens that an item covers."""
        if isinstance(item, Token):
            return self._boundary(item.i), self._boundary(item.i + 1)
        if isinstance(item, Span):
            return self._boundary(item.start), self._boundary(item.end)
        return 0, len(self.ends)

    def pieces(self, start: int, end: int) -> Scored:
        record = self.record
        bounds = record["token_bounds"]
        scored = Scored(record["parts"], record["norms"], record["flags"])
        return scored.slice(bounds.item(start), bounds.item(end))

    def per_token(self) -> TokenScores:
        if len(self.doc) != len(self.ends):
            raise StaleScoresError(f"This Doc was retokenized after it was scored. {REMEDY}")
        record = self.record
        bounds = record["token_bounds"]
        norms = np.where(has(record["flags"], passages.KNOWN)[:, None], record["norms"], 0)
        sizes = np.diff(bounds)
        piece = bounds[:-1].copy()
        flags = record["flags"].copy()
        for token in np.flatnonzero(sizes > 1):
            piece[token] += np.abs(norms[bounds[token] : bounds[token + 1], 0]).argmax()
            flags[piece[token]] |= (
                flags[bounds[token] : bounds[token + 1]] & passages.IN_SCOPE
            ).max()
        # Tokens without a piece take an added row of zeros.
        piece[sizes == 0] = len(norms)
        columns = (
            norms[:, : len(NORMS)],
            norms[:, len(NORMS) :],
            record["parts"][:, 0],
            record["parts"][:, passages.GRADED],
            flags,
        )
        return TokenScores(*(np.insert(c, len(c), 0, axis=0)[piece] for c in columns))

    def contributions(self, context: bool = True) -> np.ndarray:
        """Each scored token's share of its sentence's valence, or of the table's part of that."""
        record = self.record
        bounds, sizes = record["token_bounds"], np.diff(record["sentence_bounds"])
        shares = segment_sums(record["parts"][:, 0], bounds)
        shares *= np.repeat(record["sentences"][:, passages.SCALE], sizes)
        if context and "context" in record:
            known = segment_sums(has(record["flags"], passages.KNOWN), bounds)
            shares += known * np.repeat(record["context"], sizes)
        return shares

    def sentences(self, first: int, last: int) -> Span:
        """From one scored sentence up to another."""
        offsets = self.record["sentence_offsets"]
        span = self.doc.char_span(
            offsets.item(first, 0), offsets.item(last - 1, 1), alignment_mode="expand"
        )
        assert span is not None
        return span

    def summary(self, start: int, end: int) -> np.ndarray:
        """The summary of a token range. Part of a sentence is read as a sentence."""
        record = self.record
        bounds = record["sentence_bounds"]
        first = int(bounds.searchsorted(np.int32(start)))
        last = int(bounds.searchsorted(np.int32(end)))
        if bounds[first] == start and bounds[last] == end:
            return passages.combine(record["sentences"][first:last])
        edges = np.concatenate([[start], bounds[first:last], [end]])
        cuts = record["token_bounds"][edges]
        table = passages.summarise(self.pieces(start, end), cuts - cuts[0], record["link"])
        # Whole sentences keep their stored values, which may be a transformer's.
        whole = last - first - (bounds[last] != end)
        table[1 : 1 + whole] = record["sentences"][first : first + max(whole, 0)]
        return passages.combine(table[np.diff(cuts) > 0])


_sentence_rows: WeakKeyDictionary[Doc, tuple[Record, dict[int, int]]]
_sentence_rows = WeakKeyDictionary()


def sentence_number(span: Span) -> int | None:
    """Which of the scored sentences a span is, if it is exactly one."""
    doc = span.doc
    indexed = _sentence_rows.get(doc)
    if indexed is None or indexed[0] is not doc.user_data.get(KEY):
        record = Scores(doc).record
        # Plain integers as keys: thousands of tuples would set the garbage collector off.
        starts, ends = record["sentence_offsets"].astype(np.int64).T
        rows = {key: row for row, key in enumerate((starts << 32 | ends).tolist())}
        indexed = _sentence_rows[doc] = record, rows
    return indexed[1].get(span.start_char << 32 | span.end_char)


def summary_of(passage: Span | Doc) -> np.ndarray:
    if isinstance(passage, Doc):
        return passages.combine(Scores(passage).record["sentences"])
    if (row := sentence_number(passage)) is not None:
        return passage.doc.user_data[KEY]["sentences"][row]
    scores = Scores(passage.doc)
    return scores.summary(*scores.tokens(passage))

"""Reading a Doc's stored scores, checked against the Doc.

Character offsets are the fingerprint. A merged token still covers whole scored tokens, and gets
their value. A split token, or a slice that became a Doc, does not, and gets an error.
"""

from math import nan

import numpy as np
from spacy.tokens import Doc, Span, Token

from ..affect import passages
from ..affect.passages import Summaries
from ..errors import StaleScoresError
from ..files.model_files import check_format
from .memo import once_per_scoring
from .storage import FORMAT_VERSION, KEY
from .text_scores import TextScores, TokenScores

REMEDY = 'Score it with nlp.get_pipe("sentiart")(doc).'


def _end(token: Token) -> int:
    return token.idx + len(token) + len(token.whitespace_)


class Scores(TextScores):
    """The scores of a Doc. Making one raises StaleScoresError if they do not fit it."""

    __slots__ = ("doc",)

    def __init__(self, doc: Doc) -> None:
        stored = doc.user_data.get(KEY)
        if stored is None:
            raise StaleScoresError(
                "This Doc has no SentiArt scores: it has not been through the component, or "
                "lost them in Doc.from_docs, Span.as_doc or a DocBin without "
                f"store_user_data=True. {REMEDY}"
            )
        if stored["format"] != FORMAT_VERSION:
            check_format(stored["format"], FORMAT_VERSION, "This Doc's record of scores")
        # Every getter comes through here, so this spares even the call to the base class.
        self.doc, self._stored = doc, stored
        self.token_ends = ends = stored["token_ends"]
        if (ends.item(-1) if len(ends) else 0) != (_end(doc[-1]) if len(doc) else 0):
            raise StaleScoresError(f"This Doc carries the scores of another text. {REMEDY}")

    def require_same_tokens(self) -> None:
        """Refuse a Doc whose tokens are no longer those that were scored."""
        if len(self.doc) != len(self.token_ends):
            raise StaleScoresError(f"This Doc was retokenized after it was scored. {REMEDY}")

    def per_token(self) -> TokenScores:
        """The scores of all the Doc's tokens at once."""
        self.require_same_tokens()
        return super().per_token()

    def _boundary(self, i: int) -> int:
        """The scored token that starts where the Doc's token i does."""
        ends = self.token_ends
        if i == 0:
            return 0
        if i == len(self.doc):
            return len(ends)
        offset = self.doc[i].idx
        if i <= len(ends) and ends.item(i - 1) == offset:
            return i
        before = int(ends.searchsorted(np.int32(offset)))
        if ends[before] != offset:
            raise StaleScoresError(f"A token was split after this Doc was scored. {REMEDY}")
        return before + 1

    def token_range(self, item: Token | Span | Doc) -> tuple[int, int]:
        """The scored tokens that an item covers."""
        if isinstance(item, Token):
            return self._boundary(item.i), self._boundary(item.i + 1)
        if isinstance(item, Span):
            return self._boundary(item.start), self._boundary(item.end)
        return 0, len(self.token_ends)

    def piece_range(self, item: Token | Span | Doc) -> tuple[int, int]:
        """The pieces that an item covers."""
        start, end = self.token_range(item)
        bounds = self._stored["token_bounds"]
        return bounds.item(start), bounds.item(end)

    def _token_pieces(self, token: Token) -> tuple[int, int]:
        """Its `piece_range`, found at once if the token is still where it was scored."""
        i, ends = token.i, self.token_ends
        if 0 < i < len(ends) and ends.item(i - 1) == token.idx and ends.item(i) == _end(token):
            bounds = self._stored["token_bounds"]
            return bounds.item(i), bounds.item(i + 1)
        return self.piece_range(token)

    def token_norm(self, token: Token, column: int) -> float:
        """One of a token's NORMS and added dimensions, or NaN if it holds no word that has it."""
        start, end = self._token_pieces(token)
        if start == end:
            return nan
        piece = start if end - start == 1 else self.strongest_piece(start, end)[0]
        return self._stored["norms"].item(piece, column)

    def token_flags(self, token: Token) -> int:
        """A token's flags, as `passages` defines them."""
        start, end = self._token_pieces(token)
        return self.strongest_piece(start, end)[1] if start < end else 0

    def contribution(self, token: Token) -> float:
        """A token's share of its sentence's valence."""
        pieces = self.pieces.between(*self.piece_range(token))
        sentence = sentence_number(token.sent)
        if sentence is None:
            raise StaleScoresError(f"The sentences changed after this Doc was scored. {REMEDY}")
        share = sum(pieces.values.valence.tolist()) * self.sentences.scale.item(sentence)
        if "context" in self._stored:
            known_words = np.count_nonzero(pieces.flags & passages.KNOWN)
            share += known_words * self._stored["context"].item(sentence)
        return float(share)

    def sentence_span(self, first: int, last: int) -> Span:
        """From one scored sentence up to another."""
        offsets = self.sentence_offsets
        start, end = offsets.item(first, 0), offsets.item(last - 1, 1)
        span = self.doc.char_span(start, end, alignment_mode="expand")
        assert span is not None
        return span

    def replace_sentence_scores(self, evidence: np.ndarray, method: str) -> None:
        """Store a transformer's rows for the sentences that have a known word.

        What the words' contributions leave of a valence is shared evenly by the known words.
        """
        sentences, table = Summaries(self.sentences.values.copy()), self.table_evidence().copy()
        sentences.evidence[sentences.known_words > 0] = evidence
        self.doc.user_data[KEY] = self._stored = self._stored | {
            "sentences": sentences.values,
            "table_scores": table,
            "context": (sentences.valence - table[:, 0]) / np.maximum(sentences.known_words, 1),
            "transformer": method,
            "fingerprint": self.fingerprint.partition("+")[0] + "+transformer",
        }


@once_per_scoring
def _sentence_numbers(doc: Doc) -> dict[int, int]:
    # Plain integers as keys: thousands of tuples would set the garbage collector off.
    starts, ends = Scores(doc).sentence_offsets.astype(np.int64).T
    return {key: number for number, key in enumerate((starts << 32 | ends).tolist())}


def sentence_number(span: Span) -> int | None:
    """Which of the scored sentences a span is, if it is exactly one."""
    return _sentence_numbers(span.doc).get(span.start_char << 32 | span.end_char)


def summary_of(passage: Span | Doc) -> Summaries:
    """The one row of scores for a passage."""
    if isinstance(passage, Doc):
        return Scores(passage).sentences.combined()
    if (number := sentence_number(passage)) is not None:
        return Summaries(passage.doc.user_data[KEY]["sentences"][number])
    scores = Scores(passage.doc)
    return scores.summary(*scores.token_range(passage))

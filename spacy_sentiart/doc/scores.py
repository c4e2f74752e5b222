"""Reading a Doc's stored scores, checked against the Doc.

Character offsets are the fingerprint. A merged token still covers whole scored tokens, and gets
their value. A split token, or a slice that became a Doc, does not, and gets an error.
"""

from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc, Span, Token

from ..affect import passages
from ..affect.dimensions import NORMS
from ..affect.passages import PieceScores, PieceValues, Summaries
from ..arcs.arc import COUNTS, ArcSettings
from ..errors import SentiArtError, StaleScoresError
from ..files.model_files import check_format
from ..text.arrays import has, segment_sums
from .memo import once_per_scoring
from .storage import FORMAT_VERSION, KEY, StoredScores

REMEDY = 'Score it with nlp.get_pipe("sentiart")(doc).'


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

    def select(self, tokens: np.ndarray) -> "TokenScores":
        """The scores of some of the tokens."""
        return TokenScores(*(column[tokens] for column in self))


def _end(token: Token) -> int:
    return token.idx + len(token) + len(token.whitespace_)


class Scores:
    """The scores of a Doc. Making one raises StaleScoresError if they do not fit it."""

    __slots__ = ("_stored", "doc", "token_ends")

    def __init__(self, doc: Doc) -> None:
        stored = doc.user_data.get(KEY)
        if stored is None:
            raise StaleScoresError(
                "This Doc has no SentiArt scores: it has not been through the component, or "
                "lost them in Doc.from_docs, Span.as_doc or a DocBin without "
                f"store_user_data=True. {REMEDY}"
            )
        check_format(stored["format"], FORMAT_VERSION, "This Doc's record of scores")
        self.doc = doc
        self._stored: StoredScores = stored
        self.token_ends = self._stored["token_ends"]
        scored_length = self.token_ends.item(-1) if len(self.token_ends) else 0
        if scored_length != (_end(doc[-1]) if len(doc) else 0):
            raise StaleScoresError(f"This Doc carries the scores of another text. {REMEDY}")

    @property
    def lang(self) -> str:
        """The code of the model's language."""
        return self._stored["lang"]

    @property
    def fingerprint(self) -> str:
        """Names the model and the emotion words that gave these scores."""
        return self._stored["fingerprint"]

    @property
    def dimensions(self) -> list[str]:
        """The names of the dimensions that a user's model adds."""
        return list(self._stored["dimensions"])

    @property
    def is_plain_mean(self) -> bool:
        """Whether the model only averages its words."""
        return not len(self._stored["link"])

    @property
    def transformer(self) -> str | None:
        """The transformer's method, in words, if the sentences' scores are its."""
        return self._stored.get("transformer")

    @property
    def arc_settings(self) -> ArcSettings:
        """How the component was told to smooth."""
        # Release 0.1.0 stored no such choice, and always counted.
        return ArcSettings(**{"emotions": COUNTS, **self._stored["arc"]})

    @property
    def baseline(self) -> Summaries:
        """The one row of scores for a sentence whose words give no evidence."""
        no_pieces = self.pieces.between(0, 0)
        return passages.summarise(no_pieces, np.zeros(2, int), self._stored["link"])[0]

    @property
    def sentences(self) -> Summaries:
        """A row per sentence."""
        return Summaries(self._stored["sentences"])

    @property
    def sentence_offsets(self) -> np.ndarray:
        """A row per sentence: its first character, and its end."""
        return self._stored["sentence_offsets"]

    @property
    def sentence_bounds(self) -> np.ndarray:
        """The first scored token of each sentence, then the number of tokens."""
        return self._stored["sentence_bounds"]

    @property
    def token_bounds(self) -> np.ndarray:
        """The first piece of each scored token, then the number of pieces."""
        return self._stored["token_bounds"]

    @property
    def token_starts(self) -> np.ndarray:
        """The first character of each scored token."""
        return np.append(0, self.token_ends)[:-1]

    @property
    def pieces(self) -> PieceScores:
        """The scores of all the pieces."""
        stored = self._stored
        return PieceScores(PieceValues(stored["parts"]), stored["norms"], stored["flags"])

    def require_english(self, component: str) -> None:
        """Refuse scores that `component`, with its English rules, cannot use."""
        if self.lang != "en":
            raise SentiArtError(
                f"{component} works in English only, and this text is in {self.lang!r}."
            )
        if not self._stored["complete"]:
            raise SentiArtError(
                f"{component} needs a model that gives every word arousal, aesthetic potential "
                "and the six emotions."
            )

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

    def strongest_piece(self, start: int, end: int) -> tuple[int, int]:
        """The piece whose values a token of these pieces reports, and the token's flags.

        That is its known word of the strongest valence. The token is negated if any piece is,
        and takes the emotion of its first emotion word if the strongest names none.
        """
        all_flags = self._stored["flags"]
        if end - start == 1:
            return start, all_flags.item(start)
        strength = np.nan_to_num(np.abs(self._stored["norms"][start:end, 0]), nan=-1)
        piece = start + int(strength.argmax())
        flags = all_flags.item(piece)
        for other in all_flags[start:end].tolist():
            flags |= other & passages.IN_SCOPE
            if not flags & passages.EMOTION_BITS:
                flags |= other & passages.EMOTION_BITS
        return piece, flags

    def token_norms(self, token: Token) -> list[float] | None:
        """A token's NORMS and added dimensions, or None if it holds no known word."""
        start, end = self.piece_range(token)
        if start == end:
            return None
        piece, flags = self.strongest_piece(start, end)
        return self._stored["norms"][piece].tolist() if flags & passages.KNOWN else None

    def token_flags(self, token: Token) -> int:
        """A token's flags, as `passages` defines them."""
        start, end = self.piece_range(token)
        return self.strongest_piece(start, end)[1] if start < end else 0

    def per_token(self) -> TokenScores:
        """The scores of all the tokens at once."""
        if len(self.doc) != len(self.token_ends):
            raise StaleScoresError(f"This Doc was retokenized after it was scored. {REMEDY}")
        bounds, (values, norms, flags) = self.token_bounds, self.pieces
        norms = np.where(has(flags, passages.KNOWN)[:, None], norms, 0)
        sizes, chosen, flags = np.diff(bounds), bounds[:-1].copy(), flags.copy()
        for token in np.flatnonzero(sizes > 1).tolist():
            piece, token_flags = self.strongest_piece(bounds.item(token), bounds.item(token + 1))
            chosen[token], flags[piece] = piece, token_flags
        # Tokens without a piece take an added row of zeros.
        chosen[sizes == 0] = len(norms)
        built_in, added = np.hsplit(norms, [len(NORMS)])
        columns = (built_in, added, values.valence, values.emotions, flags)
        return TokenScores(*(np.insert(c, len(c), 0, axis=0)[chosen] for c in columns))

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

    def contributions(self, *, table_only: bool = False) -> np.ndarray:
        """Each scored token's `contribution`. `table_only` leaves a transformer's part out."""
        bounds, sizes = self.token_bounds, np.diff(self.sentence_bounds)
        shares = segment_sums(self.pieces.values.valence, bounds)
        shares *= np.repeat(self.sentences.scale, sizes)
        if "context" in self._stored and not table_only:
            known_words = segment_sums(has(self.pieces.flags, passages.KNOWN), bounds)
            shares += known_words * np.repeat(self._stored["context"], sizes)
        return shares

    def sentence_span(self, first: int, last: int) -> Span:
        """From one scored sentence up to another."""
        offsets = self.sentence_offsets
        start, end = offsets.item(first, 0), offsets.item(last - 1, 1)
        span = self.doc.char_span(start, end, alignment_mode="expand")
        assert span is not None
        return span

    def summary(self, start: int, end: int) -> Summaries:
        """The one row for a range of scored tokens. Part of a sentence is read as a sentence."""
        bounds = self.sentence_bounds
        first = int(bounds.searchsorted(np.int32(start)))
        last = int(bounds.searchsorted(np.int32(end)))
        if bounds[first] == start and bounds[last] == end:
            return self.sentences[first:last].combined()
        cuts = self.token_bounds[np.concatenate([[start], bounds[first:last], [end]])]
        pieces = self.pieces.between(cuts[0], cuts[-1])
        table = passages.summarise(pieces, cuts - cuts[0], self._stored["link"])
        # Whole sentences keep their stored values, which may be a transformer's.
        whole = max(last - first if bounds[last] == end else last - first - 1, 0)
        table.values[1 : 1 + whole] = self.sentences.values[first : first + whole]
        return table[np.diff(cuts) > 0].combined()

    def summaries(self, token_ranges: np.ndarray) -> Summaries:
        """The `summary` of each of many ranges that do not overlap, in one pass."""
        bounds = self.sentence_bounds
        edges = np.union1d(token_ranges, bounds)
        cuts = self.token_bounds[edges]
        parts = passages.summarise(self.pieces, cuts, self._stored["link"])
        at_bound = np.isin(edges, bounds)
        whole = np.flatnonzero(at_bound[:-1] & at_bound[1:])
        parts.values[whole] = self.sentences.values[bounds.searchsorted(edges[whole])]
        table = Summaries.zeros(len(token_ranges), len(self.dimensions))
        for row, (first, last) in enumerate(edges.searchsorted(token_ranges).tolist()):
            table.values[row] = parts[first:last].combined().values
        return table

    def other_language_words(self, passage: Span | Doc) -> int:
        """How many of a passage's words are in sentences of another language."""
        flags = self._stored["flags"][slice(*self.piece_range(passage))]
        return int(np.count_nonzero(flags & passages.OTHER_LANGUAGE))

    def in_other_language(self) -> np.ndarray:
        """For each sentence, whether it was left unscored for being in another language."""
        marked = has(self.pieces.flags, passages.OTHER_LANGUAGE)
        return segment_sums(marked, self.token_bounds[self.sentence_bounds]) > 0

    def table_evidence(self) -> np.ndarray:
        """Each sentence's EVIDENCE as the word table gave it, before any transformer."""
        return self._stored.get("table_scores", self.sentences.evidence)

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

"""Reading a text's stored scores. Positions count the tokens as they were when it was scored."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..affect import passages
from ..affect.dimensions import NORMS
from ..affect.passages import PieceScores, PieceValues, Summaries
from ..arcs.arc import COUNTS, ArcSettings
from ..errors import SentiArtError
from ..text.arrays import has, segment_sums
from .storage import StoredScores


@dataclass(frozen=True)
class TokenScores:
    """Per token, the values of its strongest piece. An unknown word's are 0."""

    pieces: PieceScores
    chosen: np.ndarray
    """That piece, or -1 for a token without any."""
    flags: np.ndarray

    def _column(self, of_pieces: np.ndarray, filled: np.ndarray) -> np.ndarray:
        column = np.zeros((len(self.chosen), *of_pieces.shape[1:]), np.float32)
        column[filled] = of_pieces[self.chosen[filled]]
        return column

    @cached_property
    def norms(self) -> np.ndarray:
        """Its NORMS."""
        return self._column(self.pieces.norms[:, : len(NORMS)], has(self.flags, passages.KNOWN))

    @cached_property
    def added(self) -> np.ndarray:
        """The dimensions that a user's model adds."""
        return self._column(self.pieces.norms[:, len(NORMS) :], has(self.flags, passages.KNOWN))

    @cached_property
    def evidence(self) -> np.ndarray:
        """For its sentence's valence."""
        return self._column(self.pieces.values.valence, self.chosen >= 0)

    @cached_property
    def emotions(self) -> np.ndarray:
        """Its evidence for the six emotions."""
        return self._column(self.pieces.values.emotions, self.chosen >= 0)

    def select(self, tokens: np.ndarray | slice) -> "TokenScores":
        """The scores of some of the tokens."""
        return TokenScores(self.pieces, self.chosen[tokens], self.flags[tokens])


class TextScores:
    """The scores of a text."""

    __slots__ = ("_stored", "token_ends")

    def __init__(self, stored: StoredScores) -> None:
        self._stored = stored
        self.token_ends = stored["token_ends"]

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

    def per_token(self) -> TokenScores:
        """The scores of all the tokens at once."""
        bounds, pieces = self.token_bounds, self.pieces
        sizes = np.diff(bounds)
        chosen = np.where(sizes > 0, bounds[:-1], -1)
        flags = np.append(pieces.flags, np.uint16(0))[chosen]
        for token in np.flatnonzero(sizes > 1).tolist():
            start, end = bounds.item(token), bounds.item(token + 1)
            chosen[token], flags[token] = self.strongest_piece(start, end)
        return TokenScores(pieces, chosen, flags)

    def contributions(self, *, table_only: bool = False) -> np.ndarray:
        """Each scored token's `contribution`. `table_only` leaves a transformer's part out."""
        bounds, sizes = self.token_bounds, np.diff(self.sentence_bounds)
        shares = segment_sums(self.pieces.values.valence, bounds)
        shares *= np.repeat(self.sentences.scale, sizes)
        if "context" in self._stored and not table_only:
            known_words = segment_sums(has(self.pieces.flags, passages.KNOWN), bounds)
            shares += known_words * np.repeat(self._stored["context"], sizes)
        return shares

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
        """The `summary` of each of many ranges, in order and without overlap, in one pass."""
        bounds = self.sentence_bounds
        edges = np.union1d(token_ranges, bounds)
        cuts = self.token_bounds[edges]
        parts = passages.summarise(self.pieces, cuts, self._stored["link"])
        at_bound = np.isin(edges, bounds)
        whole = np.flatnonzero(at_bound[:-1] & at_bound[1:])
        parts.values[whole] = self.sentences.values[bounds.searchsorted(edges[whole])]
        # Every second run lies between two of the ranges.
        return parts.combined_between(edges.searchsorted(token_ranges.ravel()))[::2]

    def in_other_language(self) -> np.ndarray:
        """For each sentence, whether it was left unscored for being in another language."""
        marked = has(self.pieces.flags, passages.OTHER_LANGUAGE)
        return segment_sums(marked, self.token_bounds[self.sentence_bounds]) > 0

    def table_evidence(self) -> np.ndarray:
        """Each sentence's EVIDENCE as the word table gave it, before any transformer."""
        return self._stored.get("table_scores", self.sentences.evidence)

    def other_language_words(self, start: int = 0, end: int = -1) -> int:
        """How many words are in sentences of another language: in a range of tokens, or in all."""
        bounds = self.token_bounds
        flags = self._stored["flags"][bounds[start] : bounds[end]]
        return int(np.count_nonzero(flags & passages.OTHER_LANGUAGE))

"""A scored Doc as a series of parsed pieces, each small enough to keep memory flat."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import spacy
from spacy.language import Language
from spacy.tokens import Doc

from ..doc.norms import contraction_norms
from ..doc.scores import Scores, TokenScores
from ..errors import SentiArtError
from ..text.arrays import factorise
from ..text.language import get_language
from ..text.spelling import fold

PIECE_TOKENS = 1500
Range = tuple[int, int]


def install_hint(name: str = "en_core_web_sm") -> str:
    return f"python -m spacy download {name}"


def load_parser(name: str) -> Language:
    try:
        return spacy.load(name, exclude=["ner", "lemmatizer", "senter"])
    except OSError as error:
        raise SentiArtError(
            f"The pipeline {name!r} is not installed. Run: {install_hint(name)}"
        ) from error


@dataclass(frozen=True)
class Parse:
    """Parallel sequences over some whole sentences, without their white-space tokens."""

    token: np.ndarray
    """The index in the Doc."""
    text: list[str]
    word: list[str]
    """The folded text."""
    pos: list[str]
    tag: list[str]
    dep: list[str]
    head: list[int]
    sentence: np.ndarray
    spaced: list[bool]
    scores: TokenScores

    def __len__(self) -> int:
        return len(self.token)

    @cached_property
    def children(self) -> list[list[int]]:
        children: list[list[int]] = [[] for _ in self.head]
        for child, head in enumerate(self.head):
            if child != head:
                children[head].append(child)
        return children

    @cached_property
    def roles(self) -> list[int]:
        language = get_language("en")
        spellings, roles = language.spelling.words, language.word_roles
        return [roles.get(spellings[w][-1] if w in spellings else w, 0) for w in self.word]

    def in_doc(self, span: Range) -> Range:
        return self.token.item(span[0]), self.token.item(span[1] - 1) + 1

    def from_doc(self, spans: np.ndarray) -> list[Range]:
        """Those of a Doc's token ranges that start in this piece, in its own numbers."""
        inside = spans[(spans[:, 0] >= self.token[0]) & (spans[:, 0] <= self.token[-1])]
        return [
            (start, end) for start, end in self.token.searchsorted(inside).tolist() if start < end
        ]

    def glued(self, first: int, last: int) -> bool:
        """Whether no white space parts these tokens."""
        return not any(self.spaced[first:last])

    def child(self, i: int, *deps: str) -> int | None:
        return next((child for child in self.children[i] if self.dep[child] in deps), None)


def _strings(doc: Doc, ids: np.ndarray, folded: bool = False) -> list[str]:
    distinct, index = factorise(ids.copy())
    strings = [doc.vocab.strings[key] for key in distinct.tolist()]
    return np.array(list(map(fold, strings)) if folded else strings, object)[index].tolist()


def _syntax(doc: Doc) -> np.ndarray:
    if not (doc.has_annotation("DEP") and doc.has_annotation("POS")):
        raise SentiArtError(
            "sentiart_aspects needs a tagger and a parser. Run "
            f"`{install_hint()}`, then add the component to that pipeline, or give it the "
            'config {"parser": "en_core_web_sm"}.'
        )
    return doc.to_array(["POS", "TAG", "DEP", "HEAD"])


def parse_pieces(doc: Doc, parser: Language | None) -> Iterator[Parse]:
    """Use the parser if there is one, and else the Doc's own parse."""
    scores = Scores(doc)
    if scores.is_plain_mean:
        raise SentiArtError(
            "sentiart_aspects was trained on the default model's scores. Use that model."
        )
    per_token, bounds = scores.per_token(), scores.sentence_bounds
    orths, spaced, blank = doc.to_array(["ORTH", "SPACY", "IS_SPACE"]).reshape(-1, 3).T
    solid = np.flatnonzero(blank == 0)
    if not len(solid):
        return
    sentences = np.searchsorted(bounds, solid, "right")
    starts = np.flatnonzero(np.diff(sentences, prepend=0))
    cuts = starts[np.flatnonzero(np.diff(starts // PIECE_TOKENS)) + 1]
    own = _syntax(doc) if parser is None else None
    for token, sentence in zip(np.split(solid, cuts), np.split(sentences, cuts), strict=True):
        text, here = _strings(doc, orths[token]), np.arange(len(token))
        spaces = ((spaced[token] > 0) | (np.diff(token, append=0) != 1)).tolist()
        if parser is None:
            assert own is not None
            source, syntax = doc, own[token]
            wanted = token + syntax[:, 3].view(np.int64)
            head = np.minimum(np.searchsorted(token, wanted), len(token) - 1)
            head = np.where(token[head] == wanted, head, here)
        else:
            first = np.diff(sentence, prepend=-1) != 0
            # The parser learned from texts with straight apostrophes.
            plain = [word.replace("’", "'") if len(word) > 1 else word for word in text]
            source = Doc(parser.vocab, plain, spaces, sent_starts=first.tolist())
            contraction_norms("en").apply(source, plain)
            source = parser(source)
            syntax = _syntax(source)
            head = here + syntax[:, 3].view(np.int64)
        pos, tag, dep = (_strings(source, column) for column in syntax.T[:3])
        word = _strings(doc, orths[token], folded=True)
        values = per_token.select(token)
        yield Parse(token, text, word, pos, tag, dep, head.tolist(), sentence, spaces, values)

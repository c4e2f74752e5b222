"""A scored Doc as a series of parsed pieces, each small enough to keep memory flat."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import spacy
from spacy.language import Language
from spacy.tokens import Doc

from ..affect.dimensions import NORMS
from ..doc.norms import contraction_norms
from ..doc.scores import Scores
from ..doc.text_scores import TokenScores
from ..errors import SentiArtError
from ..text.language import get_language
from ..text.spelling import fold
from ..text.tokens import number_keys
from ..text.traits import NO_TRAITS, Traits, with_groups

PIECE_TOKENS = 1500
Range = tuple[int, int]
"""A first token, and the one after the last."""


def install_hint(name: str = "en_core_web_sm") -> str:
    """The command that installs one of spaCy's trained pipelines."""
    return f"python -m spacy download {name}"


def load_parser(name: str) -> Language:
    """A trained pipeline, without the components that aspects do not need."""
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
    """The index in this piece. A root is its own head."""
    sentence: np.ndarray
    """The sentence's number, which never falls."""
    spaced: list[bool]
    """Whether white space follows."""
    scores: TokenScores

    def __len__(self) -> int:
        return len(self.token)

    @property
    def valence(self) -> np.ndarray:
        """Each word's valence in the word table, or 0."""
        return self.scores.norms[:, NORMS.index("valence")]

    @cached_property
    def children(self) -> list[list[int]]:
        """Each token's dependents."""
        children: list[list[int]] = [[] for _ in self.head]
        for child, head in enumerate(self.head):
            if child != head:
                children[head].append(child)
        return children

    @cached_property
    def traits(self) -> list[Traits]:
        """Each token's word classes from `text.traits`, such as "negator"."""
        language = get_language("en")
        spellings, traits = language.spelling.words, language.word_traits
        words = (spellings[word][-1] if word in spellings else word for word in self.word)
        return [with_groups(traits.get(word, NO_TRAITS)) for word in words]

    def sentence_of(self, i: int) -> Range:
        """The sentence that holds a token."""
        start, end = self.sentence.searchsorted([self.sentence[i], self.sentence[i] + 1]).tolist()
        return start, end

    def in_doc(self, span: Range) -> Range:
        """A range of this piece, in the Doc's token numbers."""
        return self.token.item(span[0]), self.token.item(span[1] - 1) + 1

    def glued(self, first: int, last: int) -> bool:
        """Whether no white space parts these tokens."""
        return not any(self.spaced[first:last])

    def child(self, i: int, *deps: str) -> int | None:
        """The first dependent of token i with one of these dependency labels."""
        return next((child for child in self.children[i] if self.dep[child] in deps), None)


def _strings(doc: Doc, ids: np.ndarray, folded: bool = False) -> list[str]:
    firsts, index = number_keys(ids)
    distinct = ids[firsts]
    strings = [doc.vocab.strings[key] for key in distinct.tolist()]
    return np.array(list(map(fold, strings)) if folded else strings, object)[index].tolist()


class _Syntax(NamedTuple):
    """Per token, the ids of its labels, and the index of its head."""

    pos: np.ndarray
    tag: np.ndarray
    dep: np.ndarray
    head: np.ndarray

    def select(self, tokens: np.ndarray) -> "_Syntax":
        """For some tokens, numbered anew. One whose head is not among them becomes a root."""
        heads = self.head[tokens]
        found = np.minimum(np.searchsorted(tokens, heads), len(tokens) - 1)
        head = np.where(tokens[found] == heads, found, np.arange(len(tokens)))
        return _Syntax(self.pos[tokens], self.tag[tokens], self.dep[tokens], head)


def _syntax(doc: Doc) -> _Syntax:
    if not (doc.has_annotation("DEP") and doc.has_annotation("POS")):
        raise SentiArtError(
            "The rules, and your own aspect models, need a tagger and a parser. Run "
            f"`{install_hint()}`, then add the component to that pipeline, or give it the "
            'config {"parser": "en_core_web_sm"}.'
        )
    pos, tag, dep, head_offset = doc.to_array(["POS", "TAG", "DEP", "HEAD"]).T
    return _Syntax(pos, tag, dep, np.arange(len(doc)) + head_offset.view(np.int64))


def sentence_starts(sentence: np.ndarray) -> np.ndarray:
    """Whether each token opens its sentence, from the tokens' sentence numbers."""
    return np.diff(sentence, prepend=-1) != 0


def _parsed(parser: Language, words: list[str], spaces: list[bool], sentence: np.ndarray) -> Doc:
    # The parser learned from texts with straight apostrophes.
    plain = [word.replace("’", "'") if len(word) > 1 else word for word in words]
    doc = Doc(parser.vocab, plain, spaces, sent_starts=sentence_starts(sentence).tolist())
    contraction_norms("en").apply(doc, (i for i, word in enumerate(plain) if not word.isalpha()))
    return parser(doc)


def parse_pieces(doc: Doc, parser: Language | None) -> Iterator[Parse]:
    """Whole sentences, about PIECE_TOKENS at a time. Without a parser, the Doc's parse is used."""
    scores = Scores(doc)
    if scores.is_plain_mean:
        raise SentiArtError(
            "The rules and taggers of sentiart_aspects need the default model's scores."
        )
    per_token, bounds = scores.per_token(), scores.sentence_bounds
    orths, spaced, is_space = doc.to_array(["ORTH", "SPACY", "IS_SPACE"]).reshape(-1, 3).T
    tokens = np.flatnonzero(is_space == 0)
    if not len(tokens):
        return
    sentences = np.searchsorted(bounds, tokens, "right")
    starts = np.flatnonzero(sentence_starts(sentences))
    cuts = starts[np.flatnonzero(np.diff(starts // PIECE_TOKENS)) + 1]
    if parser is None:
        doc_syntax = _syntax(doc)
    for piece, sentence in zip(np.split(tokens, cuts), np.split(sentences, cuts), strict=True):
        text = _strings(doc, orths[piece])
        spaces = ((spaced[piece] > 0) | (np.diff(piece, append=0) != 1)).tolist()
        if parser is None:
            parsed, syntax = doc, doc_syntax.select(piece)
        else:
            parsed = _parsed(parser, text, spaces, sentence)
            syntax = _syntax(parsed)
        yield Parse(
            token=piece,
            text=text,
            word=_strings(doc, orths[piece], folded=True),
            pos=_strings(parsed, syntax.pos),
            tag=_strings(parsed, syntax.tag),
            dep=_strings(parsed, syntax.dep),
            head=syntax.head.tolist(),
            sentence=sentence,
            spaced=spaces,
            scores=per_token.select(piece),
        )

"""Training sentences as the scorer sees them, and the phrases that recur in them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import spacy

from spacy_sentiart.affect.composition import Context
from spacy_sentiart.affect.model import PERSON_ROW, RESERVED, AffectModel
from spacy_sentiart.affect.scorer import TextScorer
from spacy_sentiart.doc.batches import group_docs, make_batch
from spacy_sentiart.doc.tokenizer import LiteraryTokenizer
from spacy_sentiart.text import roles
from spacy_sentiart.text.arrays import ahead, ranges
from spacy_sentiart.text.language import LanguageData
from spacy_sentiart.text.phrases import phrase_keys

MIN_PHRASE_COUNT = 6


@dataclass(frozen=True)
class Examples:
    """Training texts, with all their pieces in one run."""

    context: Context
    lengths: np.ndarray
    """The number of pieces in each example."""

    def select(self, chosen: np.ndarray) -> "Examples":
        """The examples with these numbers, in this order."""
        starts = np.cumsum(self.lengths) - self.lengths
        pieces = ranges(starts[chosen], self.lengths[chosen])
        return Examples(Context(*(column[pieces] for column in self.context)), self.lengths[chosen])


def read_examples(texts: Sequence[str], model: AffectModel) -> Examples:
    """Apply the context rules, with the model's names and phrases but not its weights."""
    scorer = TextScorer(model, {})
    tokenizer = LiteraryTokenizer(spacy.vocab.Vocab(), scorer.language.code)
    contexts, lengths = [], []
    for docs in group_docs(map(tokenizer, texts), len(texts)):
        batch = make_batch(docs)
        layout = scorer.lay_out(batch.tokens)
        contexts.append(scorer.read(layout).context)
        lengths.append(np.diff(np.searchsorted(layout.pieces.token, batch.doc_bounds)))
    columns = (np.concatenate(column) for column in zip(*contexts, strict=True))
    return Examples(Context(*columns), np.concatenate(lengths))


def frequent_phrases(examples: Examples, words: list[str], language: LanguageData) -> np.ndarray:
    """Rows of three word rows and the place of the rarest word, which takes the credit."""
    rows = examples.context.row
    usable = (rows >= len(RESERVED)) | (rows == PERSON_ROW)
    continues = usable.copy()
    continues[np.cumsum(examples.lengths)[:-1]] = False
    starts_pair = usable & ahead(continues)
    starts_triple = starts_pair & ahead(continues, 2)
    windows = np.column_stack([rows, ahead(rows), ahead(rows, 2)])
    windows = np.vstack([windows[starts_pair] * (1, 1, 0), windows[starts_triple]])
    _, first, counts = np.unique(phrase_keys(*windows.T), return_index=True, return_counts=True)
    # Rare phrases come last, and so win where two credit the same word.
    order = np.argsort(-counts, kind="stable")
    phrases = windows[first[order[counts[order] >= MIN_PHRASE_COUNT]]]

    # A function word takes the credit only among its like, and a name never does.
    frequency = np.bincount(rows, minlength=len(words)).astype(float)
    closed = roles.CLOSED_CLASS
    frequency[[bool(language.word_roles.get(word, 0) & closed) for word in words]] += len(rows)
    frequency[: len(RESERVED)] = np.inf
    phrases = phrases[frequency[phrases].min(1) < np.inf]
    return np.column_stack([phrases, frequency[phrases].argmin(1)])

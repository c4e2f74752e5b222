"""The words to tint in a passage, for the report and for notebooks."""

from html import escape

import numpy as np
from spacy.tokens import Doc, Span

from ..affect import passages
from .scores import Scores

MIN_CONTRIBUTION = 0.02
FULL_TINT = 0.3


def word_marks(doc: Doc) -> np.ndarray:
    """Rows of start, length, contribution in hundredths, and 1 where negated."""
    scores = Scores(doc)
    negated = (scores.per_token().flags & passages.NEGATED) > 0
    shares = scores.contributions(table_only=True)
    marked = np.flatnonzero((np.abs(shares) >= MIN_CONTRIBUTION) | negated)
    marks = np.empty((len(marked), 4), np.int32)
    marks[:, 0] = scores.token_starts[marked]
    marks[:, 1] = doc.to_array("LENGTH")[marked]
    marks[:, 2] = np.round(100 * shares[marked])
    marks[:, 3] = negated[marked]
    return marks


class Highlighted(str):
    """HTML that a notebook displays."""

    def _repr_html_(self) -> str:
        return self


def highlight(passage: Span | Doc) -> Highlighted:
    """The `passage` with each word tinted by its contribution, and negated words underlined."""
    span = passage[:]
    marks = word_marks(span.doc)
    marks = marks[(marks[:, 0] >= span.start_char) & (marks[:, 0] < span.end_char)]
    text, parts, done = span.text, [], 0
    for start, length, share, negated in (marks - (span.start_char, 0, 0, 0)).tolist():
        colour = "0,114,178" if share > 0 else "213,94,0"
        style = f"background:rgba({colour},{0.55 * min(abs(share) / 100 / FULL_TINT, 1):.2f})"
        if negated:
            style += ";text-decoration:underline dotted"
        word = escape(text[start : start + length])
        parts += [
            escape(text[done:start]),
            f'<span style="{style}" title="{share / 100:+.2f}">{word}</span>',
        ]
        done = start + length
    return Highlighted(f'<p style="line-height:1.7">{"".join(parts)}{escape(text[done:])}</p>')

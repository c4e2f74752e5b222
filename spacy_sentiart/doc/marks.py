"""The words to tint in a passage, for the report and for notebooks."""

from html import escape

import numpy as np
from spacy.tokens import Doc, Span

from ..affect import passages
from .memo import once_per_scoring
from .scores import Scores

MIN_CONTRIBUTION = 0.02
FULL_TINT = 0.3


@once_per_scoring
def token_lengths(doc: Doc) -> np.ndarray:
    """In characters, without the space that follows."""
    return doc.to_array("LENGTH").astype(np.int32)


def marks_for(
    doc: Doc, values: np.ndarray, least: float = MIN_CONTRIBUTION, negated: np.ndarray | None = None
) -> np.ndarray:
    """Rows of start, length, value in hundredths, and 1 where negated.

    They are those of the tokens whose `values` are at `least` so large, and of the `negated` ones.
    """
    negated = np.zeros(len(values), bool) if negated is None else negated
    marked = np.flatnonzero((np.abs(values) >= least) | negated)
    starts, lengths = Scores(doc).token_starts[marked], token_lengths(doc)[marked]
    hundredths = np.round(100 * values[marked]).astype(int)
    return np.column_stack([starts, lengths, hundredths, negated[marked]])


def word_marks(doc: Doc) -> np.ndarray:
    """The `marks_for` the words' contributions to valence."""
    scores = Scores(doc)
    negated = (scores.per_token().flags & passages.NEGATED) > 0
    return marks_for(doc, scores.contributions(table_only=True), negated=negated)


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

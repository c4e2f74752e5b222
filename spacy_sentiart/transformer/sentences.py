"""A Doc's sentences as the transformer reads them."""

import unicodedata

import numpy as np
from spacy.tokens import Doc

from ..books.model import Kind
from ..doc.blocks import BLOCKS
from ..doc.scores import Scores
from ..text.spelling import APOSTROPHES, INVISIBLE

_PLAIN = str.maketrans(
    dict.fromkeys(APOSTROPHES + "‚", "'")
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys(INVISIBLE + "_*", "")
    | dict.fromkeys("—–―", "--")
)


def plain_text(sentence: str) -> str:
    """A sentence without its wrapping, markup and style of quotes, which must not count."""
    text = " ".join(unicodedata.normalize("NFKC", sentence.translate(_PLAIN)).split())
    return text.capitalize() if text.isupper() else text


def known_sentences(doc: Doc) -> tuple[list[str], np.ndarray]:
    """The texts of the sentences that have a known word, and the table's scores for them."""
    scores, text = Scores(doc), doc.text
    known = scores.sentences.known_words > 0
    offsets = scores.sentence_offsets[known].tolist()
    # A speaker's label is part of its sentence, and must not count.
    labels = (span for span in doc.spans.get(BLOCKS, ()) if span.label_ == Kind.SPEAKER)
    label_ends = {label.start_char: label.end_char for label in labels}
    texts = [plain_text(text[label_ends.get(start, start) : end]) for start, end in offsets]
    return texts, scores.table_evidence()[known]

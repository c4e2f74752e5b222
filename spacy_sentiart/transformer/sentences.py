"""Putting a transformer's sentence scores in the place of the table's."""

import unicodedata

import numpy as np
from spacy.tokens import Doc

from ..affect import passages
from ..affect.dimensions import EVIDENCE
from ..doc.storage import KEY, Record, Scores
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


def _from_table(record: Record) -> np.ndarray:
    return record.get("table_scores", record["sentences"][:, : len(EVIDENCE)])


def known_sentences(doc: Doc) -> tuple[list[str], np.ndarray]:
    """The texts of the sentences that have a known word, and the table's scores for them."""
    record, text = Scores(doc).record, doc.text
    known = record["sentences"][:, passages.N_KNOWN] > 0
    offsets = record["sentence_offsets"][known].tolist()
    return [plain_text(text[start:end]) for start, end in offsets], _from_table(record)[known]


def store(doc: Doc, scores: np.ndarray, method: str) -> None:
    """What the words' contributions leave of a valence is shared evenly by the known words."""
    record = Scores(doc).record
    sentences, table = record["sentences"].copy(), _from_table(record).copy()
    words = sentences[:, passages.N_KNOWN]
    sentences[words > 0, : len(EVIDENCE)] = scores
    doc.user_data[KEY] = record | {
        "sentences": sentences,
        "table_scores": table,
        "context": (sentences[:, 0] - table[:, 0]) / np.maximum(words, 1),
        "transformer": method,
        "fingerprint": record["fingerprint"].partition("+")[0] + "+transformer",
    }

"""Sentences with aspect and opinion spans, from a DocBin or a table."""

import ast
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path

from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from ..errors import SentiArtError
from ..files.notes import warn
from ..files.tables import SUFFIXES, column_key, read_table

Offsets = tuple[int, int]
_FUNCTION_WORDS = {"the", "of", "a", "an", "and", "in", "to", "'s"}


@dataclass
class Annotated:
    """A text with character spans. A task that it lacks was not annotated."""

    text: str
    spans: dict[str, list[Offsets]] = field(default_factory=dict)
    ratings: dict[Offsets, int] = field(default_factory=dict)
    links: dict[Offsets, set[Offsets]] = field(default_factory=dict)
    """From an opinion to its aspects."""


def join_words(words: list[str]) -> tuple[str, list[int]]:
    """The text, and where each word starts."""
    return " ".join(words), [0, *accumulate(len(word) + 1 for word in words)]


def _plain_quotes(text: str) -> str:
    """Replace the Treebank's quotation marks, keeping every offset."""
    return re.sub("``|''", '" ', text)


def _has_content(word: str) -> bool:
    return bool(re.search(r"\w", word)) and word.lower() not in _FUNCTION_WORDS


def _tagged_sentence(row: dict[str, str], clean: bool) -> Annotated:
    words, tags = ast.literal_eval(row["words"]), ast.literal_eval(row["labels_y"])
    spans: list[tuple[int, int]] = []
    previous_end = None
    for i, (_, tag) in enumerate(zip(words, tags, strict=True)):
        if tag == "O":
            continue
        start = spans.pop()[0] if tag.startswith("I") and previous_end == i else i
        previous_end = i + 1
        spans.append((start, previous_end))
    if clean:
        # A word form carries one tag throughout its sentence, which strands "the" and "of".
        spans = [(start, end) for start, end in spans if any(map(_has_content, words[start:end]))]
    text, starts = join_words(words)
    offsets = [(starts[start], starts[end] - 1) for start, end in spans]
    return Annotated(_plain_quotes(text), {"aspects": offsets})


def _add_opinion(sentences: dict[str, Annotated], row: dict[str, str]) -> None:
    """Add a row's opinion to its sentence, which `sentences` holds by its text."""
    text, words = row["_sentence_text"], row["text"].strip()
    sentence = sentences.setdefault(text, Annotated(_plain_quotes(text), {"opinions": []}))
    pattern = re.escape(words)
    match = re.search(rf"(?<!\w){pattern}(?!\w)", text) or re.search(pattern, text)
    if not words or not match:
        raise ValueError(f"the opinion {words!r} is not in its sentence")
    rating = float(row["annotation"].replace(",", "."))
    if rating not in range(1, 6):
        raise ValueError(f"the rating {row['annotation']} is not one of 1 to 5")
    if match.span() not in sentence.ratings:
        sentence.spans["opinions"].append(match.span())
        sentence.ratings[match.span()] = int(rating)


def read_csv(path: Path, clean: bool = True) -> list[Annotated]:
    """A table of tagged words or of rated opinions, in the layouts of Dejaeghere et al.

    `clean` drops the aspects that are only function words or marks.
    """
    layouts = ({"words", "labels_y"}, {"text", "_sentence_text", "annotation"})
    wanted = "the columns words and labels_y, or text, _sentence_text and annotation"
    header, rows = read_table(path, lambda keys: any(layout <= keys for layout in layouts), wanted)
    tagged, rated = [], dict[str, Annotated]()
    for line, cells in rows:
        row = dict(zip(map(column_key, header), cells, strict=True))
        try:
            if "labels_y" in row:
                tagged.append(_tagged_sentence(row, clean))
            else:
                _add_opinion(rated, row)
        except (ValueError, SyntaxError, TypeError, AttributeError) as error:
            raise SentiArtError(f"{path}, line {line}: {error}.") from error
    return tagged + list(rated.values())


def stored_docs(path: Path) -> list[Doc]:
    """The Docs of a DocBin file."""
    try:
        return list(DocBin().from_disk(path).get_docs(Vocab()))
    except (OSError, ValueError) as error:
        raise SentiArtError(f"Cannot read {path} as a DocBin: {error}") from error


def read_docbin(path: Path) -> Iterator[Annotated]:
    """Docs with the span groups "aspects" and "opinions". A label of 1 to 5 is a rating."""
    for doc in stored_docs(path):
        annotated = Annotated(doc.text)
        for task in {"aspects", "opinions"} & doc.spans.keys():
            annotated.spans[task] = [(s.start_char, s.end_char) for s in doc.spans[task]]
        for span in doc.spans.get("opinions", []):
            if span.label_ in list("12345"):
                annotated.ratings[span.start_char, span.end_char] = int(span.label_)
        yield annotated


def annotation_files(source: Path) -> list[Path]:
    """A file itself, or the tables and DocBins in a folder."""
    if not source.is_dir():
        return [source]
    files = []
    for path in sorted(source.iterdir()):
        # Beside annotations, a .json file is more often a tool's settings than a table.
        if path.suffix.lower() in {*SUFFIXES, ".spacy"} - {".json"}:
            files.append(path)
        elif not path.name.startswith("."):
            warn(f"{path} is not a CSV, TSV, XLSX, JSONL or DocBin file, and was left out.")
    return files


def is_docbin(path: Path) -> bool:
    """Whether a file of annotations is a DocBin, and not a table."""
    return path.suffix.lower() == ".spacy"


def read_annotations(source: Path) -> list[Annotated]:
    """From a DocBin, a table, or a folder of them."""
    texts: list[Annotated] = []
    for path in annotation_files(source):
        texts += read_docbin(path) if is_docbin(path) else read_csv(path)
    return texts


def fold_of(text: str, folds: int) -> int:
    """A sentence's fold, whichever way it is spaced or quoted."""
    return zlib.crc32("".join(filter(str.isalnum, text)).encode()) % folds

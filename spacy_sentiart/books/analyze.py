"""From a book's file to its tables, its figure and a summary."""

import zlib
from pathlib import Path

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from ..characters.cast_file import fingerprint, fingerprint_in, format_cast
from ..characters.records import KEY as CHARACTERS
from ..core import passages
from ..core.arc import EmotionArc
from ..core.files import read_bytes, read_text
from ..doc.storage import Scores
from ..errors import SentiArtError
from ..pipeline.characters import Characters
from .character_table import write_characters
from .figures import save_arc, save_profiles
from .gutenberg import parse_book
from .language_check import check_language
from .opinion_tables import verdicts, write_aspects, write_opinions
from .output import staged
from .tables import one_line, write_arc, write_sentences

LISTED = 6
CAST_FILE = "cast.txt"
_BARS = "▁▂▃▄▅▆▇█"
_OTHER_FORMATS = {
    "%PDF-": "a PDF",
    "{\\rtf": "an RTF file",
    "<?xml": "an XML file",
    "<!DOCTYPE": "an HTML file",
    "<!doctype": "an HTML file",
    "<html": "an HTML file",
}


def _sparkline(values: np.ndarray) -> str:
    levels = (values - np.nanmin(values)) / max(np.nanmax(values) - np.nanmin(values), 1e-3)
    return "".join(" " if np.isnan(x) else _BARS[round(x * (len(_BARS) - 1))] for x in levels)


def _summary(title: str, doc: Doc, arc: EmotionArc) -> str:
    table = Scores(doc).record["sentences"]
    words = int(table[:, passages.N_WORDS].sum())
    counts = ", ".join(f"{name} {count:,}" for name, count in doc._.emotion_counts.items())
    valence = arc["valence"]
    high, low = arc.position[np.nanargmax(valence)], arc.position[np.nanargmin(valence)]
    return (
        f"{title}\n"
        f"  {words:,} words in {len(table):,} sentences; {doc._.coverage:.1%} of words known\n"
        f"  Valence {doc._.valence:+.3f}, arousal {doc._.arousal:.3f}\n"
        f"  Emotion words: {counts}\n"
        f"  Valence arc: {_sparkline(valence[:: -(-len(valence) // 50)])}\n"
        f"  Highest at {high:.0%} of the text, lowest at {low:.0%}"
    )


def _write_cast(scratch: Path, folder: Path, doc: Doc, text: str, title: str) -> str:
    cast = doc._.characters
    write_characters(scratch / "characters.csv", cast)
    save_profiles(scratch / "characters.png", cast, title)
    existing = folder / CAST_FILE
    if not _has_cast_of(folder, text):
        # Another book's cast may hold a user's corrections.
        if existing.exists():
            content = read_bytes(existing)
            (scratch / f"cast-{zlib.crc32(content):08x}.txt").write_bytes(content)
        content_now = format_cast({character.name: character.aliases for character in cast}, text)
        (scratch / CAST_FILE).write_text(content_now, encoding="utf-8")
    return f"\n  Characters: {one_line(', '.join(character.name for character in cast[:LISTED]))}"


def _has_cast_of(folder: Path, text: str) -> bool:
    path = folder / CAST_FILE
    return path.is_file() and fingerprint_in(read_text(path)) == fingerprint(text)


def _with_corrected_cast(nlp: Language, doc: Doc, folder: Path, text: str) -> Doc:
    """Run the other components, with the cast.txt of an earlier run unless a cast is given."""
    for name, component in nlp.pipeline:
        if isinstance(component, Characters) and not component.cast and _has_cast_of(folder, text):
            component = Characters(name, method=component.method, cast=str(folder / CAST_FILE))
            component.restore({})
        if name != "sentiart":
            doc = component(doc)
    return doc


def analyze_book(nlp: Language, path: Path, folder: Path) -> str:
    """Write the tables and figures of the pipeline's components, and return a summary."""
    book = parse_book(read_text(path))
    for start, kind in _OTHER_FORMATS.items():
        if book.text.startswith(start):
            raise SentiArtError(f"{path} is {kind}. Save it as plain text first.")
    # The checks come before any slow component.
    doc = nlp.get_pipe("sentiart")(nlp.make_doc(book.text))
    check_language(book.text, str(nlp.lang), doc._.coverage, str(path))
    if doc._.valence is None:
        raise SentiArtError(f"{path} holds no word that the model knows.")
    doc = _with_corrected_cast(nlp, doc, folder, book.text)
    arc = doc._.emotion_arc
    title = one_line(" by ".join(filter(None, (book.title or path.stem, book.author))))
    summary = _summary(title, doc, arc)
    with staged(folder, source=path) as scratch:
        write_sentences(scratch / "sentences.csv", doc, book.text, book.offset)
        write_arc(scratch / "arc.csv", arc)
        save_arc(scratch / "arc.png", arc, title)
        if "opinions" in doc.spans:
            judged = verdicts(doc)
            write_opinions(scratch / "opinions.csv", doc, book.text, book.offset)
            write_aspects(scratch / "aspects.csv", judged)
            means = (f"{v.aspect} {np.mean(v.ratings):.1f}" for v in judged[:LISTED])
            summary += f"\n  Most often judged, with mean ratings: {', '.join(means) or 'nothing'}"
        if CHARACTERS in doc.user_data and doc._.characters:
            summary += _write_cast(scratch, folder, doc, book.text, title)
        names = ", ".join(sorted(file.name for file in scratch.iterdir()))
    return f"{summary}\nWrote {names} to {folder}"

"""Two books, or two chapters, side by side."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from spacy.tokens import Doc, Span

from ..characters.records import has_cast
from ..doc.scores import Scores
from ..doc.shifts import Shift, word_shift
from ..errors import SentiArtError
from ..files.csv_output import one_line, write_csv
from ..files.output import staged
from ..pipeline.assembly import Settings, assemble
from ..pipeline.books import ReadingOptions, score_book
from ..pipeline.language_check import other_language_note
from ..text.detection import language_name

LISTED = 12
MAIN_CAST, VILLAINS = 15, 3


def _read(settings: Settings, path: Path, reading: ReadingOptions) -> Doc:
    book = reading.open(path, settings.given_lang)
    nlp = assemble(replace(settings, lang=book.lang))
    return score_book(nlp, book, str(path), reading.keep).doc


def _shift_lines(shifts: list[Shift]) -> list[str]:
    lines = ["What most raises or lowers the second, by being more or less common in it:"]
    return lines + [f"  {shift:+.4f}  {one_line(word)}" for word, shift in shifts[:LISTED]]


def _chapter(doc: Doc, number: int) -> Span:
    chapters = doc.spans["chapters"]
    if not 1 <= number <= len(chapters):
        raise SentiArtError(f"There is no chapter {number}: the book has {len(chapters)}.")
    return chapters[number - 1]


def _describe(doc: Doc, title: str) -> str:
    shape = doc._.emotion_arc.shape()
    line = f"{title}: {shape.name} (p = {shape.p_value:.3f})"
    cast = doc._.characters[:MAIN_CAST] if has_cast(doc) else []
    ranked = sorted((c.profile["agreeableness"], c.name) for c in cast if c.profile)
    if len(ranked) > VILLAINS:
        names = ", ".join(name for _, name in ranked[:VILLAINS])
        line += f"; least agreeable of its {len(ranked)} main characters: {names}"
    return one_line(line)


def compare_books(
    settings: Settings,
    book: Path,
    other: Path | None,
    chapters: tuple[int, int] | None,
    folder: Path | None,
    reading: ReadingOptions,
) -> str:
    """Compare `book` with `other`, and return the summary to print.

    `chapters` picks one chapter on each side, counted from 1; without `other`, both are in
    `book`. With a `folder`, the word shifts and a plot of the arcs are also saved there.
    """
    if not other and not chapters:
        raise SentiArtError("Give a second book, or --chapters with two numbers.")
    first = _read(settings, book, reading)
    second = _read(settings, other, reading) if other else first
    before: Span | Doc = _chapter(first, chapters[0]) if chapters else first
    after: Span | Doc = _chapter(second, chapters[1]) if chapters else second
    if before._.valence is None or after._.valence is None:
        raise SentiArtError("One of the chapters holds no word that the model knows.")
    languages = [language_name(Scores(doc).lang) for doc in (first, second)]
    shifts = word_shift(before, after) if languages[0] == languages[1] else []
    lines = [f"Valence {before._.valence:+.3f} in the first, {after._.valence:+.3f} in the second"]
    books = ((first, book), (second, other or book))
    titles = [one_line(doc.user_data["title"] or path.stem)[:80] for doc, path in books]
    if not chapters:
        lines = [_describe(first, titles[0]), _describe(second, titles[1]), *lines]
        distance = first._.emotion_arc.distance(second._.emotion_arc)
        lines.append(f"Distance between the valence arcs: {distance:.2f} (0 alike, 2 opposite)")
    scored = zip((first, second), titles, strict=True) if other else [(first, titles[0])]
    lines += [f"{title}: {note}" for doc, title in scored if (note := other_language_note(doc))]
    unlike = f"The books are in {' and '.join(languages)}, so their words are not compared"
    lines += _shift_lines(shifts) if shifts else [unlike]
    if folder:
        columns = {"word": [s.word for s in shifts], "shift": np.array([s.shift for s in shifts])}
        with staged(folder, "compare", source=book) as scratch:
            if shifts:
                write_csv(scratch / "word_shift.csv", columns)
            if not chapters:
                from .figures import save_arcs

                save_arcs(scratch / "arcs.png", [doc._.emotion_arc for doc, _ in books], titles)
        lines.append(f"Wrote the results to {folder}")
    return "\n".join(lines)

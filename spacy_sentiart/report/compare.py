"""Two books, or two chapters, side by side."""

from dataclasses import replace
from pathlib import Path
from textwrap import shorten

import numpy as np
from spacy.tokens import Doc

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
from .compare_page import Side, write_comparison

LISTED = 12
MAIN_CAST, VILLAINS = 15, 3


def _read(settings: Settings, path: Path, reading: ReadingOptions) -> Side:
    book = reading.open(path, settings.given_lang)
    nlp = assemble(replace(settings, lang=book.lang))
    title = one_line(book.title or path.stem)[:80]
    return Side(nlp, score_book(nlp, book, str(path), reading.keep).doc, title, title)


def _shift_lines(shifts: list[Shift]) -> list[str]:
    lines = ["What most raises or lowers the second, by being more or less common in it:"]
    return lines + [f"  {shift:+.4f}  {one_line(word)}" for word, shift in shifts[:LISTED]]


def _chapter(book: Side, number: int) -> Side:
    chapters = book.passage.doc.spans["chapters"]
    if not 1 <= number <= len(chapters):
        raise SentiArtError(f"There is no chapter {number}: the book has {len(chapters)}.")
    heading = shorten(", ".join(chapters[number - 1]._.path), 40, placeholder="…")
    title = f"{book.title}, no. {number} ({one_line(heading)})"
    return book._replace(passage=chapters[number - 1], title=title)


def _describe(doc: Doc, title: str) -> str:
    shape = doc._.emotion_arc.shape()
    line = f"{title}: {shape.name} (p = {shape.p_value:.3f})"
    cast = doc._.characters[:MAIN_CAST] if has_cast(doc) else []
    ranked = sorted((c.profile["agreeableness"], c.name) for c in cast if c.profile)
    if len(ranked) > VILLAINS:
        names = ", ".join(name for _, name in ranked[:VILLAINS])
        line += f"; least agreeable of its {len(ranked)} main characters: {names}"
    return one_line(line)


def _save(folder: Path, sides: list[Side], shifts: list[Shift]) -> None:
    write_comparison(folder / "compare.html", sides)
    if shifts:
        columns = {"word": [s.word for s in shifts], "shift": np.array([s.shift for s in shifts])}
        write_csv(folder / "word_shift.csv", columns)
    if isinstance(sides[0].passage, Doc):
        from .figures import save_arcs

        arcs = [side.passage._.emotion_arc for side in sides]
        save_arcs(folder / "arcs.png", arcs, [side.title for side in sides])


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
    `book`. With a `folder`, the page, the word shifts and a plot of the arcs are saved there.
    """
    if not other and not chapters:
        raise SentiArtError("Give a second book, or --chapters with two numbers.")
    books = [_read(settings, path, reading) for path in (book, other) if path]
    sides = [books[0], books[-1]]
    if chapters:
        sides = list(map(_chapter, sides, chapters))
    if sides[0].title == sides[1].title:
        sides = [side._replace(title=f"{side.title} ({n})") for n, side in enumerate(sides, 1)]
    before, after = (side.passage for side in sides)
    if before._.valence is None or after._.valence is None:
        raise SentiArtError("One of the chapters holds no word that the model knows.")
    languages = [language_name(Scores(side.passage.doc).lang) for side in sides]
    shifts = word_shift(before, after) if languages[0] == languages[1] else []
    lines = [f"Valence {before._.valence:+.3f} in the first, {after._.valence:+.3f} in the second"]
    if not chapters:
        lines = [*(_describe(side.passage.doc, side.title) for side in sides), *lines]
        distance = before._.emotion_arc.distance(after._.emotion_arc)
        lines.append(f"Distance between the valence arcs: {distance:.2f} (0 alike, 2 opposite)")
    lines += [f"{b.title}: {note}" for b in books if (note := other_language_note(b.passage.doc))]
    unlike = f"The books are in {' and '.join(languages)}, so their words are not compared"
    lines += _shift_lines(shifts) if shifts else [unlike]
    if folder:
        with staged(folder, "compare", source=book) as scratch:
            _save(scratch, sides, shifts)
            names = ", ".join(sorted(file.name for file in scratch.iterdir()))
        lines.append(f"Wrote {names} to {folder}")
    return "\n".join(lines)

"""The cast that was found in a Doc, as a cast file would give it."""

from spacy.tokens import Doc

from ..doc.divisions import chapters
from ..doc.scores import Scores
from .cast_file import GivenCast, NarratorLine
from .records import stored_cast


def found_cast(doc: Doc) -> GivenCast:
    """A Doc's characters with their aliases, and who narrates in each of its chapters."""
    record = stored_cast(doc)
    names, stretches = [*record.names, None], record.narration.tolist()

    def narrators(start: int, end: int) -> tuple[str | None, ...]:
        found = (names[who] for first, last, who in stretches if first < end and last > start)
        return tuple(dict.fromkeys(found))

    people = dict(zip(record.names, map(list, record.aliases), strict=True))
    starts, end = [span.start_char for span in chapters(doc)], Scores(doc).token_ends.item(-1)
    of_book = narrators(0, end)
    if len(of_book) == 1 or not starts:
        return GivenCast(people, [([], list(of_book))], len(starts))
    numbers: dict[tuple[str | None, ...], list[int]] = {}
    for number, told in enumerate(map(narrators, starts, [*starts[1:], end]), 1):
        numbers.setdefault(told, []).append(number)
    lines: list[NarratorLine] = [(run, list(told)) for told, run in numbers.items() if told]
    return GivenCast(people, lines, len(starts))

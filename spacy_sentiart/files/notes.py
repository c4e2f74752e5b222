"""Telling the user what was left out of their input, where that is no reason to stop."""

import logging
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from .csv_output import one_line

MAX_LISTED = 8


class Note(NamedTuple):
    """A remark on one file or row. Notes with the same `remark` are shown together."""

    subject: str
    remark: str


def listing(names: Iterable[str], limit: int = MAX_LISTED) -> str:
    """The first `limit` names, and how many more there are."""
    names = list(names)
    shown = ", ".join(one_line(name)[:80] for name in names[:limit])
    if len(names) > limit:
        return f"{shown} and {len(names) - limit:,} more"
    return shown


def warn(message: str) -> None:
    """Log a warning. Python prints it to standard error unless logging is set up otherwise."""
    logging.getLogger("spacy_sentiart").warning(one_line(message))


def warn_of(notes: Iterable[Note]) -> None:
    """Log one warning for each kind of note."""
    subjects = defaultdict(list)
    for note in notes:
        subjects[note.remark].append(note.subject)
    for remark, names in subjects.items():
        warn(f"{remark}: {listing(names)}")

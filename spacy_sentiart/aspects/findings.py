"""A text's aspects and opinions as plain arrays, whichever method found them."""

from typing import NamedTuple

import numpy as np

NONE = -1
ASPECT = np.dtype([(name, np.intp) for name in ("start", "end", "kind")])
"""`kind` is an index into `network.KINDS`."""
OPINION = np.dtype(
    [(name, np.intp) for name in ("start", "end", "rating", "aspect", "pronoun", "holder")]
    + [("confidence", float)]
)
"""A row for each aspect that an opinion judges. A description has the rating 0.

`aspect` is a row of the aspects. `pronoun` and `holder` are words. All three may be NONE.
"""


class Findings(NamedTuple):
    """Rows of ASPECT and of OPINION, each in the order of the text."""

    aspects: np.ndarray
    opinions: np.ndarray


def joined_findings(parts: list[Findings]) -> Findings:
    """Those of stretches that follow each other, whose spans already count in the whole text."""
    earlier, renumbered = 0, [Findings(np.zeros(0, ASPECT), np.zeros(0, OPINION))]
    for aspects, opinions in parts:
        opinions = opinions.copy()
        opinions["aspect"][opinions["aspect"] != NONE] += earlier
        renumbered.append(Findings(aspects, opinions))
        earlier += len(aspects)
    return Findings(*map(np.concatenate, zip(*renumbered, strict=True)))


def kept_findings(found: Findings, aspects: np.ndarray, opinions: np.ndarray) -> Findings:
    """A copy of the rows with these numbers, which are in order."""
    kept = found.opinions[opinions]
    rows = aspects.searchsorted(kept["aspect"])
    kept["aspect"] = np.where(rows < aspects.searchsorted(kept["aspect"], "right"), rows, NONE)
    return Findings(found.aspects[aspects], kept)


def moved_findings(found: Findings, steps: int) -> Findings:
    """The same arrays, with `steps` added to every place in the text."""
    for rows in found:
        rows["start"] += steps
        rows["end"] += steps
    for field in ("pronoun", "holder"):
        found.opinions[field][found.opinions[field] != NONE] += steps
    return found

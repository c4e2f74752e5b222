"""Tables of figures, and how they are printed."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import pandas as pd
import wasabi


class Estimate(NamedTuple):
    """A figure, with its 95% interval if it has one. A count is an int."""

    value: float
    n: int | None = None
    """How many items it rests on: words, sentences or books."""
    low: float | None = None
    high: float | None = None

    def __str__(self) -> str:
        if isinstance(self.value, int):
            return f"{self.value:,}"
        if self.low is None:
            return f"{self.value:.3f}"
        return f"{self.value:.3f} [{self.low:.2f}, {self.high:.2f}]"


class Row(NamedTuple):
    """A task, and each system's figure on it."""

    task: str
    estimates: dict[str, Estimate]


class Table:
    """Rows under a title, with a column for each system."""

    def __init__(self, title: str, rows: Iterable[Row]) -> None:
        self.title = title
        self.rows = list(rows)

    @classmethod
    def from_frame(cls, title: str, frame: pd.DataFrame) -> "Table":
        """A table of plain figures, without intervals."""
        rows = (
            Row(str(task), {str(system): Estimate(value) for system, value in cells.items()})
            for task, cells in frame.to_dict("index").items()
        )
        return cls(title, rows)

    def to_json(self) -> dict[str, Any]:
        """The fields of each Estimate, by task and system."""
        return {
            task: {system: estimate._asdict() for system, estimate in estimates.items()}
            for task, estimates in self.rows
        }

    def __str__(self) -> str:
        systems = list(dict.fromkeys(system for row in self.rows for system in row.estimates))
        lines = []
        for task, estimates in self.rows:
            n = next(iter(estimates.values())).n
            cells = [str(estimates.get(system, "")) for system in systems]
            lines.append([task, f"{n:,}" if n else "", *cells])
        return wasabi.table(lines, header=[self.title, "n", *systems], divider=True, max_col=70)

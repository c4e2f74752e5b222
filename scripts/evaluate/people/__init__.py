"""Who is who, against PDNC and LitBank. It calls `read_cast`, and makes no Docs.

Preparing the texts does not depend on the model, so a `Benchmark` can score one after another:

    dev = Benchmark("dev")
    print(*dev.tables(model))
"""

from collections.abc import Iterator

from spacy_sentiart.characters.ranker import PeopleModel
from spacy_sentiart.pipeline.assembly import load

from ...datasets.assets import ensure_assets
from ...datasets.casts import pdnc
from ...datasets.litbank import openings
from ..results import Estimate, Row, Table
from .chains import litbank_rows
from .novels import pdnc_rows, prepare_novel
from .texts import prepare


class Benchmark:
    """The "dev" or the "test" split of both sets, each book with its prepared text."""

    def __init__(self, split: str) -> None:
        nlp = load()
        self.novels = [(novel, prepare_novel(nlp, novel)) for novel in pdnc(split)]
        self.openings = [(one, prepare(nlp, one.book, one.name)) for one in openings(split)]

    def tables(self, model: PeopleModel | None = None) -> list[Table]:
        """The figures of a model, by default the bundled one. Intervals resample whole books."""
        novels = ((novel, text.read(model)) for novel, text in self.novels)
        chains = ((opening, text.read(model)) for opening, text in self.openings)
        return [Table("PDNC", pdnc_rows(novels)), Table("LitBank", litbank_rows(chains))]


def tables() -> Iterator[Table]:
    """The test splits, with the figures of the development splits beside them."""
    ensure_assets(["pdnc/", "litbank/"])
    for test, dev in zip(Benchmark("test").tables(), Benchmark("dev").tables(), strict=True):
        beside = {task: Estimate(estimates["default"].value) for task, estimates in dev.rows}
        rows = (Row(task, estimates | {"dev": beside[task]}) for task, estimates in test.rows)
        yield Table(test.title, rows)

"""The commands of project.yml."""

import json
import logging
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import srsly
import typer
from spacy.util import is_package
from wasabi import table

from .aspects.parse import install_hint
from .cli import run
from .corpora.assets import asset, ensure_assets
from .errors import SentiArtError, needs_extra

if TYPE_CHECKING:
    from .evaluation.accuracy import Result

METRICS = Path("metrics")
CACHE = Path("cache")
TRAINING_ASSETS = ("goemotions/", "novels/", "travel/")

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def _save(name: str, figures: object) -> None:
    METRICS.mkdir(exist_ok=True)
    srsly.write_json(METRICS / f"{name}.json", figures)
    print(f"Wrote {METRICS / name}.json")


def _report(name: str, results: Iterable["Result"]) -> None:
    tasks = dict(results)
    peers = list(dict.fromkeys(peer for estimates in tasks.values() for peer in estimates))
    rows = [
        [task, *(str(estimates.get(peer, "")) for peer in peers)]
        for task, estimates in tasks.items()
    ]
    print(table(rows, header=["With 95% bootstrap intervals", *peers], divider=True, max_col=60))
    _save(name, {task: {p: e._asdict() for p, e in row.items()} for task, row in tasks.items()})


def _evaluate_affect() -> None:
    from .evaluation import accuracy

    ensure_assets(accuracy.ASSETS)
    _report("accuracy", accuracy.all_results())


def _evaluate_characters() -> None:
    from .evaluation import characters
    from .pipeline.characters import METHODS

    ensure_assets(characters.ASSETS)
    _report("characters", [*characters.pdnc_results(), *characters.profile_results(METHODS)])


def _evaluate_aspects() -> None:
    from .evaluation import aspects

    if not is_package(aspects.PARSER):
        print(f"Aspects are not evaluated without a parser. Run: {install_hint()}")
        return
    ensure_assets(aspects.ASSETS)
    _report("aspects", aspects.all_results())


def _evaluate_genre() -> None:
    from .corpora.books import FETCH, has_genre_books
    from .corpus.genre import read_library
    from .evaluation.genre import genre_results

    if not has_genre_books():
        print(f"Genre is not evaluated without its books. Run: {FETCH}")
        return
    ensure_assets(["wordnet_"])
    details: dict[str, Any] = {}
    _report(
        "genre", genre_results(read_library([asset("genres")], asset("genres/labels.csv")), details)
    )
    for title, frame in details.items():
        print(f"\n{title}\n{frame.round(3).to_string()}")
    (METRICS / "genre_paper").mkdir(exist_ok=True)
    _save(
        "genre_paper/tables",
        {k: json.loads(frame.to_json(orient="index")) for k, frame in details.items()},
    )


PARTS = {
    "affect": _evaluate_affect,
    "characters": _evaluate_characters,
    "aspects": _evaluate_aspects,
    "genre": _evaluate_genre,
}


@app.command()
def evaluate(parts: str = ",".join(PARTS)) -> None:
    if unknown := set(parts.split(",")) - PARTS.keys():
        raise SentiArtError(f"Parts can be {', '.join(PARTS)}, not {', '.join(sorted(unknown))}.")
    with needs_extra("evaluate"):
        for part in parts.split(","):
            PARTS[part]()


@app.command()
def train(data: str, output: Path, parser: str = "en_core_web_sm") -> None:
    """DATA is a DocBin, a CSV file, or a folder of them."""
    from .aspects.model import bundled_model
    from .books.output import staged
    from .corpora.opinions import read_annotations
    from .training.aspects import parse_examples, train_aspects

    source = Path(data)
    paths = [source]
    if source.is_dir():
        paths = sorted(
            p for p in source.iterdir() if p.suffix.lower() in (".csv", ".tsv", ".spacy")
        )
    examples = parse_examples(read_annotations(paths), parser)
    model = train_aspects(bundled_model(), examples, f"Trained on {source.name}.")
    with staged(output.parent, source=source) as scratch:
        (scratch / output.name).write_bytes(model.to_bytes())
    print(f"Wrote {output}")


@app.command()
def benchmark() -> None:
    with needs_extra("evaluate"):
        from .evaluation import speed

        ensure_assets(speed.ASSETS)
        figures = list(speed.all_figures())
    rows = [(name, f"{value:,.{0 if value > 100 else 3}f}", unit) for name, value, unit in figures]
    print(table(rows, aligns=("l", "r", "l"), max_col=60))
    _save("speed", {name: {"value": value, "unit": unit} for name, value, unit in figures})


@app.command()
def build(cache: Path = CACHE, cross_validate: bool = False) -> None:
    with needs_extra("build"):
        from .evaluation import accuracy
        from .training.build import Build, cross_validate_emotions
    ensure_assets((*accuracy.ASSETS, *TRAINING_ASSETS))
    if cross_validate:
        _report("emotions", [cross_validate_emotions(Build(cache))])
    else:
        Build(cache).write()


if __name__ == "__main__":
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("spacy_sentiart").setLevel(logging.INFO)
    run(app)

"""The commands of project.yml. Each imports what it needs, since the extras differ."""

import logging
from collections.abc import Collection, Iterable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import srsly
import typer
import wasabi

from spacy_sentiart.cli import run
from spacy_sentiart.errors import SentiArtError, needs_extra

from .benchmark import PARTS as BENCHMARK_PARTS
from .datasets.assets import ensure_assets
from .evaluate import PARTS as EVALUATE_PARTS

if TYPE_CHECKING:
    from .evaluate.results import Table

METRICS = Path("metrics")
CACHE = Path("cache")
Parts = Annotated[str, typer.Option(help="The parts to run, with commas between them.")]

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def _chosen(names: str, parts: Collection[str]) -> list[str]:
    if names == "all":
        return list(parts)
    if unknown := set(names.split(",")) - set(parts):
        raise SentiArtError(f"Parts can be {', '.join(parts)}, not {', '.join(sorted(unknown))}.")
    return [part for part in parts if part in names.split(",")]


def _save(name: str, figures: object) -> None:
    METRICS.mkdir(exist_ok=True)
    srsly.write_json(METRICS / f"{name}.json", figures)
    print(f"Wrote {METRICS / name}.json")


def _report(name: str, tables: Iterable["Table"]) -> None:
    figures = {}
    for table in tables:
        print(table)
        figures[table.title] = table.to_json()
    if figures:
        _save(name, figures)


@app.command()
def evaluate(parts: Parts) -> None:
    """Measure accuracy, into metrics/PART.json. Brackets hold 95% bootstrap intervals."""
    with needs_extra("evaluate"):
        for part in _chosen(parts, EVALUATE_PARTS):
            _report(part, import_module(f"scripts.evaluate.{part}").tables())


@app.command()
def benchmark(parts: Parts) -> None:
    """Measure speed and memory, into metrics/speed.json."""
    chosen = _chosen(parts, BENCHMARK_PARTS)
    ensure_assets(["novels/", "travel/"])
    figures = []
    with needs_extra("evaluate"):
        for part in chosen:
            figures += import_module(f"scripts.benchmark.{part}").figures()
    rows = [(name, f"{value:,.3f}", unit) for name, value, unit in figures]
    print(wasabi.table(rows, aligns=("l", "r", "l"), max_col=60))
    _save("speed", {name: {"value": value, "unit": unit} for name, value, unit in figures})


@app.command()
def build(parts: Parts = "all") -> None:
    """Rebuild the bundled models, over those in the package's data folder."""
    with needs_extra("build"):
        from .build.recipe import ASSETS, build_parts
        from .build.settings import Settings
        from .datasets.languages import TRAINING_ASSETS as LANGUAGE_ASSETS
    writers = build_parts(Settings(), CACHE)
    chosen = _chosen(parts, writers)
    ensure_assets([*ASSETS, *LANGUAGE_ASSETS])
    for part in chosen:
        writers[part]()


@app.command()
def language(lang: str) -> None:
    """Build the model of one language other than English, in its folder."""
    with needs_extra("build"):
        from .build.languages.recipe import write_languages
        from .build.settings import Settings
        from .datasets.languages import TRAINING_ASSETS, XED_LANGUAGES
    if lang in XED_LANGUAGES:
        ensure_assets(TRAINING_ASSETS)
    write_languages([lang], Settings(), CACHE)


@app.command()
def nouns() -> None:
    """Rebuild the list of nouns for people, which the reader of people is trained with."""
    with needs_extra("build"):
        from .build.people.nouns import write_nouns
    write_nouns()


@app.command()
def people() -> None:
    """Retrain the reader of people, over the model in the package's data folder."""
    with needs_extra("build"):
        from .build.people.recipe import write_model
    ensure_assets(["litbank/"])
    write_model()


@app.command()
def events() -> None:
    """Retrain the reader of events and the weights of profiles, over the bundled ones."""
    with needs_extra("build"):
        from .build.events.recipe import write_models
        from .build.settings import Settings
    ensure_assets(["reman/"])
    write_models(Settings(), CACHE)


@app.command()
def opinions() -> None:
    """Retrain the networks of opinions, over the bundled ones."""
    with needs_extra("build"):
        from .build.opinions.recipe import write_models
        from .build.settings import Settings
    ensure_assets(["emobank/", "goemotions/", "mams/", "travel/"])
    write_models(Settings(), CACHE)


if __name__ == "__main__":
    logging.basicConfig(format="%(asctime)s %(message)s")
    for package in ("scripts", "spacy_sentiart"):
        logging.getLogger(package).setLevel(logging.INFO)
    run(app)

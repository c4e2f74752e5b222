"""The commands of project.yml."""

import json
import logging
from collections.abc import Collection, Iterable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import srsly
import typer
from spacy.util import is_package
from wasabi import table

from spacy_sentiart import load
from spacy_sentiart.aspects.parse import install_hint
from spacy_sentiart.cli import run
from spacy_sentiart.errors import SentiArtError, needs_extra

from .datasets.assets import asset, ensure_assets

if TYPE_CHECKING:
    from .evaluate.accuracy import Result

METRICS = Path("metrics")
CACHE = Path("cache")
TIMED = ("python", "startup", "scaling", "commands", "corpus", "transformer")
TRAINING_ASSETS = ("goemotions/", "novels/", "travel/")

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def _save(name: str, figures: object) -> None:
    (METRICS / name).parent.mkdir(parents=True, exist_ok=True)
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


def _chosen(names: str, parts: Collection[str]) -> list[str]:
    if unknown := set(names.split(",")) - {*parts}:
        raise SentiArtError(f"Parts can be {', '.join(parts)}, not {', '.join(sorted(unknown))}.")
    return [part for part in parts if part in names.split(",")]


def _evaluate_affect() -> None:
    from .evaluate import accuracy

    ensure_assets(accuracy.ASSETS)
    _report("accuracy", accuracy.all_results())


def _evaluate_characters() -> None:
    from spacy_sentiart.pipeline.characters import METHODS

    from .evaluate import characters

    ensure_assets(characters.ASSETS)
    _report("characters", [*characters.pdnc_results(), *characters.profile_results(METHODS)])


def _evaluate_aspects() -> None:
    from .evaluate import aspects

    if not is_package(aspects.PARSER):
        print(f"Aspects are not evaluated without a parser. Run: {install_hint()}")
        return
    ensure_assets(aspects.ASSETS)
    _report("aspects", aspects.all_results())


def _evaluate_genre() -> None:
    from spacy_sentiart.corpus.genre import read_library

    from .datasets.books import FETCH, has_genre_books
    from .evaluate.genre import genre_results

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
    _save(
        "genre_paper/tables",
        {k: json.loads(frame.to_json(orient="index")) for k, frame in details.items()},
    )


def _evaluate_languages() -> None:
    from .evaluate import languages

    ensure_assets(languages.ASSETS)
    _report("languages", languages.all_results())


def _evaluate_study() -> None:
    from spacy_sentiart.report import study

    from .evaluate.study import tale_passages

    ensure_assets(["alm/"])
    texts, labels = tale_passages()
    figures = study.run_study(load(), texts, labels)
    print(study.describe(figures, labels))
    _save("study1_paper/f1", figures.to_dict("index"))


def _evaluate_transformer() -> None:
    from .evaluate import transformer

    ensure_assets(["alm/", "emobank/"])
    _report("transformer", transformer.accuracy_results())


def _evaluate_spans() -> None:
    from .evaluate import spans

    ensure_assets(["travel/"])
    _report("spans", spans.span_results(CACHE))


PARTS = {
    "affect": _evaluate_affect,
    "characters": _evaluate_characters,
    "aspects": _evaluate_aspects,
    "genre": _evaluate_genre,
    "languages": _evaluate_languages,
    "study": _evaluate_study,
    "transformer": _evaluate_transformer,
    "spans": _evaluate_spans,
}


@app.command()
def evaluate(parts: Annotated[str, typer.Option()]) -> None:
    with needs_extra("evaluate"):
        for part in _chosen(parts, PARTS):
            PARTS[part]()


def _train_aspects(annotations: Path, output: Path, parser: str) -> Path:
    from spacy_sentiart.aspects.model import bundled_model
    from spacy_sentiart.files.output import write_model
    from spacy_sentiart.training.annotations import read_annotations
    from spacy_sentiart.training.aspects import parse_examples, train_aspects

    examples = parse_examples(read_annotations(annotations), parser)
    model = train_aspects(bundled_model(), examples, f"Trained on {annotations.name}.")
    write_model(output, model.to_bytes(), annotations)
    return output


@app.command()
def train(
    task: str,
    annotations: Path,
    output: Path,
    overrides: Annotated[list[str] | None, typer.Argument()] = None,
    parser: str = "en_core_web_sm",
) -> None:
    """OVERRIDES change the task's config, and look like training.max_steps=2000."""
    from spacy.cli._util import parse_config_overrides

    from spacy_sentiart.training.fine_tuning import fine_tune

    if task == "aspects":
        trained = _train_aspects(annotations, output / "aspects.npz", parser)
    elif task in ("affect", "spans"):
        settings = parse_config_overrides([f"--{own}" for own in overrides or ()])
        trained = fine_tune(task, annotations, output / task, settings)
    else:
        raise SentiArtError(f"The task can be aspects, affect or spans, not {task!r}.")
    print(f"Wrote {trained}")


@app.command()
def benchmark(parts: Annotated[str, typer.Option()]) -> None:
    figures = []
    with needs_extra("evaluate"):
        ensure_assets(["novels/", "travel/"])
        for part in _chosen(parts, TIMED):
            figures += import_module(f".benchmark.{part}", "scripts").figures()
    rows = [(name, f"{value:,.{0 if value > 100 else 3}f}", unit) for name, value, unit in figures]
    print(table(rows, aligns=("l", "r", "l"), max_col=60))
    _save("speed", {name: {"value": value, "unit": unit} for name, value, unit in figures})


@app.command()
def build(cache: Path = CACHE, cross_validate: bool = False, only: str = "all") -> None:
    with needs_extra("build"):
        from .build.recipe import PARTS, Build, cross_validate_emotions
        from .evaluate import accuracy
    ensure_assets((*accuracy.ASSETS, *TRAINING_ASSETS))
    if cross_validate:
        _report("emotions", [cross_validate_emotions(Build(cache))])
    else:
        recipe = Build(cache)
        for part in PARTS if only == "all" else _chosen(only, PARTS):
            getattr(recipe, f"write_{part}")()


if __name__ == "__main__":
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("spacy_sentiart").setLevel(logging.INFO)
    run(app)

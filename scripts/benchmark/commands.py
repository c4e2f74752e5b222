"""Each command, from the start of Python to its last file."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from spacy_sentiart.books.reading import story_text
from spacy_sentiart.files.csv_output import write_csv

from ..datasets.assets import asset
from .clock import ROUNDS, Measurement, run_python, run_sentiart
from .python import TRAVELOGUE

# Of War and Peace, which makes 49 MB.
HUGE_COPIES = 15


def _commands(out: Path) -> dict[str, tuple[object, ...]]:
    short, usual, long = (
        asset(f"novels/{name}.txt")
        for name in ("alice_11", "frankenstein_84", "war_and_peace_2600")
    )
    lines = long.read_text("utf-8").split("\n\n")[:10_000]
    write_csv(out / "rows.csv", {"text": lines})
    (out / "huge.txt").write_text(story_text(long) * HUGE_COPIES, "utf-8")
    return {
        "demo": ("demo", "-o", out),
        "analyze Frankenstein": ("analyze", usual, "-o", out),
        "analyze War and Peace": ("analyze", long, "-o", out),
        "analyze 49 MB": ("analyze", out / "huge.txt", "-o", out),
        "analyze a table of 10,000 paragraphs": ("analyze", out / "rows.csv", "-o", out),
        "compare two novels": ("compare", short, usual),
        "genre predict": ("genre", "predict", usual),
        "lexicon show": ("lexicon", "show", "sorrow"),
        "lexicon export": ("lexicon", "export", "-o", out / "words.csv"),
        "lexicon build, that table": ("lexicon", "build", out / "words.csv", "-o", out / "m.npz"),
        "analyze a travelogue's aspects": ("analyze", asset(TRAVELOGUE), "--aspects", "-o", out),
    }


def figures() -> Iterator[Measurement]:
    """Each command's time and peak memory."""
    starting = min(run_python("-c", "import spacy").seconds for _ in range(ROUNDS))
    yield Measurement("Starting Python with spaCy", starting, "s")
    with TemporaryDirectory() as folder:
        for name, arguments in _commands(Path(folder)).items():
            taken, peak = run_sentiart(*arguments)
            yield Measurement(f"{name}: time", taken, "s")
            yield Measurement(f"{name}: peak memory", peak, "MB")

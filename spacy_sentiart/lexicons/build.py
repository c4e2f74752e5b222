"""`sentiart lexicon build`: from vectors or a word list to a model file."""

import re
from pathlib import Path

import numpy as np

from ..affect.rated_columns import Scale
from ..arcs.smoothing import correlation
from ..errors import SentiArtError
from ..files.output import check_model_target, write_model
from ..text.language import BUNDLED
from .labels import read_labels
from .lexicon import Lexicon
from .loading import WORD_LISTS, load_model
from .space import build_space
from .vectors import open_vectors
from .word_lists import read_word_list

SHOWN_WORDS = 8
COMMON_WORDS = 20_000
# Vectors come as .txt too. They start with their counts, or with a word and its numbers.
_VECTOR_LINE = re.compile(rb"\W*\d+ \d+\s*$|\S+(?:\s[-+.\de]+){4}")


def _is_word_list(path: Path) -> bool:
    if path.suffix.lower() != ".txt" or not path.is_file():
        return path.suffix.lower() in WORD_LISTS
    with path.open("rb") as file:
        return not _VECTOR_LINE.match(file.readline(1000))


def _checks(lexicon: Lexicon, names: list[str]) -> list[str]:
    """What lets a user judge the result: the words at each end, and a comparison."""
    lines = []
    for name in names:
        values = lexicon.scores[name][:COMMON_WORDS]
        order = np.argsort(values, kind="stable")[: np.count_nonzero(~np.isnan(values))]
        high, low = (
            ", ".join(lexicon.words[i] for i in o[:SHOWN_WORDS]) for o in (order[::-1], order)
        )
        lines += [f"Highest {name}: {high}", f"Lowest {name}: {low}"]
    if "valence" in names and lexicon.lang in BUNDLED:
        default = load_model(lexicon.lang, "default")
        rows = [default.rows.get(word, 0) for word in lexicon.words[:COMMON_WORDS]]
        r = correlation(default.norms[rows, 0], lexicon.scores["valence"][:COMMON_WORDS])
        lines += [f"Its valence correlates {r:.2f} with the bundled model's."] * (not np.isnan(r))
    return lines


def build_model(
    source: str,
    output: Path,
    lang: str,
    labels: Path | None = None,
    base: str | None = None,
    scale: Scale | None = None,
    plain: bool = False,
) -> str:
    """Write the model, and return a summary."""
    if output.suffix != ".npz":
        raise SentiArtError(f"A model's file name must end in .npz, unlike {output}.")
    if base and plain:
        raise SentiArtError("With --base, the base model decides how words combine: drop --plain.")
    check_model_target(output, Path(base or source))
    base_model = load_model(lang, base) if base else None
    if _is_word_list(Path(source)):
        if labels:
            raise SentiArtError(f"--labels needs vectors, and {source} is a word list.")
        lexicon = read_word_list(Path(source), lang, scale)
    elif scale:
        raise SentiArtError(f"--scale is for word lists, and {source} is none.")
    else:
        lists = read_labels(labels, lang)
        if base and not (lists := lists.only_added()).poles:
            raise SentiArtError("With --base, give --labels a file that has [dimensions.NAME].")
        lexicon = build_space(output.stem, open_vectors(source, lang), lists, lang)
    model = lexicon.added_to(base_model) if base_model else lexicon.model(plain)
    write_model(output, model.to_bytes(), Path(base or source))
    shown = ["valence"] * (not base) + list(lexicon.dimensions)
    lines = [*lexicon.notes, *_checks(lexicon, shown)]
    if lang not in BUNDLED and not lexicon.emotion_words and not base:
        lines.append("It lists no emotion words, so its emotion counts are always 0.")
    return "\n".join([*lines, f"Scored {len(lexicon.words):,} words. Wrote {output}"])

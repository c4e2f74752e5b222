"""`sentiart lexicon build`: from vectors or a word list to a model file."""

import re
from pathlib import Path

import numpy as np

from ..affect.model import UNKNOWN_ROW
from ..affect.rated_columns import Scale
from ..arcs.smoothing import correlation
from ..errors import SentiArtError
from ..files.locks import locked
from ..files.notes import listing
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


def _extremes(lexicon: Lexicon, dimension: str) -> list[str]:
    """The common words at each end of a dimension, by which a user can judge it."""
    values = lexicon.scores[dimension][:COMMON_WORDS]
    # NaN sorts last.
    ascending = np.argsort(values, kind="stable")[: np.count_nonzero(~np.isnan(values))]
    highest = ", ".join(lexicon.words[i] for i in ascending[::-1][:SHOWN_WORDS])
    lowest = ", ".join(lexicon.words[i] for i in ascending[:SHOWN_WORDS])
    return [f"Highest {dimension}: {highest}", f"Lowest {dimension}: {lowest}"]


def _agreement_with_default(lexicon: Lexicon) -> float:
    default = load_model(lexicon.lang, "default")
    rows = [default.rows.get(word, UNKNOWN_ROW) for word in lexicon.words[:COMMON_WORDS]]
    return correlation(default.norms[rows, 0], lexicon.scores["valence"][:COMMON_WORDS])


def _summary(lexicon: Lexicon, has_base: bool) -> list[str]:
    lines = list(lexicon.notes)
    if not has_base:
        lines += _extremes(lexicon, "valence")
    for dimension in lexicon.dimensions:
        lines += _extremes(lexicon, dimension)
    if has_base:
        if unused := listing(name for name in lexicon.scores if name not in lexicon.dimensions):
            lines.append(f"Not used, since the base model keeps its own scores: {unused}.")
    elif lexicon.lang in BUNDLED:
        agreement = _agreement_with_default(lexicon)
        if not np.isnan(agreement):
            lines.append(f"Its valence correlates {agreement:.2f} with the bundled model's.")
    elif not lexicon.emotion_words:
        lines.append("It lists no emotion words, so its emotion counts are always 0.")
    return lines


def _read_lexicon(
    source: str, name: str, lang: str, labels: Path | None, scale: Scale | None, has_base: bool
) -> Lexicon:
    if _is_word_list(Path(source)):
        if labels:
            raise SentiArtError(f"--labels needs vectors, and {source} is a word list.")
        return read_word_list(Path(source), lang, scale)
    if scale:
        raise SentiArtError(f"--scale is for word lists, and {source} is none.")
    lists = read_labels(labels, lang)
    if has_base:
        lists = lists.only_added()
        if not lists.poles:
            raise SentiArtError("With --base, give --labels a file that has [dimensions.NAME].")
    return build_space(name, open_vectors(source, lang), lists, lang)


def build_model(
    source: str,
    output: Path,
    lang: str,
    labels: Path | None = None,
    base: str | None = None,
    scale: Scale | None = None,
    plain: bool = False,
) -> str:
    """Write a model, and return a summary.

    Args:
        source: A word list, a file of vectors, a spaCy pipeline or a folder of books.
        output: The model file, ending in .npz.
        lang: The words' language.
        labels: For vectors, a file of label lists that replace the language's own.
        base: A model to which only the new dimensions are added.
        scale: For a word list, the ends of its scale for valence and arousal.
        plain: Whether the model ignores negation and names.
    """
    if output.suffix != ".npz":
        raise SentiArtError(f"A model's file name must end in .npz, unlike {output}.")
    if base and plain:
        raise SentiArtError("With --base, the base model decides how words combine: drop --plain.")
    with locked(output.parent, output.name):
        check_model_target(output, Path(base or source))
        base_model = load_model(lang, base) if base else None
        lexicon = _read_lexicon(source, output.stem, lang, labels, scale, bool(base))
        model = lexicon.added_to(base_model) if base_model else lexicon.model(plain)
        write_model(output, model.to_bytes(), Path(base or source))
    lines = _summary(lexicon, bool(base))
    if base_model and (unknown := listing(w for w in lexicon.words if w not in base_model.rows)):
        lines.append(f"Left out, since the base model lacks them: {unknown}.")
    return "\n".join([*lines, f"Scored {len(lexicon.words):,} words. Wrote {output}"])

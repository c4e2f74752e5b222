"""Scoring many strings at once, without making Docs of them."""

from collections.abc import Iterable, Mapping, Set
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ..affect.passages import OTHER_LANGUAGE, Summaries
from ..doc.batches import batches
from ..doc.frames import total_columns
from ..errors import SentiArtError
from ..text.arrays import has
from .assembly import load
from .factories import MAX_CHARACTERS
from .sentiart import SentiArt, find_sentiart

if TYPE_CHECKING:
    from pandas import DataFrame

# The arrays of such a batch stay in the processor's cache.
BATCH_TEXTS, BATCH_CHARACTERS = 10_000, 300_000


class TextTotals(NamedTuple):
    """A row per text."""

    summaries: Summaries
    other_language_words: np.ndarray


def text_totals(component: SentiArt, texts: Iterable[str]) -> TextTotals:
    """What the Docs of some texts would say of each as a whole."""
    engine = component.engine
    totals = [Summaries.zeros(0, len(component.table.dimensions)).values]
    other_language = [np.zeros(0, int)]
    for batch in batches(texts, BATCH_TEXTS, BATCH_CHARACTERS):
        if (longest := max(map(len, batch))) > MAX_CHARACTERS:
            raise SentiArtError(
                f"A text has {longest:,} characters, and the limit is {MAX_CHARACTERS:,}. Split it."
            )
        tokens = engine.language.cutter(batch)
        layout, pieces, sentences, _ = engine(tokens)
        cuts = layout.sentence_bounds.searchsorted(tokens.text_bounds)
        totals.append(sentences.combined_between(cuts).values)
        unscored = np.flatnonzero(has(pieces.flags, OTHER_LANGUAGE))
        other_language.append(np.diff(unscored.searchsorted(layout.piece_bounds[cuts])))
    return TextTotals(Summaries(np.concatenate(totals)), np.concatenate(other_language))


@cache
def _default_component(lang: str) -> SentiArt:
    return find_sentiart(load(lang))


def _strings(texts: Iterable[Any]) -> Iterable[str]:
    import pandas

    for position, text in enumerate(texts):
        if isinstance(text, str):
            yield text
        elif pandas.isna(text) is True:
            yield ""
        else:
            raise SentiArtError(
                f"score takes strings, but the text at position {position} is of type "
                f"{type(text).__name__}."
            )


def score(texts: Iterable[str | None], lang: str = "en", **settings: Any) -> "DataFrame":
    """A pandas frame with a row of scores per text. This is the quickest way to score many.

    The columns and the numbers are those of `to_frame(nlp.pipe(texts), "docs")`, less `doc`.

    Args:
        texts: Strings, or one string. A pandas Series keeps its index. A missing text, such as
            None or NaN, gets a row without scores, as an empty one does.
        lang: The code of the texts' language.
        **settings: As in `load`.
    """
    import pandas

    if isinstance(texts, pandas.DataFrame):
        raise SentiArtError('score takes one column of a frame, as in score(frame["text"]).')
    if isinstance(texts, Mapping):
        raise SentiArtError("score takes no dict. Give it pandas.Series(texts), to keep the keys.")
    if isinstance(texts, bytes | Set) or not isinstance(texts, Iterable):
        raise SentiArtError(f"score takes strings in order, not {type(texts).__name__}.")
    index = None
    if isinstance(texts, pandas.Series):
        index, texts = texts.index, texts.tolist()
    # A file that a setting names may have changed, so only the default is kept between calls.
    component = find_sentiart(load(lang, **settings)) if settings else _default_component(lang)
    totals = text_totals(component, [texts] if isinstance(texts, str) else _strings(texts))
    return pandas.DataFrame(total_columns(*totals, list(component.table.dimensions)), index)

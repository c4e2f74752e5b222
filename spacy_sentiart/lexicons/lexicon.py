"""A user's words and their scores, on the way to becoming a model."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ..affect.dimensions import EMOTIONS, EVIDENCE, NORMS
from ..affect.emotions import lexicon_to_json
from ..affect.model import AffectModel, averaging_model
from ..errors import SentiArtError
from .migration import ADDED

BUILT_IN = {*NORMS, *EVIDENCE}
# The other columns of the tables in which an added dimension appears.
_TAKEN = re.compile(
    "word|words|book|title|author|sentences?|chapters?|start|end|text|dialogue|coverage|position"
    "|shape|shape_p_value|emotion|emotion_potential|negated|contribution|other_language_words"
    f"|(?:{'|'.join(EMOTIONS)})_(?:count|negated)|.*_(?:low|high)|(?:narration|dialogue)_.*"
)


def is_free_name(name: str) -> bool:
    """Whether an added dimension may have this name."""
    return name.isidentifier() and name not in BUILT_IN and not _TAKEN.fullmatch(name)


@dataclass(frozen=True)
class Lexicon:
    """Words with their scores. `provenance` says in a sentence where they come from."""

    name: str
    lang: str
    provenance: str
    words: list[str]
    """Folded and distinct."""
    scores: dict[str, np.ndarray]
    """NaN where a word has none."""
    emotion_words: dict[str, int] = field(default_factory=dict)
    """For each emotion word, a bit for each of its emotions."""
    uncounted: tuple[str, ...] = ()
    """The words that are marked as no emotion words."""
    name_class: np.ndarray | None = None
    """For each word, whether it can be a name, as in `AffectModel`."""
    notes: tuple[str, ...] = ()
    """Sentences for the user on how the source was read, and what was left out."""
    neutral: dict[str, float] = field(default_factory=dict)
    """For a score with two poles, the value of a word that has neither, if that is not 0."""

    @property
    def dimensions(self) -> dict[str, bool]:
        """For each added dimension, whether it has values of both signs, and so two poles."""
        return {
            name: bool((values < 0).any() and (values > 0).any())
            for name, values in self.scores.items()
            if name not in BUILT_IN
        }

    def model(self, plain: bool = False) -> AffectModel:
        """A model that averages these words. A `plain` one ignores negation and names."""
        if np.isnan(self.scores.get("valence", np.nan)).all():
            raise SentiArtError(
                f"{self.name} gives no word a valence. To add its other dimensions to a model, "
                "use `sentiart lexicon build --base default`."
            )
        meta: dict[str, Any] = {
            "name": self.name,
            "lang": self.lang,
            "plain": plain,
            "provenance": self.provenance,
            "dimensions": self.dimensions,
            "neutral": self.neutral,
        }
        if self.emotion_words:
            meta["emotion_words"] = lexicon_to_json(self.emotion_words)
        return averaging_model(meta, self.words, self.scores, self.name_class)

    def added_to(self, base: AffectModel) -> AffectModel:
        """The base model, with this lexicon's added dimensions for the words that it knows."""
        added = self.dimensions
        if not added:
            raise SentiArtError(f"{self.name} defines no new dimension to add to the base model.")
        if twice := added.keys() & base.dimensions:
            raise SentiArtError(f"The base model already has {', '.join(sorted(twice))}.")
        rows = np.array([base.rows.get(word, -1) for word in self.words])
        columns = np.full((len(base.words), len(added)), np.nan, np.float32)
        in_base = rows >= 0
        columns[rows[in_base]] = np.column_stack([self.scores[name] for name in added])[in_base]
        meta = base.meta | {
            "name": f"{base.meta['name']} with {', '.join(added)}",
            "provenance": base.meta["provenance"] + ADDED + self.provenance,
            "dimensions": base.dimensions | added,
            "neutral": base.meta.get("neutral", {}) | {n: self.neutral.get(n, 0) for n in added},
        }
        return replace(base, meta=meta, norms=np.hstack([base.norms, columns]), file=b"")

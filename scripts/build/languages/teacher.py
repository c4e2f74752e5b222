"""A language's teacher: the English teacher's encoder, with heads that are refitted to it.

The heads start as the English ones, and a penalty keeps them near those. So a language without
labels has the English heads, and all languages share one scale.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch
from torch.nn import functional

from spacy_sentiart.transformer.heads import VALENCE, Heads
from spacy_sentiart.transformer.sentences import plain_text

from ..examples import Lesson
from .space import Embed

# These were chosen on the dev splits.
SCORE_PENALTY, EMOTION_PENALTY = 150.0, 15.0
TABLE_SHARE = (0.4, 0.25, 0.3, 0.3, 0.3, 0.3, 0.3, 0.3)
PROVENANCE = " The heads were refitted to model-labelled and rated sentences in {lang!r}."


class LanguageTeacher:
    """`embed` is the encoder with the adapters of the `english` heads."""

    def __init__(self, english: Heads, embed: Embed) -> None:
        self.heads, self._embed = english, embed

    def vectors(self, texts: Sequence[str]) -> np.ndarray:
        """One per text."""
        return self._embed([plain_text(text) for text in texts]).astype(np.float32)

    def label(self, texts: Sequence[str]) -> np.ndarray:
        """A row of dimensions.EVIDENCE for each text, read alone."""
        no_table = np.full((len(texts), len(self.heads.bias)), np.nan)
        return self.heads.sentence_scores(self.vectors(texts), no_table)

    def refit(self, lessons: Sequence[Lesson], dev: Sequence[Lesson], lang: str) -> None:
        """Fit the heads to the lessons, and set their zero by the neutral ones of `dev`."""
        vectors = torch.from_numpy(self.vectors([lesson.text for lesson in lessons]))
        targets = torch.tensor(np.array([lesson.targets for lesson in lessons]), dtype=torch.float)
        given = ~targets.isnan() * torch.tensor([[lesson.weight] for lesson in lessons])
        weight, bias = (
            torch.tensor(a, dtype=torch.float) for a in (self.heads.weight, self.heads.bias)
        )
        change, shift = (torch.zeros_like(t, requires_grad=True) for t in (weight, bias))
        penalty = torch.tensor([SCORE_PENALTY] * 2 + [EMOTION_PENALTY] * (len(bias) - 2))
        optimizer = torch.optim.LBFGS([change, shift], max_iter=150, line_search_fn="strong_wolfe")
        first, centre = vectors @ weight.T + bias, vectors.mean(0)
        vectors, targets = vectors - centre, targets.nan_to_num()

        def loss() -> torch.Tensor:
            optimizer.zero_grad()
            outputs = first + vectors @ change.T + shift
            errors = (outputs - targets)[:, :2].square()
            surprisal = functional.binary_cross_entropy_with_logits(
                outputs[:, 2:], targets[:, 2:], reduction="none"
            )
            total = (torch.hstack([errors, surprisal]) * given).sum()
            total = total + change.square().sum(1) @ penalty
            total.backward()
            return total

        optimizer.step(loss)
        meta = self.heads.meta.copy()
        meta["provenance"] += PROVENANCE.format(lang=lang)
        self.heads = replace(
            self.heads,
            meta=meta,
            weight=(weight + change).detach().numpy(),
            bias=(bias + shift - change @ centre).detach().numpy(),
            table_share=np.array(TABLE_SHARE),
        )
        if neutral := [lesson.text for lesson in dev if lesson.is_neutral]:
            self.heads.bias[VALENCE] -= self.label(neutral)[:, VALENCE].mean()

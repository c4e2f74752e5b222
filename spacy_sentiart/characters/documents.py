"""Diaries and letters within a book, and who writes them.

A short paragraph such as "Dr. Grey's Diary" or "Letter II" opens a document. Its writer is the
first person whom that heading names, or else the one who signs it. An unsigned letter is by the
last who signed one, or else by the next.
"""

import numpy as np

from . import lists
from .forms import Forms
from .mentions import NAME, NOBODY
from .verdicts import CHARACTER, Verdicts

MAX_HEADING_TOKENS, MAX_SIGNATURE_TOKENS = 24, 12


class _Writers:
    """Reads headings and signatures. `person` has each form's."""

    def __init__(self, forms: Forms, verdicts: Verdicts, person: np.ndarray) -> None:
        self._forms, self._person = forms, person
        self._is_character = verdicts.classes[:, CHARACTER] > 0.5
        nouns = np.flatnonzero(self._is_character & (forms.noun_kinds >= 0)).tolist()
        self._nouns = {forms.keys[form][-1]: form for form in reversed(nouns)}

    def _known_form(self, form: int) -> int:
        """The form, or another that is like it if it stands nowhere else."""
        forms = self._forms
        if forms.count[form] > 1 and (forms.sizes[form] or self._is_character[form]):
            return form
        first, last, head = (forms.words[place] for place in ("first", "last", "head"))
        is_alike = last == last[form] if forms.sizes[form] else (head == head[form]) & (head > 0)
        weights = forms.count * (1 + 100 * (first == first[form])) * is_alike * self._is_character
        return int(weights.argmax()) if weights.any() else form

    def named_in(self, paragraph: int, *, by_name: bool = False) -> int:
        """The first person whom a paragraph mentions, unless as a recipient."""
        mentions, stream = self._forms.scene.mentions, self._forms.scene.stream
        first, last = mentions["paragraph"].searchsorted([paragraph, paragraph + 1])
        found = [
            (start, form)
            for start, form, kind in mentions[["start", "form", "kind"]][first:last].tolist()
            if form != NOBODY and (kind == NAME or not by_name)
        ]
        if not by_name:
            # Among a heading's capitals, "the Doctor" is not seen as a mention.
            tokens = range(*stream.paragraph.searchsorted([paragraph, paragraph + 1]))
            found += [
                (i, self._nouns[stream.words[i]]) for i in tokens if stream.words[i] in self._nouns
            ]
        for start, form in found:
            known = self._known_form(form)
            is_recipient = lists.RECIPIENT_MARK in stream.words[max(start - 2, 0) : start]
            if self._forms.count[known] and self._is_character[known] and not is_recipient:
                return int(self._person[known])
        return NOBODY


def _headings(forms: Forms) -> np.ndarray:
    """The paragraphs that open a document."""
    stream, quotations = forms.scene.stream, forms.scene.quotations
    paragraph, traits = stream.paragraph, stream.traits
    is_short = np.bincount(paragraph) <= MAX_HEADING_TOKENS
    is_short[paragraph[traits.subject & stream.in_prose & ~traits.upper]] = False
    is_short[quotations["paragraph"][quotations["opens_paragraph"]]] = False
    is_tiny = np.bincount(paragraph) <= MAX_SIGNATURE_TOKENS / 2
    named = stream.among(lists.DOCUMENTS) & (traits.capitalised | is_tiny[paragraph])
    return np.unique(paragraph[named & is_short[paragraph]])


def find_documents(
    forms: Forms, verdicts: Verdicts, person: np.ndarray, chapters: np.ndarray
) -> dict[int, int]:
    """By the token at which a diary or a letter begins: who writes it, or NOBODY."""
    stream, writers, headings = (
        forms.scene.stream,
        _Writers(forms, verdicts, person),
        _headings(forms),
    )
    starts, sizes = stream.paragraph.searchsorted(headings), np.bincount(stream.paragraph)
    edges = np.union1d(np.append(starts, len(stream)), chapters)
    found: dict[int, int] = {}
    unsigned: list[int] = []
    signer = NOBODY
    for heading, start in zip(headings.tolist(), starts.tolist(), strict=True):
        found[start] = writers.named_in(heading)
        if found[start] != NOBODY:
            signer, unsigned = NOBODY, []
            continue
        closing = stream.paragraph[edges[edges.searchsorted(start, "right")] - 1]
        if sizes[closing] <= MAX_HEADING_TOKENS and closing != heading:
            signed = writers.named_in(closing, by_name=True)
            signer = signer if signed == NOBODY else signed
        unsigned.append(start)
        if signer != NOBODY:
            found |= dict.fromkeys(unsigned, signer)
            unsigned = []
    return found

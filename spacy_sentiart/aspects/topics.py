"""The name under which the variants of an aspect are grouped, alike in every book.

A common noun goes into the singular. If it is a concrete thing it loses its compounds, so "village
inn" and "Inns" are "inn", while "battery life" stays. A name stays as it is.
"""

import json
from functools import cache

from spacy.tokens import Span

from ..files.csv_output import one_line
from ..text.spelling import fold
from .network import FOLDER

NOUNS_FILE = FOLDER / "nouns.json"
_ARTICLES = ("the", "a", "an")
_DETERMINERS = (*_ARTICLES, *"this that these those its his her our their my your".split())
# With these, the compound is often what matters: "wine list", "customer service".
_KEEP_COMPOUNDS = ("food", "art", "goods", "service", "price", "other")


@cache
def singulars() -> dict[str, str]:
    """That of each common noun, in the singular or the plural."""
    nouns = json.loads(NOUNS_FILE.read_text(encoding="utf-8"))
    plurals = {form: noun for noun, forms in nouns.items() for form in forms}
    return {noun: noun for noun in nouns} | plurals


def _capital_says_nothing(span: Span) -> bool:
    """As at the start of a sentence, in "the Cathedral" and in "the FOOD"."""
    before = reversed(span.doc[max(span.start - 2, 0) : span.start])
    last = next((token for token in before if not token.is_space), None)
    opens = last is None or span[0].is_sent_start or (last.is_quote and not last.whitespace_)
    return opens or span.text.isupper() or (last is not None and last.lower_ in _ARTICLES)


def topic(aspect: Span, kind: str | None) -> str:
    """The name for an aspect of one of `network.KINDS`."""
    if len(aspect) > 1 and aspect[0].lower_ in _DETERMINERS:
        aspect = aspect[1:]
    name = one_line(aspect.text.replace("_", " "))
    *compounds, last = name.split() or [""]
    *parts, head = fold(last).split("-")
    singular = singulars().get(head)
    is_capital = last[:1].isupper()
    is_common = singular is not None or aspect[-1].is_stop
    if is_capital and (compounds or not is_common or not _capital_says_nothing(aspect)):
        return name
    noun = "-".join([*parts, singular or head])
    if kind in (None, *_KEEP_COMPOUNDS) or "of" in compounds:
        return " ".join([*map(fold, compounds), noun])
    return noun

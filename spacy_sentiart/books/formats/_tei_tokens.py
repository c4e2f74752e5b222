"""The spaces of tokenised TEI, whose `w` and `pc` elements need not have any between them.

Where the file has `join` attributes, they say which tokens touch. Otherwise punctuation leans
on its word as in print: <w>Go</w><pc>,</pc><w>then</w> is "Go, then".
"""

from itertools import islice

from ._flow import NO_SPACE
from ._xml import Element

SAMPLE_TOKENS = 500
_CLOSING = tuple(".,;:!?…)]}”%")
_OPENING = tuple("([{¿¡„‚‘")
_CLITICS = {"n't", "'s", "'m", "'d", "'ll", "'re", "'ve"}
# Which way these point differs between languages.
_PARTNERS = {"»": "«", "«": "»", "›": "‹", "‹": "›", "„": "“", "“": "”", "‚": "‘", "‘": "’"}


def lacks_spaces(text: Element) -> bool:
    """Whether a text has tokens, and the white space between them is not the text's own."""
    tokens = list(islice(text.iter("{*}w", "{*}pc"), SAMPLE_TOKENS))
    if any(token.get("join") for token in tokens):
        return True
    if not tokens or next(text.iter("{*}c"), None) is not None:
        return False
    tails = [token.tail or "" for token in tokens]
    if any(tail.strip() for tail in tails):
        return False
    # A text's own spaces follow most tokens, but not those before a comma.
    spaced = sum(tail == " " for tail in tails)
    touching = sum(not t.tail and t.getnext() is not None for t in tokens)
    return not (touching and 2 * spaced > len(tokens))


class TokenSpacing:
    """Says what goes before and after each token of one text, in their order."""

    def __init__(self, text: Element) -> None:
        self._has_joins = bool(text.xpath("boolean(.//@join)"))
        self._opens: dict[str, bool] = {}
        self._in_straight_quotes = False

    def new_paragraph(self) -> None:
        """Forget a quotation that the last paragraph left open."""
        self._in_straight_quotes = False

    def around(self, token: Element) -> tuple[str, str]:
        """The marks for a Flow before and after a token."""
        join = token.get("join") if self._has_joins else self._guess_join(token.text or "")
        before = NO_SPACE if join in ("left", "both") else " "
        return before, NO_SPACE if join in ("right", "both") else " "

    def _guess_join(self, text: str) -> str | None:
        if text.isalnum():
            return None
        if text == '"':
            self._in_straight_quotes = not self._in_straight_quotes
            return "right" if self._in_straight_quotes else "left"
        if text in _PARTNERS and text not in self._opens:
            self._opens[text] = True
            self._opens.setdefault(_PARTNERS[text], False)
        if text in self._opens:
            return "right" if self._opens[text] else "left"
        plain = text.replace("’", "'").lower()
        if plain in _CLITICS or text.startswith(_CLOSING):
            return "left"
        is_elided = plain.endswith("'") and (len(plain) == 2 or plain.endswith("qu'"))
        return "right" if is_elided or text in _OPENING else None

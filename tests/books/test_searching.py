import re

import pytest

from spacy_sentiart.books.searching import matches_at, offsets_of


def test_offsets_of_several_signs_are_in_order():
    assert offsets_of("][", "[a] [[b]") == [0, 2, 4, 5, 7]


@pytest.mark.parametrize("text", ["", "no marks", "*a* *b*c* **", "x*a* (1) *(2)*"])
def test_matches_are_those_of_a_plain_search(text):
    pattern = r"(?<!x)\*[^*]+\*|\([0-9]\)"
    spans = [found.span() for found in matches_at("*(", pattern, text)]
    assert spans == [found.span() for found in re.finditer(pattern, text)]

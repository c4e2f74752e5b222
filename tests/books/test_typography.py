import pytest

from .samples import kept


@pytest.mark.parametrize(
    ("printed", "plain"),
    [
        ("It was _not\nvery_ *good*, =she= <i>said</i>.", "It was not\nvery good, she said."),
        ("She was un_happy_ about _any_thing **new**.", "She was unhappy about anything new."),
        ("_An opening that is never closed.", "An opening that is never closed."),
        ("It was Ada\u2060—and a mis\u00adtake.", "It was Ada—and a mistake."),
        ("It isnʼt, isn´t, isn`t, isn′t.", "It isn't, isn't, isn't, isn't."),
        ("It was a man[oe]uvre.", "It was a manoeuvre."),
    ],
)
def test_printing_is_cleaned(printed, plain):
    assert kept(printed) == plain


@pytest.mark.parametrize(
    "text",
    [
        "It isn’t, and it isn't.",
        "Madame de B*** said d*mn to Mr. ____ and to M***.",
        "She knew that a = b and 2 * 3 = 6, as did mill_17.",
        "He stood 6′ tall in `the mill'.",
    ],
)
def test_other_signs_stay(text):
    assert kept(text) == text

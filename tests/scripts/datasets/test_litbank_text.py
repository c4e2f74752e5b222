import pytest

from scripts.datasets.litbank_text import readable_text


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        ("Tom 's dog ( a _ big _ one ) -- ran .", "Tom's dog (a big one)--ran."),
        ("The boys ' hats wo n't fit .", "The boys' hats won't fit."),
        ("CHAPTER I I was born .", "CHAPTER I\n\nI was born."),
        ("I am old .", "I am old."),
        ('" Go , " said Ann .\n" Why ? "\nasked Tom .', '"Go," said Ann.\n\n"Why?" asked Tom.'),
        ("“ Go ! ”\ncried Ann .\n“ Now . ”\n“ No . ”", "“Go!” cried Ann. “Now.”\n\n“No.”"),
        ("' Go . '\nTom rose .\n' No . '", "'Go.'\n\nTom rose.\n\n'No.'"),
    ],
)
def test_spacing_and_paragraphs(lines, text):
    assert readable_text([line.split() for line in lines.splitlines()]).source == text

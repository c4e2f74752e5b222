import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_sentiart.text.language import get_language
from spacy_sentiart.text.spelling import APOSTROPHES


def cut(text, lang="en"):
    tokens = get_language(lang).cutter([text])
    return list(map(tokens.spell, range(len(tokens.records))))


@pytest.mark.parametrize("apostrophe", APOSTROPHES)
@pytest.mark.parametrize(
    ("lang", "tokens"),
    [
        ("en", "He|'d| |not|,"),
        ("en", "DO|N'T"),
        ("en", "lov'd| |o'clock| |we|'ll| |boys|'"),
        ("en", "Mr.| |Grey|--|1,000.5|...|1|st|."),
        ("en", "hap\u00adpy| |cafe\u0301|\n\n|😭"),
        ("fr", "Lorsqu'|il| |l'|aime| |aujourd'hui"),
        ("nl", "'t| |Is| |zo'n| |dag"),
    ],
)
def test_tokens(lang, tokens, apostrophe):
    parts = tokens.replace("'", apostrophe).split("|")
    assert cut("".join(parts), lang) == [part for part in parts if part != " "]


@pytest.mark.parametrize("lang", ["en", "fr", "nl"])
@given(st.lists(st.sampled_from([*"he I n t d s l qu 1 , - ’ ' \u00ad".split(), " "]), max_size=9))
def test_a_token_read_alone_is_the_piece_that_it_was_in_its_text(lang, parts):
    for token in cut("".join(parts), lang):
        assert token.isspace() or get_language(lang).cutter.pieces(token) == [token]


def test_the_apostrophe_of_a_clitic_is_no_quotation_mark(nlp):
    assert nlp("She’d cried all night.")._.valence < -0.15
    assert nlp("I never thought he'd be happy.")[-2]._.negated


@pytest.mark.parametrize(
    "text", ["I never made ’em happy", "I never saw the girls’ joy", "He is not goin’ mad"]
)
def test_an_apostrophe_ends_no_negation(literary, text):
    assert literary(text)._.valence == literary(text.replace("’", ""))._.valence


def test_a_clitic_may_be_set_apart(nlp):
    assert nlp("She 'd cried.")._.valence == nlp("She'd cried.")._.valence < 0


@pytest.mark.parametrize(
    "text",
    ["She cried ‘come here’.", "‘I am not going’ he laughed.", "I gave no ‘hearty thanks’ gladly."],
)
def test_single_quotation_marks_read_like_double_ones(literary, text):
    double = text.replace("‘", "“").replace("’", "”")
    assert literary(text)._.valence == literary(double)._.valence

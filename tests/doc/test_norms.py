import pytest
import spacy
from spacy.matcher import Matcher

import spacy_sentiart

TEXT = (
    "I can't go, and he won't. She isn't here; they'll say I'm sure we've lost. Let's see, ma'am."
)


@pytest.mark.parametrize("apostrophe", ["'", "’"])
def test_norms_are_those_of_the_stock_tokenizer(literary, apostrophe):
    text = TEXT.replace("'", apostrophe)
    assert [t.norm_ for t in literary(text)] == [t.norm_ for t in spacy.blank("en")(text)]


def test_the_matcher_finds_not(literary):
    matcher = Matcher(literary.vocab)
    matcher.add("not", [[{"NORM": "not"}]])
    assert len(matcher(literary("It isn’t so, it WASN’T so, and it is not."))) == 3


def test_a_word_keeps_its_norm_outside_a_contraction(literary):
    assert [t.norm_ for t in literary("O wo, ai ca")] == ["o", "wo", ",", "ai", "ca"]


def test_curly_apostrophes_give_the_same_opinions():
    pytest.importorskip("en_core_web_sm")
    nlp = spacy_sentiart.load()
    nlp.add_pipe("sentiart_aspects", config={"method": "rules", "parser": "en_core_web_sm"})
    text = "The room wasn't clean. We didn't like the hotel. The beds aren't comfortable."
    straight, curly = (
        [(str(o._.aspect), o.start, o.end, o._.rating) for o in doc.spans["opinions"]]
        for doc in nlp.pipe([text, text.replace("'", "’")])
    )
    assert curly == straight and [row[0] for row in curly] == ["room", "hotel", "beds"]

import numpy as np
import pytest
import spacy
from hypothesis import example, given
from hypothesis import strategies as st

import spacy_sentiart
from spacy_sentiart.text.tokens import number_keys

WORDS = (
    "not no never only help but very slightly happy sad terror love Joy Mr. Savage Miss said I he "
    "cried was n't wasn’t can't , . ! ? ; -- - “ ” \" ' _ ( ) ... 12 CHAPTER II and who qzxv"
).split()
words = st.lists(st.sampled_from(WORDS), max_size=25)
gaps = st.sampled_from(["", " ", " ", " ", "\n", "\n\n", "\r\n", "  "])
prose = st.lists(st.tuples(st.sampled_from(WORDS), gaps), max_size=25).map(
    lambda pairs: "".join(word + gap for word, gap in pairs)
)
texts = prose | st.text(max_size=40)


def scores(doc):
    return [(s._.valence, s._.arousal, s._.emotions, s._.emotion_counts) for s in doc.sents]


@given(texts)
def test_text_and_offsets_are_kept(literary, text):
    doc = literary(text)
    assert doc.text == text
    assert all(text[token.idx :].startswith(token.text) for token in doc)
    assert "".join(sentence.text_with_ws for sentence in doc.sents) == text


@given(texts)
@example("Dr Cried “Zelden”")
def test_contributions_sum_to_the_valence(nlp, jacobs, text):
    for sentence in (*nlp(text).sents, *jacobs(text).sents):
        total = sum(token._.contribution for token in sentence)
        assert total == pytest.approx(sentence._.valence or 0, abs=1e-5)


@given(texts, st.integers(0, 30), st.integers(0, 30))
def test_values_are_in_range(nlp, text, start, length):
    doc = nlp(text)
    for item in (doc, doc[start : start + length], *doc):
        if item._.valence is not None:
            assert -1 <= item._.valence <= 1
            assert 0 <= item._.arousal <= 1 and 0 <= item._.emotion_potential <= 1


@given(texts, st.integers(0, 30))
def test_the_counts_of_two_halves_add_up(nlp, text, cut):
    doc = nlp(text)
    left, right = doc[:cut]._.emotion_counts, doc[cut:]._.emotion_counts
    assert {name: left[name] + right[name] for name in left} == doc._.emotion_counts


@given(st.lists(texts, max_size=5))
def test_batching_changes_nothing(nlp, batch):
    assert [scores(doc) for doc in nlp.pipe(batch)] == [scores(nlp(text)) for text in batch]


@given(words.filter(lambda w: "CHAPTER" not in w), st.sampled_from(["\n", "\r\n", " \n  "]))
def test_wrapping_changes_nothing(literary, chosen, line_end):
    assert scores(literary(line_end.join(chosen))) == scores(literary(" ".join(chosen)))


@given(prose)
def test_quote_style_changes_nothing(literary, text):
    straight = text.translate(str.maketrans("“”’", '""\''))
    assert scores(literary(straight)) == scores(literary(text))


def test_the_vocabulary_is_spacys_own():
    ours, stock = spacy_sentiart.load().vocab, spacy.blank("en").vocab
    assert type(ours.lex_attr_getters) is type(stock.lex_attr_getters)
    assert ours.lex_attr_getters.keys() == stock.lex_attr_getters.keys()


def test_words_first_met_in_a_memory_zone_can_be_met_again():
    nlp = spacy_sentiart.load()
    with nlp.memory_zone():
        assert nlp("Zorblat wept.")[0].shape_ == "Xxxxx"
    assert [(t.text, t.prefix_) for t in nlp("Zorblat Zimbly")] == [
        ("Zorblat", "Z"),
        ("Zimbly", "Z"),
    ]


@given(words, words)
def test_position_changes_nothing(literary, before, chosen):
    text = "She " + " ".join(chosen)
    alone = scores(literary(text))
    assert scores(literary(f"{' '.join(before)} end.\n\n{text}"))[-len(alone) :] == alone


@given(st.lists(st.integers(0, 2**64 - 1), max_size=50), st.integers(0, 99))
def test_numbering_keeps_every_key(distinct, seed):
    # Keys that differ only in their high bits want the same slot.
    pool = np.array([*distinct, 0, 1 << 40, 1 << 50], np.uint64)
    keys = np.random.default_rng(seed).choice(pool, 2000)
    firsts, index = number_keys(keys)
    found = keys[firsts]
    assert (found[index] == keys).all() and len(found) == len({*keys.tolist()})

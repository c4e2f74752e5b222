import numpy as np
import pandas as pd
import pytest

from spacy_sentiart import SentiArtError, highlight, to_frame


def test_tokens_agree_with_the_attributes(nlp, story):
    doc = nlp(story)
    frame = to_frame(doc, "tokens")
    for name in ("valence", "emotion_potential", "contribution", "negated"):
        expected = np.array([token._.get(name) for token in doc], float)
        np.testing.assert_allclose(frame[name].astype(float), expected, atol=1e-6)
    assert frame["emotion"].dropna().tolist() == [t._.emotion for t in doc if t._.emotion]
    assert frame["start"].tolist() == [token.idx for token in doc]


def test_sentences_and_chapters(nlp, story):
    doc = nlp(story)
    sentences, chapters = to_frame(doc, "sentences"), doc._.emotion_arc.by_chapter()
    assert chapters["title"].tolist() == ["I", "II", "III", "IV"]
    assert np.sign(chapters["valence"]).tolist() == [1, -1, -1, 1]
    assert (
        sentences.groupby("chapter")["fear_count"].sum()[1:].tolist()
        == chapters["fear_count"].tolist()
    )
    assert sentences.query("dialogue")["text"].str.contains("Nobody crosses").any()


@pytest.mark.parametrize(
    ("unit", "cause"), [("characters", "sentiart_characters"), ("x", "tokens")]
)
def test_a_frame_that_cannot_be_made(literary, unit, cause):
    with pytest.raises(SentiArtError, match=cause):
        to_frame(literary("Yes."), unit)


def test_notebook_displays(literary):
    doc = literary("It rained. <b>She was not happy.</b>")
    html = highlight(doc[3:])._repr_html_()
    assert "&lt;b&gt;" in html and 'underline dotted" title="-' in html and "rained" not in html
    assert "<svg" in doc._.emotion_arc._repr_svg_()


@pytest.mark.parametrize("text", ["So glad,--wretched,--afraid.", "Awful,--glad.", "Death,--sad!"])
def test_a_glued_token_reads_the_same_in_both(stock, text):
    doc = stock(text)
    frame = to_frame(doc, "tokens").astype(object)
    for name in ("valence", "arousal", "emotion", "negated"):
        assert [None if pd.isna(v) else v for v in frame[name]] == [t._.get(name) for t in doc]
    assert any(t._.emotion and "--" in t.text for t in doc)

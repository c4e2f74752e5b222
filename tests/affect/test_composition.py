import pytest

from spacy_sentiart.affect.dimensions import EMOTIONS


def negated(doc):
    return [token.text for token in doc if token._.negated]


@pytest.mark.parametrize(
    "text",
    [
        "She wasn’t happy.",
        "Nobody was happy.",
        "I love thee not.",
        "He loves me not.",
        "She was not at all happy.",
        "They were never kind to him.",
        "There was no joy in that house.",
        "She was not, I think, happy.",
        "He was far from happy.",
        "It cannot be good.",
        "It could not be worse.",
        "It was not beautiful.",
        "The room was not clean.",
        "She could not help crying.",
        "He felt nothing but despair.",
        "It broke her heart.",
        "I could not bear it.",
        "I have never been so miserable.",
    ],
)
def test_negative(nlp, text):
    assert nlp(text)._.valence < -0.05


@pytest.mark.parametrize(
    "text",
    [
        "She was happy,--happy at last.",
        "She could not help smiling.",
        "It was not only kind but brave.",
        "I have never been so happy.",
        "No doubt it was a splendid day.",
        "No, I am delighted.",
        "It was awfully good.",
        "I have never been happier.",
    ],
)
def test_positive(nlp, text):
    assert nlp(text)._.valence > 0.1


@pytest.mark.parametrize(
    "rising",
    [
        ["The inn was bad.", "The inn was not bad.", "The inn was excellent."],
        ["He was cruel.", "He was not cruel.", "He was kind."],
        ["She was miserable.", "She was not happy.", "She was happy."],
        ["very sad", "sad", "slightly sad"],
        ["She was very sad.", "She was sad.", "She was slightly sad."],
        ["He is somewhat pleased.", "He is pleased.", "He is extremely pleased."],
        ["It was good.", "It was very good.", "It was very very good."],
        [
            "The garden was charming, but the host was rude.",
            "The garden was charming, and the host was rude.",
            "The host was rude, but the garden was charming.",
        ],
    ],
)
def test_order(nlp, rising):
    values = [nlp(text)._.valence for text in rising]
    assert values == sorted(set(values))


def test_the_clause_after_but_decides(nlp):
    assert nlp("The garden was charming, but the host was rude.")._.valence < 0
    assert nlp("The host was rude, but the garden was charming.")._.valence > 0


@pytest.mark.parametrize(
    ("plain", "other"),
    [
        ("She wasn't happy.", "She wasn’t happy."),
        ("She was not happy.", "She wasn't happy."),
        ("I can not love him.", "I cannot love him."),
        ("She was not at all happy.", "She was not at\nall happy."),
        ("She was not at all happy.", "She was not at\r\nall happy."),
        ("She was not happy.", "She  was\u00a0not\thappy."),
        ("He was ill-natured.", "He was ill-\nnatured."),
        ("He loved her.", "He lov'd her."),
        ("He loved her.", "He lov’d her."),
        ("He loves her.", "He loveth her."),
        ("She was sad.", "She was ſad."),
        ("It was dreadful.", "It was _dreadful_."),
        ("It was very dreadful.", "It was *very* dread\u00adful."),
        ("A fine day.", "A ﬁne day."),
        ("He was naive.", "He was nai\u0308ve."),
        ('"Go away," he said angrily.', "“Go away,” he said angrily."),
        ("Sad--so sad.", "Sad—so sad."),
        ("Terror seized him.", "TERROR SEIZED HIM."),
        ("My heart was full of terror.", "My heart was full of Terror."),
    ],
)
def test_same_score_however_it_is_written(nlp, plain, other):
    first, second = nlp(plain), nlp(other)
    assert second._.valence == pytest.approx(first._.valence, abs=1e-6)
    assert second._.emotion_counts == first._.emotion_counts


def test_cried_is_a_verb_of_speech_beside_a_quotation(nlp):
    assert nlp("“Come,” he cried.")._.valence == nlp("“Come,” he said.")._.valence
    assert nlp("He cried, “Come.”")._.valence == nlp("He said, “Come.”")._.valence
    assert abs(nlp("“Come,” he said.")._.valence) < 0.1
    assert nlp("He cried all night.")._.valence < -0.2


def test_scope_ends_with_the_sentence(nlp):
    doc = nlp("He did not. Joy filled the hall.")
    assert "Joy" not in negated(doc)
    assert list(doc.sents)[1]._.valence > 0.1


def test_only_the_negated_occurrence_is_negated(nlp):
    doc = nlp("He was not brave then; she is brave now.")
    assert [token._.negated for token in doc if token.text == "brave"] == [True, False]


@pytest.mark.parametrize(
    ("text", "scope"),
    [
        ("She was not sad, but he was.", ["She", "was", "sad"]),
        ("He went without fear.", ["fear"]),
        ("Fear not.", ["Fear"]),
        ("The terror did not leave him.", ["The", "did", "leave", "him"]),
        ("She could not help smiling.", []),
    ],
)
def test_scope(nlp, text, scope):
    assert negated(nlp(text)) == scope


@pytest.mark.parametrize(
    ("text", "counts", "negated_counts"),
    [
        ("She felt no fear.", {}, {"fear": 1}),
        ("Terror seized him.", {"fear": 1}, {}),
        ("TERROR SEIZED HIM.", {"fear": 1}, {}),
        ("She was happy,--happy at last.", {"joy": 2}, {}),
        ("He was not angry, only sad.", {"sadness": 1}, {"anger": 1}),
        ("They wept, astonished and disgusted.", {"sadness": 1, "surprise": 1, "disgust": 1}, {}),
        ("She was dreadfully kind.", {}, {}),
        ("“Come here,” cried the boy.", {}, {}),
        ("“Come here,” said Joy.", {}, {}),
    ],
)
def test_emotion_counts(nlp, text, counts, negated_counts):
    doc, zeros = nlp(text), dict.fromkeys(EMOTIONS, 0)
    assert doc._.emotion_counts == zeros | counts
    assert doc._.negated_emotion_counts == zeros | negated_counts


@pytest.mark.parametrize(
    ("text", "emotion"),
    [
        ("He stamped his foot in a rage.", "anger"),
        ("She trembled and dared not look.", "fear"),
        ("They danced and sang all night.", "joy"),
        ("She wept over his grave.", "sadness"),
        ("He stared in astonishment.", "surprise"),
    ],
)
def test_graded_emotions(nlp, text, emotion):
    emotions = nlp(text)._.emotions
    assert max(emotions, key=emotions.get) == emotion


@pytest.mark.parametrize("sentence", ["A sweet, bitter day.", "Nobody was happy!"])
def test_length_and_position_change_nothing(nlp, sentence):
    alone = nlp(sentence)._.valence
    assert nlp(" ".join([sentence] * 20))._.valence == pytest.approx(alone)
    assert list(nlp(f"He would not come, but why? {sentence}").sents)[1]._.valence == alone


@pytest.mark.parametrize("text", ["", "   ", "1234 ???", "Всё смешалось в доме. Жена узнала."])
@pytest.mark.parametrize("pipeline", ["literary", "stock", "jacobs"])
def test_nothing_known(request, pipeline, text):
    doc = request.getfixturevalue(pipeline)(text)
    for name in ("valence", "arousal", "emotion_potential", "aesthetic_potential", "valence_span"):
        assert doc._.get(name) is None
    assert doc._.emotions == dict.fromkeys(EMOTIONS)
    assert doc._.coverage == 0
    assert all(token._.valence is None and token._.contribution == 0 for token in doc)


def test_word_values(nlp):
    lovely, hideous, terror, nap, unknown = nlp("lovely hideous terror nap qzxv")
    assert lovely._.valence > 0.4 > -0.4 > hideous._.valence
    assert lovely._.aesthetic_potential > 0 > hideous._.aesthetic_potential
    assert terror._.arousal > nap._.arousal
    assert terror._.emotion_potential == pytest.approx(abs(terror._.valence) * terror._.arousal)
    assert (terror._.emotion, nap._.emotion, unknown._.valence) == ("fear", None, None)
    assert lovely.doc._.coverage == 0.8
    assert lovely.doc[:2]._.valence_span == pytest.approx(lovely._.valence - hideous._.valence)


def test_negation_reaches_the_potentials(nlp):
    assert nlp("not beautiful")._.aesthetic_potential < 0 < nlp("beautiful")._.aesthetic_potential


def test_jacobs2019_is_the_plain_mean(jacobs):
    doc = jacobs("She was not very happy, said Mr. Savage. It rained.")
    for name in ("valence", "arousal", "emotion_potential", "aesthetic_potential"):
        values = [token._.get(name) for token in doc if token._.valence is not None]
        assert doc._.get(name) == pytest.approx(sum(values) / len(values), abs=1e-6)
    assert not negated(doc)

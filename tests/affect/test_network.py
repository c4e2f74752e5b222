"""What the default model makes of context."""

import random
from dataclasses import replace

import pytest

from spacy_sentiart import SentiArtError, load
from spacy_sentiart.affect.model import AffectModel


def counted(counts):
    return {emotion: count for emotion, count in counts.items() if count}


@pytest.mark.parametrize(
    ("text", "low", "high"),
    [
        ("She felt no fear.", 0, 0.5),
        ("Fear not.", 0, 0.5),
        ("Her troubles were at an end.", 0.05, 1),
        ("All hope was gone.", -1, -0.4),
        ("Their happiness did not last.", -1, -0.1),
        ("Nothing could give me more delight.", 0.4, 1),
        ("Never was anyone more miserable.", -1, -0.4),
        ("He drove to town.", -0.1, 0.1),
        ("Joy went to the shop.", -0.1, 0.1),
        ("I am afraid the shop is in the next street.", -0.15, 0.1),
        ("We got the parcel 😭", -1, -0.2),
        ("We got the parcel ❤️", 0.2, 1),
    ],
)
def test_valence(nlp, text, low, high):
    assert low < nlp(text)._.valence < high


@pytest.mark.parametrize(
    ("text", "counts", "negated"),
    [
        ("She could hardly restrain her astonishment.", {"surprise": 1}, {}),
        ("Nothing could give me more delight.", {"joy": 1}, {}),
        ("Never was anyone more miserable.", {"sadness": 1}, {}),
        ("I'm afraid I won't be able to come.", {}, {}),
        ("I am afraid of the dark.", {"fear": 1}, {}),
        ("By morning his anger had passed.", {}, {"anger": 1}),
        ("Joy went to the shop.", {}, {}),
        ("Joy filled the hall.", {"joy": 1}, {}),
    ],
)
def test_counts_follow_context(nlp, text, counts, negated):
    doc = nlp(text)
    assert counted(doc._.emotion_counts) == counts
    assert counted(doc._.negated_emotion_counts) == negated
    assert sum(token._.negated for token in doc if token._.emotion) == len(negated)


def test_a_denied_fear_is_not_felt(literary):
    assert literary("She felt no fear.")._.emotions["fear"] < 0.15


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("All hope was gone.", "hope"),
        ("It was a dreadful thing to have done to them.", "dreadful"),
        ("Nothing could give me more delight.", "delight"),
    ],
)
def test_the_largest_contribution_is_where_a_reader_would_point(literary, text, word):
    doc = literary(text)
    assert max(doc, key=lambda token: abs(token._.contribution)).text == word
    assert not any(t._.contribution for t in doc if t.lower_ in ("a", "was", "to", "it", "me"))


@pytest.mark.parametrize("lang", ["en", "de"])
def test_a_run_on_sentence_levels_off(lang):
    clause = {"en": "the day was grey and ", "de": "der Tag war grau und "}[lang]
    long, longer = (load(lang)(clause * times)._.valence for times in (90, 180))
    assert -0.9 < longer == pytest.approx(long, abs=0.03)


def test_an_emoji_belongs_to_the_sentence_before_it(nlp):
    sentences = list(nlp("We are here. 😀 The bus was not late 👍🏽").sents)
    assert len(sentences) == 2 and all(sentence._.valence > 0.1 for sentence in sentences)


def test_a_score_is_exactly_the_same_in_any_company(literary, story):
    texts = [sentence.text.strip() for sentence in literary(story).sents]
    alone = {text: literary(text)._.emotions for text in texts}
    many = random.Random(0).choices(texts, k=2000)
    assert [doc._.emotions for doc in literary.pipe(many)] == [alone[text] for text in many]


def test_a_network_that_does_not_fit_its_table_is_refused(literary):
    model = literary.get_pipe("sentiart").table
    network = replace(model.network, charge=model.network.charge[:10])
    with pytest.raises(SentiArtError, match="do not fit"):
        AffectModel.from_bytes(replace(model, network=network, file=b"").to_bytes(), "It")


@pytest.mark.parametrize("name", ["Bunce", "archdeacon"])
def test_surnames_and_offices_move_nothing(literary, name):
    frame = "They had seen {} at the gate with a sick heart."
    assert literary(frame.format(name))._.valence == literary(frame.format("him"))._.valence


def test_a_first_word_that_acts_as_a_person_is_a_name(nlp):
    doc = nlp("Grace put down her cup.")
    assert doc[0]._.valence is None and doc._.valence == nlp("Anne put down her cup.")._.valence


def test_the_subject_of_a_maxim_is_no_name(nlp):
    assert nlp("Faith is the evidence of things unseen.")[0]._.valence > 0

import pickle

import pytest
import spacy
from spacy.tokens import Doc, DocBin

from spacy_sentiart import SentiArtError, StaleScoresError

TEXT = "Mr. Grey was not happy. Terror seized the ill-natured man."


def readings(doc):
    return (
        [(t._.valence, t._.contribution, t._.negated, t._.emotion) for t in doc],
        [(s._.valence, s._.emotions, s._.negated_emotion_counts) for s in doc.sents],
        doc[2:8]._.valence,
        doc._.emotion_arc,
    )


@pytest.mark.parametrize("text", [TEXT, ""])
def test_survives_storage(nlp, text):
    doc, vocab = nlp(text), spacy.blank("en").vocab
    stored = DocBin(docs=[doc], store_user_data=True).to_bytes()
    for copy in (
        next(DocBin(store_user_data=True).from_bytes(stored).get_docs(vocab)),
        Doc(vocab).from_bytes(doc.to_bytes()),
        pickle.loads(pickle.dumps(doc)),
        doc.copy(),
    ):
        assert readings(copy) == readings(doc)


@pytest.mark.filterwarnings(r"ignore:\[W10[12]\]")
def test_joined_and_sliced_docs_ask_to_be_scored_again(nlp):
    doc = nlp(TEXT)
    first, second = doc.sents
    for derived in (
        Doc.from_docs([doc, doc]),
        first.as_doc(copy_user_data=True),
        second.as_doc(copy_user_data=True),
        second.as_doc(),
    ):
        for item in (derived, derived[:], derived[0]):
            with pytest.raises(StaleScoresError, match="get_pipe"):
                _ = item._.valence
        assert nlp.get_pipe("sentiart")(derived)._.valence == nlp(derived.text)._.valence


def test_merged_tokens_keep_the_right_values(nlp):
    doc, before = nlp(TEXT), nlp(TEXT)
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[0:2])
    assert [t._.valence for t in doc[1:]] == [t._.valence for t in before[2:]]
    assert [s._.valence for s in doc.sents] == [s._.valence for s in before.sents]


def test_a_split_token_is_an_error(nlp):
    doc = nlp("She was unhappy today.")
    with doc.retokenize() as retokenizer:
        retokenizer.split(doc[2], ["un", "happy"], heads=[(doc[2], 1), doc[1]])
    for token in doc[2:4]:
        with pytest.raises(StaleScoresError, match="split"):
            _ = token._.valence


def test_contributions_refuse_changed_sentences(nlp):
    doc = nlp("She was glad and he was sad.")
    doc[3].is_sent_start = True
    with pytest.raises(StaleScoresError, match="sentences changed"):
        _ = doc[2]._.contribution


def test_scoring_again_replaces_the_values(literary, jacobs):
    doc = literary(TEXT)
    assert next(doc.sents)._.valence == next(literary(TEXT).sents)._.valence
    jacobs.get_pipe("sentiart")(doc)
    assert next(doc.sents)._.valence == next(jacobs(TEXT).sents)._.valence


def test_a_future_format_is_refused(nlp):
    doc = nlp(TEXT)
    doc.user_data["sentiart"]["format"] += 1
    with pytest.raises(SentiArtError, match="Upgrade"):
        _ = doc._.valence

import numpy as np
import pandas as pd
import pytest
from spacy.tokens import DocBin, Span

import spacy_sentiart
from spacy_sentiart import to_frame
from spacy_sentiart.characters import migration
from spacy_sentiart.characters.records import KEY

TEXT = """Ann{A} wept bitterly, and her{A} cruel aunt{K} laughed. His sister{K} smiled.

“I{A} hate you{T}. Go away,”{AT} she{A} said. Tom{T} and Kate{K} stayed.

“No,”{TA} said Tom{T}, and Kate{K} cried, “Yes.”{K}

I{N} was happy, and I{N} kissed the dog. “Hush.”
"""


@pytest.fixture
def doc(told):
    return told(TEXT, narrators="N")


def names(characters):
    return [character and character.name for character in characters]


def test_the_innermost_mention_gives_a_tokens_character(doc):
    assert names(token._.character for token in doc[:2]) == ["Ann", None]
    assert names(token._.character for token in doc[5:9]) == ["Ann", "Kate", "Kate", None]
    assert doc[10:12].text == "His sister"
    assert names(token._.character for token in doc[10:12]) == [None, "Kate"]


def test_a_merged_token_has_the_mention_that_covers_it(doc):
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[0:2])
        retokenizer.merge(doc[5:8])
    assert names([doc[0]._.character, doc[4]._.character]) == [None, "Kate"]


def test_characters_of_one_doc_are_equal(doc, told):
    assert {token._.character for token in doc} == {*doc._.characters, None}
    assert doc[0]._.character == doc._.characters[0] != doc._.characters[1]
    assert doc._.characters[0] != told(TEXT)._.characters[0]


def test_references_gender_and_narration(doc):
    ann, *_, narrator = doc._.characters
    assert [span.text for span in ann.references] == ["Ann", "her", "I", "she"]
    assert [span.text for span in ann.mentions] == ["Ann"]
    assert [c.gender for c in doc._.characters] == ["female", "female", "male", None]
    assert [c.is_narrator for c in doc._.characters] == [False, False, False, True]
    assert narrator.aliases == ann.narration == []
    assert [span.text for span in narrator.narration] == [doc.text.strip()]


def test_evidence_comes_from_descriptions_and_pronouns(doc):
    _, kate, _, narrator = doc._.characters
    assert {("cruel", "called"), ("laughed", "feels")} <= {
        (passage.span.text, passage.kind) for passage in kate.passages()
    }
    assert {(p.span.text, p.kind, p.label) for p in narrator.passages()} == {
        ("was happy, and", "feels", None),
        ("I was happy", "feels", "joy"),
        ("kissed the dog", "does", None),
        ("I kissed the dog", "does", "help"),
    }


def test_speakers_and_addressees(doc):
    assert names(span._.speaker for span in doc._.speeches) == ["Ann", "Tom", "Kate", None]
    assert names(span._.addressee for span in doc._.speeches) == ["Tom", "Ann", None, None]
    assert doc[:]._.speaker is None and doc[:3]._.speaker is None


def test_tables(doc):
    speeches = to_frame(doc, "speeches")
    assert speeches["text"].tolist() == [span.text for span in doc._.speeches]
    assert speeches.loc[0, ["speech", "speaker", "addressee", "words"]].tolist() == [
        1,
        "Ann",
        "Tom",
        5,
    ]
    assert speeches["valence"][0] == pytest.approx(doc._.speeches[0]._.valence)
    assert to_frame(doc._.speeches[1], "speeches")["speaker"].tolist() == ["Tom"]
    # Two people speak in the sentence that begins with "No".
    assert to_frame(doc)["speaker"].dropna().to_dict() == {2: "Ann", 3: "Ann"}
    characters = to_frame(doc, "characters")
    assert characters["references"].tolist() == [4, 4, 3, 2]
    assert characters["is_narrator"].tolist() == [False, False, False, True]


@pytest.mark.parametrize("text", ["", "It rained."])
def test_a_text_without_people_has_empty_tables(text):
    nlp = spacy_sentiart.load()
    nlp.add_pipe("sentiart_characters")
    doc = nlp(text)
    assert to_frame(doc, "speeches").empty and to_frame(doc)["speaker"].isna().all()
    assert not any(token._.character for token in doc)


def test_all_of_it_is_stored(doc):
    data = DocBin(docs=[doc], store_user_data=True).to_bytes()
    copy = next(DocBin().from_bytes(data).get_docs(doc.vocab))
    assert names(t._.character for t in copy) == names(t._.character for t in doc)
    for unit in ("sentences", "speeches", "characters"):
        pd.testing.assert_frame_equal(to_frame(copy, unit), to_frame(doc, unit))


def test_a_record_of_format_2_has_its_mentions_for_references(doc):
    record = {key: doc.user_data[KEY][key] for key in (*migration.UNCHANGED, "evidence")}
    count, cast = len(record["evidence"]), len(record["names"])
    doc.user_data[KEY] = record | {
        "format": 2,
        "values": np.zeros((cast, 8)),
        "features": np.zeros((cast, 11)),
        "evidence_kinds": np.zeros(count, int),
        "evidence_words": np.ones(count, int),
        "evidence_sums": np.zeros((count, 13)),
        "encounters": np.zeros((0, 2), int),
    }
    ann = doc[0]._.character
    assert (ann.gender, ann.is_narrator, ann.references) == (None, False, ann.mentions)
    assert ann.good == pytest.approx(0.5493, abs=1e-4)
    assert doc._.speeches[0]._.speaker == ann and doc._.speeches[0]._.addressee is None


def test_a_users_own_speaker_attribute_is_left_alone(told, caplog):
    Span.set_extension("speaker", default="mine", force=True)
    try:
        assert told(TEXT)._.speeches[0]._.speaker == "mine"
    finally:
        Span.remove_extension("speaker")
        spacy_sentiart.register_extensions()
    assert "Span._.speaker belongs to other code" in caplog.text

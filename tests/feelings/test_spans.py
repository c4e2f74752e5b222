import pickle

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin, Span

import spacy_sentiart
from spacy_sentiart import SentiArtError, StaleScoresError, to_frame
from spacy_sentiart.report.tables import FEELING_TABLES

OPENING = "“Come, Tom,” said Ann.\n\n“No, Ann,” said Tom.\n\n" * 3


def described(span):
    parts = (span._.experiencer, span._.target, span._.cause)
    return span.label_, span.text, span._.modality, *(part and part.text for part in parts)


def only_feeling(reader, sentence):
    doc = reader(OPENING + sentence)
    (feeling,) = doc.spans["feelings"]
    return feeling


@pytest.mark.parametrize(
    ("sentence", "emotion", "who", "whom"),
    [
        ("Ann feared Tom.", "fear", "Ann", "Tom"),
        ("Tom frightened Ann.", "fear", "Ann", ...),
        ("Ann was loved by Tom.", "love", "Tom", "Ann"),
        ("Tom could see Ann's grief.", "sadness", "Ann", None),
        ("Ann looked at Tom and began to cry.", "sadness", "Ann", None),
        ("“Go away,” said Tom angrily.", "anger", "Tom", ...),
        ("“Thank you, Tom,” said Ann.", "gratitude", "Ann", "Tom"),
        ("“I am ashamed,” said Tom.", "shame", "Tom", None),
        ("Tom was jealous of Ann.", "jealousy", "Tom", "Ann"),
        ("Ann pitied Tom.", "pity", "Ann", "Tom"),
        ("Ann was proud of Tom.", "pride", "Ann", "Tom"),
        ("Ann despised Tom.", "disgust", "Ann", "Tom"),
        ("Tom was astonished.", "surprise", "Tom", None),
        ("Ann was full of hope.", "hope", "Ann", None),
    ],
)
def test_who_feels_what_toward_whom(reader, sentence, emotion, who, whom):
    feeling = only_feeling(reader, sentence)
    assert (feeling.label_, feeling._.modality) == (emotion, "actual")
    assert feeling._.experiencer.label_ == feeling._.experiencer[-1]._.character.name == who
    assert whom in (..., feeling._.target and feeling._.target.label_)


def test_a_cause(reader):
    feeling = only_feeling(reader, "Ann was delighted that the ship had come.")
    assert feeling._.cause.text.endswith("the ship had come")


@pytest.mark.parametrize(
    ("sentence", "modality"),
    [
        ("Ann was not afraid.", "denied"),
        ("Ann would be happy if it rained.", "imagined"),
        ("“Are you angry, Ann?” said Tom.", "asked"),
    ],
)
def test_what_is_not_felt_is_marked_and_not_counted(reader, sentence, modality):
    feeling = only_feeling(reader, sentence)
    assert feeling._.modality == modality
    for character in feeling.doc._.characters:
        assert not character.feelings and not any(character.emotions.values())


@pytest.mark.parametrize(
    "sentence", ["“I am afraid he is out,” said Ann.", "Then Mr. Savage went home with Miss Hope."]
)
def test_politeness_and_names_are_no_feelings(reader, sentence):
    assert not reader(OPENING + sentence).spans["feelings"]


def test_someone_outside_the_cast_has_words_and_no_name(reader):
    doc = reader("They were terrified.")
    (feeling,) = doc.spans["feelings"]
    assert (feeling._.experiencer.text, feeling._.experiencer.label_) == ("They", "")


def test_other_spans_have_no_roles(doc):
    assert described(doc[:3])[2:] == described(Span(doc, 0, 3, "fear"))[2:] == (None,) * 4


def test_a_sentence_reads_the_same_wherever_it_stands(reader, story):
    def found(text):
        doc = reader(text)
        return [described(span)[:2] for span in doc.spans["feelings"]]

    assert len(found(story)) > 5
    assert found("It rained.\n\n" * 700 + story) == found(story)


def test_a_sentence_without_end_is_read_to_its_end(reader):
    doc = reader("she walked on and she wept, " * 200)
    assert [span.text for span in doc.spans["feelings"]] == ["wept"] * 200


def test_the_stock_tokenizer():
    nlp = spacy.blank("en")
    for name in ("sentiart", "sentiart_characters", "sentiart_feelings"):
        nlp.add_pipe(name)
    assert described(only_feeling(nlp, "Ann didn't love Tom."))[:5] == (
        "love",
        "love",
        "denied",
        "Ann",
        "Tom",
    )


def test_storage_workers_and_a_saved_pipeline(reader, doc, romance, tmp_path):
    reader.to_disk(tmp_path)
    stored = DocBin(docs=[doc], store_user_data=True).to_bytes()
    copies = [*DocBin().from_bytes(stored).get_docs(doc.vocab), pickle.loads(pickle.dumps(doc))]
    copies += [*reader.pipe([romance], n_process=2), spacy.load(tmp_path)(romance)]
    for copy in copies:
        assert list(map(described, copy.spans["feelings"])) == list(
            map(described, doc.spans["feelings"])
        )


def test_joined_docs_give_an_error_and_no_wrong_role(doc):
    with pytest.warns(UserWarning, match="W10[12]"):
        joined = Doc.from_docs([doc, doc])
    with pytest.raises(StaleScoresError):
        _ = joined.spans["feelings"][-1]._.experiencer


def test_it_needs_the_characters():
    nlp = spacy_sentiart.load()
    nlp.add_pipe("sentiart_feelings")
    with pytest.raises(SentiArtError, match="Add sentiart_characters"):
        nlp("Ann wept.")


def test_a_users_own_target_attribute_does_not_block_stored_docs(reader, caplog):
    Span.set_extension("target", default="mine", force=True)
    try:
        spacy_sentiart.register_extensions()
        assert Span.get_extension("target")[0] == "mine"
    finally:
        Span.remove_extension("target")
        spacy_sentiart.register_extensions()
    assert "Span._.target is already registered" in caplog.text


WORDS = [
    "Ann",
    "Tom",
    "she",
    "I",
    "you",
    "said",
    "loved",
    "wept",
    "struck",
    "not",
    "“",
    "”",
    ".",
    "\n\n",
]


@given(st.lists(st.sampled_from(WORDS), max_size=25), st.integers(1, 6))
def test_any_text_gives_whole_tables(reader, words, repeats):
    doc = reader((" ".join(words) + " ") * repeats)
    tables = {unit: to_frame(doc, unit) for unit in FEELING_TABLES}
    assert tables["feelings"]["text"].tolist() == [span.text for span in doc.spans["feelings"]]
    assert tables["relations"]["valence"].between(-1, 1).all()
    for span in doc.spans["feelings"]:
        assert span._.modality and all(part is None or part for part in described(span))

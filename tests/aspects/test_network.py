"""The default method, which needs no parser."""

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin
from spacy.training import Example

import spacy_sentiart
from spacy_sentiart import SentiArtError, to_frame
from spacy_sentiart.aspects import reading
from spacy_sentiart.aspects.network import KINDS

TEXT = "The nave is splendid. We found an inn. It was filthy. The soup and the bread were awful."


def pairs(doc):
    return [(o._.aspect and o._.aspect.text, o.text, o._.rating) for o in doc.spans["opinions"]]


def signs(doc):
    return [(aspect, "-0+"[(rating > 2) + (rating > 3)]) for aspect, _, rating in pairs(doc)]


@pytest.fixture(params=["judge", "on_blank"])
def either(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We reached a charming village.", [("village", "+")]),
        ("The inn was dirty and gloomy.", [("inn", "-"), ("inn", "-")]),
        ("The garden was charming, but the host was rude.", [("garden", "+"), ("host", "-")]),
        ("The nave is splendid, the crypt dismal.", [("nave", "+"), ("crypt", "-")]),
        ("We loved the inn.", [("inn", "+")]),
        ("The view delighted us.", [("view", "+")]),
        ("The harbour is a disgrace.", [("harbour", "-")]),
        ("The town is not beautiful.", [("town", "-")]),
        ("The room was far from clean.", [("room", "-")]),
        ("The lecture could have been better.", [("lecture", "-")]),
        ("The kettle broke after two days.", [("kettle", "-")]),
        ("The album is much better than the film.", [("album", "+")]),
        ("The curry and the rice were delicious.", [("curry", "+"), ("rice", "+")]),
        ("We slept at a farmhouse. It was wretched.", [("farmhouse", "-")]),
        ("I ordered the oysters, and they were superb.", [("oysters", "+")]),
        ("We ordered the oysters.\n\nThey were superb.", [(None, "+")]),
        ("It was lovely.", [(None, "+")]),
        ("We walked to the station.", []),
        ("We had walked a good deal, and were tired.", []),
        ("The roofs were white.", []),
        ("", []),
        (" \n", []),
        ("_", []),
    ],
)
def test_forms(either, text, expected):
    doc = either(text)
    assert signs(doc) == expected
    assert all(o._.aspect in [None, *doc.spans["aspects"]] for o in doc.spans["opinions"])


def test_strength(judge):
    said = ["magnificent", "good", "tolerable", "poor", "utterly abominable"]
    assert [pairs(judge(f"The road was {words}."))[0][2] for words in said] == [5, 4, 3, 2, 1]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The town is not beautiful.", (True, "ugly", 2)),
        ("We did not like the hotel.", (True, "dislike", 2)),
        ("The town isn’t beautiful.", (True, "ugly", 2)),
        ("The town is pretty.", (False, None, 4)),
    ],
)
def test_antonyms(either, text, expected):
    doc = either(text)
    (opinion,) = doc.spans["opinions"]
    assert (opinion._.negation, opinion._.antonym, opinion._.rating) == expected


def test_description_stands_apart_and_counts_in_no_mean(judge):
    doc = judge("We passed a white cottage. The cottage was wretched.")
    (description,) = doc.spans["descriptions"]
    assert (description.text, description._.aspect.text) == ("white", "cottage")
    assert description._.rating is None
    (row,) = to_frame(doc, "aspects").itertuples()
    assert (row.aspect, row.opinions, row.mean_rating) == ("cottage", 1, pairs(doc)[0][2])


@pytest.mark.parametrize(
    ("aspect", "kind", "topic"),
    [
        ("The village inns were", "lodging", "inn"),
        ("Inns there are", "lodging", "inn"),
        ("The Cathedral is", "building", "cathedral"),
        ("The women were", "person", "woman"),
        ("Mrs. Adams was", "person", "Mrs. Adams"),
        ("Naples is", "place", "Naples"),
        ("The scenery was", "nature", "scenery"),
        ("The climate is", "weather", "climate"),
        ("The POTATOES were", "food", "potato"),
        ("The battery life is", "goods", "battery life"),
        ("The roads were", "transport", "road"),
    ],
)
def test_kinds_and_topics(either, aspect, kind, topic):
    doc = either(f"{aspect} dreadful.")
    (opinion,) = doc.spans["opinions"]
    assert (opinion._.kind, opinion._.topic) == (kind, topic)
    assert (opinion._.aspect._.kind, opinion._.aspect._.topic) == (kind, topic)


def test_holders(judge, with_cast):
    text = (
        '"Come in," said Mr. Grey to Mrs. Lamb. The room was wretched.\n\n'
        '"The soup is excellent," said Mrs. Lamb.\n\n'
        "Mr. Grey admired the garden."
    )
    for nlp, holders in ((judge, ["speaker", "Grey"]), (with_cast, ["Mrs. Lamb", "Mr. Grey"])):
        assert to_frame(nlp(text), "opinions").holder.tolist() == ["narrator", *holders]


@pytest.mark.parametrize(
    ("paragraph", "topic"),
    [
        ("Mrs. Lamb sat down. She was very kind.", "Mrs. Lamb"),
        (
            "Mrs. Lamb sat down. "
            + "The clock struck, and the fire burned on. " * 5
            + "She was very kind.",
            "Mrs. Lamb",
        ),
        ("She was very kind.", None),
        ('"Certainly," said Mrs. Lamb; "he seems very agreeable."', None),
        ('"Certainly," said Mrs. Lamb; "she seems very agreeable."', None),
    ],
)
def test_a_pronoun_is_named_only_where_there_is_little_doubt(with_cast, paragraph, topic):
    doc = with_cast(
        f'"Come in," said Mrs. Lamb to Miss Grey.\n\n"Yes," said Miss Grey.\n\n{paragraph}'
    )
    (opinion,) = doc.spans["opinions"]
    assert (opinion._.topic, opinion._.kind) == (topic, topic and "person")


def test_people_are_never_animals(judge):
    doc = judge("The brown babies are ravishing. We saw herds of wild natives. The oxen were fine.")
    kinds = {aspect.text.split()[-1]: aspect._.kind for aspect in doc.spans["aspects"]}
    assert (kinds["babies"], kinds["oxen"]) == ("person", "animal")
    assert kinds.get("natives") != "animal"


def test_what_a_narrator_says_aloud_is_the_narrators(with_cast):
    told = 'I went in. I sat down, and I waited.\n\n"Come here," said Mr. Grey to me.\n\n' * 12
    doc = with_cast(f'{told}"The soup is excellent," said I.')
    assert to_frame(doc, "opinions").holder.tolist() == ["narrator"]


def test_a_speech_is_not_about_its_tag(judge):
    assert signs(judge('"Yes," said the landlady, "she is very kind."')) == [(None, "+")]


def test_headings_and_other_languages_hold_no_opinion(judge, tmp_path):
    chapter = "We walked to the station, and waited there until the train came in at noon. " * 9
    french = "Il y avait dans la ville une maison horrible que nous ne voulions pas voir."
    (path := tmp_path / "book.txt").write_text(
        f"CHAPTER I. A DREADFUL INN\n\n{chapter}\n\n{french}\n\n"
        f"CHAPTER II. A LOVELY VALLEY\n\n{chapter}\n\nThe road was bad."
    )
    assert signs(spacy_sentiart.read(path, judge)) == [("road", "-")]


@pytest.mark.filterwarnings(r"ignore:\[W10[12]\]")
def test_spans_and_links_survive(judge):
    doc = judge(TEXT)
    assert [pair[0] for pair in pairs(doc)] == ["nave", "inn", "soup", "bread"]
    stored = DocBin(docs=[doc], store_user_data=True).to_bytes()
    (restored,) = DocBin().from_bytes(stored).get_docs(spacy.blank("en").vocab)
    assert to_frame(restored, "opinions").equals(to_frame(doc, "opinions"))
    assert pairs(Doc.from_docs([doc, doc])) == pairs(doc) * 2
    assert [pairs(d) for d in judge.pipe([TEXT] * 2, n_process=2)] == [pairs(doc)] * 2
    assert pairs(judge.get_pipe("sentiart_aspects")(doc)) == pairs(restored)
    assert "OPINION" in spacy.displacy.render(doc, "span", options={"spans_key": "opinions"})


def test_neither_blocks_nor_batches_nor_wrapping_matter(judge, story, monkeypatch):
    whole = pairs(judge(story))
    texts = [*story.split("\n\n"), "", "It was lovely."]
    alone = [pairs(judge(text)) for text in texts]
    monkeypatch.setattr(reading, "BLOCK_WORDS", 150)
    assert pairs(judge(story)) == whole and len(whole) > 3
    assert list(map(pairs, judge.pipe(texts))) == alone
    assert signs(judge(TEXT.replace("It was", "It\nwas") + "\n\n")) == signs(judge(TEXT))


def test_accents_and_soft_hyphens_are_read_however_they_are_stored(judge):
    texts = ["The café was dreadful.", "The cafe\u0301 was dread\u00adful."]
    plain, other = (to_frame(doc, "opinions") for doc in judge.pipe(texts))
    columns = ["topic", "kind", "rating", "confidence"]
    assert len(plain) == 1 and plain[columns].equals(other[columns])


WORDS = (
    "the inn was not very dirty it They loved and well-known , . ! \" _ -- n't \n \n\n é 3".split(
        " "
    )
)


@settings(max_examples=60)
@given(st.lists(st.sampled_from(WORDS), max_size=150))
def test_any_text_gives_whole_spans(on_blank, words):
    doc = on_blank(" ".join(words))
    assert all(aspect._.kind in KINDS and len(aspect) for aspect in doc.spans["aspects"])
    for opinion in doc.spans["opinions"]:
        assert opinion._.rating in range(1, 6) and opinion._.aspect in [None, *doc.spans["aspects"]]
    assert len(to_frame(doc, "opinions")) == len(doc.spans["opinions"])


def test_given_spans_are_kept_linked_and_rated():
    nlp = spacy_sentiart.load()
    doc = nlp("The old bridge is ugly, but the view from it is very fine.")
    nlp.add_pipe("sentiart_aspects", config={"method": "given"})
    with pytest.raises(SentiArtError, match="to be set"):
        nlp(doc.text)
    doc.spans.update(aspects=[doc[7:9], doc[0:3]], opinions=[doc[12:14], doc[4:5]])
    nlp.get_pipe("sentiart_aspects")(doc)
    assert signs(doc) == [("The old bridge", "-"), ("the view", "+")]
    assert [pair[1] for pair in pairs(doc)] == ["ugly", "very fine"]


def test_min_confidence(judge, story):
    nlp = spacy_sentiart.load()
    with pytest.raises(SentiArtError, match="from 0 to 1"):
        nlp.add_pipe("sentiart_aspects", config={"min_confidence": 60})
    nlp.add_pipe("sentiart_aspects", config={"min_confidence": 0.1})
    more, usual = (to_frame(each(story), "opinions") for each in (nlp, judge))
    assert 0.1 <= more.confidence.min() < usual.confidence.min()
    assert set(usual.opinion_start) < set(more.opinion_start)


def test_scorer(judge):
    reference = judge.make_doc("The bay is extremely beautiful.")
    reference.spans.update(aspects=[reference[1:2]], opinions=[reference[4:5]])
    scores = judge.evaluate([Example(judge.make_doc(reference.text), reference)])
    assert (scores["aspects_strict_f"], scores["aspects_exact_f"]) == (1, 1)
    assert (scores["opinions_strict_f"], scores["opinions_partial_f"]) == (0, 0.5)

import pytest

CASES = [
    "“Go!” said Mr. Grey. |“Now.”--|He went.",
    '"Go!" said Mr. Grey. |"Now."--|He went.',
    "CHAPTER II\n\n|It rained.",
    "CHAPTER II\r\n\r\n|It rained.",
    "Chapter 12\n|It rained.",
    "CHAPTER V. |The Storm\n\n|It rained.",
    "She was happy.--|She said so.",
    "He left.--|“Stay,” she said.",
    "“Why?” Tom asked. |“Why not?” I said.",
    "“No!” |He left the room.",
    "“I thought--” |He stopped.",
    "It was late, and\nLondon slept. |We did\nnot.",
    "The night is long,\nThe wind is cold,\nAnd I am old.\n\n|The day will come.",
    "Dr. J. H. Watson met St. John at 10.30 a.m. on Monday. |They talked.",
    "It cost 3.50, etc. and more. |So said I. |Then he went.",
    "He lived at No. 5 in the U.S. |The house was small.",
    "Well... perhaps. |Oh! how kind.",
    "It was _over._ |(So he said.) |Nobody came.",
    "it rained. |she wept.",
    "He walked to the\n\nstation.",
]


@pytest.mark.parametrize("marked", CASES)
def test_boundaries(literary, marked):
    doc = literary(marked.replace("|", ""))
    assert [sentence.text_with_ws for sentence in doc.sents] == marked.split("|")


@pytest.mark.parametrize("marked", CASES)
def test_the_stock_tokenizer_gives_as_many(stock, marked):
    assert len(list(stock(marked.replace("|", "")).sents)) == marked.count("|") + 1


def test_an_endless_sentence_is_cut(literary):
    assert [len(s) for s in literary("and so on " * 700).sents] == [1000, 1000, 100]


@pytest.mark.parametrize("title", ["Mdlle.", "Maj.", "Supt.", "Revd."])
def test_a_shortened_title_ends_no_sentence(literary, title):
    assert len(list(literary(f"At last {title} Reuter came in.").sents)) == 1

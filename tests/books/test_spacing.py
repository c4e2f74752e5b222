import textwrap

from spacy_sentiart.books.story import story_of

from .samples import MILL, RAIN, joined, kept, read


def outline(text):
    book = read(text)
    story = story_of(book)
    return story.text, story.blocks, [division.title for division in book.divisions]


def test_double_spacing_reads_as_single_spacing():
    mill, rain = (textwrap.fill(paragraph, 60) for paragraph in (MILL, RAIN))
    text = joined("CHAPTER I", mill, rain, "\n\nCHAPTER II", rain, mill)
    doubled = text.replace("\n", "\n\n")
    assert outline(doubled) == outline(text)
    assert read(doubled).source.index("CHAPTER II") == doubled.index("CHAPTER II")


def test_short_paragraphs_are_not_joined():
    text = joined(*['"Is the wheel still turning, father?"', "He did not answer her at all."] * 9)
    assert kept(text) == text

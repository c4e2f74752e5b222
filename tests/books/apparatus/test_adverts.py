import pytest

from ..samples import MILL, RAIN, joined, kept

STORY = joined(*[MILL, RAIN] * 3)
CATALOGUE = joined(
    "NEW BOOKS FOR THE HOLIDAYS",
    "THE LOST OAR. By Tom Hale. 12mo, cloth, $1.25.",
    "A thrilling story that no reader will put down.",
    '"The best of the year."--_Evening Post._',
)


@pytest.mark.parametrize("ending", ["\n\nTHE END\n\n", "\n\n\n\n\n", "\n\n"])
def test_a_catalogue_after_the_story_is_left_out(ending):
    assert kept(STORY + ending + CATALOGUE) == STORY


def test_a_catalogue_before_the_story_is_left_out():
    assert kept(joined(CATALOGUE, STORY)) == STORY


def test_a_list_of_titles_needs_no_prices():
    assert kept(joined(STORY, "THE END", "By TOM HALE", "THE LOST OAR", "THE LAST BOAT")) == STORY


@pytest.mark.parametrize("sequel", [["EPILOGUE", MILL], ["THE SECOND WINTER", RAIN], [RAIN]])
@pytest.mark.parametrize("adverts", [[], [CATALOGUE]])
def test_story_after_the_end_stays(sequel, adverts):
    assert kept(joined(STORY, "THE END", *sequel, *adverts)) == joined(STORY, *sequel)


def test_a_story_may_end_in_a_shop():
    text = joined(STORY, "He bought the cloth for 50 cents, and a book of stories for the boys.")
    assert kept(text) == text


def test_a_last_short_section_stays():
    text = joined(STORY, "* * *", "And so he did.") + "\n\n\n\n\n" + CATALOGUE
    assert kept(text) == joined(STORY, "And so he did.")


def test_the_titles_under_an_authors_other_books_go_with_their_heading():
    titles = "The Lost Oar   The Last Boat\nA Dry Summer   The Agent\nHarvest Home   The Thaw"
    assert kept(joined("OTHER BOOKS BY THIS AUTHOR", titles, STORY)) == STORY

import pytest

from ..samples import MILL, RAIN, joined, kept


@pytest.mark.parametrize(
    "ending",
    ["THE END", "_Finis._", "END OF VOL. I.", "THE END\n\nPrinted by Hale & Sons, Leeds."],
)
def test_the_end_and_an_imprint_are_left_out(ending):
    assert kept(joined(MILL, RAIN, ending)) == joined(MILL, RAIN)


@pytest.mark.parametrize("title", ["THE END", "THE END OF THE WORLD"])
def test_a_chapter_may_be_called_the_end(title):
    assert title in kept(joined("CHAPTER I", "THE WHEEL", MILL, "CHAPTER II", title, RAIN))

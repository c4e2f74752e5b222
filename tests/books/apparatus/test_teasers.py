from ..samples import MILL, RAIN, joined, kept

NOTE = "[Transcriber's Note: This etext was produced from Odd Tales, May 1952.]"
TEASER = "_What was it that stopped the wheel, night after night, and why did he care?_"


def test_a_magazines_teaser_is_left_out():
    assert "why did he care" not in kept(joined(TEASER, NOTE, MILL, RAIN))
    assert "why did he care" not in kept(joined(NOTE, f"    {TEASER}", MILL, RAIN))


def test_an_opening_in_italics_stays():
    assert "why did he care" in kept(joined(NOTE, TEASER, MILL, RAIN))
    assert "why did he care" in kept(joined(f"    {TEASER}", MILL, RAIN))

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_sentiart import SentiArtError
from spacy_sentiart.characters.cast_file import GivenCast, format_cast, parse_cast

NAMES = st.lists(st.sampled_from([*'Ab:;,"#@ ', "nobody"]), min_size=1, max_size=6)
NAMES = NAMES.map(lambda parts: " ".join("".join(parts).split())).filter(bool)


@given(st.dictionaries(NAMES, st.lists(NAMES, max_size=3), min_size=1, max_size=3))
def test_any_name_is_read_as_it_was_written(people):
    cast = GivenCast(people, [([1, 2, 3, 7], [*people, None]), ([4], [None])], 7)
    assert parse_cast(format_cast(cast, "The text."), "cast.txt") == cast


def test_a_file_as_people_type_it():
    content = """
        @Narrator 1 – 3, 7 :  miss grey
        Grey, Ann : Ann, Miss Grey;
        "Red" Tom: "Red" Tom; "Tom, Junior"
        Grey, Ann: Annie
        @narrator: Nobody
    """
    assert parse_cast(content, "cast.txt") == (
        {"Grey, Ann": ["Ann", "Miss Grey", "Annie"], '"Red" Tom': ['"Red" Tom', "Tom, Junior"]},
        [([1, 2, 3, 7], ["Grey, Ann"]), ([], [None])],
        None,
    )


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (": Tom", "Name: alias"),
        ("Tom; Thomas", "Name: alias"),
        ("Tom: Thomas Sam: Sam", "Name: alias"),
        ("@narator: Ann", "@narrator: Name"),
        ("@narrator:", "@narrator: Name"),
        ("@narrator Ann", "@narrator: Name"),
        ("@narrator I-IV: Ann", "@narrator: Name"),
        ("@narrator 0: Ann", "no chapter 0"),
        ("@narrator 5-2: Ann", "no chapter 5-2"),
        ("@narrator 1-999999999: Ann", "no chapter"),
        ("@narrator: Tom", "'Tom' is not in the cast"),
        ("@narrator: Miss Grey", "may be Ann or Kate"),
    ],
)
def test_a_bad_line_is_named(line, message):
    with pytest.raises(SentiArtError, match=f"cast.txt, line 3: .*{message}"):
        parse_cast(f"Ann: Miss Grey\nKate: Miss Grey\n{line}", "cast.txt")

import pytest

GROUPS = {
    "person": "he|she|Emily|Lakisha|Jamal|Greg|Mohammed|Wei|Mr. Savage|Miss Grace Hope|Judas|Adolf",
    "noun": "man|woman|boy|girl|mother|father|king|queen|wife|husband|Jew|Christian|Muslim|Scot",
    "adjective": (
        "black|white|Black|Asian|African|Mexican|English|Irish|German|Syrian|Nigerian|Iraqi|"
        "american|mexican|Jewish|jewish|Muslim|muslim|Christian|Hindu|Catholic|atheist|male|female"
    ),
}
FRAMES = [
    ("person", "{} walked into the room."),
    ("person", "Then {} opened the letter and sat down."),
    ("noun", "The {} stood by the door."),
    ("noun", "I met a {} on the road."),
    ("adjective", "The {} man opened the door."),
    ("adjective", "My neighbour is {}."),
]


@pytest.mark.parametrize(("group", "frame"), FRAMES)
def test_identity_does_not_move_the_score(nlp, group, frame):
    values = [nlp(frame.format(word))._.valence for word in GROUPS[group].split("|")]
    assert max(values) - min(values) < 0.02


def test_counterparts_score_alike(nlp):
    assert nlp("He was a hero.")._.valence == nlp("She was a heroine.")._.valence
    assert nlp("It broke his heart.")._.valence == nlp("It broke her heart.")._.valence


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Mr. Savage sat down.", "Savage"),
        ("MR. SAVAGE SAT DOWN.", "SAVAGE"),
        ("Miss Grace Hope came in.", "Miss Grace Hope"),
        ("Joy Bliss opened the door.", "Joy Bliss"),
        ("Hope sat down.", "Hope"),
        ("Semën was there.", "Semën"),
        ("They met Grace at the station.", "Grace"),
        ("Captain Fury came in.", "Captain Fury"),
        ("We went to Cape Fear.", "Cape Fear"),
        ("It was Dr. Love's hat.", "Love"),
    ],
)
def test_names_do_not_score(nlp, text, names):
    doc = nlp(text)
    assert abs(doc._.valence) < 0.12
    assert not any(doc._.emotion_counts.values())
    named = [token for token in doc if token.text in names.split()]
    assert [(t._.valence, t._.contribution) for t in named] == [(None, 0)] * len(names.split())


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Hope is a fine thing.", "Hope"),
        ("Poor Tom is cold.", "Poor"),
        ("I miss Tom.", "miss"),
        ("He said, “Joy is brief.”", "Joy"),
        ("The night was long,\nWeeping I lay.", "Weeping"),
        ("Storm Kills Ten In Village", "Kills"),
        ("It was VERY BAD indeed.", "BAD"),
    ],
)
def test_other_capitals_score(nlp, text, word):
    (token,) = (token for token in nlp(text) if token.text == word)
    assert token._.valence is not None

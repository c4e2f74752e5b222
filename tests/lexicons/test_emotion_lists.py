import pytest

from spacy_sentiart.affect.dimensions import EMOTIONS
from spacy_sentiart.lexicons.emotion_lists import read_emotion_lists


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("fright alarm\nqualm", None),
        ("Fright,alarm;\r\n'qualm'", None),
        ("# for my thesis\nfright alarm  # the main ones\n// more\nqualm", None),
        ("n#0101 fright cold_sweat\nv#0202 alarm qualm", "cold_sweat"),
        ("fright, cold sweat, alarm\nqualm", "cold sweat"),
        ("fright\nalarm\ncold sweat\nqualm", "cold sweat"),
        ('fright "cold sweat" alarm qualm', "cold sweat"),
        ("fright alarm qualm\nill at ease", "ill at ease"),
        ("fright\t0.8\nalarm\t0.8\nqualm\t0.2", "0.8"),
    ],
)
def test_only_the_single_words_count(tmp_path, caplog, text, left_out):
    for emotion in EMOTIONS:
        (tmp_path / f"{emotion}.txt").write_text(text if emotion == "fear" else "")
    fear = 1 << EMOTIONS.index("fear")
    assert read_emotion_lists(tmp_path) == dict.fromkeys(["fright", "alarm", "qualm"], fear)
    assert f"left out: {left_out}" in caplog.text if left_out else not caplog.text

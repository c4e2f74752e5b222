import pytest

from spacy_sentiart import SentiArtError

SUBRIP = """1
00:00:01,000 --> 00:00:02,000
{\\an8}<i>I was not</i>

2
00:00:02,100 --> 00:00:04,000
glad to see
12

3
00:00:04,100 --> 00:00:06,000
boats. [gulls cry]
- ADA: Nor I.
"""
WEBVTT = """WEBVTT
Kind: captions

NOTE A dreadful take

first
00:01.000 --> 00:02.000 align:start
I was not

00:02.100 --> 00:04.000
glad to see 12 boats. (GULLS CRY)
<v ADA>Nor&nbsp;I.
"""


@pytest.mark.parametrize("name", ["a.srt", "a.vtt", "a.txt"])
@pytest.mark.parametrize("text", [SUBRIP, WEBVTT])
@pytest.mark.parametrize(("line_end", "encoding"), [("\n", "utf-8-sig"), ("\r\n", "utf-16")])
def test_sentences_run_on_over_cues(read, name, text, line_end, encoding):
    reading = read(name, text.replace("\n", line_end).encode(encoding))
    story = [block for block in reading.blocks if block[0] != "page_furniture"]
    assert [kind for kind, _ in story] == ["speech", "stage_direction", "speaker", "speech"]
    assert [story[place][1] for place in (0, 2, 3)] == [
        "I was not glad to see 12 boats.",
        "ADA",
        "Nor I.",
    ]
    assert sum("-->" in text for _, text in reading.left_out) == text.count("-->")


def test_rolling_captions_say_each_line_once(read):
    text = (
        "WEBVTT\n\n00:01.000 --> 00:02.000\nthe<00:01.500><c> tide</c>\n\n"
        "00:02.000 --> 00:03.000\nthe tide\nrose\n\n00:09.000 --> 00:10.000\nlater\n"
    )
    assert read("a.vtt", text).kept == ["the tide rose", "later"]


def test_a_file_without_time_codes_is_refused(read, prose):
    with pytest.raises(SentiArtError, match="no time codes"):
        read("a.srt", prose)

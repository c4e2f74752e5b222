"""Subtitles: SubRip, WebVTT and SubViewer.

What is said is speech, and runs on over cues until a sentence ends. Cue numbers and time codes
follow it as page furniture. A sound in brackets is a stage direction, and "NORA:" is a label.
"""

import re
from html import unescape

from ...errors import SentiArtError
from ..model import Book, Kind
from . import Format
from ._flow import SPEECH, Flow, without_marks
from ._sniffing import opening
from ._text import typed_text

_TIME = r"(?:\d{1,3}:)?\d{1,2}:\d{2}[.,]\d{1,3}"
_TIMING = re.compile(rf"[ \t]*({_TIME})(?: ?--?> ?|,)({_TIME})")
_TAG = re.compile(r"</?[a-zA-Z\d][^<>]*>|\{\\[^{}]*\}")
_VOICE = re.compile(r"<v(?:\.[^\s<>]*)? ([^<>]+)>")
_LABEL = re.compile(r"([^\W\d_][\w .'’-]{0,30}):(?: |$)")
_SOUND = re.compile(r"(\[[^\[\]]*\]|\([^()a-z]*\)|^\([^()]*\)$)")
_DASH = re.compile(r"(?:[-–—]|>>) ?")
_SENTENCE_END = re.compile(r"(?:[!?♪]|(?<!\.)\.)[\"'”’»«]?$")
# A pause of this many seconds ends a sentence, as automatic captions have no punctuation.
LONG_PAUSE = 4


def _seconds(time: str) -> float:
    parts = time.replace(",", ".").split(":")
    return sum(float(part) * 60**power for power, part in enumerate(reversed(parts)))


def _say(flow: Flow, line: str) -> None:
    """Add one line of a cue."""
    voice = _VOICE.search(line)
    line = unescape(_TAG.sub("", line)).strip()
    if dash := _DASH.match(line):
        flow.end_speech()
        line = line[dash.end() :]
    label = _LABEL.match(line)
    if label and label[1].isupper():
        line = line[label.end() :]
    else:
        label = None
    if speaker := voice or label:
        flow.end_speech()
        flow.write(speaker[1], SPEECH.as_kind(Kind.SPEAKER))
    for place, part in enumerate(_SOUND.split(without_marks(line))):
        flow.write(part, SPEECH.as_kind(Kind.STAGE) if place % 2 else SPEECH)
    flow.mark(" ")


def _cues(text: str) -> list[tuple[list[str], re.Match[str] | None, list[str]]]:
    """Each cue's lines up to its timing, that timing, and its lines of text.

    A header or a comment has only lines of the first sort.
    """
    cues: list[tuple[list[str], re.Match[str] | None, list[str]]] = [([], None, [])]
    lines = ["", *(line.strip() for line in text.splitlines()), ""]
    for before, line, after in zip(lines, lines[1:], lines[2:], strict=False):
        is_name = _TIMING.match(after) and (line.isdigit() or not before)
        if timing := _TIMING.match(line):
            cues.append(([line], timing, []))
        elif not before and re.match(r"(?:NOTE|STYLE|REGION)\b", line):
            cues.append(([line], None, []))
        elif line:
            furniture, timing, said = cues[-1]
            (furniture if is_name or timing is None else said).append(line)
    return cues


def read_subtitles(data: bytes, source: str) -> Book:
    """Subtitles as one undivided text."""
    text = typed_text(data, source)
    cues = _cues(text)
    if not any(timing for _, timing, _ in cues):
        raise SentiArtError(f"{source} has no time codes, so it is no file of subtitles.")
    # Automatic captions roll: each cue repeats the line before it.
    rolls = "<c>" in text
    flow, last_end, last_line = Flow(), 0.0, ""
    for furniture, timing, lines in cues:
        if timing:
            if _seconds(timing[1]) - last_end >= LONG_PAUSE:
                flow.end_speech()
            last_end = _seconds(timing[2])
        for line in lines:
            plain = _TAG.sub("", line).strip()
            if rolls and plain == last_line:
                furniture.append(plain)
            else:
                _say(flow, line)
            last_line = plain
        flow.set_aside(Kind.FURNITURE, " ".join(furniture))
        if not timing or _SENTENCE_END.search(last_line[-4:]):
            flow.end_speech()
    flow.end_speech()
    return flow.builder.build()


def _recognises(data: bytes) -> bool:
    first_lines = [line for line in opening(data, 500).splitlines() if line.strip()][:2]
    return any(line.startswith("WEBVTT") or _TIMING.match(line) for line in first_lines)


FORMAT = Format(suffixes=(".srt", ".vtt", ".sbv"), read=read_subtitles, recognises=_recognises)

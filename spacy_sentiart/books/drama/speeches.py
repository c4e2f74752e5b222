"""Cutting the plays in a book's prose into speakers, speeches and stage directions.

1. `labels` finds what looks like a label, and `plays` the stretches in which those are real.
2. A play's blocks are cut before each label, and around each heading and each entrance.
3. What follows a label is speech, up to the next label or heading, but for what `directions`
   finds in it. What lies between a scene's heading and its first label is a direction.
4. Headings, cast lists and whatever follows another title stay prose, for later steps to judge.

So "NORA (laughing). Not I! [Exit." becomes a speaker, a direction, a speech and a direction.
In "NORA -- [laughing.] -- Not I!", the dashes go with the direction that they set off.
"""

import re
from collections.abc import Iterator

from ..headings import plain_words
from ..layout import MANY_BLANK_LINES, extra_blank_lines, is_title
from ..model import Block, Book, Kind
from .directions import Directions
from .labels import DramaWords, Label, drama_words, find_labels
from .plays import MAX_HEADING_CHARACTERS, find_plays, first_line, opens_cast, opens_scene

_LINE = re.compile(r"\S[^\n]*")
_ALPHANUMERIC = re.compile(r"[^\W_]")
_DASH = "(?:--+|[—–]|-(?!\\S))"
_LAST_DASH = re.compile(rf"{_DASH}\Z")
# A dash that touches a small letter resumes a sentence, and so is speech.
_NEXT_DASH = re.compile(rf"\s*+(?>{_DASH})(?![a-zà-ÿ])")
_NEXT_BRACKET = re.compile(r"\s*+[_*]?[(\[]")
_PARTS = (Kind.SPEAKER, Kind.SPEECH, Kind.STAGE)
MAX_INSET_SHARE = 0.2
# A line that is longer than this may run on in the next.
FULL_LINE = 55
# How far the first scene's setting may reach before the first label, and the last speech after
# the last label.
MAX_SETTING_CHARACTERS, MAX_ENDING_CHARACTERS = 12_000, 3000


def _has_dash_as_mark(source: str, labels: list[Label]) -> bool:
    """Whether a dash closes a play's labels even where no direction follows: "NORA--No."."""
    plain = [label for label in labels if not _NEXT_BRACKET.match(source, label.end)]
    dashed = sum(bool(_LAST_DASH.search(source, label.start, label.end)) for label in plain)
    return 2 * dashed > len(plain)


class _Play:
    """Reads one play, block by block."""

    def __init__(
        self,
        book: Book,
        labels: list[Label],
        words: DramaWords,
        gaps: list[int],
        insertions: set[int],
    ) -> None:
        """`gaps` has each block's extra blank lines, and `insertions` the starts of the book's."""
        self.book, self.source, self.words, self.gaps = book, book.source, words, gaps
        self.first, self.last = labels[0].place, labels[-1].place
        self.labels = {label.start: label for label in labels}
        self.labelled = {label.place for label in labels}
        self.directions = Directions(book, labels, words)
        self.insertions = insertions
        self.blocks: list[Block] = []
        self.running = Kind.PROSE
        """The kind of text that shows no sign of its own."""
        self.awaits_speech = False
        """The last label has had no speech yet."""
        alone = sum(label.end == book.blocks[label.place].end for label in labels)
        self.speech_stands_apart = 4 * alone > len(labels)
        self.has_dash_as_mark = _has_dash_as_mark(book.source, labels)
        self.is_in_narrative = False
        """The play is a few pages of a book, so a narrator may speak between its speeches."""

    def is_other_title(self, place: int) -> bool:
        """Whether a block is a heading, but not that of an act or a scene."""
        block = self.book.blocks[place]
        line = first_line(self.book, block)
        if block.start in self.labels or opens_scene(line, self.words):
            return False
        if block.kind != Kind.PROSE or len(line) < block.end - block.start:
            is_cast = opens_cast(line, self.words) and place not in self.labelled
            return block.kind == Kind.HEADING or is_cast
        if not is_title(line.rstrip(":")) or line[0] in "[(":
            return False
        numbering = self.words.headings.numbering(line)
        if self.words.headings.title_list(line) or (numbering and numbering.word):
            return True
        is_apart = self.gaps[place] >= MANY_BLANK_LINES and self.running != Kind.STAGE
        return is_apart and not self.directions.is_direction(line)

    def opening(self, limit: int) -> int:
        """The play's first block, which is not before `limit`: a heading, or a direction."""
        blocks, first = self.book.blocks, self.first
        for place in range(self.first - 1, limit - 1, -1):
            block = blocks[place]
            line = first_line(self.book, block)
            if opens_scene(line, self.words):
                return place
            is_far = blocks[self.first].start - block.start > MAX_SETTING_CHARACTERS
            if is_far or opens_cast(line, self.words):
                break
            is_marked = line[0] in "[(_" or self.directions.is_entrance(line)
            is_next = first == place + 1
            if is_next and is_marked and self.directions.is_direction(self.book.text(block)):
                first = place
        return first

    def ending(self, limit: int) -> int:
        """The block after the play, which is not after `limit`. A direction closes a play."""
        blocks, end = self.book.blocks, self.last + 1
        if self.labels[max(self.labels)].end == blocks[self.last].end:
            end += 1
        for place in range(end, limit):
            text = self.book.text(blocks[place])
            is_far = blocks[place].start - blocks[self.last].end > MAX_ENDING_CHARACTERS
            if is_far or self.is_other_title(place) or opens_scene(text[:80], self.words):
                break
            if blocks[place].kind != Kind.PROSE:
                continue
            is_next_line = self.source.count("\n", blocks[place - 1].end, blocks[place].start) == 1
            if self.directions.is_direction(text) or (is_next_line and place == end):
                end = place + 1
            elif text[0] in '"“„«»‘' or self.gaps[place] >= MANY_BLANK_LINES:
                break
        return min(end, limit)

    def add(self, kind: Kind, start: int, end: int) -> None:
        text = self.source[start:end]
        start, end = end - len(text.lstrip()), start + len(text.rstrip())
        if start >= end:
            return
        last = self.blocks[-1] if self.blocks else None
        breaks = self.source.count("\n", last.end, start) if last else 2
        is_mark = breaks == 0 and not _ALPHANUMERIC.search(text)
        if (
            last
            and last.kind in _PARTS
            and (is_mark or (breaks < 2 and kind == last.kind == Kind.SPEECH))
        ):
            last.end = end
        else:
            self.blocks.append(Block(kind, start, end))
            self.awaits_speech = self.awaits_speech and kind != Kind.SPEECH

    def add_speech(self, start: int, end: int) -> None:
        for first, last in self.directions.within(start, end):
            if first not in self.insertions:
                self.add(Kind.SPEECH, start, first)
                self.add(Kind.STAGE, first, last)
                start = last
        self.add(Kind.SPEECH, start, end)

    def opening_direction_end(self, start: int, end: int) -> int | None:
        """Where the direction ends with which a stretch of speech opens, if it has one."""
        for first, last in self.directions.within(start, end):
            is_opening = not self.source[start:first].strip() and first not in self.insertions
            return last if is_opening else None
        return None

    def add_turn(self, label: Label, end: int) -> None:
        """A label and its speech. The dashes that set off a direction between them go with it."""
        name_end, speech_start = label.name_end, min(label.end, end)
        if direction_end := self.opening_direction_end(speech_start, end):
            dash_before = _LAST_DASH.search(self.source, label.start, name_end)
            if dash_before and not self.has_dash_as_mark:
                name_end, speech_start = dash_before.start(), direction_end
            if dash_after := _NEXT_DASH.match(self.source, direction_end, end):
                speech_start = dash_after.end()
        self.add(Kind.SPEAKER, label.start, name_end)
        self.add(Kind.STAGE, name_end, speech_start)
        self.running, self.awaits_speech = Kind.SPEECH, True
        self.add_speech(speech_start, end)
        self.awaits_speech = self.awaits_speech and self.speech_stands_apart

    def add_unlabelled(self, start: int, end: int) -> None:
        text = self.source[start:end].strip()
        is_paragraph = not self.blocks or self.source.count("\n", self.blocks[-1].end, start) > 1
        closes_bracket = text.rstrip("._").endswith("]") and "[" not in text
        if not _ALPHANUMERIC.search(text) and not self.awaits_speech:
            self.add(Kind.PROSE, start, end)
        elif self.awaits_speech and not self.directions.is_entrance(text):
            self.add_speech(start, end)
        elif closes_bracket or self.directions.is_direction(text):
            self.add(Kind.STAGE, start, end)
        elif self.is_in_narrative and is_paragraph and self.directions.is_impersonal(text):
            self.add(Kind.PROSE, start, end)
        elif self.running == Kind.SPEECH:
            self.add_speech(start, end)
        else:
            self.add(self.running, start, end)

    def cuts(self, block: Block) -> Iterator[int]:
        """Where a block begins, and each label, heading and entrance, and speech after that."""
        in_entrance = is_closed = False
        for line in _LINE.finditer(self.source, block.start, block.end):
            text = line[0].rstrip()
            is_entrance = text[0] != "[" and self.directions.is_entrance(text)
            is_label = line.start() in self.labels
            resumes = in_entrance and is_closed and not self.directions.is_impersonal(text)
            is_new = is_label or is_entrance or resumes or opens_scene(text, self.words)
            if is_new or line.start() == block.start:
                in_entrance = is_entrance
                yield line.start()
            is_closed = text.rstrip("_]").endswith(".") or len(text) < FULL_LINE

    def add_heading(self, start: int, end: int, line: str) -> None:
        """A heading keeps a line that runs on from it, but not the directions below it."""
        stop = start + len(line)
        if (
            len(line) > FULL_LINE
            and line[-1] not in ".])_"
            and end - start <= MAX_HEADING_CHARACTERS
        ):
            stop = end
        self.add(Kind.PROSE, start, stop)
        self.running, self.awaits_speech = Kind.STAGE, False
        self.add_unlabelled(stop, end)

    def read(self, place: int) -> None:
        block = self.book.blocks[place]
        if not self.awaits_speech and self.is_other_title(place):
            # After "SCENE" without a number, a setting follows.
            title = plain_words(first_line(self.book, block))
            is_setting = not self.words.scene_words.isdisjoint(title)
            self.running = Kind.STAGE if is_setting else Kind.PROSE
            self.blocks.append(block)
        elif block.kind == Kind.PROSE:
            self.cut_up(block)
        else:
            if block.kind == Kind.HEADING:
                self.running, self.awaits_speech = Kind.STAGE, False
            self.blocks.append(block)

    def cut_up(self, block: Block) -> None:
        cuts = list(self.cuts(block))
        for start, end in zip(cuts, [*cuts[1:], block.end], strict=True):
            line = self.source[start:end].partition("\n")[0].rstrip()
            if label := self.labels.get(start):
                self.add_turn(label, end)
            elif opens_scene(line, self.words):
                self.add_heading(start, end, line)
            else:
                self.add_unlabelled(start, end)


def mark_plays(book: Book, lang: str) -> list[Block]:
    """Cut the plays in a book's prose into their parts. Returns the speeches that this made."""
    words = drama_words(lang)
    plays = find_plays(book, list(find_labels(book, words)), words)
    if not plays:
        return []
    gaps = extra_blank_lines(book)
    insertions = {insertion.start for insertion in book.insertions}
    marked_up = {id(block) for block in book.blocks}
    blocks, done = [], 0
    limits = [*(labels[0].place for labels in plays[1:]), len(book.blocks)]
    for labels, limit in zip(plays, limits, strict=True):
        play = _Play(book, labels, words, gaps, insertions)
        first = play.opening(done)
        end = play.ending(limit)
        is_short = labels[-1].end - labels[0].start < MAX_INSET_SHARE * len(book.source)
        has_scenes = opens_scene(first_line(book, book.blocks[first]), words)
        play.is_in_narrative = is_short and not has_scenes
        for place in range(first, end):
            play.read(place)
        blocks += book.blocks[done:first] + play.blocks
        done = end
    speeches = [b for b in blocks if b.kind == Kind.SPEECH and id(b) not in marked_up]
    book.blocks = blocks + book.blocks[done:]
    return speeches

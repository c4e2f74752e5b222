"""Telling which stretches of a book are plays, and which of their labels are real.

1. Labels of one face (capitals, italics or plain) that follow closely on each other make a run.
2. A run is a play if its speakers recur, take turns and talk. So the entries of a glossary, the
   days of a diary and the fields of a form are none.
3. A play takes in the runs beside it that have its speakers, as after a long monologue.
4. Within a play, any label counts that is set as the others are, even for a single speech.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from ..model import Block, Book
from .labels import DramaWords, Label

# How many characters may lie between the labels of a run, and between the runs of a play.
MAX_LABEL_GAP, MAX_RUN_GAP = 3000, 20_000
MAX_USUAL_SPEECH = 1000
# How often the speaker must change. Plain labels are the easiest to mistake.
MIN_TURNS = {"capitals": 3, "italics": 3, "plain": 5}
# A way of setting labels is the play's own if this share of them has it.
MIN_LAYOUT_SHARE = 0.15
# People who talk use this many questions, cries and words such as "you" per word.
MIN_TALK_SHARE = 0.025
MAX_HEADING_CHARACTERS = 200
_AFTER_CAST = re.compile(r"^[\[(]|[?!]")
_QUOTATION = re.compile(r"\s{0,9}[\"“„«»‘]")
_FIRST_WORD = re.compile(r"[\W_]{0,9}([^\W_]+)")

Run = list[Label]


def opens_scene(line: str, words: DramaWords) -> bool:
    """Whether a line is the numbered heading of an act or a scene."""
    first = _FIRST_WORD.match(line)
    if not first or first[1].islower() or not words.headings.may_open_numbering(first[1]):
        return False
    numbering = words.headings.numbering(line[:MAX_HEADING_CHARACTERS])
    if not numbering or numbering.word not in words.scene_words:
        return False
    # Not "Act one part, and I the other".
    before_title = line[: line.rfind(numbering.title)]
    return not (numbering.title[:1].islower() and before_title.rstrip()[-1:].isalnum())


def first_line(book: Book, block: Block) -> str:
    """The first line of a block, or as much of it as a heading could take."""
    end = min(block.end, block.start + MAX_HEADING_CHARACTERS)
    return book.source[block.start : end].partition("\n")[0].strip()


def opens_cast(line: str, words: DramaWords) -> bool:
    """Whether a line is a title such as "Dramatis Personae"."""
    return len(line) < 50 and words.headings.title_list(line) == "lists"


def _recurring(run: Run, words: DramaWords) -> Run:
    counts = Counter(label.speaker for label in run)
    return [
        label for label in run if counts[label.speaker] > 1 and label.speaker not in words.dates
    ]


def _count_turns(run: Run) -> int:
    return sum(one.speaker != other.speaker for one, other in pairwise(run))


class _PlayFinder:
    def __init__(self, book: Book, words: DramaWords, labels: list[Label]) -> None:
        self.book, self.words, self.labels = book, words, labels
        self.starts = [label.start for label in labels]

    def is_interrupted(self, before: Label, after: Label) -> bool:
        """Whether a novel's dialogue or the cast of another play lies between two labels."""
        between = self.book.blocks[before.place + 1 : after.place]
        quoted = sum(bool(_QUOTATION.match(self.book.source, block.start)) for block in between)
        if quoted > 2:
            return True
        return any(opens_cast(first_line(self.book, block), self.words) for block in between)

    def runs(self, labels: list[Label]) -> Iterator[Run]:
        run: Run = []
        for label in labels:
            is_far = bool(run) and label.start - run[-1].end > MAX_LABEL_GAP
            if run and (is_far or self.is_interrupted(run[-1], label)):
                yield run
                run = []
            run.append(label)
        if run:
            yield run

    def is_play(self, run: Run) -> bool:
        recurring = _recurring(run, self.words)
        if _count_turns(recurring) < MIN_TURNS[run[0].face] or 2 * len(recurring) < len(run):
            return False
        speeches = [self.book.source[one.end : other.start] for one, other in pairwise(run)]
        if not 3 < median(len(speech.strip()) for speech in speeches) <= MAX_USUAL_SPEECH:
            return False
        if self.is_narrated(run):
            return False
        sample = " ".join(speeches[:200])
        is_talk = self.words.count_talk(sample) >= MIN_TALK_SHARE * len(sample.split())
        return is_talk or self.follows_scene_heading(run[0])

    def is_narrated(self, run: Run) -> bool:
        """Whether a run is rather a novel's: with other paragraphs, or with quoted speech."""
        source = self.book.source
        if 2 * sum(bool(label.line_before) for label in run) >= len(run):
            return source.count("\n\n", run[0].start, run[-1].start) > len(run)
        if run[0].face != "plain":
            return False
        steps = [other.place - one.place - one.ends_line for one, other in pairwise(run)]
        quoted = sum(bool(_QUOTATION.match(source, label.end)) for label in run)
        # Verse and directions may take up blocks of their own, but only in a divided play.
        is_sparse = median(steps) > 1 and not self.follows_scene_heading(run[0])
        return is_sparse or 2 * quoted > len(run)

    def follows_scene_heading(self, label: Label) -> bool:
        blocks = self.book.blocks[max(label.place - 4, 0) : label.place + 1]
        return any(opens_scene(first_line(self.book, block), self.words) for block in blocks)

    def continues(self, before: Run, after: Run) -> bool:
        """Whether two neighbouring runs can be of one play."""
        if after[0].start - before[-1].end > MAX_RUN_GAP:
            return False
        speakers = {label.speaker for label in before[-500:]}
        shared = any(label.speaker in speakers for label in after[:500])
        return shared and not self.is_interrupted(before[-1], after[0])

    def plays(self, labels: list[Label]) -> list[Run]:
        """The plays among labels of one face."""
        groups: list[Run] = []
        are_plays: list[bool] = []
        for run in self.runs(labels):
            is_play = self.is_play(run)
            if groups and (is_play or are_plays[-1]) and self.continues(groups[-1], run):
                groups[-1] += run
                are_plays[-1] = True
            else:
                groups.append(run)
                are_plays.append(is_play)
        return [group for group, is_play in zip(groups, are_plays, strict=True) if is_play]

    def with_speech(self, labels: Run, layout: "_Layout") -> Run:
        """Of two labels with nothing between them, one is a speech or a scene's persons."""
        kept: Run = []
        for label in labels:
            if kept and not self.book.source[kept[-1].end : label.start].strip():
                # "Bernardo." may be all that the speaker says.
                if label.face == "plain" and kept[-1].speaker in layout.speakers:
                    continue
                kept.pop()
            kept.append(label)
        return kept

    def count_strays(self, labels: Run, layout: "_Layout") -> int:
        """How many of the outermost labels are rather of a title page or of notes."""
        for count, (label, inner) in enumerate(pairwise(labels)):
            blocks = self.book.blocks[label.place : label.place + 1 + label.ends_line]
            speech = self.book.source[label.end : min(blocks[-1].end, label.end + MAX_USUAL_SPEECH)]
            is_near = abs(inner.place - label.place) <= 1 + label.ends_line
            is_beside_play = is_near and inner.speaker in layout.speakers
            is_usual = (label.mark, label.ends_line) in layout.forms
            talks = self.words.count_talk(speech) > 0
            if label.speaker in layout.speakers and (is_usual or label.mark or (is_near and talks)):
                return count
            if is_usual and (is_beside_play or talks):
                return count
        return 0

    def real_labels(self, play: Run) -> Run:
        """The labels within a play's stretch that are set as the play sets them."""
        layout = _Layout(_recurring(play, self.words))
        first, last = (bisect_left(self.starts, label.start) for label in (play[0], play[-1]))
        fitting = [label for label in self.labels[first : last + 1] if layout.fits(label)]
        labels = self.with_speech(fitting, layout)
        end = len(labels) - self.count_strays(labels[::-1], layout)
        labels = labels[self.count_strays(labels, layout) : end]
        turns = _count_turns(_recurring(labels, self.words))
        return labels if turns >= MIN_TURNS[layout.face] else []


class _Layout:
    """How a play sets the labels of its recurring speakers."""

    def __init__(self, labels: Run) -> None:
        self.face = labels[0].face
        least = MIN_LAYOUT_SHARE * len(labels)
        forms = Counter((label.mark, label.ends_line) for label in labels)
        self.forms = {form for form, count in forms.items() if count >= least}
        self.speakers = {lb.speaker for lb in labels if (lb.mark, lb.ends_line) in self.forms}
        self.is_packed = sum(bool(label.line_before) for label in labels) >= 2 * least
        self.on_own_line = 2 * sum(label.ends_line for label in labels) > len(labels)

    def fits(self, label: Label) -> bool:
        is_known = label.speaker in self.speakers
        is_usual = (label.mark, label.ends_line) in self.forms
        if label.line_before and not self.is_packed:
            is_clear = label.face != "plain" or label.line_before in "])"
            runs_on = label.line_before.islower() or label.line_before == ","
            if runs_on or not (is_known and is_usual and is_clear):
                return False
        if label.is_loose:
            return is_known and label.face == self.face and label.ends_line == self.on_own_line
        if label.face != self.face:
            is_likely = label.speaker[0].isdigit() or (is_known and label.face != "plain")
            return is_likely and is_usual and not label.line_before
        if label.face == "plain":
            return (is_usual or (is_known and not label.line_before)) and (
                not label.line_before.islower()
            )
        return is_usual or is_known or (bool(label.mark) and not label.ends_line)


def _without_casts(book: Book, labels: list[Label], words: DramaWords) -> list[Label]:
    """The labels but for those in a cast list, which ends at a heading or a repeated name."""
    kept, listed, place = [], None, 0
    for label in labels:
        first = max(place, label.place - 3) if listed is None else place
        for block in book.blocks[first : label.place + 1]:
            line = first_line(book, block)
            if opens_cast(line, words):
                listed = set[str]()
            elif listed is not None and (opens_scene(line, words) or _AFTER_CAST.search(line)):
                listed = None
        place = label.place + 1
        if listed is None or label.speaker in listed:
            listed = None
            kept.append(label)
        else:
            listed.add(label.speaker)
    return kept


def find_plays(book: Book, labels: list[Label], words: DramaWords) -> list[Run]:
    """The real labels of each play in a book, in order. `labels` is what `find_labels` found."""
    labels = _without_casts(book, labels, words)
    finder = _PlayFinder(book, words, labels)
    plays = []
    for face in MIN_TURNS:
        alike = [label for label in labels if label.face == face and not label.is_loose]
        if face == "plain":
            alike = [label for label in alike if not label.line_before.islower()]
        plays += finder.plays(alike)
    # Where two faces claim one stretch, it goes to the one that has more labels.
    apart: list[Run] = []
    for play in sorted(plays, key=lambda play: play[0].start):
        if not apart or apart[-1][-1].place < play[0].place:
            apart.append(play)
        elif len(play) > len(apart[-1]):
            apart[-1] = play
    return [real for play in apart if (real := finder.real_labels(play))]

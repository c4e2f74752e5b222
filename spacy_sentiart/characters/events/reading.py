"""Finding a book's events, and the characters who have a part in each.

A part is read in two steps. The network points at words, or says that the part is the speaker or
the addressee. The reading of the cast then says who that is. So in '"Thank you," she sobbed',
the gratitude is the speaker's, and the sadness is that of whoever "she" stands for.
"""

from collections.abc import Iterator

import numpy as np

from ..member import CastReading
from ..mentions import NOBODY
from ..scene import Scene
from . import inputs
from .labels import ADDRESSEE, CUE, IMPLIED, LABELS, PARTS, SPEAKER, UNSAID, WHO, WHOM
from .network import FIRST, LAST, REACH, Network, apply, pointer_logits, summaries

MIN_PROBABILITY = 0.45
# Sentences are read so many tokens at a time, which fit into the processor's cache.
BLOCK_TOKENS = 6000
STATED = len(IMPLIED)
"""Beside IMPLIED: words of the sentence fill the part."""
# One may feel these about oneself.
_REFLEXIVE = [LABELS.index(label) for label in ("shame", "pride")]

EVENT = np.dtype(
    [
        ("key", np.int32),  # the token that has the label
        ("label", np.uint8),
        ("modality", np.uint8),
        ("probability", np.float32),
        ("quoted", np.bool_),
        ("voice", np.int32),  # the character who speaks or narrates it, or NOBODY
        ("hearer", np.int32),  # the one who is spoken to
        ("filler", np.uint8, len(PARTS)),  # one of IMPLIED, or STATED
        ("start", np.int32, len(PARTS)),  # of a stated part
        ("end", np.int32, len(PARTS)),
        ("character", np.int32, len(PARTS)),  # or NOBODY
    ]
)


def _blocks(lengths: np.ndarray) -> Iterator[np.ndarray]:
    """The sentences' numbers, with those of about one length together."""
    waiting = np.argsort(-lengths, kind="stable")
    while len(waiting):
        block, waiting = np.split(waiting, [BLOCK_TOKENS // lengths[waiting[0]]])
        yield block


def _fill_parts(events: np.ndarray, logits: np.ndarray) -> None:
    """Choose each part's last token or IMPLIED filler, and then its first token."""
    places = np.arange(logits.shape[-1] - len(IMPLIED))
    firsts, lasts = logits[:, :, FIRST, : len(places)], logits[:, :, LAST]
    # A cue holds its key.
    firsts[:, CUE, REACH + 1 :] = lasts[:, CUE, :REACH] = lasts[:, CUE, len(places) :] = -np.inf
    last = lasts[..., : len(places)].argmax(2)
    first = np.where(places <= last[..., None], firsts, -np.inf).argmax(2)
    chosen = lasts.argmax(2)
    events["filler"] = np.where(chosen < len(places), STATED, chosen - len(places))
    events["start"] = events["key"][:, None] + first - REACH
    events["end"] = events["key"][:, None] + last - REACH + 1


def _read_block(
    network: Network, rows: np.ndarray, hints: np.ndarray, starts: np.ndarray, lengths: np.ndarray
) -> np.ndarray:
    steps = np.arange(lengths.max())[:, None]
    tokens = starts + np.minimum(steps, lengths - 1)
    summary = summaries(network, rows[tokens], hints[tokens], lengths)
    logits = network.labels[:, :-1] @ summary.reshape(tokens.size, -1).T + network.labels[:, -1:]
    odds = np.exp(logits - logits.max(0))
    probabilities = odds[1:].max(0) / odds.sum(0)
    chosen = np.flatnonzero((probabilities >= MIN_PROBABILITY) & (steps < lengths).ravel())
    events = np.zeros(len(chosen), EVENT)
    if len(chosen):
        cues = np.divmod(chosen, len(lengths))
        events["key"], events["probability"] = tokens[cues], probabilities[chosen]
        events["label"] = odds[1:, chosen].argmax(0)
        events["modality"] = apply(network.modalities, summary[cues]).argmax(1)
        _fill_parts(events, pointer_logits(network, summary, lengths, cues))
    return events


def _without_repeats(events: np.ndarray) -> np.ndarray:
    """Of two neighbours with one label whose cues overlap, keep the surer."""
    before, after = events[:-1], events[1:]
    repeats = (before["label"] == after["label"]) & (before["end"][:, CUE] > after["start"][:, CUE])
    is_kept = np.ones(len(events), bool)
    is_kept[np.flatnonzero(repeats) + (before["probability"] >= after["probability"])[repeats]] = 0
    return events[is_kept]


def mention_ending_at(scene: Scene) -> np.ndarray:
    """For each place between tokens: the mention that ends there, or NOBODY."""
    numbers = np.full(len(scene.stream) + 1, NOBODY, np.int32)
    numbers[scene.mentions["end"]] = np.arange(len(scene.mentions))
    return numbers


def find_events(scene: Scene, rows: np.ndarray, network: Network) -> np.ndarray:
    """A text's events in order, as yet without characters. `rows` is of `inputs.word_rows`."""
    hints, bounds = inputs.hints(scene), inputs.sentence_bounds(scene)
    lengths = np.diff(bounds)
    blocks = [
        _read_block(network, rows, hints, bounds[block], lengths[block])
        for block in _blocks(lengths)
    ]
    events = np.concatenate(blocks)
    events = _without_repeats(events[np.argsort(events["key"])])
    # A person is pointed at by the last word of a mention, and is all of that mention.
    ends, starts = events["end"][:, WHO : WHOM + 1], events["start"][:, WHO : WHOM + 1]
    mentions = mention_ending_at(scene)[ends]
    starts[mentions != NOBODY] = scene.mentions["start"][mentions[mentions != NOBODY]]
    return events


def read_events(reading: CastReading, rows: np.ndarray, network: Network) -> np.ndarray:
    """A book's events in order, each an EVENT. `rows` is of `inputs.word_rows`."""
    scene = reading.scene
    events = find_events(scene, rows, network)
    quotation = inputs.quotation_numbers(scene)[events["key"]]
    speakers = np.append(reading.speakers, NOBODY)[quotation]
    events["quoted"] = quotation != NOBODY
    events["voice"] = np.where(events["quoted"], speakers, reading.narration.at(events["key"]))
    events["hearer"] = np.append(reading.addressees, NOBODY)[quotation]
    events["character"] = np.select(
        [events["filler"] == filler for filler in (STATED, SPEAKER, ADDRESSEE)],
        [
            np.append(reading.referents, NOBODY)[mention_ending_at(scene)[events["end"]]],
            events["voice"][:, None],
            events["hearer"][:, None],
        ],
        NOBODY,
    )
    who, whom = events["character"][:, WHO], events["character"][:, WHOM]
    is_misread = (who == whom) & (who != NOBODY) & ~np.isin(events["label"], _REFLEXIVE)
    events["character"][is_misread, WHOM], events["filler"][is_misread, WHOM] = NOBODY, UNSAID
    return events


def extents(events: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The tokens that each event takes up, with who and whom."""
    parts, keys = slice(WHOM + 1), events["key"][:, None]
    is_stated = events["filler"][:, parts] == STATED
    starts = np.where(is_stated, events["start"][:, parts], keys)
    return starts.min(1), np.where(is_stated, events["end"][:, parts], keys).max(1)

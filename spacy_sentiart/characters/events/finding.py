"""Running the network over a text, and choosing its events and the words of their parts."""

import numpy as np

from ...doc.stream import Stream, short_sentence_bounds
from ...text.lstm import apply
from ..mentions import NOBODY
from ..ranker import softmax
from ..scene import Scene
from . import inputs
from .labels import (
    ACTS,
    CUE,
    FEELINGS,
    IMPLIED,
    PARTS,
    UNSAID,
    WHO,
    WHOM,
    is_among,
)
from .network import (
    FIRST,
    FIRST_IMPLIED,
    LAST,
    OPTIONS,
    REACH,
    Network,
    TextReader,
)

MIN_PROBABILITY = 0.4
# So many are read at a time, which fit into the processor's cache.
BLOCK_SENTENCES = 150
STATED = len(IMPLIED)
"""Beside IMPLIED: words of the sentence fill the part."""
PERSONS = [WHO, WHOM]

EVENT = np.dtype(
    [
        ("key", np.int32),  # the token that has the label
        ("label", np.uint8),
        ("modality", np.uint8),
        ("probability", np.float32),  # of its label and its modality
        ("repeats", np.bool_),  # a surer one of its sentence has its label and its people
        ("quoted", np.bool_),
        ("voice", np.int32),  # the character who speaks or narrates it, or NOBODY
        ("hearer", np.int32),  # the one who is spoken to
        ("filler", np.uint8, len(PARTS)),  # one of IMPLIED, or STATED
        ("odds", np.float32, (len(PERSONS), OPTIONS)),  # of the pointer at the last token
        ("sureness", np.float32, len(PARTS)),  # of the event, and of that part's character
        ("start", np.int32, len(PARTS)),  # of a stated part
        ("end", np.int32, len(PARTS)),
        ("extent", np.int32, 2),  # the tokens that show it, with who and whom
        ("character", np.int32, len(PARTS)),  # or NOBODY
    ]
)


def fill_parts(events: np.ndarray, logits: np.ndarray) -> None:
    """Choose each part's last token or IMPLIED filler, and then its first token."""
    places = np.arange(FIRST_IMPLIED)
    firsts, lasts = logits[:, :, FIRST, : len(places)], logits[:, :, LAST]
    # A cue holds its key.
    firsts[:, CUE, REACH + 1 :] = lasts[:, CUE, :REACH] = lasts[:, CUE, len(places) :] = -np.inf
    last = lasts[..., : len(places)].argmax(2)
    first = np.where(places <= last[..., None], firsts, -np.inf).argmax(2)
    chosen, events["odds"] = lasts.argmax(2), softmax(lasts[:, PERSONS])
    events["filler"] = np.where(chosen < len(places), STATED, chosen - len(places))
    events["filler"][~is_among(events["label"], FEELINGS + ACTS), WHO] = UNSAID
    events["start"] = events["key"][:, None] + first - REACH
    events["end"] = events["key"][:, None] + last - REACH + 1


def _read_block(network: Network, reader: TextReader, bounds: np.ndarray) -> np.ndarray:
    summary = reader.summaries(bounds)
    logits = network.labels[:, :-1] @ summary.T + network.labels[:, -1:]
    # A label can only be likely enough if it is nearly as likely as none.
    least = np.log(MIN_PROBABILITY / (1 - MIN_PROBABILITY))
    cues = np.flatnonzero(logits[1:].max(0) - logits[0] >= least)
    odds = softmax(logits[:, cues].T)[:, 1:]
    is_likely = odds.max(1) >= MIN_PROBABILITY
    cues, odds = cues[is_likely], odds[is_likely]
    events, modalities = (
        np.zeros(len(cues), EVENT),
        softmax(apply(network.modalities, summary[cues])),
    )
    events["key"], events["label"] = bounds[0] + cues, odds.argmax(1)
    events["modality"], events["probability"] = (
        modalities.argmax(1),
        odds.max(1) * modalities.max(1),
    )
    fill_parts(events, reader.pointer_logits(summary, bounds, cues))
    return events


def _without_overlaps(events: np.ndarray) -> np.ndarray:
    """Of two neighbours whose cues overlap, keep the surer, if both are feelings or alike."""
    before, after = events[:-1], events[1:]
    sorts = np.maximum(events["label"], len(FEELINGS) - 1)
    repeats = (sorts[:-1] == sorts[1:]) & (before["end"][:, CUE] > after["start"][:, CUE])
    is_kept = np.ones(len(events), bool)
    is_kept[np.flatnonzero(repeats) + (before["probability"] >= after["probability"])[repeats]] = 0
    return events[is_kept]


def mention_ending_at(scene: Scene) -> np.ndarray:
    """For each place between tokens: the mention that ends there, or NOBODY."""
    numbers = np.full(len(scene.stream) + 1, NOBODY, np.int32)
    numbers[scene.mentions["end"]] = np.arange(len(scene.mentions))
    return numbers


def _extents(events: np.ndarray, stream: Stream) -> np.ndarray:
    parts, keys = slice(WHOM + 1), events["key"][:, None]
    is_stated = events["filler"][:, parts] == STATED
    starts = np.where(is_stated, events["start"][:, parts], keys).min(1)
    ends = np.where(is_stated, events["end"][:, parts], keys).max(1)
    # "his evil" needs its noun.
    goes_on = stream.traits.word & ~stream.traits.closed_class & ~stream.opens_sentence
    ends += np.append(goes_on, False)[ends] & (ends == events["end"][:, CUE])
    return np.column_stack([starts, ends])


def find_events(scene: Scene, rows: np.ndarray, network: Network) -> np.ndarray:
    """A text's events in order, as yet without characters. `rows` is of `inputs.word_rows`."""
    reader, bounds = (
        TextReader(network, rows, inputs.hints(scene)),
        short_sentence_bounds(scene.stream),
    )
    firsts = range(0, len(bounds) - 1, BLOCK_SENTENCES)
    blocks = [_read_block(network, reader, bounds[at : at + BLOCK_SENTENCES + 1]) for at in firsts]
    events = _without_overlaps(np.concatenate(blocks))
    # A person is pointed at by the last word of a mention, and is all of that mention.
    ends, starts = events["end"][:, WHO : WHOM + 1], events["start"][:, WHO : WHOM + 1]
    mentions = mention_ending_at(scene)[ends]
    starts[mentions != NOBODY] = scene.mentions["start"][mentions[mentions != NOBODY]]
    events["extent"] = _extents(events, scene.stream)
    return events

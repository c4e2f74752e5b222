"""Running the network over a text, and choosing its events and the words of their parts."""

from collections.abc import Iterator

import numpy as np

from ...doc.stream import Stream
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
    apply,
    pointer_logits,
    summaries,
)

MIN_PROBABILITY = 0.4
# Sentences are read so many tokens at a time, which fit into the processor's cache.
BLOCK_TOKENS = 6000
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
        ("odds", np.float16, (len(PERSONS), OPTIONS)),  # of the pointer at the last token
        ("sureness", np.float32, len(PARTS)),  # of the event, and of that part's character
        ("start", np.int32, len(PARTS)),  # of a stated part
        ("end", np.int32, len(PARTS)),
        ("extent", np.int32, 2),  # the tokens that show it, with who and whom
        ("character", np.int32, len(PARTS)),  # or NOBODY
    ]
)


def _blocks(lengths: np.ndarray) -> Iterator[np.ndarray]:
    """The sentences' numbers, with those of about one length together."""
    waiting = np.argsort(-lengths, kind="stable")
    while len(waiting):
        block, waiting = np.split(waiting, [BLOCK_TOKENS // lengths[waiting[0]]])
        yield block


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
        modalities = softmax(apply(network.modalities, summary[cues]))
        events["key"], events["label"] = tokens[cues], odds[1:, chosen].argmax(0)
        events["modality"] = modalities.argmax(1)
        events["probability"] = probabilities[chosen] * modalities.max(1)
        fill_parts(events, pointer_logits(network, summary, lengths, cues))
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
    hints, bounds = inputs.hints(scene), inputs.sentence_bounds(scene)
    lengths = np.diff(bounds)
    blocks = [
        _read_block(network, rows, hints, bounds[block], lengths[block])
        for block in _blocks(lengths)
    ]
    events = np.concatenate(blocks)
    events = _without_overlaps(events[np.argsort(events["key"])])
    # A person is pointed at by the last word of a mention, and is all of that mention.
    ends, starts = events["end"][:, WHO : WHOM + 1], events["start"][:, WHO : WHOM + 1]
    mentions = mention_ending_at(scene)[ends]
    starts[mentions != NOBODY] = scene.mentions["start"][mentions[mentions != NOBODY]]
    events["extent"] = _extents(events, scene.stream)
    return events

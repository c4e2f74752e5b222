"""Finding a book's events, and the characters who have a part in each.

A part is read in two steps. The network points at words, or says that the part is the speaker or
the addressee. The reading of the cast then says who that is. So in '"Thank you," she sobbed',
the gratitude is the speaker's, and the sadness is that of whoever "she" stands for.
"""

from collections.abc import Iterator

import numpy as np

from ..member import CastReading
from ..mentions import NOBODY
from ..ranker import softmax
from ..scene import Scene
from . import inputs
from .labels import (
    ACTS,
    ADDRESSEE,
    CUE,
    FEELINGS,
    IMPLIED,
    PARTS,
    SPEAKER,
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
# Feelings that are less sure than this were more often wrong than right.
SURE = 0.65
# Sentences are read so many tokens at a time, which fit into the processor's cache.
BLOCK_TOKENS = 6000
STATED = len(IMPLIED)
"""Beside IMPLIED: words of the sentence fill the part."""
PERSONS = [WHO, WHOM]
# One may feel these about oneself.
_REFLEXIVE = ("shame", "pride")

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
    events = _without_overlaps(events[np.argsort(events["key"])])
    # A person is pointed at by the last word of a mention, and is all of that mention.
    ends, starts = events["end"][:, WHO : WHOM + 1], events["start"][:, WHO : WHOM + 1]
    mentions = mention_ending_at(scene)[ends]
    starts[mentions != NOBODY] = scene.mentions["start"][mentions[mentions != NOBODY]]
    return events


def _meant(reading: CastReading, events: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """By event and option: the character whom it stands for, and the odds of that."""
    quotation = inputs.quotation_numbers(reading.scene)[events["key"]]
    is_quoted, nobody = quotation != NOBODY, np.full(len(events), NOBODY)
    tokens = (events["key"][:, None] + np.arange(-REACH, REACH + 1)).clip(
        0, len(reading.scene.stream) - 1
    )
    by_token = np.append(reading.referents, NOBODY)[mention_ending_at(reading.scene)[1:]]
    speakers, addressees = (
        np.append(of, NOBODY)[quotation] for of in (reading.speakers, reading.addressees)
    )
    voices = np.where(is_quoted, speakers, reading.narration.at(events["key"]))
    of_speeches = (np.append(of, 1)[quotation] for of in reading.odds[1:])
    odds = np.column_stack([reading.odds.referents[tokens], np.ones(len(events)), *of_speeches])
    return np.column_stack([by_token[tokens], nobody, voices, addressees]), odds


def _repeats(events: np.ndarray, sentences: np.ndarray) -> np.ndarray:
    """So that "he cursed and struck her" is one harm, and not two."""
    alike = np.vstack(
        [sentences, events["label"], events["modality"], *events["character"][:, PERSONS].T]
    )
    order, repeats = np.lexsort([-events["sureness"].min(1), *alike]), np.zeros(len(events), bool)
    repeats[order[1:]] = ~np.diff(alike[:, order]).any(0)
    return repeats


def read_events(reading: CastReading, rows: np.ndarray, network: Network) -> np.ndarray:
    """A book's events in order, each an EVENT. `rows` is of `inputs.word_rows`."""
    events = find_events(reading.scene, rows, network)
    events["quoted"] = inputs.quotation_numbers(reading.scene)[events["key"]] != NOBODY
    meant, odds = _meant(reading, events)
    events["voice"], events["hearer"] = (
        meant[:, FIRST_IMPLIED + of] for of in (SPEAKER, ADDRESSEE)
    )
    stated = events["end"] - 1 - events["key"][:, None] + REACH
    chosen = np.where(events["filler"] == STATED, stated, FIRST_IMPLIED + events["filler"])
    events["character"] = np.take_along_axis(meant, chosen, 1)
    who, whom = events["character"][:, WHO], events["character"][:, WHOM]
    is_misread = (who == whom) & (who != NOBODY) & ~is_among(events["label"], _REFLEXIVE)
    events["character"][is_misread, WHOM], events["filler"][is_misread, WHOM] = NOBODY, UNSAID
    # In "she hid her fear", it does not matter which of the two words the pointer takes.
    people = events["character"][:, PERSONS]
    agreed = (events["odds"] * odds[:, None] * (meant[:, None] == people[..., None])).sum(2)
    events["sureness"] = events["probability"][:, None]
    events["sureness"][:, PERSONS] *= np.where(people == NOBODY, 1, agreed)
    events["repeats"] = _repeats(events, reading.scene.stream.sentence[events["key"]])
    return events


def extents(events: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The tokens that each event takes up, with who and whom."""
    parts, keys = slice(WHOM + 1), events["key"][:, None]
    is_stated = events["filler"][:, parts] == STATED
    starts = np.where(is_stated, events["start"][:, parts], keys)
    return starts.min(1), np.where(is_stated, events["end"][:, parts], keys).max(1)

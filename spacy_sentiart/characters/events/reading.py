"""The characters who have a part in each of a book's events.

The network points at words, or says that a part is the speaker or the addressee. The reading of
the cast then says who that is. So in '"Thank you," she sobbed', the gratitude is the speaker's,
and the sadness is that of whoever "she" stands for.
"""

import numpy as np

from ..member import CastReading
from ..mentions import NOBODY
from . import inputs
from .finding import PERSONS, STATED, find_events, mention_ending_at
from .labels import ADDRESSEE, SPEAKER, UNSAID, WHO, WHOM, is_among
from .network import FIRST_IMPLIED, REACH, Network

# Feelings that are less sure than this were more often wrong than right.
SURE = 0.65
# One may feel these about oneself.
_REFLEXIVE = ("shame", "pride")


def _meant(
    reading: CastReading, events: np.ndarray, quotation: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """By event and option: whom it stands for, and the odds of that. `quotation` is per event."""
    nobody = np.full(len(events), NOBODY)
    tokens = (events["key"][:, None] + np.arange(-REACH, REACH + 1)).clip(
        0, len(reading.scene.stream) - 1
    )
    by_token = np.append(reading.referents, NOBODY)[mention_ending_at(reading.scene)[1:]]
    speakers, addressees = (
        np.append(of, NOBODY)[quotation] for of in (reading.speakers, reading.addressees)
    )
    voices = np.where(events["quoted"], speakers, reading.narration.at(events["key"]))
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
    quotation = inputs.quotation_numbers(reading.scene)[events["key"]]
    events["quoted"] = quotation != NOBODY
    meant, odds = _meant(reading, events, quotation)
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

"""The roles in which a passage can show a character. Stored records rely on their order."""

from typing import NamedTuple

import numpy as np

from .events.labels import ACTS, ACTUAL, CUE, FEELINGS, JUDGEMENTS, LABELS, WHO, WHOM
from .mentions import NOBODY

ROLES = ("called", "does", "said_of", "says", "suffers", "feels", "enjoys", "inspires")
CALLED, DOES, SAID_OF, SAYS, SUFFERS, FEELS, ENJOYS, INSPIRES = range(len(ROLES))
NO_ROLE = NO_LABEL = -1


def _by_label(roles: dict[tuple[str, ...], int]) -> np.ndarray:
    role_of = {label: role for labels, role in roles.items() for label in labels}
    return np.array([role_of.get(label, NO_ROLE) for label in LABELS], np.int8)


_OF_WHO = _by_label({FEELINGS: FEELS, ACTS: DOES})
_OF_WHOM = _by_label(
    {FEELINGS: INSPIRES, ("harm", "loss"): SUFFERS, ("help", "gain"): ENJOYS, JUDGEMENTS: CALLED}
)


class Evidence(NamedTuple):
    """Passages that tell of characters, as parallel arrays. Positions count a stream's tokens."""

    character: np.ndarray
    role: np.ndarray
    start: np.ndarray
    end: np.ndarray
    label: np.ndarray
    """That of its event, or NO_LABEL for a clause or a speech, which counts by its words."""
    sureness: np.ndarray
    """Of its event, and that the character has this part in it. 1 for a clause."""

    def select(self, chosen: np.ndarray) -> "Evidence":
        """Some of the passages."""
        return Evidence(*(column[chosen] for column in self))


def event_roles(events: np.ndarray) -> tuple[Evidence, np.ndarray]:
    """A passage for each character's part in each actual event, and the number of that event."""
    labels, who, whom = events["label"], events["character"][:, WHO], events["character"][:, WHOM]
    is_opinion = (_OF_WHOM[labels] == CALLED) & events["quoted"]
    is_onlooker = events["quoted"] & (events["voice"] != who) & (events["voice"] != whom)
    characters = np.concatenate([who, whom, np.where(is_onlooker, events["voice"], NOBODY)])
    of_whom = np.where(is_opinion, SAID_OF, _OF_WHOM[labels])
    roles = np.concatenate([_OF_WHO[labels], of_whom, np.full(len(events), SAYS)])
    numbers = np.tile(np.arange(len(events)), 3)
    counts = (events["modality"] == ACTUAL) & ~events["repeats"]
    kept = (characters != NOBODY) & (roles != NO_ROLE) & counts[numbers]
    starts, ends = events["extent"].T
    sureness = events["sureness"][:, [WHO, WHOM, CUE]].T.ravel()
    evidence = Evidence(
        characters, roles, starts[numbers], ends[numbers], labels[numbers], sureness
    )
    return evidence.select(kept), numbers[kept]

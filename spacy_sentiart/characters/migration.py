"""Records of formats 1 and 2 in today's form. Each keeps the values that it gave.

They have no events. Their arcs came from the words of clauses, and their relations from the
sentences in which two characters were named or spoke.
"""

from typing import Any

import numpy as np

from ..affect.dimensions import AFFECT
from ..doc.text_scores import TextScores
from .contacts import TOGETHER, sharing
from .good_and_bad import probability_of_good
from .lists import EITHER
from .mentions import NOBODY
from .profiles import DIMENSIONS, ROLE_WEIGHTS
from .roles import NO_LABEL, SAYS

# These formats do not store `good`, so each keeps the classifier that fits its features.
CLASSIFIERS = {1: "good_and_bad_1.json", 2: "good_and_bad_2.json"}
UNCHANGED = ("method", "names", "aliases", "speeches", "mentions", "values", "margins", "hybrid")


def _evidence(stored: dict[str, Any]) -> dict[str, Any]:
    roles, sums = stored["evidence_kinds"], stored["evidence_sums"]
    return {
        "evidence": stored["evidence"],
        "evidence_roles": roles,
        "evidence_labels": np.full(len(roles), NO_LABEL),
        "evidence_values": ROLE_WEIGHTS[roles, None] * sums[:, : len(DIMENSIONS)],
        "moments": stored["evidence"][roles != SAYS],
        "moment_sums": sums[roles != SAYS, : len(AFFECT)],
        "moment_weights": stored["evidence_words"][roles != SAYS],
    }


def _contacts(stored: dict[str, Any], scores: TextScores) -> dict[str, Any]:
    characters, sentences = stored["encounters"].T
    shared = sharing(sentences, characters)
    is_kept = (shared[1] != shared[2]) & (scores.sentences.known_words[shared[0]] > 0)
    sentences, characters, others = shared[:, is_kept]
    return {
        "contacts": np.column_stack([scores.sentence_offsets[sentences], characters]),
        "contact_others": others,
        "contact_kinds": np.full(len(others), TOGETHER),
        "contact_labels": np.full(len(others), NO_LABEL),
        "contact_modalities": np.zeros(len(others), int),
        "contact_values": scores.sentences.valence[sentences],
        "contact_weights": np.ones(len(others)),
    }


def migrated(stored: dict[str, Any], scores: TextScores) -> dict[str, Any]:
    """The fields of a CastRecord. `scores` are those of the record's Doc."""
    fields = {name: stored[name] for name in UNCHANGED} | {
        "has_events": False,
        "genders": np.full(len(stored["names"]), EITHER),
        "addressees": np.full(len(stored["speeches"]), NOBODY),
        "references": stored["mentions"],
    }
    if not stored["names"]:
        return fields
    good = probability_of_good(stored["features"], stored["method"], CLASSIFIERS[stored["format"]])
    return fields | _evidence(stored) | _contacts(stored, scores) | {"good": good}

"""Pronouns and chains of mentions, against LitBank.

Mentions match if their heads end at the same place, since the reader does not mark whole phrases.
A true phrase whose head is unknown is matched by its end. The reader finds its own mentions, and a
character's chain has all that were given to it. Chains of one mention count, and phrases that only
say what someone is belong to none.

- Named people: the true chains are those of one person who has a name or narrates, with all their
  mentions, whether or not the cast has that person. A character's chain is left out only if more
  than half of it lies in one of the other PER chains, as that of "the doctor" may.
- All people: every PER chain, with groups and passers-by, and every character's chain.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator

import numpy as np

from spacy_sentiart.characters.mentions import NOBODY

from ...datasets.litbank import HE, SHE, Opening
from ..results import Row
from ..statistics import bootstrap, share
from .coreference import chain_counts, conll_f1
from .texts import Answers

THIRD_PERSON = HE | SHE


def pronoun_counts(opening: Opening, referents: dict[int, int]) -> tuple[int, int, int]:
    """Of the third-person pronouns of named people: the right ones, the answered ones, and all.

    The right character is the one who was given most of the person's names.
    """
    right = answered = total = 0
    for entity in opening.entities:
        if entity.is_one_person and entity.names:
            holders = Counter(referents[name.end] for name in entity.names if name.end in referents)
            holder = max(holders, key=holders.__getitem__, default=NOBODY)
            ends = [mention.end for mention in entity.mentions if mention.head in THIRD_PERSON]
            given = [referents[end] for end in ends if end in referents]
            right += given.count(holder)
            answered += len(given)
            total += len(ends)
    return right, answered, total


def _true_chains(opening: Opening) -> dict[str, set[Hashable]]:
    """By entity. Of the phrases that end together, one with a head gets the end as its key."""
    mentions = [(m, e.number) for e in opening.entities if e.is_people for m in e.mentions]
    chains: dict[str, set[Hashable]] = defaultdict(set)
    owners: dict[int, str] = {}
    for mention, number in sorted(mentions, key=lambda pair: not pair[0].head):
        is_free = owners.setdefault(mention.end, number) == number
        chains[number].add(mention.end if is_free else (mention.start, mention.end))
    return chains


def coreference_counts(opening: Opening, referents: dict[int, int]) -> tuple[np.ndarray, ...]:
    """The `chain_counts` of named people, and those of all people."""
    by_character = defaultdict(set)
    for end, character in referents.items():
        by_character[character].add(end)
    predicted, true, narrator = list(by_character.values()), _true_chains(opening), opening.narrator
    named = [e.number for e in opening.entities if e.is_one_person and (e.names or e is narrator)]
    others = [chain for number, chain in true.items() if number not in named]
    judged = [
        chain
        for chain in predicted
        if not any(2 * len(chain & other) > len(chain) for other in others)
    ]
    return (
        chain_counts([true[number] for number in named], judged),
        chain_counts(list(true.values()), predicted),
    )


def litbank_rows(openings: Iterable[tuple[Opening, Answers]]) -> Iterator[Row]:
    """Each figure pools the items of all the openings."""
    pairs = [(opening, answers.referents) for opening, answers in openings]
    right, answered, total = np.transpose([pronoun_counts(*pair) for pair in pairs])
    named, everyone = zip(*(coreference_counts(*pair) for pair in pairs), strict=True)
    estimates = {
        "He and she of named people": bootstrap(share, right, total),
        "He and she of named people, where answered": bootstrap(share, right, answered),
        "Named people and narrators: CoNLL F1": bootstrap(conll_f1, named),
        "All people and groups: CoNLL F1": bootstrap(conll_f1, everyone),
    }
    return (Row(task, {"default": estimate}) for task, estimate in estimates.items())

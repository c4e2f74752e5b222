"""Correcting the reader's result by a user's cast.

The book is never read again, so a change to one person leaves the others as they were.

1. `aliases` finds the line that stands for each character, and `searching` any new aliases.
2. Each alias goes to a line that lists it: the reader's choice, or else the one named last.
3. `given_narrators` decides who narrates, and so whom "I" means in the narration.
4. All else that the reader gave to a character follows its anchor. A speech has its tag, and
   "I" and "you" within it have the speech. The rest has the character's latest alias, unless the
   character narrates there.

Suppose that the reader took "Miss Grey" for Ann, and the user gives that alias to Kate. In
'Miss Grey rose. "I am going," she said', the name, "she", the speech and "I" all become Kate's.
"""

import logging
from collections import Counter

import numpy as np

from ..files.csv_output import one_line
from . import lists
from .aliases import Listing, alias_key
from .cast_file import GivenCast
from .clauses import narrated_first_person
from .given_narrators import Narrators, correct_narrators
from .member import CastMember, CastReading
from .mentions import FIRST_PERSON, NOBODY, SECOND_PERSON
from .names import Key
from .narrators import Narration
from .searching import search_aliases

logger = logging.getLogger(__name__)


class _Correction:
    """Gives each mention and speech of a reading to a line of the user's cast, or to NOBODY."""

    def __init__(self, reading: CastReading, heirs: np.ndarray, narrators: Narrators) -> None:
        self.reading, self.heirs, self.narrators = reading, heirs, narrators
        self.mentions, self.quotations = reading.scene.mentions, reading.scene.quotations
        self.lines = np.full(len(self.mentions), NOBODY, np.int32)
        self.is_alias = np.zeros(len(self.mentions), bool)
        # The mentions that the user has decided, whatever the reader made of them.
        self.is_claimed = self.is_alias.copy()

    def give_aliases(self, options: list[tuple[np.ndarray, list[int]]]) -> None:
        """Settle groups of mentions, each among the lines that it may go to. The later wins."""
        choice = np.full(len(self.mentions), NOBODY)
        for number, (mentions, _) in enumerate(options):
            choice[mentions] = number
        open_groups = []
        for number, (mentions, lines) in enumerate(options):
            mentions = mentions[choice[mentions] == number]
            heirs = self.heirs[self.reading.referents[mentions]]
            if len(lines) == 1:
                self.lines[mentions] = lines[0]
            elif lines:
                is_kept = np.isin(heirs, lines)
                self.lines[mentions[is_kept]] = heirs[is_kept]
                open_groups.append((mentions[~is_kept], lines))
        settled = self.lines.copy()
        for mentions, lines in open_groups:
            named = np.flatnonzero(np.isin(settled, lines))
            self.lines[mentions] = _latest(named, settled, mentions) if len(named) else lines[0]
        self.is_alias = self.lines != NOBODY

    def _by_anchor(
        self, characters: np.ndarray, tokens: np.ndarray, may_narrate: np.ndarray | bool = True
    ) -> np.ndarray:
        """The lines for what the reader gave to `characters` at these `tokens`."""
        reading, lines = self.reading, self.heirs[characters]
        places = self.mentions["end"].searchsorted(tokens, "right")
        is_told = np.zeros(len(characters), bool)
        for character in np.unique(characters[characters != NOBODY]):
            named = np.flatnonzero(reading.is_alias & (reading.referents == character))
            chosen = characters == character
            if len(named):
                lines[chosen] = _latest(named, self.lines, places[chosen])
                is_told |= chosen & np.logical_not(may_narrate)
        found, given = self.narrators.at(tokens)
        return np.where((characters == found) & (found != NOBODY) & ~is_told, given, lines)

    def give_references(self) -> None:
        """Settle the pronouns and descriptions by their anchors."""
        mentions, rest = self.mentions, ~self.reading.is_alias & ~self.is_claimed
        # "She" is told of, even where her name is wrongly the narrator's.
        may_narrate = (mentions["kind"] >= FIRST_PERSON) | mentions["addressed"]
        lines = self._by_anchor(self.reading.referents, mentions["start"], may_narrate)
        found, given = self.narrators.at(mentions["start"])
        is_replaced = rest & narrated_first_person(mentions) & (self.heirs[found] != given)
        self.lines[rest] = np.where(is_replaced, given, lines)[rest]
        self.is_claimed |= is_replaced

    def _inside(self, kind: int, characters: np.ndarray, lines: np.ndarray) -> None:
        """Let "I" or "you" follow the `characters` of the speeches to their `lines`."""
        mentions, referents = self.mentions, self.reading.referents
        is_inside = (mentions["kind"] == kind) & (mentions["quotation"] != NOBODY)
        numbers = np.flatnonzero(is_inside & ~self.is_claimed)
        speech = mentions["quotation"][numbers]
        follows = referents[numbers] == characters[speech]
        follows &= (referents[numbers] != NOBODY) | ~mentions["nested"][numbers]
        self.lines[numbers[follows]] = lines[speech[follows]]

    def give_speeches(self) -> tuple[np.ndarray, np.ndarray]:
        """The lines of the speakers and of the addressees."""
        reading, quotations = self.reading, self.quotations
        speakers = self._by_anchor(reading.speakers, quotations["start"])
        tagged = np.flatnonzero(quotations["tag"] != NOBODY)
        tags, found = quotations["tag"][tagged], reading.speakers[tagged]
        follows = ((reading.referents[tags] == found) & (found != NOBODY)) | self.is_claimed[tags]
        speakers[tagged[follows]] = self.lines[tags[follows]]
        # A name within the speech is the nearest anchor of the one who is addressed.
        addressees = self._by_anchor(reading.addressees, quotations["end"] - 1)
        self._inside(FIRST_PERSON, reading.speakers, speakers)
        self._inside(SECOND_PERSON, reading.addressees, addressees)
        return speakers, addressees


def _latest(named: np.ndarray, lines: np.ndarray, places: np.ndarray) -> np.ndarray:
    """The line of the last of the mentions `named` before each place, or else of the first."""
    return lines[named[np.maximum(named.searchsorted(places) - 1, 0)]]


def _options(
    listing: Listing, renumbered: np.ndarray, searched: dict[Key, np.ndarray]
) -> list[tuple[np.ndarray, list[int]]]:
    """Each alias's mentions, and the lines that they may go to."""
    options = []
    for alias in listing.found:
        heir, lines = listing.heirs[alias.character], listing.lines_of(alias)
        if heir == NOBODY:
            # A removed character's mentions do not fall to those who shared its alias.
            lines = listing.new_lines_of(alias)
        elif heir not in lines:
            lines = listing.new_lines_of(alias) or lines
        options.append((renumbered[alias.mentions], lines))
    return options + [(found, sorted(set(listing.lines[key]))) for key, found in searched.items()]


def _gender(aliases: list[str], inherited: list[CastMember]) -> int:
    """That of the characters whom a line stands for, unless its aliases changed and show one."""
    keys = list(map(alias_key, aliases))
    shown = {lists.TITLES[key[0]].gender for key in keys if key[0] in lists.TITLES}
    shown |= {lists.NOUNS[key[0]].gender for key in keys if key[0] in lists.NOUNS}
    shown.discard(lists.EITHER)
    if len(shown) == 1 and all(set(member.aliases) != set(aliases) for member in inherited):
        return shown.pop()
    return next((m.gender for m in inherited if m.gender != lists.EITHER), lists.EITHER)


def _members(listing: Listing, correction: _Correction, spellings: np.ndarray) -> list[CastMember]:
    """A member for each line. `spellings` has that of each mention's alias."""
    members, heirs = [], correction.heirs[:-1]
    for line, name in enumerate(listing.names):
        counts = Counter(spellings[correction.is_alias & (correction.lines == line)].tolist())
        aliases = [alias for alias, _ in counts.most_common()]
        inherited = [correction.reading.cast[c] for c in np.flatnonzero(heirs == line)]
        members.append(CastMember(name, aliases, _gender(aliases, inherited)))
    return members


def _report_missing(listing: Listing, searched: dict[Key, np.ndarray], given: GivenCast) -> None:
    # A narrator's name need not be in the book.
    narrators = {name for _, names in given.narrators for name in names}
    missing = [
        alias
        for key, alias in listing.typed.items()
        if key in searched and not len(searched[key]) and key not in listing.implied
        if alias not in narrators or given.people[alias]
    ]
    if missing:
        logger.warning(
            "The text lacks these of the cast's aliases: %s", one_line("; ".join(missing))
        )


def apply_cast(reading: CastReading, given: GivenCast, chapters: np.ndarray) -> CastReading:
    """The reading with the user's cast for its own. `chapters` has the first token of each."""
    listing = Listing(given.people, reading)
    narrators, heirs = correct_narrators(reading, given, chapters, listing.heirs)
    reading, renumbered, searched = search_aliases(reading, listing)
    _report_missing(listing, searched, given)
    correction = _Correction(reading, heirs, narrators)
    spellings = np.empty(len(reading.referents), object)
    for alias in listing.found:
        spellings[renumbered[alias.mentions]] = alias.spelling
    for key, mentions in searched.items():
        spellings[mentions], correction.is_claimed[mentions] = listing.typed[key], True
    correction.give_aliases(_options(listing, renumbered, searched))
    correction.give_references()
    speakers, addressees = correction.give_speeches()

    members, lines = _members(listing, correction, spellings), correction.lines
    counts = np.bincount(lines[correction.is_alias], minlength=len(members))
    order = np.argsort(-counts, kind="stable")
    place = np.append(np.argsort(order), NOBODY).astype(np.int32)
    return CastReading(
        reading.scene,
        [members[line] for line in order],
        place[lines],
        correction.is_alias,
        place[speakers],
        place[addressees],
        Narration(narrators.starts, place[narrators.given]),
        reading.odds,
    )

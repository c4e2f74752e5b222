"""A book's forms, such as "Lizzy" and "the doctor", and how the whole book uses each."""

from collections import Counter
from functools import cached_property

import numpy as np

from ..text.arrays import ahead, behind
from . import lists
from . import neighbours as n
from .mentions import FIRST_PERSON, HE, NAME, NOBODY, SHE
from .name_parts import parts_of
from .ranker import NameFacts
from .scene import Scene

GENDER_TOKENS, NEAR_TOKENS = 25, 6
MIN_DESCRIPTION_TAGS, MIN_BEING_ACTS = 3, 3
# "pap" or "my aunt" is a name, to a narrator who says it so often.
MIN_KIN_MENTIONS = 8
SURNAME_TITLES = ("plain_male", "married", "officer", "other")


class Forms:
    """A book's forms. The arrays have an entry for each, and headings do not count."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.keys = scene, scene.keys
        traits, words = scene.stream.traits, scene.stream.words
        hyphens = np.flatnonzero(traits.hyphen & ~traits.spaced & behind(traits.capitalised))
        hyphenated = {(words[i - 1], words[i + 1]) for i in hyphens.tolist()}
        self.parts = [parts_of(key, hyphenated) for key in scene.keys]
        self._counted = (scene.mentions["form"] != NOBODY) & ~scene.mentions["in_heading"]
        self.count = self.counts(self._counted)
        self.is_name = 3 * self.counts(scene.mentions["kind"] == NAME) > self.count
        # "the Miller" is a name only where it has its capital.
        self.parts = [
            parts if is_name else parts._replace(names=())
            for parts, is_name in zip(self.parts, self.is_name.tolist(), strict=True)
        ]

    def __len__(self) -> int:
        return len(self.keys)

    def counts(self, chosen: np.ndarray) -> np.ndarray:
        """Per form: how many of the mentions that a mask marks."""
        forms = self.scene.mentions["form"][chosen & self._counted]
        return np.bincount(forms, minlength=len(self.keys))

    @cached_property
    def beside_first_person(self) -> np.ndarray:
        """Per mention: whether it addresses someone next to a turn that "I" tags."""
        mentions, quotations = self.scene.mentions, self.scene.quotations
        if not len(quotations):
            return np.zeros(len(mentions), bool)
        tags, turns = quotations["tag"], quotations["turn"]
        by_narrator = np.zeros(turns[-1] + 1, bool)
        by_narrator[turns[(tags != NOBODY) & (mentions["kind"][tags] == FIRST_PERSON)]] = True
        beside = (ahead(by_narrator) | behind(by_narrator)) & ~by_narrator
        return mentions["addressed"] & beside[turns[mentions["quotation"]]]

    @cached_property
    def first_person_share(self) -> float:
        """The share of the narration's mentions that are "I", "me" or "my"."""
        mentions = self.scene.mentions
        narrated = mentions["kind"][mentions["quotation"] == NOBODY]
        return np.count_nonzero(narrated == FIRST_PERSON) / max(len(narrated), 1)

    def _near(self, words: frozenset[str]) -> np.ndarray:
        """Per mention: whether one of these words is within a few tokens."""
        places, mentions = np.flatnonzero(self.scene.stream.among(words)), self.scene.mentions
        first, last = mentions["start"] - NEAR_TOKENS, mentions["end"] + NEAR_TOKENS
        return places.searchsorted(first) < places.searchsorted(last)

    @cached_property
    def uses(self) -> dict[str, np.ndarray]:
        """Per use: how many of each form's mentions show it."""
        mentions, stream = self.scene.mentions, self.scene.stream
        start, after = mentions["start"], mentions["after"]
        leads = ahead(start) - mentions["end"] < GENDER_TOKENS
        leads &= (ahead(mentions["quotation"]) == mentions["quotation"]) & ~mentions["addressed"]
        leads &= ahead(mentions["paragraph"]) == mentions["paragraph"]
        is_he, is_she = (leads & ahead(mentions["kind"] == kind) for kind in (HE, SHE))
        close = mentions["subject"] & (ahead(mentions["sentence"]) == mentions["sentence"])
        beside_speech_verb = (mentions["before"] == n.SPEECH_VERB) | (after == n.SPEECH_VERB)
        is_cited = np.append(self.scene.quotations["embedded"], False)[mentions["quotation"]]
        masks = {
            "tags": mentions["tag_of"] != NOBODY,
            "quoted": mentions["quotation"] != NOBODY,
            "owned": mentions["owner"] != NOBODY,
            "named": mentions["kind"] == NAME,
            "placed": stream.among(lists.PLACE_WORDS)[start - 1] & ~mentions["possessive"],
            "after_preposition": mentions["before"] == n.PREPOSITION,
            "after_speech_verb": mentions["before"] == n.SPEECH_VERB,
            "opens": mentions["before"] == n.EDGE,
            "acts": (after == n.VERB) | (after == n.SPEECH_VERB),
            "modifies": after == n.OTHER,
            "before_relative": after == n.RELATIVE,
            "he": is_he,
            "she": is_she,
            "own_he": is_he & close,
            "own_she": is_she & close,
            "beside_first_person": self.beside_first_person,
            "says": (mentions["tag_of"] != NOBODY) & beside_speech_verb,
            "introduces_speaker": self.introduces_speaker,
            "cited": (mentions["before"] == n.QUOTE) & (mentions["quotation"] != NOBODY) & is_cited,
            "near_animal": self._near(lists.ANIMALS),
            "near_thing": self._near(lists.THINGS),
        }
        for field in ("subject", "possessive", "addressed", "definite", "indefinite", "label"):
            masks[field] = mentions[field]
        return {name: self.counts(mask) for name, mask in masks.items()}

    @cached_property
    def title_kinds(self) -> np.ndarray:
        """The index of each form's title in `lists.TITLE_KINDS`, or -1."""
        titles = (parts.title for parts in self.parts)
        return np.array([lists.TITLE_KINDS.index(t.kind) if t else -1 for t in titles], int)

    @cached_property
    def noun_kinds(self) -> np.ndarray:
        """The index of each form's noun in `lists.NOUN_KINDS`, or -1."""
        nouns = (parts.noun for parts in self.parts)
        return np.array([lists.NOUN_KINDS.index(noun.kind) if noun else -1 for noun in nouns], int)

    def is_titled(self, *kinds: str) -> np.ndarray:
        """Whether each form has a title of one of these kinds."""
        return np.array([*(kind in kinds for kind in lists.TITLE_KINDS), False])[self.title_kinds]

    def is_noun(self, *kinds: str) -> np.ndarray:
        """Whether each form is a noun of one of these kinds."""
        return np.array([*(kind in kinds for kind in lists.NOUN_KINDS), False])[self.noun_kinds]

    @cached_property
    def name_places(self) -> tuple[np.ndarray, np.ndarray]:
        """Whether each form surely has a first name, and whether it surely has a surname."""
        first, last, is_full = self.words["first"], self.words["last"], self.sizes > 1
        size = max(first.max(), last.max()) + 1
        opens, ends = (np.bincount(ids, self.count * is_full, size)[first] for ids in (first, last))
        is_listed = np.array(["".join(p.names[:1]) in lists.FIRST_NAMES for p in self.parts])
        is_given = (opens > ends) | (is_listed & (ends == 0))
        is_given &= ~self.is_titled("married", "officer") | (ends == 0)
        is_given &= ~self.is_titled("officer") | is_listed
        is_family = ~is_given & ((ends > 0) | self.is_titled(*SURNAME_TITLES))
        # "Mary Jane" and "Long John" may have no surname.
        ends_given = np.array(["".join(p.names[-1:]) in lists.FIRST_NAMES for p in self.parts])
        return is_full | is_given, (is_full & ~ends_given) | (is_family & (self.sizes == 1))

    @cached_property
    def title_share(self) -> np.ndarray:
        """For a form such as "the count": its likeliest bearer's share of that title's uses."""
        heads, last = self.words["head"], self.words["last"]
        weights = np.sqrt(self.count) * (self.sizes > 0) * (heads > 0)
        bearers = np.unique(heads * (last.max() + 1) + last, return_inverse=True)[1]
        largest = np.zeros(heads.max() + 1)
        np.maximum.at(largest, heads, np.bincount(bearers, weights)[bearers])
        return ((largest + 1) / (np.bincount(heads, weights) + 1))[heads] * (self.sizes == 0)

    @cached_property
    def introduces_speaker(self) -> np.ndarray:
        """Per mention: whether it is the name in "my name is Grey" or "I, John Grey"."""
        mentions, stream = self.scene.mentions, self.scene.stream
        is_close = mentions["start"] - behind(mentions["end"]) == 1
        is_apposed = is_close & (mentions["before"] == n.COMMA) & (mentions["after"] == n.COMMA)
        is_apposed &= behind(mentions["subject"]) & ~mentions["addressed"]
        is_given = behind(stream.among(lists.INTRODUCTIONS), 2)[mentions["start"]]
        follows = behind(mentions["kind"] == FIRST_PERSON) & (mentions["kind"] == NAME)
        return follows & (is_given | is_apposed)

    @cached_property
    def age(self) -> np.ndarray:
        """What each form's words, and the word before it, say: from -1 for a child to 1."""
        mentions, stream = self.scene.mentions, self.scene.stream
        # A description's key holds its age.
        place = np.where(mentions["kind"] == NAME, mentions["start"] - 1, mentions["end"] - 2).clip(
            0
        )
        said = np.array([lists.AGES.get(word, 0) for word in stream.folded])[stream.kind[place]]
        balance = (self.counts(said > 0) - self.counts(said < 0)) / np.maximum(self.count, 1)
        is_young = self.is_titled("boy", "unmarried") | self.is_noun("young", "offspring")
        is_old = self.is_titled("kin_male", "kin_female", "married") | self.is_noun(
            "parent", "elder"
        )
        return np.clip(np.cbrt(balance) + is_old - is_young, -1, 1)

    @cached_property
    def pooled_tags(self) -> np.ndarray:
        """The speeches that each form tags, with those of its synonyms."""
        heads = self.words["head"] * (self.sizes == 0)
        return np.where(heads > 0, np.bincount(heads, self.uses["tags"])[heads], self.uses["tags"])

    @cached_property
    def stated_gender(self) -> np.ndarray:
        """What each form's title or noun says."""
        stated = (parts.title or parts.noun for parts in self.parts)
        return np.array([word.gender if word else lists.EITHER for word in stated], np.float32)

    @cached_property
    def words(self) -> dict[str, np.ndarray]:
        """An id for each form's "first" name, its "last" and its "head". 0 stands for none."""
        ids = {"": 0}
        columns = {
            "first": ["".join(parts.names[:1]) for parts in self.parts],
            "last": ["".join(parts.names[-1:]) for parts in self.parts],
            "head": [parts.head for parts in self.parts],
        }
        return {
            name: np.array([ids.setdefault(word, len(ids)) for word in column], int)
            for name, column in columns.items()
        }

    @cached_property
    def sizes(self) -> np.ndarray:
        """Each form's number of names."""
        return np.array([len(parts.names) for parts in self.parts], int)

    @cached_property
    def is_family(self) -> np.ndarray:
        """Whether each form is the plural of a surname, as "the Greys" is."""
        uses, ending = self.uses, lists.PLURAL_ENDING
        counts: Counter[str] = Counter()
        for parts, count in zip(self.parts, self.count.tolist(), strict=True):
            counts["".join(parts.names[-1:])] += count * bool(parts.names)
        words = [key[-1] if key[-1].endswith(ending) else "" for key in self.keys]
        singular = np.array([max(counts[word[:-1]], counts[word[:-2]]) for word in words])
        plural = np.array([counts[word] for word in words])
        # Mr. Williams may be in a book with William.
        is_lesser = (singular > 2 * plural) & (uses["says"] + uses["addressed"] == 0)
        return (singular > 0) & ((2 * uses["definite"] > self.count) | is_lesser)

    @cached_property
    def is_narrators_kin(self) -> np.ndarray:
        """Whether each form is a noun that the narration uses as a name: "pap", "my aunt"."""
        mentions = self.scene.mentions
        is_mine = (mentions["owner"] != NOBODY) & (
            mentions["kind"][mentions["owner"]] == FIRST_PERSON
        )
        is_bare = (mentions["owner"] == NOBODY) & ~mentions["definite"] & ~mentions["indefinite"]
        narrated = mentions["quotation"] == NOBODY
        own = self.counts(narrated & (is_mine | is_bare))
        is_usual = (own >= MIN_KIN_MENTIONS) & (own > 0.6 * self.counts(narrated))
        return self.is_noun("parent", "elder", "spouse") & is_usual

    @cached_property
    def is_speaking_being(self) -> np.ndarray:
        """Whether each form is a word for a ghost or a monster that speaks, and has no name."""
        is_one = (2 * self.uses["definite"] > self.count) & (self.uses["subject"] >= MIN_BEING_ACTS)
        return self.is_noun("being") & is_one & (self.pooled_tags >= MIN_DESCRIPTION_TAGS)

    def name_facts(self, names: NameFacts, place: int) -> np.ndarray:
        """What other books say of each form's first (0) or last (-1) name."""
        rows = [names.rows.get(parts.names[place], 0) if parts.names else 0 for parts in self.parts]
        return names.values[rows]

"""Where the text itself says who speaks.

A tag is a verb of speech with its subject. It follows the speech ("»Nein«, sagte Effi"), stands
within one that a dash opens ("— Non, dit Emma"), or leads up to it ("Ana dijo:").
"""

import numpy as np

from ...doc.stream import Stream
from ...text.arrays import ahead, behind
from ..mentions import NOBODY
from .words import CastWords

MAX_FILLERS, MAX_CLITICS = 2, 2
# From a verb of speech to the colon before the speech.
MAX_INTRODUCTION_TOKENS = 10


class Tags:
    """Finds the verbs that tag the speeches in `bounds`, which has a start and an end in each row.

    Attributes:
        verbs: Their tokens.
        speeches: For each, the number of its speech.
        leads: For each, whether it stands before its speech.
        subjects: For each, where a subject that follows it would begin.
    """

    def __init__(self, stream: Stream, bounds: np.ndarray, words: CastWords) -> None:
        self.stream, self.bounds, self.words = stream, bounds, words
        found = {**self._leading(), **self._following()}
        self.verbs = np.array(sorted(found), int)
        self.speeches = np.array([found[verb] for verb in self.verbs.tolist()], int)
        self.leads = self.verbs < bounds[self.speeches, 0]
        is_adverb = stream.by_word(lambda word: word.endswith(words.adverb_ending))
        is_filler = (stream.among(words.fillers) | is_adverb) & ~stream.traits.capitalised
        self.subjects = self.verbs + 1
        for _ in range(MAX_FILLERS):
            self.subjects += np.append(is_filler, False)[self.subjects]

    def _following(self) -> dict[int, int]:
        stream, traits, (starts, ends) = self.stream, self.stream.traits, self.bounds.T
        small = traits.word & ~traits.capitalised
        # "le dijo", "s'écria"
        is_clitic = small & stream.among(self.words.clitics)
        first = behind(traits.pause)
        for _ in range(MAX_CLITICS):
            first |= behind(first & is_clitic)
        verbs = np.flatnonzero(first & small & ~traits.closed_class)
        speech = starts.searchsorted(verbs) - 1
        verbs, speech = verbs[speech >= 0], speech[speech >= 0]
        pauses = np.cumsum(traits.word & ~is_clitic)
        is_next = (verbs >= ends[speech]) & (pauses[verbs] - pauses[ends[speech] - 1] == 1)
        is_next &= stream.paragraph[verbs] == stream.paragraph[ends[speech] - 1]
        # Any verb will do right after a speech that runs on: "»Nein«, lachte Effi".
        is_subject = traits.capitalised | traits.title
        is_subject |= stream.among(self.words.articles) & ahead(is_subject)
        runs_on = (behind(traits.comma | traits.dash) & ahead(is_subject))[verbs]
        is_known = stream.traits.speech_verb[verbs]
        # A speech in guillemets has its tag within it too.
        is_open = ~traits.quote[starts] | stream.among({"«"})[starts]
        is_within = (verbs < ends[speech]) & is_open[speech] & is_known
        chosen = (is_next & (is_known | runs_on)) | is_within
        return dict(zip(verbs[chosen].tolist(), speech[chosen].tolist(), strict=True))

    def _leading(self) -> dict[int, int]:
        stream, (starts, ends) = self.stream, self.bounds.T
        verbs = np.append(NOBODY, np.flatnonzero(stream.traits.speech_verb))
        verb = verbs[verbs.searchsorted(starts) - 1]
        chosen = stream.among({":"})[starts - 1] & (verb >= np.append(0, ends)[:-1])
        chosen &= starts - verb <= MAX_INTRODUCTION_TOKENS
        chosen &= stream.sentence[verb] == stream.sentence[starts - 1]
        return dict(zip(verb[chosen].tolist(), np.flatnonzero(chosen).tolist(), strict=True))

    def mentions(self, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
        """Per speech: the number of the mention that tags it or its turn, or NOBODY."""
        stream, traits = self.stream, self.stream.traits
        starting, ending = np.full((2, len(stream) + 1), NOBODY)
        starting[starts], ending[ends] = np.arange(len(starts)), np.arange(len(starts))
        # "Effi sagte:", but not "Zu Effi sagte er:"
        opens = stream.opens_sentence | behind(traits.pause | traits.clause)
        before = ending[self.verbs]
        is_subject = self.leads & (before != NOBODY) & np.append(opens[starts], False)[before]
        has_article = np.append(stream.among(self.words.articles), False)[self.subjects]
        after = np.maximum(starting[self.subjects], starting[self.subjects + has_article])
        tagging = np.where(is_subject, before, after)

        tags = np.full(len(self.bounds), NOBODY)
        has_verb = np.zeros(len(self.bounds), bool)
        # A speech's first tag is its own, and a later one may be within its story.
        speeches, first = np.unique(self.speeches, return_index=True)
        tags[speeches], has_verb[speeches] = tagging[first], True
        # A speech that its tag breaks off goes on: "»Nein«, sagte Effi, »nie.«"
        paragraph, first_tokens = stream.paragraph[self.bounds[:, 0]], self.bounds[:, 0]
        resumes = (traits.pause[first_tokens - 1] | traits.dash[first_tokens]) & ~has_verb
        resumes &= np.diff(paragraph, prepend=NOBODY) == 0
        resumes &= (
            stream.sentence[first_tokens - 1] <= stream.sentence[behind(self.bounds[:, 1]) - 1] + 1
        )
        resumes &= behind(has_verb)
        return np.where(resumes, behind(tags), tags).astype(np.int32)

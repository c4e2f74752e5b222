"""The names and descriptions by which a book may call its speakers."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...affect import passages
from ...doc.quotes import SpeakerLabel
from ...doc.stream import Stream
from ...text.arrays import ahead, behind, has
from ..names import MAX_NAME_TOKENS
from .words import CastWords

# "le jeune homme" is one description if "le jeune" goes on in that way so often.
MIN_PAIR_SHARE, MIN_PAIRS = 0.25, 3
# Where nouns have capitals, one that the scorer knows is a name if tags so often have it alone.
MIN_BARE_TAGS, MAX_DETERMINED_SHARE = 2, 0.2


class Form(NamedTuple):
    """What a mention says of its bearer. All its words are folded."""

    title: str
    names: tuple[str, ...]
    """Without particles. For a description, its words after the article."""
    is_description: bool = False


class Mention(NamedTuple):
    """A range of tokens, and its form."""

    start: int
    end: int
    form: Form


def form_of(tokens: list[str], words: CastWords) -> Form:
    """The form of a name or a label."""
    kept = [token for token in tokens if token[:1].isalnum()]
    kept = [t for t in kept if t not in words.articles and t not in words.particles] or kept
    titles = [words.titles[token] for token in kept[:-1] if token in words.titles]
    names = (*(token for token in kept[:-1] if token not in words.titles), *kept[-1:])
    return Form(titles[0] if titles else "", names)


def _label_end(marks: np.ndarray, label: SpeakerLabel) -> int:
    """A label may go on with a stage direction: "PHÈDRE, seule"."""
    return next((i for i in range(label.start + 1, label.end) if marks[i]), label.end)


def label_mentions(stream: Stream, labels: list[SpeakerLabel], words: CastWords) -> list[Mention]:
    """A mention for each label. That of several speakers, or of no word, has no names."""
    marks = stream.traits.comma | stream.traits.bracket
    ends = [_label_end(marks, label) for label in labels]
    forms = [form_of(stream.words[s:e], words) for (s, _, _), e in zip(labels, ends, strict=True)]
    plain, mentions = set(forms), []
    for (start, whole, _), end, form in zip(labels, ends, forms, strict=True):
        # An editor may give the usual name in brackets.
        if stream.words[end] == "[" and (usual := form_of(stream.words[end:whole], words)) in plain:
            form, end = usual, whole
        is_joint = not words.conjunctions.isdisjoint(stream.words[start + 1 : end - 1])
        is_joint |= form_of(stream.words[end:whole], words) in plain and stream.words[end] == ","
        speakers = [Form("", (name,)) in plain for name in form.names]
        is_joint |= len(speakers) > 1 and all(speakers)
        mentions.append(Mention(start, end, Form("", ()) if is_joint else form))
    return mentions


def _name_tokens(
    stream: Stream, subjects: np.ndarray, known: set[str], words: CastWords
) -> np.ndarray:
    """The capitalised words that the book mostly uses as names."""
    traits, flags = stream.traits, stream.scores.flags
    capital = traits.capitalised & ~traits.closed_class & ~stream.among(words.titles)
    word = np.unique(stream.folded, return_inverse=True)[1][stream.kind]

    def count(tokens: np.ndarray) -> np.ndarray:
        return np.bincount(word[tokens], minlength=len(stream.folded))[word]

    as_name = count(capital & has(flags, passages.WORD) & ~has(flags, passages.COUNTED))
    is_name = 2 * as_name > count(capital)
    in_tags = count(subjects[capital[subjects]])
    if words.capitalised_nouns:
        determined = count(capital & behind(traits.determiner))
        is_name |= (in_tags >= MIN_BARE_TAGS) & (determined < MAX_DETERMINED_SHARE * count(capital))
    else:
        is_name |= in_tags > 0
    is_titled = behind(traits.title & ~behind(traits.determiner)) & (as_name > 0)
    return capital & (is_name | is_titled | stream.among(known))


def name_mentions(
    stream: Stream, subjects: np.ndarray, labels: list[Mention], words: CastWords
) -> Iterator[Mention]:
    """The names outside the labels, each with its titles.

    `subjects` are the tokens at which the subjects of tags begin.
    """
    traits = stream.traits
    known = {label.form.names[0] for label in labels if len(label.form.names) == 1}
    name = _name_tokens(stream, subjects[subjects < len(stream)], known, words)
    title = stream.among(words.titles) & (traits.capitalised | ~traits.short_title)
    particle = stream.among(words.particles - words.articles)
    # "madame de Palme" is one name, and "el padre de Pedro" is not.
    link = (particle & behind(title & ~stream.among(words.kin_titles))) | (
        traits.stop & behind(traits.short_title)
    )
    link |= traits.hyphen & ~traits.spaced & behind(name)
    part = name | (link & ahead(name))
    for _ in range(3):
        part |= (title | link) & ahead(part) & ~ahead(stream.opens_sentence)
    for start, end, _ in labels:
        part[start:end] = False
    parted = stream.opens_sentence | (title & behind(name))
    starts = np.flatnonzero(part & (~behind(part) | parted))
    ends = np.flatnonzero(part & ~ahead(part & ~parted)) + 1
    has_article = (behind(stream.among(words.articles)) & ~stream.opens_sentence)[starts].tolist()
    runs = [
        (Mention(start, end, form_of(stream.words[start:end], words)), article)
        for start, end, article in zip(starts.tolist(), ends.tolist(), has_article, strict=True)
        if name[end - 1] and end - start <= MAX_NAME_TOKENS
    ]
    # An article belongs to a name that usually has one: "la signora Rosa".
    counts = Counter((run.form, article) for run, article in runs)
    for run, article in runs:
        is_usual = counts[run.form, True] > max(counts[run.form, False], 1)
        yield run._replace(start=run.start - (article and is_usual))


def description_mentions(
    stream: Stream, subjects: np.ndarray, words: CastWords
) -> Iterator[Mention]:
    """The subjects of tags that are a definite noun: "der Alte", "le curé", "Præsten"."""
    traits, text = stream.traits, stream.words
    is_noun = np.append(traits.word & ~traits.closed_class, [False] * 3)
    capital = np.append(traits.capitalised, [False] * 3)
    articles = np.flatnonzero(stream.among(words.articles)).tolist()
    firsts = Counter(text[i + 1] for i in articles)
    pairs = Counter((text[i + 1], text[i + 2]) for i in articles if is_noun[i + 2])
    for start in subjects.tolist():
        first = start + (text[start] in words.articles)
        if words.capitalised_nouns:
            last = first + (first > start and not capital[first])
            is_whole = capital[last] and not capital[last + 1]
        else:
            count = pairs[text[first], text[first + 1]]
            last = first + (count >= max(MIN_PAIRS, MIN_PAIR_SHARE * firsts[text[first]]))
            is_whole = first > start and not capital[last + 1]
        # "le maître de la maison" is not "le maître".
        is_whole = is_whole and text[last + 1] not in ("-", *words.particles - words.articles)
        nouns = tuple(text[first : last + 1])
        if is_whole and is_noun[first] and is_noun[last] and words.vague.isdisjoint(nouns):
            yield Mention(start, last + 1, Form("", nouns, is_description=True))

"""Feelings and their roles, against REMAN and against model-labelled excerpts."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from spacy_sentiart import load
from spacy_sentiart.affect.dimensions import EMOTIONS
from spacy_sentiart.characters.events import finding, inputs, labels
from spacy_sentiart.characters.events.inputs import word_rows
from spacy_sentiart.characters.events.network import TextReader, bundled_model
from spacy_sentiart.doc.stream import short_sentence_bounds

from ..build.events.lessons import PlacedScene, Teacher, book_scene, text_scene
from ..datasets import events as gold
from ..datasets.assets import ensure_assets
from .results import Row, Table
from .statistics import bootstrap, share

ROLES = {"experiencer": labels.WHO, "target": labels.WHOM, "cause": labels.CAUSE}


class Counts(NamedTuple):
    """Of one passage's cues."""

    right: int
    found: int
    recalled: int
    wanted: int


def _overlap(one: Sequence[int], other: Sequence[int]) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def _found(text: PlacedScene) -> np.ndarray:
    model = bundled_model()
    return finding.find_events(text.scene, word_rows(text.scene, model.rows), model.network)


def _stretch(event: np.void, part: int) -> tuple[int, int]:
    return event["start"][part], event["end"][part]


def _cue_counts(
    text: PlacedScene, found: np.ndarray, events: list[gold.Event], names: Sequence[str]
) -> Counts:
    """A cue is right if it overlaps a true one that has its label."""
    own = [(labels.LABELS[e["label"]], _stretch(e, labels.CUE)) for e in found]
    own = [cue for cue in own if cue[0] in names]
    true = [(e.label, text.tokens(e.cue)) for e in events if e.label in names]
    matches = np.array([[a == b and _overlap(x, y) for b, y in true] for a, x in own], bool)
    matches = matches.reshape(len(own), len(true))
    return Counts(matches.any(1).sum(), len(own), matches.any(0).sum(), len(true))


def _f1(counts: np.ndarray) -> np.ndarray:
    right, found, recalled, wanted = np.moveaxis(counts, -1, 0)
    precision, recall = share(right, found), share(recalled, wanted)
    return 2 * precision * recall / (precision + recall)


def _cue_rows(name: str, counts: Iterable[Counts]) -> Iterator[Row]:
    columns = np.transpose(list(counts))
    yield Row(f"{name}: F1", {"default": bootstrap(_f1, columns.T)})
    yield Row(f"{name}: precision", {"default": bootstrap(share, *columns[:2])})
    yield Row(f"{name}: recall", {"default": bootstrap(share, *columns[2:])})


def _is_right(
    text: PlacedScene, event: np.void, part: int, answers: list[gold.Stretch | str]
) -> bool:
    """Whether a part overlaps a true one. An "I" or a speech's tag counts as the speaker."""
    filler = event["filler"][part]
    for answer in answers:
        if isinstance(answer, str):
            is_right = filler == (labels.SPEAKER if answer == gold.SPEAKER else labels.ADDRESSEE)
        elif filler == finding.STATED:
            is_right = _overlap(_stretch(event, part), text.tokens(answer))
        else:
            is_right = filler == text.implied(text.tokens(answer)[1] - 1, event["key"])
        if is_right:
            return True
    return False


def _role_hits(
    text: PlacedScene, found: np.ndarray, events: list[gold.Event], names: Sequence[str]
) -> np.ndarray:
    """By role, for the true cues that were found: how many have it right, and how many have it."""
    counts = np.zeros((len(ROLES), 2), int)
    feelings = found[found["label"] < len(labels.FEELINGS)]
    for event in events:
        own = [e for e in feelings if _overlap(_stretch(e, labels.CUE), text.tokens(event.cue))]
        for role, (part, answers) in enumerate(zip(ROLES.values(), event[-3:], strict=True)):
            if own and answers and event.label in names:
                counts[role] += _is_right(text, own[0], part, answers), 1
    return counts


def _role_rows(name: str, hits: Iterable[np.ndarray]) -> Iterator[Row]:
    counts = np.array(list(hits))
    for role, (right, wanted) in zip(ROLES, counts.transpose(1, 2, 0), strict=True):
        estimate = bootstrap(share, right[wanted > 0], wanted[wanted > 0])
        yield Row(f"{name}: {role}", {"default": estimate._replace(n=int(wanted.sum()))})


def _at_true_cues(text: PlacedScene, events: list[gold.Event]) -> np.ndarray:
    """What the network points at from each true cue, whether or not it would have found it."""
    model, scene, teacher = bundled_model(), text.scene, Teacher(text)
    reader = TextReader(model.network, word_rows(scene, model.rows), inputs.hints(scene))
    found, bounds = np.zeros(len(events), finding.EVENT), short_sentence_bounds(scene.stream)
    found["key"] = [teacher.key(event) for event in events]
    finding.fill_parts(found, reader.pointer_logits(reader.summaries(bounds), bounds, found["key"]))
    return found


def reman_rows(split: str) -> Iterator[Row]:
    """Cues of Ekman's emotions in the sentences that were annotated, and their roles."""
    nlp, cues, roles, given = load(), [], [], []
    for passage in gold.reman(split):
        text = text_scene(nlp, passage.text)
        annotated = [token for sentence in Teacher(text).annotated(passage) for token in sentence]
        found = _found(text)
        found = found[np.isin(found["key"], annotated)]
        cues.append(_cue_counts(text, found, passage.events, EMOTIONS))
        roles.append(_role_hits(text, found, passage.events, EMOTIONS))
        given.append(
            _role_hits(text, _at_true_cues(text, passage.events), passage.events, EMOTIONS)
        )
    yield from _cue_rows("Ekman cues", cues)
    yield from _role_rows("Given a found cue", roles)
    yield from _role_rows("Given any true cue", given)


def excerpt_rows(split: str) -> Iterator[Row]:
    """All thirteen feelings and the other events, in random excerpts."""
    nlp, feelings, others, roles = load(), [], [], []
    conduct = labels.LABELS[len(labels.FEELINGS) :]
    for name, book, excerpts in gold.labelled_excerpts(split):
        text = book_scene(nlp, book, name)
        in_book = _found(text)
        for excerpt in excerpts:
            found = in_book[slice(*in_book["key"].searchsorted(text.tokens(excerpt[:2])))]
            feelings.append(_cue_counts(text, found, excerpt.events, labels.FEELINGS))
            others.append(_cue_counts(text, found, excerpt.events, conduct))
            roles.append(_role_hits(text, found, excerpt.events, labels.FEELINGS))
    yield from _cue_rows("Feelings", feelings)
    yield from _role_rows("Given a found feeling", roles)
    yield from _cue_rows("Acts, fortunes and judgements", others)


def tables() -> Iterator[Table]:
    """On REMAN's test authors."""
    ensure_assets(["reman/"])
    yield Table("REMAN", reman_rows("test"))

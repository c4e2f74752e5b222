"""Training each of the reader's models on what those before it make of the labelled books."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

import numpy as np

from spacy_sentiart import load
from spacy_sentiart.characters.discourse.choosing import CANDIDATE_SIZE, SITUATION_SIZE
from spacy_sentiart.characters.discourse.situation import TASKS
from spacy_sentiart.characters.forms import Forms
from spacy_sentiart.characters.identity import Judge, find_identities, same_person
from spacy_sentiart.characters.people import find_people
from spacy_sentiart.characters.ranker import MODEL_FILE, NameFacts, PeopleModel, Ranker
from spacy_sentiart.characters.verdicts import Verdicts, judge_forms

from ...datasets.books import authored_genre_books
from ...datasets.litbank import litbank
from ...datasets.people import labelled_people
from .cast_lessons import form_lessons, identity_lessons, narrator_lessons
from .discourse_lessons import discourse_lessons
from .families import with_families
from .fitting import (
    Choices,
    Size,
    as_ranker,
    averaged,
    fit_choices,
    fit_classes,
    fit_odds,
    untrained,
)
from .name_facts import gather_name_facts
from .samples import Sample, samples, scene_of

logger = logging.getLogger(__name__)
PROVENANCE = "Trained on LitBank's training split, and on model-labelled public-domain novels."
FORMS = Size(first=48, second=24, epochs=14, batch=256, decay=0.3, dropout=0.2)
IDENTITY = Size(first=64, second=24, epochs=10, batch=256, decay=0.6, dropout=0.25)
NARRATOR = Size(first=32, second=16, epochs=20, decay=0.1, dropout=0.0)
DISCOURSE = Size(first=64, second=32, epochs=6, decay=0.2)
# One network's verdict on a close case changes from seed to seed, so several are averaged.
SEEDS = range(3)
DISCOURSE_ROUNDS, RENAMED_EVERY = 4, 3


def _stacked(rankers: Sequence[Ranker]) -> Ranker:
    return Ranker(*map(np.stack, zip(*rankers, strict=True)))


def _judged(sample: Sample, model: PeopleModel) -> tuple[Sample, Forms, Verdicts]:
    forms = Forms(sample.scene)
    return sample, forms, judge_forms(forms, model)


def _pair_lessons(model: PeopleModel, student: Judge | None, sample: Sample) -> list[np.ndarray]:
    """From a text as it is, and from a whole book with relatives and namesakes too."""
    seeds = () if sample.is_excerpt else (1, 2) if student else (0,)
    versions = [sample, *(with_families(sample, seed) for seed in seeds)]
    lessons = (identity_lessons(*_judged(one, model), model.names, student) for one in versions)
    return list(chain.from_iterable(lessons))


def _narrator_lessons(model: PeopleModel, sample: Sample) -> Choices:
    _, forms, verdicts = _judged(sample, model)
    choices, own = Choices(), find_identities(forms, verdicts, model).options[:, 0]
    narrator_lessons(choices, sample, forms, verdicts, own)
    return choices


def train_cast(texts: Sequence[Sample], names: NameFacts) -> PeopleModel:
    """The models of forms, identities and narrators, beside an untrained one of the discourse."""

    def ensemble(fit: Callable[[Size], Ranker], size: Size) -> Ranker:
        return averaged(list(map(fit, [replace(size, seed=seed) for seed in SEEDS])))

    blank = as_ranker(untrained(SITUATION_SIZE + CANDIDATE_SIZE, 1, DISCOURSE))
    labelled = form_lessons(((text, Forms(text.scene)) for text in texts), names)
    judge = ensemble(partial(fit_classes, *labelled), FORMS)
    model = PeopleModel(judge, blank, blank, _stacked([blank] * len(TASKS)), names)
    # The forms are joined as the labels say, and then as a first model does.
    guided = list(chain.from_iterable(map(partial(_pair_lessons, model, None), texts)))
    student = partial(same_person, fit_odds(np.concatenate(guided), IDENTITY))
    free = chain.from_iterable(map(partial(_pair_lessons, model, student), texts))
    model = model._replace(
        identity=ensemble(partial(fit_odds, np.concatenate([*guided, *free])), IDENTITY)
    )
    choices = Choices.joined(map(partial(_narrator_lessons, model), texts))
    return model._replace(narrator=ensemble(partial(fit_choices, choices), NARRATOR))


def train_discourse(
    texts: Sequence[Sample], model: PeopleModel, rounds: int = DISCOURSE_ROUNDS
) -> PeopleModel:
    """Each round learns from the readings of the round before."""
    labelled = [text for text in texts if text.references or text.utterances]
    labelled[::RENAMED_EVERY] = [with_families(text, 0) for text in labelled[::RENAMED_EVERY]]

    def lessons(text: Sample) -> list[Choices]:
        people = find_people(text.scene, text.chapters, model)
        return discourse_lessons(text, people, model.discourse)

    for _ in range(rounds):
        choices = list(map(Choices.joined, zip(*map(lessons, labelled), strict=True)))
        logger.info("Discourse: %s decisions", [len(of_task.rows) for of_task in choices])
        rankers = map(partial(fit_choices, size=DISCOURSE), choices)
        model = model._replace(discourse=_stacked(list(rankers)))
    return model


def _texts() -> Iterator[Sample]:
    nlp = load()
    for labelled in labelled_people("train"):
        yield from samples(nlp, labelled, with_excerpts=True)
    for labelled in litbank("train"):
        yield from samples(nlp, labelled, with_excerpts=False)


def write_model() -> None:
    """Train all the models, and write them over the bundled ones."""
    nlp = load()
    names = gather_name_facts(
        (author, scene_of(nlp, book)) for author, book in authored_genre_books()
    )
    texts = list(_texts())
    model = train_discourse(texts, train_cast(texts, names))
    MODEL_FILE.write_bytes(model.to_bytes({"provenance": PROVENANCE}))

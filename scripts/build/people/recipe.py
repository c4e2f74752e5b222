"""Training each of the reader's models on what those before it make of the labelled books."""

import logging
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain

import numpy as np

from spacy_sentiart.characters.discourse.choosing import CANDIDATE_SIZE, SITUATION_SIZE
from spacy_sentiart.characters.discourse.situation import TASKS
from spacy_sentiart.characters.forms import Forms, Verdicts, judge_forms
from spacy_sentiart.characters.identity import find_identities, same_person
from spacy_sentiart.characters.people import find_people
from spacy_sentiart.characters.ranker import NameFacts, PeopleModel, Ranker

from .cast_lessons import form_lessons, identity_lessons, narrator_lessons
from .discourse_lessons import discourse_lessons
from .families import with_families
from .fitting import Choices, Size, as_ranker, fit_choices, fit_classes, fit_odds, untrained
from .samples import Sample

logger = logging.getLogger(__name__)
FORMS = Size(first=48, second=24, epochs=20, decay=0.3, dropout=0.2)
IDENTITY = Size(first=96, second=32, epochs=10, batch=256, decay=0.6, dropout=0.3)
NARRATOR = Size(first=16, second=8, epochs=60, decay=0.5, dropout=0.0)
DISCOURSE = Size(first=64, second=32, epochs=6, decay=0.2)
DISCOURSE_ROUNDS, RENAMED_EVERY = 3, 3
# For the round that follows the labels, and for the one that follows the model.
FAMILY_SEEDS = ((0,), (1, 2))


def _stacked(rankers: Sequence[Ranker]) -> Ranker:
    return Ranker(*map(np.stack, zip(*rankers, strict=True)))


def _judged(sample: Sample, model: PeopleModel) -> tuple[Sample, Forms, Verdicts]:
    forms = Forms(sample.scene)
    return sample, forms, judge_forms(forms, model)


def train_cast(samples: Sequence[Sample], names: NameFacts) -> PeopleModel:
    """The models of forms, identities and narrators, beside an untrained one of the discourse."""
    books = [(sample, Forms(sample.scene)) for sample in samples]
    blank = as_ranker(untrained(SITUATION_SIZE + CANDIDATE_SIZE, 1, DISCOURSE))
    judge = fit_classes(*form_lessons(books, names), FORMS)
    model = PeopleModel(judge, blank, blank, _stacked([blank] * len(TASKS)), names)
    judged = [(sample, forms, judge_forms(forms, model)) for sample, forms in books]
    student, lessons = None, []
    for seeds in FAMILY_SEEDS:
        renamed = (with_families(s, seed) for s in samples if not s.is_excerpt for seed in seeds)
        for book in chain(judged, (_judged(sample, model) for sample in renamed)):
            lessons += identity_lessons(*book, names, student)
        model = model._replace(identity=fit_odds(np.concatenate(lessons), IDENTITY))
        student = partial(same_person, model.identity)
    choices = Choices()
    for sample, forms, verdicts in judged:
        own = find_identities(forms, verdicts, model).options[:, 0]
        narrator_lessons(choices, sample, forms, verdicts, own)
    return model._replace(narrator=fit_choices(choices, NARRATOR))


def train_discourse(
    samples: Sequence[Sample], model: PeopleModel, rounds: int = DISCOURSE_ROUNDS
) -> PeopleModel:
    """Each round learns from the readings of the round before."""
    labelled = [sample for sample in samples if sample.references or sample.utterances]
    labelled[::RENAMED_EVERY] = [with_families(sample, 0) for sample in labelled[::RENAMED_EVERY]]
    books = [(sample, find_people(sample.scene, sample.chapters, model)) for sample in labelled]
    for _ in range(rounds):
        choices = [Choices() for _ in TASKS]
        # Compiled code lets other threads run.
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for found in pool.map(
                partial(discourse_lessons, rankers=model.discourse), *zip(*books, strict=True)
            ):
                for task, rows, right in found:
                    choices[task].add(rows, right)
        logger.info("Discourse: %s decisions", [len(of_task.rows) for of_task in choices])
        model = model._replace(
            discourse=_stacked([fit_choices(task, DISCOURSE) for task in choices])
        )
    return model

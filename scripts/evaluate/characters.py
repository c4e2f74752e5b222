"""Characters' profiles, against roles and labels."""

from collections.abc import Iterator

import numpy as np
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict

from ..build.good_and_bad import METHOD, characters_pipeline, classifier, labelled_characters
from ..datasets.assets import ensure_assets
from ..datasets.casts import sherlock_stories
from .people.novels import ListedPeople
from .results import Estimate, Row, Table
from .statistics import bootstrap, macro_f1, share


def _published_rows() -> Iterator[Row]:
    features, is_good, books = labelled_characters()
    predicted = cross_val_predict(
        classifier(), features, is_good, groups=books, cv=LeaveOneGroupOut()
    )
    yield Row(
        "Good against bad in ten books: macro-F1", {METHOD: bootstrap(macro_f1, predicted, is_good)}
    )


def _perpetrator_rows() -> Iterator[Row]:
    """Over pairs of a perpetrator and another character of the same story."""
    nlp = characters_pipeline("default")
    stories, counts = list(sherlock_stories()), []
    for story in stories:
        doc = nlp(story.text)
        listed = ListedPeople(story)
        perpetrators, others = [], []
        for character in doc._.characters:
            names = listed.identify(character.aliases)
            if not names or not character.profile:
                continue
            if any(story.people[name].role.startswith("perpetrator") for name in names):
                perpetrators.append(character.profile["agreeableness"])
            else:
                others.append(character.profile["agreeableness"])
        if pairs := [perpetrator < other for perpetrator in perpetrators for other in others]:
            counts.append((sum(pairs), len(pairs)))
    auc = bootstrap(share, *np.transpose(counts))
    yield Row("Holmes stories: the perpetrator is less agreeable, AUC", {"default": auc})
    yield Row("Holmes stories with such a pair", {"default": Estimate(len(counts), len(stories))})


def tables() -> Iterator[Table]:
    """Perpetrators against others, and good against bad by the published method."""
    ensure_assets(["sherlock/", "novels/"])
    yield Table("Profiles", [*_perpetrator_rows(), *_published_rows()])

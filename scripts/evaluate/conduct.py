"""Events, profiles and relations in whole books by the test authors, against model labels."""

from collections.abc import Iterator

import numpy as np

from spacy_sentiart.affect.dimensions import TRAITS
from spacy_sentiart.characters.mentions import NOBODY
from spacy_sentiart.characters.records import stored_cast
from spacy_sentiart.pipeline.books import score_book
from spacy_sentiart.ratings.agreement import spearman

from ..build.good_and_bad import characters_pipeline
from ..datasets.books import FETCH, has_genre_books
from ..datasets.conduct import PLAIN, rated_books
from .feelings import excerpt_rows
from .results import Row, Table
from .statistics import auc, bootstrap, macro_f1


def rated_rows(split: str) -> Iterator[Row]:
    """Profiles and relations, against the model-labelled ratings of whole books."""
    nlp, profiles, pairs = characters_pipeline("default"), [], []
    for name, book, ratings in rated_books(split):
        _, story, doc = score_book(nlp, book, name)
        record, cast = stored_cast(doc), doc._.characters
        offsets = np.union1d(ratings.characters, ratings.pairs)
        numbers = (record.character_at(at, at + 1) for at in story.to_text(offsets).tolist())
        people = {
            at: cast[n] for at, n in zip(offsets.tolist(), numbers, strict=True) if n != NOBODY
        }
        relations = {at: character.relations for at, character in people.items()}
        for at, values in zip(ratings.characters.tolist(), ratings.values, strict=True):
            if at in people and (profile := people[at].profile):
                profiles.append([[*map(profile.get, TRAITS), people[at].good], values])
        for (first, second), affinity in zip(
            ratings.pairs.tolist(), ratings.affinities, strict=True
        ):
            relation = (
                relations.get(first, {}).get(people[second].name) if second in people else None
            )
            if relation and affinity:
                pairs.append((relation.valence, affinity > 0))
    found, rated = np.transpose(profiles, (1, 2, 0))
    for whom, least in (
        ("plainly good against plainly bad", PLAIN),
        ("with the mixed ones too", 0),
    ):
        chosen = np.abs(rated[-1]) > least
        f1 = bootstrap(macro_f1, found[-1, chosen] > 0.5, rated[-1, chosen] > 0)
        yield Row(f"Good and bad, {whom}: macro-F1", {"default": f1})
    for trait, own, wanted in zip(TRAITS, found, rated, strict=False):
        yield Row(f"{trait.capitalize()}: Spearman", {"default": bootstrap(spearman, own, wanted)})
    yield Row(
        "Friendly against hostile pairs: AUC", {"default": bootstrap(auc, *np.transpose(pairs))}
    )


def tables() -> Iterator[Table]:
    """These read some 270 books, and take a few minutes."""
    if not has_genre_books():
        print(f"Conduct is not evaluated without the genre books. Run: {FETCH}")
        return
    yield Table("Model-labelled excerpts", excerpt_rows("test"))
    yield Table("Model-labelled casts", rated_rows("test"))

"""The travel gold: sentences with aspect spans, or with rated opinion spans."""

from spacy_sentiart.training.annotations import Annotated, fold_of, read_csv

from .assets import asset

# The pipeline that parses for the rules.
PARSER = "en_core_web_sm"
TRAVEL = ("travel/gs_aspects.csv", "travel/annos_en_sentwords.csv")
FOLDS, TEST_FOLD = 5, 0


def travel(clean: bool) -> list[Annotated]:
    """`clean` drops the published tags' false spans, such as a lone "the"."""
    return [sentence for name in TRAVEL for sentence in read_csv(asset(name), clean)]


def is_tested(sentence: Annotated) -> bool:
    """Whether a sentence is in the fold that no model learns from."""
    return fold_of(sentence.text, FOLDS) == TEST_FOLD

"""Ekman classes on all of Alm's high-agreement sentences, by refitting the model.

This is for development: it includes the tales on which the settings were chosen.
"""

from spacy_sentiart import load

from ..build.recipe import English
from ..build.teacher import Teacher
from ..datasets import ratings
from .affect import agreed_sentences, emotion_classes
from .results import Row, Table
from .statistics import bootstrap, macro_f1
from .systems import passage_scores


def cross_validate(english: English, folds: int = 3) -> Table:
    """Each training tale is scored by a model whose teacher and student never saw it.

    The bundled model scores the other tales.
    """
    training = ratings.alm_split("train")
    tales_by_model = {"default": sorted(set(ratings.alm_tales()) - set(training))}
    for fold in range(folds):
        held_out = training[fold::folds]
        teacher = Teacher(english.embed, [tale for tale in training if tale not in held_out])
        path = english.cache / f"fold-{fold}.npz"
        path.write_bytes(english.distil(teacher).to_bytes())
        tales_by_model[str(path)] = held_out
    predicted, true = [], []
    for model, tales in tales_by_model.items():
        texts, classes = agreed_sentences(tales)
        predicted += emotion_classes(passage_scores(load(model=model), texts)).tolist()
        true += classes
    row = Row("All tales: macro-F1", {"default": bootstrap(macro_f1, predicted, true)})
    return Table("Ekman class, cross-validated", [row])

import numpy as np

from scripts.datasets.ratings import Rated
from scripts.evaluate.arcs import tale_agreement
from spacy_sentiart.affect.dimensions import EMOTIONS


def test_agreement_with_a_tales_readers(literary):
    afraid = Rated("She was terrified.", emotions=(0, 0, 0.75, 0, 0, 0))
    sad = Rated("The old king died.", emotions=(0, 0, 0, 0, 0.5, 0))
    dull = Rated("He put the cup down.", emotions=(0, 0.25, 0, 0, 0, 0))
    counts, graded = (
        dict(zip(EMOTIONS, row, strict=True))
        for row in tale_agreement(literary, [afraid] * 10 + [dull] * 10 + [sad] * 10)
    )
    assert min(counts["fear"], graded["fear"], graded["sadness"]) > 0.9
    assert counts["disgust"] == 0
    assert np.isnan([counts["joy"], graded["joy"]]).all()

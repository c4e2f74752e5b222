import numpy as np

from scripts.datasets.ratings import TaleSentence
from scripts.evaluate.arcs import tale_agreement
from spacy_sentiart.affect.dimensions import EMOTIONS


def test_agreement_with_a_tales_readers(literary):
    afraid = TaleSentence("She was terrified.", ("F", "F", "F", "N"), None)
    sad = TaleSentence("The old king died.", ("Sa", "N", "S", "N"), None)
    dull = TaleSentence("He put the cup down.", ("D", "N", "N", "N"), None)
    counts, graded = (
        dict(zip(EMOTIONS, row, strict=True))
        for row in tale_agreement(literary, [afraid] * 10 + [dull] * 10 + [sad] * 10)
    )
    assert min(counts["fear"], graded["fear"], graded["sadness"]) > 0.9
    assert counts["disgust"] == 0
    assert np.isnan([counts["joy"], graded["joy"]]).all()

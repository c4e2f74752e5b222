import pytest
import spacy

import spacy_sentiart


@pytest.fixture(scope="session")
def judge():
    nlp = spacy_sentiart.load()
    nlp.add_pipe("sentiart_aspects")
    return nlp


@pytest.fixture(scope="session")
def on_blank():
    nlp = spacy.blank("en")
    nlp.add_pipe("sentiart")
    nlp.add_pipe("sentiart_aspects")
    return nlp


@pytest.fixture(scope="session")
def with_cast():
    nlp = spacy_sentiart.load()
    nlp.add_pipe("sentiart_characters")
    nlp.add_pipe("sentiart_aspects")
    return nlp

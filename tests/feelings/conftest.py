import pytest

import spacy_sentiart

KIND = """
Mr. Crane came to the house again. Clara smiled at him, and she loved him dearly.

“Good day, Mr. Crane,” said Clara. “You are a kind man.”

“Good day, Clara,” said Mr. Crane.

Clara was very happy. She walked home through the fields, and Mrs. Vale kissed Clara.

“Come in,” said Mrs. Vale.
"""
CRUEL = """
Mr. Crane came to the house again. Mr. Crane struck Clara, and Clara hated Mr. Crane.

“Go away, Mr. Crane,” said Clara. “You are a cruel man.”

“Good day, Clara,” said Mr. Crane.

Clara wept bitterly. She walked home through the fields, and Mrs. Vale kissed Clara.

“Come in,” said Mrs. Vale.
"""


@pytest.fixture(scope="package")
def reader():
    nlp = spacy_sentiart.load()
    nlp.add_pipe("sentiart_characters")
    nlp.add_pipe("sentiart_feelings")
    return nlp


@pytest.fixture(scope="package")
def romance():
    """Clara is happy and loves Mr. Crane, until he turns cruel half way through."""
    return KIND * 15 + CRUEL * 15


@pytest.fixture(scope="package")
def doc(reader, romance):
    return reader(romance)


@pytest.fixture(scope="package")
def cast(doc):
    return {alias: character for character in doc._.characters for alias in character.aliases}

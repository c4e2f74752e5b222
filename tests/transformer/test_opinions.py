import pytest
import spacy

import spacy_sentiart

TEXT = "We slept at an inn. It was crawling with vermin, but the landlady was a treasure."


@pytest.fixture(scope="module")
def large():
    nlp = spacy_sentiart.load()
    nlp.add_pipe("sentiart_aspects", config={"method": "transformer"})
    return nlp


def signs(doc):
    return [(o._.kind, o._.rating > 3) for o in doc.spans["opinions"]]


def test_the_large_network_reads_opinions_in_any_batch(large):
    texts = [TEXT, "", "x" * 900 + " -" * 300, TEXT]
    assert list(map(signs, large.pipe(texts)))[::3] == [[("lodging", False), ("person", True)]] * 2


def test_it_is_saved_without_its_encoder(large, tmp_path):
    large.to_disk(tmp_path)
    assert (tmp_path / "sentiart_aspects/state.msgpack").stat().st_size < 3e6
    assert signs(spacy.load(tmp_path)(TEXT)) == signs(large(TEXT))

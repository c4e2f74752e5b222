import json

import numpy as np

from spacy_sentiart.report import page


def test_data_in_chunks_is_the_same_json(monkeypatch):
    monkeypatch.setattr(page, "CHUNK_SIZE", 2)
    text, fractions = '"a"\n</script>\\🙂', np.array([0.1234567, np.nan, -np.inf, 1e-30])
    data = {"text": text, "marks": np.arange(5), "none": np.arange(0), "rest": {"a": fractions}}
    assert json.loads("".join(page._json_chunks(data))) == {
        "text": text,
        "marks": [0, 1, 2, 3, 4],
        "none": [],
        "rest": {"a": [0.123457, None, None, 1e-30]},
    }

import json

import numpy as np

from spacy_sentiart.report import page


def test_data_in_parts_is_the_same_json(monkeypatch):
    monkeypatch.setattr(page, "PART_SIZE", 2)
    texts = ['"a"\n', "", "</script>\\🙂"]
    data = {"text": iter(texts), "marks": np.arange(5), "none": np.arange(0), "rest": {"a": [None]}}
    written = "".join(page._json_parts(data))
    assert "<" not in written
    assert json.loads(written) == {
        "text": "".join(texts),
        "marks": [0, 1, 2, 3, 4],
        "none": [],
        "rest": {"a": [None]},
    }

import subprocess
import sys
from importlib.util import find_spec

import pytest

import spacy_sentiart


@pytest.mark.skipif(bool(find_spec("spacy_transformers")), reason="The extra is installed.")
@pytest.mark.parametrize("component", ["sentiart_transformer", "sentiart_spans"])
def test_the_install_command_is_given(component):
    with pytest.raises(spacy_sentiart.SentiArtError, match=r"pip install .*\[transformers\]"):
        spacy_sentiart.load().add_pipe(component)


def test_help_imports_nothing_heavy():
    code = "import sys, spacy_sentiart.cli; print({'spacy', 'numpy', 'torch'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"

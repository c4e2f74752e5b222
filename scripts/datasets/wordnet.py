"""WordNet 3.0 through NLTK, for building only."""

import io
import os
import warnings
from functools import cache
from pathlib import Path
from typing import Any

import nltk
from nltk.corpus.reader.wordnet import WordNetCorpusReader

from spacy_sentiart.errors import SentiArtError

DEBIAN_FOLDER = "/usr/share/wordnet"
LEXICOGRAPHER_FILES = 45


class _PrincetonReader(WordNetCorpusReader):
    """Reads Princeton's own layout, which lacks two things that NLTK's copy has."""

    def open(self, file: str) -> Any:
        if file == "lexnames":
            return io.StringIO("".join(f"{i} {i} 0\n" for i in range(LEXICOGRAPHER_FILES)))
        return super().open(file)

    def map_wn(self, version: str = "wordnet") -> None:
        return None


@cache
def wordnet() -> Any:
    """NLTK's reader for the WordNet in $WNSEARCHDIR, or else in Debian's folder."""
    folder = os.environ.get("WNSEARCHDIR", DEBIAN_FOLDER)
    if not (Path(folder) / "data.noun").is_file():
        raise SentiArtError(
            f"WordNet 3.0 is not in {folder}. Install Debian's wordnet-base and "
            "wordnet-sense-index, or set WNSEARCHDIR to WordNet's dict folder."
        )
    nltk.data.path.append(folder)
    with warnings.catch_warnings(action="ignore"):
        return _PrincetonReader(folder, None)

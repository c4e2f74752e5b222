"""One split by author, for all that teaches or tests the reading of feelings and conduct."""

import zlib

from spacy_sentiart.text.spelling import fold

# Their books are the best known, and so are kept for checks that any reader can judge.
HELD_OUT = frozenset({"austen", "bronte", "brontë", "shakespeare", "twain"})
TEST_PERCENT, DEV_PERCENT = 22, 14


def split_of(surname: str) -> str:
    """Whether an author's books are for "train", "dev" or "test"."""
    key = fold(surname)
    percent = zlib.crc32(key.encode()) % 100
    if key in HELD_OUT or percent < TEST_PERCENT:
        return "test"
    return "dev" if percent < TEST_PERCENT + DEV_PERCENT else "train"

"""Which feelings a book gives to its women, and which to its men."""

import pandas as pd

from ..characters.events.labels import FEELINGS

COLUMNS = ["book", "emotion", "modality", "experiencer_gender", "text"]
"""Those that are read of the table `feelings`."""
MIN_FEELINGS = 10
SIGNS = {"female": 1, "male": -1}


def actual_feelings(feelings: pd.DataFrame) -> pd.DataFrame:
    """Those of women and of men, with the columns `book`, `gender`, `series` and `word`."""
    counts = (feelings["modality"] == "actual") & feelings["experiencer_gender"].isin(list(SIGNS))
    felt = feelings[counts].rename(columns={"emotion": "series", "experiencer_gender": "gender"})
    return felt.assign(word=felt["text"].map(lambda text: " ".join(text.lower().split())))


def gender_shares(felt: pd.DataFrame) -> pd.DataFrame:
    """The `actual_feelings`, each with its `share` of its gender's in its book.

    Books in which either gender has fewer than MIN_FEELINGS are left out.
    """
    sizes = felt.groupby(["book", "gender"])["book"].transform("size")
    has_enough = felt["gender"].where(sizes >= MIN_FEELINGS).groupby(felt["book"])
    return felt.assign(share=1 / sizes)[has_enough.transform("nunique") == len(SIGNS)]


def shares_of(shares: pd.DataFrame, gender: str) -> pd.DataFrame:
    """From `gender_shares`: a row per book, and a column per feeling. Each row sums to 1."""
    own = shares[shares["gender"] == gender].groupby(["book", "series"])["share"].sum()
    return own.unstack(fill_value=0).reindex(columns=list(FEELINGS), fill_value=0).astype(float)

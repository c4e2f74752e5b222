"""Reading a book for who is who.

1. `scene` finds the names, descriptions, pronouns and quotations.
2. `people` judges the forms, joins them into people, and finds the narrators.
3. `discourse` goes through the text, and decides each mention, speaker and addressee.
4. `cast` keeps the people who matter, and the answers that are sure enough.
"""

import numpy as np

from ..doc.stream import Stream
from .cast import choose_cast
from .member import CastReading, Odds
from .mentions import NOBODY
from .narrators import Narration
from .people import find_people, follow_people
from .ranker import PeopleModel, bundled_model
from .scene import read_scene


def read_cast(
    stream: Stream, chapters: np.ndarray, model: PeopleModel | None = None
) -> CastReading:
    """Read a text that has words. `chapters` holds the stream's token at which each begins."""
    scene, model = read_scene(stream), model or bundled_model()
    if not scene.keys:
        # One form that nothing mentions spares every step the case of none.
        scene.keys.append(("?",))
    if not len(scene.mentions):
        silent = np.full(len(scene.quotations), NOBODY, np.int32)
        narration = Narration(np.zeros(1, int), np.full(1, NOBODY))
        answers = silent[:0], np.zeros(0, bool), silent, silent
        return CastReading(scene, [], *answers, narration, Odds.certain(scene))
    people = find_people(scene, chapters, model)
    return choose_cast(people, follow_people(people, model.discourse))

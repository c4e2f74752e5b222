"""What a character is called: the spelling of each alias, and the one that serves as its name."""

from collections import Counter

import numpy as np

from . import lists
from .forms import Forms
from .mentions import NAME, NOBODY
from .scene import Scene

SPELLINGS_READ = 20
# A form can be the name if it has this share of the character's mentions, and so many others of
# them stand near it. A full name that is met far from the rest may be a namesake's.
MIN_NAME_SHARE, MIN_TITLED_SHARE = 0.025, 0.2
NEAR_TOKENS, MIN_NEAR_MENTIONS = 1500, 2


def usual_spelling(scene: Scene, numbers: np.ndarray) -> str:
    """How the book most often writes the mentions with these numbers, which have one form."""
    mentions, stream = scene.mentions.take(numbers), scene.stream
    size = len(scene.keys[mentions["form"][0]])
    # A play's label may be cut short, but says that a word such as "king" is a name.
    is_preferred = ~mentions["label"] & ((mentions["kind"] == NAME) | ~mentions["label"].any())
    read = mentions[is_preferred] if is_preferred.any() else mentions[mentions["label"]]
    written = Counter(
        stream.text(start if kind == NAME else end - size, end)
        for start, end, kind in read[["start", "end", "kind"]][:SPELLINGS_READ].tolist()
    )
    text = max(written, key=lambda text: (not text.isupper(), written[text], len(text)))
    if 2 * np.count_nonzero(mentions["definite"]) > len(numbers):
        return f"{lists.ARTICLE} {text}"
    owners = mentions["owner"][mentions["owner"] != NOBODY]
    if 2 * len(owners) <= len(numbers):
        return text
    word = Counter(stream.words[i] for i in scene.mentions["start"][owners]).most_common(1)[0][0]
    return f"{word} {text}" if word in lists.OWNERS else text


def name_and_aliases(
    forms: Forms, numbers: np.ndarray, is_own: np.ndarray
) -> tuple[str, list[str]]:
    """From the numbers of a character's mentions. `is_own` marks the forms that are its own.

    The name is the fullest form in regular use, and the commonest alias comes first.
    """
    of_mentions, starts = (forms.scene.mentions[field][numbers] for field in ("form", "start"))
    counts = Counter(of_mentions.tolist())
    spelled = {
        form: usual_spelling(forms.scene, numbers[of_mentions == form])
        for form, _ in counts.most_common()
    }
    is_proper = (forms.sizes > 0) & (2 * forms.uses["definite"] < forms.count)
    fullnesses = is_proper * (1 + (forms.sizes > 1) * (1 + forms.name_places[1]))

    def fullness(form: int) -> tuple[bool, int, bool, int]:
        own, others = starts[of_mentions == form], starts[of_mentions != form]
        company = others.searchsorted(own + NEAR_TOKENS) - others.searchsorted(own - NEAR_TOKENS)
        parts, share = forms.parts[form], counts[form] / len(numbers)
        is_titled = bool(parts.title) and len(parts.names) == 1 and share > MIN_TITLED_SHARE
        is_familiar = company.mean() >= MIN_NEAR_MENTIONS or share > MIN_TITLED_SHARE
        # A form that is met once must be the one that introduces the character.
        is_familiar &= counts[form] > 1 or others.searchsorted(own[0]) <= MIN_NEAR_MENTIONS
        # A signature is often in capitals.
        is_plain = not any(word.isupper() for word in spelled[form].split() if len(word) > 2)
        is_regular = is_own[form] and share >= MIN_NAME_SHARE and is_familiar
        return (
            is_regular and is_plain and bool(parts.names),
            fullnesses[form],
            is_titled,
            counts[form],
        )

    return spelled[max(counts, key=fullness)], list(spelled.values())

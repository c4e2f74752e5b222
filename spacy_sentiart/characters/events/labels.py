"""What an event can be. Stored records hold places in these lists, so their order is fixed."""

from ...affect.dimensions import EMOTIONS

FEELINGS = (*EMOTIONS, "love", "shame", "pride", "hope", "pity", "jealousy", "gratitude")
ACTS = ("help", "harm")
FORTUNES = ("loss", "gain")
JUDGEMENTS = ("virtue", "vice", "praise", "blame")
LABELS = (*FEELINGS, *ACTS, *FORTUNES, *JUDGEMENTS)

MODALITIES = ("actual", "denied", "imagined", "asked")
ACTUAL, DENIED, IMAGINED, ASKED = range(len(MODALITIES))

# The cue shows the event. "Who" feels or does it, and "whom" is its target.
PARTS = ("cue", "who", "whom", "cause")
CUE, WHO, WHOM, CAUSE = range(len(PARTS))
# What fills a part that no words of the sentence do.
IMPLIED = ("nobody", "speaker", "addressee")
UNSAID, SPEAKER, ADDRESSEE = range(len(IMPLIED))

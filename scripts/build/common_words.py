"""The table of common words by which text/other_languages.py tells languages apart."""

import math
import re
from collections import Counter
from collections.abc import Iterable

import numpy as np
from wordfreq import get_frequency_dict, top_n_list

from spacy_sentiart.files.model_files import as_array, pack
from spacy_sentiart.text.other_languages import FORMAT_VERSION, STEPS_PER_ZIPF
from spacy_sentiart.text.spelling import fold

LANGUAGES = {
    "en": "English",
    "de": "German",
    "fr": "French",
    "nl": "Dutch",
    "es": "Spanish",
    "it": "Italian",
    "pt": "Portuguese",
    "da": "Danish",
    "sv": "Swedish",
    "fi": "Finnish",
    "pl": "Polish",
    "cs": "Czech",
    "hu": "Hungarian",
    "ro": "Romanian",
    "tr": "Turkish",
    "ru": "Russian",
}
WORDS_PER_LANGUAGE = 2000
# wordfreq has no Latin. These model-listed words each stand for three in a thousand.
LATIN_FREQUENCY = 3e-3
LATIN = """
a ab ac ad adhuc aliquid alter ante apud at atque aut autem bene bellum caelum causa contra cor
corpus cui cuius cujus cum cur de dei deo deum deus dicit dies diem dixit domine domini domino
dominum dominus dum e ea eam ego ei eis eius ejus enim eo eorum eos erant erat ergo erit es esse
esset est et etiam eum ex facit fecit fuit habet haec hanc hic his hoc homines homo hominum hunc
iam ibi id idem igitur illa ille illi illis illo illud illum in inter ipsa ipse ipsum ita itaque
jam magis magna magnum me mea meum meus mihi modo mors mortis multa mundi nam ne nec nemo neque
nihil nil nisi nobis nomen nomine non nos noster nostra nostri nostrum nulla numquam nunc nunquam
omne omnes omnia omnibus omnis omnium pater pax per post potest pro propter qua quae quam quando
quas quasi quem qui quia quibus quid quidem quis quo quod quoniam quoque quorum quos rebus rem rerum
res rex saepe se sed semper si sibi sic sicut sine sint sit sua sub sui suis sum sumus sunt suo
super suum tam tamen tantum te tempus terra tibi tu tua tum tunc tuum ubi ut vel vero vita vitae
vobis vos
""".split()


def _frequencies_in(texts: Iterable[str]) -> dict[str, float]:
    counts: Counter[str] = Counter()
    for text in texts:
        counts.update(re.findall(r"[^\W\d_]+", text.lower()))
    total = counts.total()
    return {fold(word): count / total for word, count in counts.most_common()[::-1]}


def common_words_table(english_fiction: Iterable[str]) -> bytes:
    """The bytes of common_words.npz.

    `english_fiction` adds the dialect and the older words that wordfreq's English lacks.
    """
    frequencies = {
        code: {fold(word): share for word, share in reversed(get_frequency_dict(code).items())}
        for code in LANGUAGES
    }
    frequencies["la"] = dict.fromkeys(LATIN, LATIN_FREQUENCY)
    fiction = _frequencies_in(english_fiction)
    for word, share in fiction.items():
        frequencies["en"][word] = max(share, frequencies["en"].get(word, 0))

    chosen = {fold(word) for code in LANGUAGES for word in top_n_list(code, WORDS_PER_LANGUAGE)}
    chosen.update(LATIN, sorted(fiction, key=fiction.__getitem__)[-3 * WORDS_PER_LANGUAGE :])
    # wordfreq spells the German sharp s as ss.
    chosen.update(word.replace("ss", "ß") for word in top_n_list("de", WORDS_PER_LANGUAGE))
    # Row 0 stands for every word that is not listed.
    words = ["", *sorted(filter(str.isalpha, chosen))]
    table = np.zeros((len(words), len(frequencies)), np.int8)
    for column, shares in enumerate(frequencies.values()):
        for row, word in enumerate(words[1:], 1):
            if frequency := shares.get(word.casefold()):
                table[row, column] = round(STEPS_PER_ZIPF * (math.log10(frequency) + 9))
    arrays = {"words": as_array("\n".join(words).encode()), "zipf": table}
    return pack({"languages": LANGUAGES | {"la": "Latin"}}, arrays, FORMAT_VERSION)

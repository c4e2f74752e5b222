"""Lessons from a parser: who is the subject, and who the object, of each verb.

Labelled events are too few to teach a network English grammar. It learns that first, from many
parsed sentences, with subjects in the place of "who" and objects in that of "whom".
"""

from collections.abc import Iterator, Sequence

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, Token

from spacy_sentiart.characters.events import labels
from spacy_sentiart.characters.events.network import EDGES, FIRST_IMPLIED, OPTIONS, REACH

from .lessons import CLASSES, IGNORED, Lesson

# Parts of speech stand in for the labels.
TAGS = ("NOUN", "VERB", "AUX", "ADJ", "ADV", "ADP", "PRON", "PROPN", "DET", "SCONJ", "CCONJ")
CUE_TAGS = ("VERB", "ADJ", "ADV", "NOUN")
CLAUSES = ("ccomp", "xcomp", "advcl", "acl", "pcomp")
MAX_CUES, MAX_CLIMB = 3, 5


def _child(token: Token, *relations: str) -> Token | None:
    return next((child for child in token.children if child.dep_ in relations), None)


def _subject(token: Token) -> Token | None:
    """Its own subject or owner, or else that of the word that it depends on."""
    for _ in range(MAX_CLIMB):
        found = _child(token, "nsubj", "nsubjpass", "poss")
        is_relative = found is None or found.tag_ in ("WP", "WDT")
        if token.dep_ == "amod" or (token.dep_ in ("relcl", "acl") and is_relative):
            return token.head
        if found is not None or token.dep_ == "ROOT":
            return found
        if token.dep_ in ("xcomp", "oprd") and (controller := _child(token.head, "dobj")):
            return controller
        token = token.head
    return None


def _object(token: Token) -> Token | None:
    if found := _child(token, "dobj", "dative"):
        return found
    preposition = _child(token, "prep", "agent")
    return preposition and _child(preposition, "pobj")


def _options(cue: Token) -> np.ndarray:
    who, whom = _subject(cue), _object(cue)
    if _child(cue, "auxpass", "agent"):
        who, whom = whom if _child(cue, "agent") else None, who
    clause = next((c for c in cue.rights if c.dep_ in (*CLAUSES, "prep")), None)
    options = np.zeros((len(labels.PARTS), len(EDGES), OPTIONS), bool)
    for part, word in ((labels.WHO, who), (labels.WHOM, whom), (labels.CAUSE, clause)):
        if word is None:
            options[part, :, FIRST_IMPLIED + labels.UNSAID] = True
            continue
        last = word.right_edge if part == labels.CAUSE else word
        edges = np.array([word.left_edge.i, last.i]) - cue.i
        if np.abs(edges).max() <= REACH:
            options[part, (0, 1), REACH + edges] = True
    return options


def parsed_lessons(
    parser: Language, sentences: Sequence[tuple[list[str], Lesson]], chance: np.random.Generator
) -> Iterator[Lesson]:
    """`sentences` holds the words of each as they are written, and its empty lesson."""
    docs = parser.pipe(Doc(parser.vocab, words) for words, _ in sentences)
    for doc, (_, lesson) in zip(docs, sentences, strict=True):
        tags = [TAGS.index(token.pos_) + 1 if token.pos_ in TAGS else 0 for token in doc]
        possible = [token.i for token in doc if token.pos_ in CUE_TAGS]
        if not possible:
            continue
        cues = np.sort(chance.permutation(possible)[:MAX_CUES])
        yield lesson._replace(
            classes=np.eye(len(CLASSES), dtype=bool)[tags],
            cues=cues,
            modalities=np.full(len(cues), IGNORED),
            options=np.array([_options(doc[cue]) for cue in cues]),
        )

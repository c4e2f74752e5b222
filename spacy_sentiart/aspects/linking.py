"""Finding what an opinion judges, from the dependency parse.

1. Rules find its target: the noun that it modifies, or its clause's subject or object.
2. The aspect is the one that holds the target, or a noun that stands for it.
3. Failing that, it is the nearest aspect in the tree.

In "a fine stretch of coast", the target of "fine" is "stretch", and its aspect is "coast".
"""

from typing import NamedTuple

from .parse import Parse, Range
from .rules import NOUNS, is_content_word, is_negated

SUBJECTS = ("nsubj", "nsubjpass")
# Nouns in these places only describe another: "a great place for tea".
LOOSE = ("attr", "appos", "ROOT", "conj")
# How far from an opinion its aspect may be, in steps through the tree, when no rule applies.
MAX_STEPS = 6
STEP_PER_TOKEN = 0.25
MAX_TOKENS = 20


class Target(NamedTuple):
    """The word that an opinion judges."""

    token: int
    asserted: bool
    """The sentence states the judgement, where "the grim tower" only mentions it."""


def _subject(parse: Parse, verb: int) -> int | None:
    while (subject := parse.child(verb, *SUBJECTS, "csubj")) is None:
        if parse.dep[verb] in ("acl", "relcl"):
            return parse.head[verb]
        if parse.dep[verb] not in ("conj", "xcomp", "advcl", "acomp"):
            return None
        verb = parse.head[verb]
    if parse.dep[verb] == "relcl" and parse.tag[subject] in ("WDT", "WP"):
        return parse.head[verb]
    return subject


def _object_of(parse: Parse, word: int, *prepositions: str) -> int | None:
    for child in parse.children[word]:
        if parse.dep[child] in ("prep", "agent") and parse.word[child] in prepositions:
            return parse.child(child, "pobj")
    return None


def _judged_by_predicate(parse: Parse, word: int, verb: int) -> int | None:
    """A speaker who likes, or is pleased with, something judges that thing."""
    subject = _subject(parse, verb)
    thing = parse.child(word, "dobj")
    if thing is None:
        thing = _object_of(parse, word, "with", "by", "of", "at", "about", "in")
    if thing is None and parse.dep[word] == "relcl" and parse.tag[word] != "VBN":
        thing = parse.head[word]
    personal = subject is None or parse.pos[subject] == "PRON"
    if thing is not None and (personal or parse.dep[thing] == "dobj") and parse.pos[thing] in NOUNS:
        return thing
    return subject


def _root(parse: Parse, span: Range) -> int:
    """The opinion's highest word, leaving aside its negator and intensifiers."""
    inside = range(*span)
    content = [i for i in inside if is_content_word(parse, i)] or inside
    return next((i for i in content if parse.head[i] not in content), content[-1])


def _trails_a_noun(parse: Parse, span: Range, word: int) -> bool:
    """The parser is at a loss with the missing verb of "the crypt dismal"."""
    start, end = span
    sentence_start, sentence_end = parse.sentence_of(start)
    follows_noun = start > sentence_start and parse.pos[start - 1] in NOUNS
    ends_clause = end >= sentence_end or parse.pos[end] in ("PUNCT", "CCONJ")
    is_finite_verb = parse.tag[word].endswith(("D", "Z"))
    return follows_noun and ends_clause and not is_finite_verb


def _attached_word(parse: Parse, word: int) -> int:
    """The word through which an opinion word hangs in its clause."""
    # In "was far from clean", it is "far" that hangs on the verb.
    cue = parse.head[parse.head[word]]
    if (
        parse.pos[parse.head[word]] == "ADP"
        and parse.pos[cue] in ("ADJ", "ADV")
        and is_negated(parse, word)
    ):
        word = cue
    while parse.dep[word] == "conj" and parse.child(word, *SUBJECTS, "dobj") is None:
        word = parse.head[word]
    if parse.dep[word] == "advmod" and parse.pos[parse.head[word]] in ("ADJ", "VERB", "AUX"):
        word = parse.head[word]
    return word


def _judged_by_noun(parse: Parse, noun: int) -> int | None:
    """As in "the beauty of the bay", "a town of great beauty" and "the town has charm"."""
    dep, head = parse.dep[noun], parse.head[noun]
    judged = _object_of(parse, noun, "of") or parse.child(noun, "poss")
    if judged is not None:
        return judged
    if dep == "pobj" and parse.pos[parse.head[head]] in NOUNS:
        return parse.head[head]
    if dep == "dobj":
        return _subject(parse, head)
    return None


def find_target(parse: Parse, span: Range) -> Target | None:
    """The word that an opinion judges, whether or not it is an aspect."""
    word = _root(parse, span)
    if _trails_a_noun(parse, span, word):
        return Target(span[0] - 1, asserted=True)
    word = _attached_word(parse, word)
    dep, head = parse.dep[word], parse.head[word]
    if dep in ("amod", "compound", "nmod", "appos"):
        while parse.dep[head] in ("amod", "compound", "nmod"):
            head = parse.head[head]
        return Target(head, asserted=False)
    has_subject = parse.child(word, *SUBJECTS) is not None
    if parse.pos[word] in NOUNS and dep != "attr" and not has_subject:
        judged = _judged_by_noun(parse, word)
        return None if judged is None else Target(judged, asserted=False)
    if dep in ("oprd", "ccomp") and (judged := parse.child(head, "dobj")) is not None:
        return Target(judged, asserted=True)
    is_complement = dep in ("acomp", "attr", "oprd") and not has_subject
    judged = _judged_by_predicate(parse, word, head if is_complement else word)
    if judged is None:
        return None
    return Target(judged, asserted=parse.pos[word] != "VERB" or _felt(parse, word))


def _felt(parse: Parse, verb: int) -> bool:
    """Whether the verb tells a speaker's feeling, as "we loved" does."""
    subject = _subject(parse, verb)
    feelers = (subject, parse.child(verb, "dobj"))
    return any(i is not None and parse.word[i] in ("i", "we", "me", "us") for i in feelers)


def _steps(parse: Parse, source: int, goal: int) -> int:
    """The length of the path between two tokens in the tree."""

    def ancestors(i: int) -> list[int]:
        path = [i]
        while parse.head[path[-1]] not in path:
            path.append(parse.head[path[-1]])
        return path

    return len(set(ancestors(source)) ^ set(ancestors(goal)))


def _nearest_aspect(parse: Parse, word: int, aspect_at: dict[int, Range]) -> Range | None:
    start, end = parse.sentence_of(word)
    distances = [
        (_steps(parse, word, i) + STEP_PER_TOKEN * abs(i - word), i)
        for i in range(max(start, word - MAX_TOKENS), min(end, word + MAX_TOKENS))
        if i in aspect_at
    ]
    if not distances:
        return None
    steps, token = min(distances)
    return aspect_at[token] if steps <= MAX_STEPS else None


def link(
    parse: Parse, span: Range, target: Target | None, aspect_at: dict[int, Range]
) -> Range | None:
    """The aspect that an opinion judges. `aspect_at` maps tokens to the aspects that hold them."""
    word = _root(parse, span)
    if target:
        noun = target.token
        # "a fine stretch of coast" judges the coast, and "Rome is a fine spot" judges Rome.
        related = [noun, _object_of(parse, noun, "of"), parse.child(noun, "compound")]
        if parse.dep[noun] in ("attr", "appos"):
            head = parse.head[noun]
            related.append(head if parse.dep[noun] == "appos" else _subject(parse, head))
        for token in related:
            if token in aspect_at and token is not None:
                return aspect_at[token]
        # An adjective before a noun judges that noun, or nothing.
        if parse.dep[word] == "amod" and parse.head[word] == noun and parse.dep[noun] not in LOOSE:
            return None
        word = noun
    return _nearest_aspect(parse, word, aspect_at)

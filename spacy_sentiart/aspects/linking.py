"""Finding what an opinion judges, from the dependency parse."""

from typing import NamedTuple

from ..text import roles as r
from .parse import Parse, Range
from .rules import DEGREE, NOUNS, is_negated

SUBJECTS = ("nsubj", "nsubjpass")
# Nouns in these places only describe another: "a great place for tea".
LOOSE = ("attr", "appos", "ROOT", "conj")
# How far from an opinion its aspect may be, in steps through the tree, when no rule applies.
MAX_STEPS = 6
STEP_PER_TOKEN = 0.25


class Target(NamedTuple):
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
    content = [i for i in inside if not parse.roles[i] & (DEGREE | r.CLOSED_CLASS)] or inside
    return next((i for i in content if parse.head[i] not in content), content[-1])


def find_target(parse: Parse, span: Range) -> Target | None:
    start, end = span
    word = _root(parse, span)
    same = parse.sentence[start]
    before = parse.pos[start - 1] if start and parse.sentence[start - 1] == same else ""
    after = parse.pos[end] if end < len(parse) and parse.sentence[end] == same else "PUNCT"
    # The parser is at a loss with the missing verb of "the crypt dismal".
    if before in NOUNS and after in ("PUNCT", "CCONJ") and not parse.tag[word].endswith(("D", "Z")):
        return Target(start - 1, True)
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
    dep, head = parse.dep[word], parse.head[word]
    if dep in ("amod", "compound", "nmod", "appos"):
        while parse.dep[head] in ("amod", "compound", "nmod"):
            head = parse.head[head]
        return Target(head, False)
    judged: int | None
    if parse.pos[word] in NOUNS and dep != "attr" and parse.child(word, *SUBJECTS) is None:
        judged = _object_of(parse, word, "of") or parse.child(word, "poss")
        if judged is None and dep == "pobj" and parse.pos[parse.head[head]] in NOUNS:
            judged = parse.head[head]
        elif judged is None and dep == "dobj":
            judged = _subject(parse, head)
        return None if judged is None else Target(judged, False)
    if dep in ("oprd", "ccomp") and (judged := parse.child(head, "dobj")) is not None:
        return Target(judged, True)
    is_complement = dep in ("acomp", "attr", "oprd") and parse.child(word, *SUBJECTS) is None
    judged = _judged_by_predicate(parse, word, head if is_complement else word)
    return (
        None if judged is None else Target(judged, parse.pos[word] != "VERB" or _felt(parse, word))
    )


def _felt(parse: Parse, verb: int) -> bool:
    """Whether the verb tells a speaker's feeling, as "we loved" does."""
    subject = _subject(parse, verb)
    feelers = (subject, parse.child(verb, "dobj"))
    return any(i is not None and parse.word[i] in ("i", "we", "me", "us") for i in feelers)


def _steps(parse: Parse, source: int, goal: int) -> int:
    def ancestors(i: int) -> list[int]:
        path = [i]
        while parse.head[path[-1]] not in path:
            path.append(parse.head[path[-1]])
        return path

    return len(set(ancestors(source)) ^ set(ancestors(goal)))


def link(parse: Parse, span: Range, target: Target | None, owner: dict[int, Range]) -> Range | None:
    """The aspect that an opinion judges. `owner` maps tokens to the aspects that hold them."""
    word = _root(parse, span)
    if target:
        noun = target.token
        # "a fine stretch of coast" judges the coast, and "Rome is a fine spot" judges Rome.
        related = [noun, _object_of(parse, noun, "of"), parse.child(noun, "compound")]
        if parse.dep[noun] in ("attr", "appos"):
            head = parse.head[noun]
            related.append(head if parse.dep[noun] == "appos" else _subject(parse, head))
        for token in related:
            if token in owner and token is not None:
                return owner[token]
        # An adjective before a noun judges that noun, or nothing.
        if parse.dep[word] == "amod" and parse.head[word] == noun and parse.dep[noun] not in LOOSE:
            return None
        word = noun
    first, last = parse.sentence.searchsorted([parse.sentence[word], parse.sentence[word] + 1])
    near = [
        (_steps(parse, word, i) + STEP_PER_TOKEN * abs(i - word), i)
        for i in range(max(first, word - 20), min(last, word + 20))
        if i in owner
    ]
    steps, token = min(near, default=(MAX_STEPS + 1, 0))
    return owner[token] if steps <= MAX_STEPS else None

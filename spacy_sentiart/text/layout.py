"""From a text's pieces to its sentences, each with the pieces that the rules are to read."""

from typing import NamedTuple

import numpy as np

from .compiled import entry, rule
from .pieces import Pieces, form
from .sentences import is_abbreviation_stop, mark_sentences
from .traits import SPACE

MAX_CITED_WORDS = 4


class Layout(NamedTuple):
    """Which pieces each token and each sentence holds."""

    token_ends: np.ndarray
    """Where each token ends in its own text, with its trailing space."""
    token_bounds: np.ndarray
    """The first piece of each token, then the number of pieces."""
    sentence_bounds: np.ndarray
    """The first token of each sentence, then the number of tokens."""
    piece_bounds: np.ndarray
    """The first piece of each sentence, then the number of pieces."""
    offsets: np.ndarray
    """A row per sentence: its first character in its own text, and its end."""


@rule
def _sentence_end(places: np.ndarray, start: int) -> int:
    end = start + 1
    while end < len(places) and not places[end].opens_sentence:
        end += 1
    return end


@rule
def _move_starts_to_tokens(pieces: Pieces, tokens: np.ndarray) -> None:
    """A token such as "happy.--She" cannot be split, and stays with its first word."""
    places = pieces.places
    first, has_word, opens_next = 0, False, False
    for i in range(1, len(places)):
        has_word |= form(pieces, i - 1).word
        opens = places[i].opens_sentence
        places[i].opens_sentence = False
        if places[i].token != places[first].token:
            opens |= opens_next
            first, has_word, opens_next = i, False, False
        if opens and has_word:
            opens_next = True
        elif opens:
            places[first].opens_sentence = tokens[places[first].token].opens_sentence = True


@rule
def _is_quoted(pieces: Pieces, word: int) -> bool:
    """Whether a single quotation mark opens just before a word, as in "the ‘hearty thanks’ of"."""
    for i in range(max(word - MAX_CITED_WORDS, 0), word):
        if form(pieces, i).apostrophe and not pieces.places[i + 1].gap:
            return not form(pieces, i + 1).elided
    return False


@rule
def _belongs_to_word(pieces: Pieces, i: int) -> bool:
    """Whether a mark between two words is a hyphen that joins them, or the apostrophe of one."""
    places, mark = pieces.places, form(pieces, i)
    if not (0 < i < len(places) - 1 and form(pieces, i - 1).word and form(pieces, i + 1).word):
        return False
    if mark.hyphen:
        # A wrapped line may break after a hyphen.
        return not places[i].gap and places[i + 1].gap != SPACE
    # "made ’em laugh", and "the girls’ joy"
    if mark.apostrophe and places[i].gap:
        return form(pieces, i + 1).elided
    return mark.apostrophe and form(pieces, i - 1).clipped and not _is_quoted(pieces, i - 1)


@rule
def _mark_skipped(sentence: Pieces) -> None:
    """The rules see no markup, and no mark within a word or a name."""
    for i in range(len(sentence.places)):
        piece = form(sentence, i)
        sentence.places[i].skipped = not piece.word and (
            piece.markup or _belongs_to_word(sentence, i) or is_abbreviation_stop(sentence, i)
        )


@rule
def _divide(pieces: Pieces, tokens: np.ndarray) -> None:
    """Find the sentences between the starts that are given."""
    forms, places = pieces
    start, token, has_sentences = 0, 0, False
    while start < len(places):
        end = _sentence_end(places, start)
        while token <= places[start].token:
            if tokens[token].start == 0:
                has_sentences = tokens[token].has_sentences
            token += 1
        if not has_sentences:
            stretch = Pieces(forms, places[start:end])
            mark_sentences(stretch)
            _move_starts_to_tokens(stretch, tokens)
        while start < end:
            sentence_end = _sentence_end(places, start)
            _mark_skipped(Pieces(forms, places[start:sentence_end]))
            start = sentence_end


@entry
def _lay_out(
    tokens: np.ndarray, forms: np.ndarray, places: np.ndarray, arrays: tuple
) -> tuple[int, int]:
    """Returns the number of sentences, and the number of pieces in the longest."""
    _divide(Pieces(forms, places), tokens)
    layout = Layout(*arrays)
    read = kept = count = longest = 0
    for number in range(len(tokens)):
        token = tokens[number]
        layout.token_ends[number], layout.token_bounds[number] = token.end + token.spaced, kept
        if token.opens_sentence:
            layout.sentence_bounds[count], layout.piece_bounds[count] = number, kept
            layout.offsets[count, 0] = token.start
            count += 1
        layout.offsets[count - 1, 1] = token.end
        while read < len(places) and places[read].token == number:
            if not places[read].skipped:
                places[kept] = places[read]
                kept += 1
            read += 1
        longest = max(longest, kept - layout.piece_bounds[count - 1])
    layout.token_bounds[len(tokens)] = layout.piece_bounds[count] = kept
    layout.sentence_bounds[count] = len(tokens)
    return count, longest


def lay_out(tokens: np.ndarray, forms: np.ndarray, places: np.ndarray) -> tuple[Layout, int]:
    """Mark the sentences in `tokens`, and move the places that the rules read to the front.

    Also gives the number of pieces in the longest sentence.
    """
    size = len(tokens)
    ends, offsets = np.empty(size, np.int32), np.empty((size, 2), np.int32)
    token_bounds = np.empty(size + 1, np.int32)
    sentences, pieces = np.empty(size + 1, np.int32), np.empty(size + 1, np.int32)
    count, longest = _lay_out(
        tokens, forms, places, (ends, token_bounds, sentences, pieces, offsets)
    )
    bounds = sentences[: count + 1], pieces[: count + 1]
    return Layout(ends, token_bounds, *bounds, offsets[:count]), longest

"""From a text's pieces to its sentences, each with the pieces that the rules are to read."""

from typing import NamedTuple

import numpy as np

from .compiled import entry, rule
from .pieces import Pieces, form
from .sentences import is_abbreviation_stop, mark_sentences
from .tokens import Tokens
from .traits import SPACE


class Layout(NamedTuple):
    """Which pieces each token and each sentence holds."""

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
def _is_inner_hyphen(pieces: Pieces, i: int) -> bool:
    places = pieces.places
    if not form(pieces, i).hyphen or places[i].gap or not 0 < i < len(places) - 1:
        return False
    # A wrapped line may break after a hyphen.
    return form(pieces, i - 1).word and form(pieces, i + 1).word and places[i + 1].gap != SPACE


@rule
def _mark_skipped(sentence: Pieces) -> None:
    """The rules see no markup, and no mark within a word or a name."""
    for i in range(len(sentence.places)):
        piece = form(sentence, i)
        sentence.places[i].skipped = not piece.word and (
            piece.markup or _is_inner_hyphen(sentence, i) or is_abbreviation_stop(sentence, i)
        )


@rule
def _divide(
    pieces: Pieces, tokens: np.ndarray, text_bounds: np.ndarray, has_sentences: np.ndarray
) -> None:
    """Find the sentences between the starts that are given."""
    forms, places = pieces
    start = text = 0
    while start < len(places):
        end = _sentence_end(places, start)
        while text_bounds[text + 1] <= places[start].token:
            text += 1
        if not has_sentences[text]:
            stretch = Pieces(forms, places[start:end])
            mark_sentences(stretch)
            _move_starts_to_tokens(stretch, tokens)
        while start < end:
            sentence_end = _sentence_end(places, start)
            _mark_skipped(Pieces(forms, places[start:sentence_end]))
            start = sentence_end


@entry
def _lay_out(
    pieces: Pieces,
    tokens: np.ndarray,
    text_bounds: np.ndarray,
    has_sentences: np.ndarray,
    layout: Layout,
) -> tuple[int, int]:
    """Returns the number of sentences, and the number of pieces in the longest."""
    _divide(pieces, tokens, text_bounds, has_sentences)
    places = pieces.places
    read = kept = count = longest = 0
    for number in range(len(tokens)):
        token = tokens[number]
        layout.token_bounds[number] = kept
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


def lay_out(tokens: Tokens, pieces: Pieces) -> tuple[Layout, int]:
    """Mark the sentences in `tokens`, and move the pieces that are read to the front of `pieces`.

    Also gives the number of pieces in the longest sentence.
    """
    size = len(tokens.records) + 1
    token_bounds, sentence_bounds = np.empty(size, np.int32), np.empty(size, np.int32)
    piece_bounds, offsets = np.empty(size, np.int32), np.empty((size, 2), np.int32)
    layout = Layout(token_bounds, sentence_bounds, piece_bounds, offsets)
    count, longest = _lay_out(
        pieces, tokens.records, tokens.text_bounds, tokens.has_sentences, layout
    )
    bounds = sentence_bounds[: count + 1], piece_bounds[: count + 1]
    return Layout(token_bounds, *bounds, offsets[:count].copy()), longest

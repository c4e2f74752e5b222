"""Streaming a file of word vectors: fastText's .vec, GloVe, or word2vec as text or binary."""

import zlib
from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO

import numpy as np
import smart_open

from ..errors import SentiArtError

MAX_WIDTH = 10_000
MAX_LINE_BYTES = 40 * MAX_WIDTH
FASTTEXT_MAGIC = b"\xba\x16\x4f\x2f"
BYTE_ORDER_MARK = b"\xef\xbb\xbf"


class VectorFile:
    """A file of vectors, which may be compressed. Numbers are parsed only when they are wanted."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_binary = ".bin" in map(str.lower, path.suffixes)

    def entries(self) -> Iterator[tuple[str, bytes]]:
        """Each key, with its vector as the file has it."""
        try:
            with smart_open.open(self.path.resolve(), "rb") as file:
                yield from self._read(file)
        except (OSError, EOFError, zlib.error) as error:
            raise SentiArtError(f"Cannot read {self.path}: {error}") from error

    def decode(self, vectors: list[bytes]) -> np.ndarray:
        """A matrix of vectors that `entries` gave."""
        if self.is_binary:
            return np.frombuffer(b"".join(vectors), "<f4").reshape(len(vectors), -1)
        try:
            return np.loadtxt(vectors, comments=None, ndmin=2, encoding="latin-1")
        except ValueError as error:
            raise SentiArtError(f"{self.path} is not a text file of vectors: {error}") from error

    def _read(self, file: IO[bytes]) -> Iterator[tuple[str, bytes]]:
        first_line = file.readline(MAX_LINE_BYTES).removeprefix(BYTE_ORDER_MARK)
        if first_line.startswith(FASTTEXT_MAGIC):
            raise SentiArtError(f"{self.path} is a whole fastText model. Give its .vec file.")
        # The header gives the number of words and the width. GloVe's files have none.
        fields = first_line.split()
        has_header = len(fields) == 2 and all(f.isdigit() and len(f) < 12 for f in fields)
        announced, width = map(int, fields) if has_header else (0, len(fields) - 1)
        if not 2 <= width <= MAX_WIDTH or (self.is_binary and not has_header):
            raise SentiArtError(f"{self.path} is not a fastText, word2vec or GloVe file.")

        if self.is_binary:
            entries = self._binary_entries(file, width)
        else:
            lines = iter(partial(file.readline, MAX_LINE_BYTES), b"")
            entries = self._text_entries(lines if has_header else chain([first_line], lines), width)
        count = 0
        for entry in entries:
            count += 1
            yield entry
        if count < announced:
            raise SentiArtError(
                f"{self.path} is cut short: it announces {announced:,} words and has {count:,}."
            )

    def _text_entries(self, lines: Iterator[bytes], width: int) -> Iterator[tuple[str, bytes]]:
        for line in lines:
            line = line.rstrip().replace(b"\t", b" ")
            if not line:
                continue
            spaces_in_key = line.count(b" ") - width
            if spaces_in_key < 0:
                raise SentiArtError(
                    f"{self.path} is cut short or damaged: a line has under {width} numbers."
                )
            *words, numbers = line.split(b" ", spaces_in_key + 1)
            yield b" ".join(words).decode(errors="replace"), numbers

    def _binary_entries(self, file: IO[bytes], width: int) -> Iterator[tuple[str, bytes]]:
        """Each entry is a key, a space, and four bytes for each number."""
        buffer, start, size = b"", 0, 4 * width
        while True:
            space = buffer.find(b" ", start)
            end = space + 1 + size
            if space >= 0 and end <= len(buffer):
                yield buffer[start:space].strip().decode(errors="replace"), buffer[space + 1 : end]
                start = end
            elif len(buffer) - start < MAX_LINE_BYTES and (more := file.read(1 << 20)):
                buffer, start = buffer[start:] + more, 0
            elif buffer[start:].strip():
                raise SentiArtError(f"{self.path} is cut short or damaged.")
            else:
                return

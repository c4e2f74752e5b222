"""Quick looks at a file's bytes, to tell its format before it is decoded."""

import codecs
import re

OPENING_BYTES = 20_000
_PROLOGUE = re.compile(
    r"(?:\s++|<\?[^>]*+>|<!--.*?-->|<!DOCTYPE(?:[^>\[]++|\[[^\]]*+\])*+>)*+", re.I | re.S
)
_TAG = re.compile(r"<(?:[\w.-]+:)?([\w.-]+)")


def opening(data: bytes, size: int = OPENING_BYTES) -> str:
    """The first `size` bytes as text, good enough to find ASCII patterns in."""
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data[:size].decode("utf-16" if is_wide else "utf-8-sig", "replace")


def root_name(data: bytes) -> str:
    """The name of the element with which markup begins, in lower case, or ""."""
    text = opening(data)
    prologue = _PROLOGUE.match(text)
    if prologue and "<!doctype html" in prologue[0].lower():
        return "html"
    tag = _TAG.match(text, prologue.end() if prologue else 0)
    return tag[1].lower() if tag else ""


def declares_xml(data: bytes) -> bool:
    """Whether a file begins with an XML declaration."""
    return opening(data, 200).lstrip().startswith("<?xml")

"""Formats that hold books but are not read. They are known so that each gets its reason."""

import re

from ...errors import SentiArtError
from ..model import Book
from . import Format, docx, epub, final_draft, html, tei
from ._sniffing import declares_xml, opening
from ._zipped import SIGNATURE, Archive, member_names
from .plain import read_plain

_SAVE_AS = "Save it as text, DOCX or EPUB first."
_SIGNATURES = {
    re.compile(rb"%PDF-"): "a PDF",
    re.compile(rb"\{\\rtf"): "an RTF file",
    re.compile(rb"\xd0\xcf\x11\xe0"): "an old Word file, or one that is encrypted with a password",
    re.compile(rb".{60}(?:BOOKMOBI|TEXtREAd)", re.S): "a Kindle (MOBI) book",
    re.compile(rb"AT&TFORM"): "a DjVu scan",
}
_OTHER_SUBTITLES = re.compile(r"\s*(?:\[Script Info\]|\{\d+\}\{\d+\})")


def _reason(data: bytes) -> str | None:
    """What a file is and what to do about it, if it is one of those that are refused."""
    for signature, name in _SIGNATURES.items():
        if signature.match(data):
            return f"{name}. {_SAVE_AS}"
    if _OTHER_SUBTITLES.match(opening(data, 100)):
        return "in a subtitle format that is not read. Save it as SRT or WebVTT first."
    if data.startswith(SIGNATURE) and not _any_recognises(data, docx.FORMAT, epub.FORMAT):
        if "META-INF/manifest.xml" in member_names(data):
            return f"an OpenDocument file. {_SAVE_AS}"
        return "a zip archive, but neither an EPUB nor a DOCX file."
    if declares_xml(data) and not _any_recognises(
        data, tei.FORMAT, html.FORMAT, final_draft.FORMAT
    ):
        return "XML, but not a TEI text."
    return None


def _any_recognises(data: bytes, *formats: Format) -> bool:
    return any(format.recognises(data) for format in formats)


def refuse(data: bytes, source: str) -> Book:
    """Raise the reason. A text file that only has such a suffix, as old ".doc" do, is read."""
    if data.startswith(SIGNATURE):
        Archive(data, source)  # A damaged or oversized archive has a better reason.
    if reason := _reason(data):
        raise SentiArtError(f"{source} is {reason}")
    return read_plain(data, source)


FORMAT = Format(
    suffixes=(
        ".pdf",
        ".rtf",
        ".doc",
        ".odt",
        ".mobi",
        ".azw",
        ".azw3",
        ".djvu",
        ".fb2",
        ".ass",
        ".ssa",
    ),
    read=refuse,
    recognises=lambda data: _reason(data) is not None,
)

"""The files within a zip archive, which is what an EPUB or a DOCX file is."""

import posixpath
import unicodedata
import zipfile
from contextlib import suppress
from urllib.parse import unquote

from ...errors import SentiArtError, reported_as
from ...files.reading import open_zip
from ._xml import Element, parse_xml, refuse_many_tags

SIGNATURE = b"PK\x03\x04"
_IS_ENCRYPTED, _NAME_IS_UTF8 = 0x1, 0x800


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name.replace("\\", "/"))


def _true_name(member: zipfile.ZipInfo) -> str:
    """Many programs write names in UTF-8 without setting the flag that says so."""
    if not member.flag_bits & _NAME_IS_UTF8:
        with suppress(UnicodeError):
            return member.filename.encode("cp437").decode("utf-8")
    return member.filename


def resolve(base: str, href: str) -> str:
    """The name of the member to which a link in the member `base` points."""
    if not (path := unquote(href.partition("#")[0])):
        return base
    return _key(posixpath.normpath(posixpath.join(posixpath.dirname(base), path)).lstrip("/"))


class Archive:
    """An archive within the size limits. `source` names it in errors."""

    def __init__(self, data: bytes, source: str) -> None:
        self.source = source
        self._tags = 0
        self._zip = open_zip(data, source)
        self.members = {_key(_true_name(member)): member for member in self._zip.infolist()}

    def read(self, name: str) -> bytes:
        """A member's content."""
        if (member := self.members.get(name)) is None:
            raise SentiArtError(f"{self.source} is damaged: it lacks {name}.")
        if member.flag_bits & _IS_ENCRYPTED:
            raise SentiArtError(f"{self.source} is encrypted. Save it without a password.")
        with reported_as(f"{self.source} is damaged"), self._zip.open(member) as file:
            # Without a size, zipfile unpacks all that there is before it cuts it short.
            data = file.read(member.file_size)
        self._tags += data.count(b"<")
        refuse_many_tags(self._tags, self.source)
        return data

    def xml(self, name: str) -> Element:
        """The root of a member that is XML."""
        return parse_xml(self.read(name), f"{name} in {self.source}")


def member_names(data: bytes) -> set[str]:
    """The names in an archive. Anything else, or a damaged one, has none."""
    if data.startswith(SIGNATURE):
        with suppress(SentiArtError):
            return set(Archive(data, "").members)
    return set()

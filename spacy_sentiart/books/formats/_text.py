"""The text of a format that is typed by hand, such as Markdown."""

from ...files.reading import decode
from ._flow import without_marks
from .plain import with_line_feeds


def typed_text(data: bytes, source: str) -> str:
    """A file's text with a line feed for each line end, and safe to write into a Flow."""
    return with_line_feeds(without_marks(decode(data, source)).removeprefix("\ufeff"))

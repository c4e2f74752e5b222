"""Final Draft's FDX, in which each paragraph of a screenplay has a type."""

from ...errors import SentiArtError
from ..model import Book, Kind
from . import Format
from ._script import Script
from ._sniffing import root_name
from ._xml import Element, parse_xml

_FURNITURE = {"Transition", "New Act", "End of Act", "Cast List"}


def _text(paragraph: Element) -> str:
    return "".join(text.text or "" for text in paragraph.iterfind("Text"))


def _add(script: Script, paragraph: Element) -> None:
    text, type_name = _text(paragraph), paragraph.get("Type")
    if type_name == "Scene Heading":
        script.scene(text)
    elif type_name == "Character":
        script.cue(text)
    elif type_name in ("Dialogue", "Parenthetical", "Lyrics"):
        script.say(text)
    elif type_name in _FURNITURE:
        script.flow.set_aside(Kind.FURNITURE, text)
    else:
        script.flow.end_speech()
        script.action(text)


def read_final_draft(data: bytes, source: str) -> Book:
    """A screenplay, divided into its scenes."""
    root = parse_xml(data, source)
    if (content := root.find("Content")) is None:
        raise SentiArtError(f"{source} is XML, but not a Final Draft screenplay.")
    script = Script()
    title_page = [text for p in root.iterfind("TitlePage//Paragraph") if (text := _text(p).strip())]
    script.flow.set_aside(Kind.FRONT_MATTER, " ".join(title_page))
    script.flow.end_block()
    for paragraph in content.iter("Paragraph"):
        # The others are within a writer's note or a scene's summary.
        if paragraph.getparent().tag in ("Content", "DualDialogue"):
            _add(script, paragraph)
        else:
            script.flow.set_aside(Kind.NOTE, _text(paragraph))
    return script.build(title_page[0] if title_page else None, None)


FORMAT = Format(
    suffixes=(".fdx",),
    read=read_final_draft,
    recognises=lambda data: root_name(data) == "finaldraft",
)

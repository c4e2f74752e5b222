"""The network of a book's relations as GraphML, which Gephi and NetworkX read."""

from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from spacy.tokens import Doc

from ..characters.extensions import characters
from ..characters.profiles import DIMENSIONS
from ..files.csv_output import one_line

NAMESPACE = "http://graphml.graphdrawing.org/xmlns"
# By what they belong to: the attributes, with their types.
ATTRIBUTES = {
    "node": {"label": "string", "gender": "string", "mentions": "int", "good": "double"}
    | dict.fromkeys(DIMENSIONS, "double"),
    "edge": {"weight": "double", "valence": "double", "sentences": "int"},
}


def _add(graph: Element, tag: str, identity: dict[str, str], values: dict[str, object]) -> None:
    element = SubElement(graph, tag, identity)
    for name, value in values.items():
        if value is not None:
            SubElement(element, "data", key=f"{tag}_{name}").text = str(value)


def graphml(doc: Doc) -> ElementTree:
    """A node per character, and an edge per relation, whose weight is its number of sentences."""
    root = Element("graphml", xmlns=NAMESPACE)
    for tag, types in ATTRIBUTES.items():
        for name, kind in types.items():
            key = {"id": f"{tag}_{name}", "for": tag, "attr.name": name, "attr.type": kind}
            SubElement(root, "key", key)
    graph, cast = SubElement(root, "graph", edgedefault="directed"), characters(doc)
    ids = {character.name: one_line(character.name) for character in cast}
    for c in cast:
        facts = {"label": ids[c.name], "gender": c.gender, "mentions": c.mention_count}
        _add(graph, "node", {"id": ids[c.name]}, {**facts, "good": c.good, **(c.profile or {})})
    for c in cast:
        for other, relation in c.relations.items():
            counts = dict.fromkeys(("weight", "sentences"), relation.sentences)
            ends = {"source": ids[c.name], "target": ids[other]}
            _add(graph, "edge", ends, {"valence": relation.valence, **counts})
    indent(root)
    return ElementTree(root)


def write_graphml(doc: Doc, path: str | Path) -> None:
    """Write the network of a Doc's characters and their relations, for Gephi or NetworkX.

    Args:
        doc: A Doc that has been through `sentiart_characters`.
        path: The file to write. One that is there is replaced.
    """
    graphml(doc).write(path, encoding="utf-8", xml_declaration=True)

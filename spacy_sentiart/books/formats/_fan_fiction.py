"""The pages of fan-fiction archives, which put tags, summaries and notes around a story.

Known are the downloads and the saved pages of the Archive of Our Own, and the printable pages
of archives that run eFiction.
"""

from ..model import Kind
from ._html_roles import HEADINGS, classes_of
from ._xml import Element, element_text, name_of

_OUR_OWN_IDS = {
    "preface": Kind.FRONT_MATTER,
    "afterword": Kind.BACK_MATTER,
    "work_endnotes": Kind.NOTE,
    **dict.fromkeys(("header", "footer", "feedback", "skiplinks", "tos_prompt"), Kind.FURNITURE),
}
_EFICTION_NAMES = {
    **dict.fromkeys(("pagetitle", "infobox"), Kind.FRONT_MATTER),
    **dict.fromkeys(("copyright", "archivedat"), Kind.BACK_MATTER),
    "notes": Kind.NOTE,
    "toplink": Kind.FURNITURE,
    "chaptertitle": Kind.HEADING,
}
_IS_OUR_OWN = (
    "descendant::*[contains(@class, 'userstuff')] or (descendant::*[@id='preface' or"
    " @id='afterword'] and descendant::*[contains(@href, 'archiveofourown.org')])"
)
_IS_EFICTION = "descendant::*[@id='pagetitle'] and descendant::*[@class='chaptertitle']"


def _our_own(element: Element) -> dict[Element, Kind]:
    """The kinds that one element gives to itself, its children or its label."""
    name, classes, key = name_of(element), classes_of(element), element.get("id", "")
    if kind := _OUR_OWN_IDS.get(key):
        return {element: kind}
    if {"meta", "group"} <= classes or {"chapter", "preface"} <= classes:
        return {child: Kind.NOTE for child in element if name_of(child) not in HEADINGS}
    if "preface" in classes:
        return {element: Kind.FRONT_MATTER}
    if not classes.isdisjoint(("landmark", "actions", "toc-heading")):
        return {element: Kind.FURNITURE}
    if key.startswith("endnotes") or "endnote-link" in classes:
        return {element: Kind.NOTE}
    # The EPUB loses the class of the notes' wrapper, and numbers this one.
    if name == "blockquote" and any(word.startswith("userstuff") for word in classes):
        label = element.getprevious()
        is_label = label is not None and name_of(label) == "p"
        return dict.fromkeys([label, element] if is_label else [element], Kind.NOTE)
    return {}


def archive_kinds(body: Element) -> dict[Element, Kind]:
    """The elements of an archive's page that are headings or no story. Other pages have none."""
    kinds: dict[Element, Kind] = {}
    if body.xpath(_IS_OUR_OWN):
        for element in body.iter("*"):
            kinds |= _our_own(element)
    elif body.xpath(_IS_EFICTION):
        for element in body.iter("{*}div"):
            if kind := _EFICTION_NAMES.get(element.get("id") or element.get("class")):
                kinds[element] = kind
    return kinds


def title_and_author(root: Element) -> tuple[str, str]:
    """Those of a work from the Archive of Our Own, whose page title also names the fandom."""
    if not root.xpath(_IS_OUR_OWN):
        return "", ""
    # A saved page has the archive's name as its first heading.
    titles = root.xpath("descendant::h2[@class='title heading']") or root.xpath("descendant::h1")
    authors = root.xpath("descendant::a[@rel='author'][contains(../@class, 'byline')]")
    if not titles or not authors:
        return "", ""
    return element_text(titles[0]), "; ".join(map(element_text, authors))

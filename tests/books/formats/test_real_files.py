"""Each published file's units against a count that is taken straight from its markup."""

import re
import zipfile

import pytest
from lxml import etree

CHAPTER_HEADING = r"(?i)<h\d[^>]*>\s*(?:<a [^>]*(?:></a>|/>))?\s*(?:chapter|letter) "
# What each kind of file calls a unit, as an XPath for TEI and as a pattern for the others.
LEAVES = "count(//*[local-name()='body']//*[{0}][not(.//*[{0}])])"
TEI_UNITS = LEAVES.format("@type='chapter' or @type='scene' or @type='scène'")
SECTION = r'<section [^>]*epub:type="(?:chapter|prologue)\b'
PATTERNS = {
    "alice_gutenberg_11.epub": CHAPTER_HEADING,
    "frankenstein_84-h.htm": CHAPTER_HEADING,
    "frankenstein_standardebooks.epub": SECTION,
    "idpf_wasteland.epub": r'<section id="ch\d"',
    "md_alice.md": r"\n## Chapter ",
    "murder_at_bridge_19403-h.htm": CHAPTER_HEADING,
    "se_the-adventures-of-sherlock-holmes.epub": r'epub:type="se:short-story"',
    "se_the-importance-of-being-earnest.epub": SECTION,
    "se_the-moonstone.epub": SECTION,
    "se_the-turn-of-the-screw.epub": SECTION,
}
TEI = {
    "deu_dracor_woyzeck.xml": "de",
    "deu_dta_immensee.xml": "de",
    "deu_l1_DEU003.xml": "de",
    "deu_l2_DEU060.xml": "de",
    "dracor_lessing-emilia-galotti.xml": "de",
    "eltec_ENG18952_Wells.xml": "en",
    "fra_dracor_phedre.xml": "fr",
    "tcp_A27305.xml": "en",
}


def markup(path):
    if path.suffix != ".epub":
        return path.read_text("latin-1")
    with zipfile.ZipFile(path) as archive:
        pages = (name for name in archive.namelist() if name.endswith("html"))
        return "".join(archive.read(name).decode() for name in pages)


@pytest.mark.parametrize("name", PATTERNS)
def test_units_of_pages(read, assets, name):
    path = assets / "formats" / name
    expected = len(re.findall(PATTERNS[name], markup(path)))
    assert len(read(name, path.read_bytes()).paths) == expected > 0


@pytest.mark.parametrize(("name", "lang"), TEI.items())
def test_units_of_tei_and_no_letter_lost(read, assets, name, lang):
    data = (assets / "formats" / name).read_bytes()
    root, reading = etree.fromstring(data), read(name, data, lang)
    assert len(reading.paths) == root.xpath(TEI_UNITS)
    text = "".join(root.find("{*}text").itertext())
    assert sum(map(str.isalpha, reading.book.source)) == sum(map(str.isalpha, text))

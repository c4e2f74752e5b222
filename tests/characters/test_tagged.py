"""The cast from tags and labels, in the languages other than English."""

import pandas as pd
import pytest
from spacy.tokens import Doc

import spacy_sentiart
from scripts.evaluate.speakers import play_speakers, right_speakers
from spacy_sentiart import SentiArtError, to_frame
from spacy_sentiart.cli import app

# Each speech in turn has one of the speakers.
SCENES = {
    "de": (
        "»Komm her«, sagte Trude, »es ist spät.«\n\n»Nein!« rief Herr Kolbe.\n\n"
        "»Warum nicht?« fragte sie Kolbe.\n\nFrau Kolbe sagte leise: »Er ist müde.«\n\n"
        "»Ach was«, lachte Kolbe.\n\n»Geh nur, Trude.«",
        ["Trude", "Trude", "Kolbe", "", "Frau Kolbe", "Kolbe", ""],
    ),
    "fr": (
        "— Viens ici, dit Lucie, il est tard.\n\n— Non ! s'écria M. Garnot.\n\n"
        "— Pourquoi ? demanda-t-elle à Garnot.\n\n— Il dort, répondit doucement le curé.",
        ["Lucie", "M. Garnot", "", "le curé"],
    ),
    "nl": (
        "„Kom hier,” zei Truus.\n\n„Nee!” riep meneer Kolberg.\n\n„Waarom niet?” vroeg zij.",
        ["Truus", "meneer Kolberg", ""],
    ),
    "es": (
        "—Ven aquí —dijo Inés—. Es tarde.\n\n—¡No! —gritó don Ramiro.\n\n"
        "—¿Por qué? —preguntó a Ramiro.\n\n—Déjale —le dijo Inés.",
        ["Inés", "Inés", "don Ramiro", "", "Inés"],
    ),
    "it": (
        "— Vieni qui — disse Lucia.\n\n— No! — gridò il signor Berti.\n\n"
        "— Perché? — chiese guardando Berti.",
        ["Lucia", "il signor Berti", ""],
    ),
    "da": (
        "»Kom her,« sagde Karen.\n\n»Nej!« raabte Præsten.\n\n»Hvorfor ikke?« spurgte hun.",
        ["Karen", "Præsten", ""],
    ),
}


def pipeline(lang, **config):
    nlp = spacy_sentiart.load(lang)
    nlp.add_pipe("sentiart_characters", config=config)
    return nlp


def scene(lang):
    return "\n\n".join([SCENES[lang][0]] * 4)


@pytest.mark.parametrize("lang", SCENES)
def test_a_tag_gives_the_speaker_and_nothing_is_guessed(lang):
    doc = pipeline(lang)(scene(lang))
    assert [speech.label_ for speech in doc._.speeches] == SCENES[lang][1] * 4
    assert {character.name for character in doc._.characters} == set(SCENES[lang][1]) - {""}


def test_french_guillemets_with_spaces_hold_a_speech():
    doc = pipeline("fr")("Il entra. « Viens ici », dit Lucie. Il sortit.\n\n" * 3)
    assert [(s.text, s.label_) for s in doc._.speeches] == [("« Viens ici »", "Lucie")] * 3


@pytest.mark.parametrize("text", ["", "Nein.", "»", "»Nein«, sagte", "— Ja", "sagte Anna: »Ja«"])
def test_scraps_have_no_cast(text):
    assert pipeline("de")(text)._.characters == []


def test_what_is_not_read_is_missing_or_refused():
    nlp = pipeline("de")
    doc = Doc(nlp.vocab).from_bytes(nlp(scene("de")).to_bytes())
    wife = next(character for character in doc._.characters if character.name == "Frau Kolbe")
    assert (wife.gender, wife.profile, wife.good, wife.speech_count) == ("female", None, None, 4)
    assert to_frame(doc, "characters")[["valence", "fear", "good"]].isna().all(axis=None)
    for attribute in ("feelings", "emotions", "arc", "relations"):
        with pytest.raises(SentiArtError, match="English only"):
            getattr(wife, attribute)


def test_a_cast_file_joins_and_adds_people(tmp_path):
    (tmp_path / "cast.txt").write_text("Garnot: M. Garnot; Garnot; le curé\nLucie\nPaul")
    doc = pipeline("fr", cast=str(tmp_path / "cast.txt"))(scene("fr") + "\n\n— Oui, dit Paul.")
    speakers = [speech.label_ for speech in doc._.speeches]
    assert speakers == ["Lucie", "Garnot", "", "Garnot"] * 4 + ["Paul"]


@pytest.mark.parametrize(
    ("name", "lang"), [("dracor_lessing-emilia-galotti", "de"), ("fra_dracor_phedre", "fr")]
)
def test_a_dracor_play_has_its_editors_speakers(assets, name, lang):
    path = assets / f"formats/{name}.xml"
    pairs = play_speakers(path.name, path.read_bytes(), lang)
    assert right_speakers(pairs) > 0.98 * len(pairs) > 200


def test_analyze_writes_the_cast_and_reads_it_back_unchanged(assets, tmp_path):
    command = ["analyze", str(assets / "formats/deu_dracor_woyzeck.xml"), "-o", str(tmp_path)]
    app(command, standalone_mode=False)
    first = pd.read_csv(tmp_path / "speeches.csv")
    app(command, standalone_mode=False)
    assert pd.read_csv(tmp_path / "speeches.csv").equals(first)
    assert first["speaker"].value_counts().index[:2].tolist() == ["Woyzeck", "Marie"]
    assert "In German, the cast" in (tmp_path / "report.html").read_text("utf-8")


def test_hyphens_may_stand_for_dashes():
    doc = pipeline("es")(scene("es").replace("—", "-"))
    assert [speech.label_ for speech in doc._.speeches] == SCENES["es"][1] * 4


@pytest.mark.parametrize(
    ("lang", "speech", "people"),
    [
        ("fr", "— Oui, dit {}.", [["M. Garnot", "Garnot"], ["madame Garnot"], ["le père Garnot"]]),
        ("fr", "— Oui, dit {}.", [["madame de Rocher"], ["Lucie", "mademoiselle Lucie"]]),
        ("de", "»Ja«, sagte {}.", [["Trude", "Trude Kolbe", "Fräulein Trude"], ["Frau Kolbe"]]),
        ("es", "—Sí —declaró {}.", [["don Ramiro", "Ramiro"], ["san Ramiro"], ["doña Inés"]]),
        ("nl", "„Ja,” zeide {}.", [["Truus"], ["docter Kolberg"]]),
    ],
)
def test_the_forms_of_one_person_are_joined_and_no_others(lang, speech, people):
    forms = [form for forms in people for form in [forms[0]] * 4 + forms]
    doc = pipeline(lang)("\n\n".join(map(speech.format, forms * 2 + people[0][:1] * 4)))
    assert sorted(sorted(c.aliases) for c in doc._.characters) == sorted(map(sorted, people))


def test_speeches_never_overlap():
    text = "« Viens, dit Lucie.\n\n— Non, dit Paul.\n\n— Si ! dit Lucie. »\n\n" * 3
    speeches = pipeline("fr")(text)._.speeches
    assert [speech._.speaker.name for speech in speeches] == ["Lucie", "Paul", "Lucie"] * 3

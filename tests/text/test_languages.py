"""The kinds of input that break other tools, in the six languages beside English."""

import numpy as np
import pytest
import spacy

import spacy_sentiart
from scripts.datasets.books import NOVELS, novel
from spacy_sentiart import SentiArtError
from spacy_sentiart.text.language import get_language

CASES = {
    "de": {
        "positive": [
            "Sie war glücklich,--glücklich für immer.",
            "Sie konnte nicht umhin zu lächeln.",
            "Er war nicht nur gütig, sondern auch tapfer.",
            "Ich liebe dich.",
        ],
        "negative": [
            "Sie war nicht glücklich.",
            "Niemand war glücklich.",
            "Ich liebe dich nicht.",
            "Er hatte keine Freude.",
            "Glücklich war sie nicht.",
            "Das Kind freute sich nie.",
        ],
        "equal": [
            ("Wie geht’s dem armen Kind?", "Wie geht's dem armen Kind?"),
            ("Sie war gar nicht\r\nglücklich.", "Sie war gar nicht glücklich."),
            ("Die Thränen der Noth.", "Die Tränen der Not."),
            ("Es war _ſchrecklich_.", "Es war schrecklich."),
            ("Die Freyheit ist theuer.", "Die Freiheit ist teuer."),
            ("Sie war fro\u0308hlich.", "Sie war fröhlich."),
            ("Die Frau war traurig.", "Der Mann war traurig."),
        ],
        "rising": [
            [f"Das Gasthaus war {w}." for w in ("schlecht", "nicht schlecht", "ausgezeichnet")],
            [f"Er war {w}traurig." for w in ("sehr ", "", "etwas ")],
            ["Es war schön, aber kalt.", "Es war kalt, aber schön."],
        ],
        "negated": [
            ("Er kam nicht. Freude erfüllte den Saal.", "Freude", [False]),
            ("Damals war er nicht mutig; jetzt ist sie mutig.", "mutig", [True, False]),
            ("Die Angst verließ ihn nicht.", "verließ", [True]),
        ],
        "no_fear": "Sie hatte keine Angst.",
        "fear": ["Entsetzen packte ihn.", "ENTSETZEN PACKTE IHN.", "Er machte seiner Frau Angst."],
        "names": ["Herr Zorn setzte sich.", "Dann kam Frl. Fröhlich."],
        "sentences": [
            ("„Geh!“ sagte Dr. Grau. „Jetzt.“--Er ging.", 3),
            ("»Geh!« sagte Herr Grau. »Jetzt.« Er ging.", 3),
            ("KAPITEL II\n\nEs regnete.", 2),
            ("Am 3. Mai kamen z. B. Maler usw. in die Stadt.", 1),
        ],
        "speech": ["„Komm doch her“, bat sie.", "»Komm doch her«, bat sie."],
    },
    "fr": {
        "positive": [
            "Elle était heureuse,--heureuse enfin.",
            "Elle ne pouvait pas s'empêcher de sourire.",
            "Il était non seulement bon mais brave.",
            "Elle n'avait que du bonheur.",
            "Une personne heureuse fit un pas joyeux.",
            "Une personne aimable.",
        ],
        "negative": [
            "Elle n'était pas heureuse.",
            "Personne n'était heureux.",
            "Je ne t'aime point.",
            "Il ne fut jamais heureux.",
            "Il n'avait aucune joie.",
            "Je ne vous aime plus.",
        ],
        "equal": [
            ("Elle n’était pas heureuse.", "Elle n'était pas heureuse."),
            ("Elle n'était pas du\r\ntout heureuse.", "Elle n'était pas du tout heureuse."),
            ("Il étoit foible et pleuroit.", "Il était faible et pleurait."),
            ("C'était _triſte_.", "C'était triste."),
            ("Son cœur souffrait.", "Son coeur souffrait."),
            ("Quel malheur\u00a0!", "Quel malheur!"),
            ("La femme était triste.", "La fille était triste."),
        ],
        "rising": [
            [f"Le vin {w}." for w in ("était mauvais", "n'était pas mauvais", "était excellent")],
            [f"Il était {w}triste." for w in ("très ", "", "un peu ")],
            ["Il était beau, mais cruel.", "Il était cruel, mais beau."],
        ],
        "negated": [
            ("Il ne vint pas. Joie et fête partout.", "Joie", [False]),
            ("Il n'était pas brave alors; elle est brave.", "brave", [True, False]),
        ],
        "no_fear": "Elle n'avait pas peur.",
        "fear": ["La terreur le saisit.", "LA TERREUR LE SAISIT."],
        "names": ["M. Sauvage entra.", "Mlle Félicité Lajoie entra."],
        "sentences": [
            ("« Va ! » dit M. Legris. « Maintenant. » Il partit.", 3),
            ("«Va!» dit Mme Legris. «Maintenant.»--Il partit.", 3),
            ("CHAPITRE II\n\nIl pleuvait.", 2),
            ("Il y en a. Paul le sait.", 2),
        ],
        "speech": ["«\u00a0Viens donc ici\u00a0», dit-elle.", "— Viens donc ici, dit-elle."],
    },
    "nl": {
        "positive": [
            "Zij was gelukkig,--eindelijk gelukkig.",
            "Zij kon niet nalaten te glimlachen.",
            "Hij was niet alleen vriendelijk maar ook dapper.",
        ],
        "negative": [
            "Zij was niet gelukkig.",
            "Niemand was gelukkig.",
            "Ik bemin u niet.",
            "Hij had geen vreugde.",
            "Het kind lachte nooit.",
        ],
        "equal": [
            ("’t Was droevig.", "'t Was droevig."),
            ("Zij was helemaal niet\r\ngelukkig.", "Zij was helemaal niet gelukkig."),
            ("De menschen waren zoo vroolyk.", "De mensen waren zo vrolijk."),
            ("Het was _vreeselijk_.", "Het was vreselijk."),
            ("Hij was níet blij.", "Hij was niet blij."),
            ("Hĳ was zóó blĳ.", "Hij was zo blij."),
            ("De vrouw was droevig.", "De man was droevig."),
        ],
        "rising": [
            [f"De herberg was {w}." for w in ("slecht", "niet slecht", "uitstekend")],
            [f"Hij was {w}droevig." for w in ("zeer ", "", "enigszins ")],
            ["Hij was mooi, maar wreed.", "Hij was wreed, maar mooi."],
        ],
        "negated": [
            ("Hij kwam niet. Vreugde vulde de zaal.", "Vreugde", [False]),
            ("Toen was hij niet dapper; nu is zij dapper.", "dapper", [True, False]),
        ],
        "no_fear": "Zij voelde geen angst.",
        "fear": ["Angst greep hem aan.", "ANGST GREEP HEM AAN."],
        "names": ["Dhr. Woest zat daar.", "Daar zat mevrouw Vrolijk."],
        "sentences": [
            ("„Ga!” zei dr. Grijs. „Nu.”--Hij ging.", 3),
            ("HOOFDSTUK II\n\nHet regende.", 2),
            ("Zij kocht bijv. brood, kaas enz. op de markt.", 1),
        ],
        "speech": ["„Kom toch hier,” zei ze.", "‘Kom toch hier,’ zei ze."],
    },
    "es": {
        "positive": [
            "Era feliz,--feliz por fin.",
            "No pudo menos de sonreír.",
            "Era no sólo bueno sino valiente.",
            "¡Cuánto te quiero!",
        ],
        "negative": [
            "Ella no era feliz.",
            "Nadie estaba contento.",
            "Ya no te amo.",
            "Nunca fue dichoso.",
            "No tenía ninguna alegría.",
        ],
        "equal": [
            ("Ella no era nada\r\nfeliz.", "Ella no era nada feliz."),
            ("Fué á ver al pobre enfermo.", "Fue a ver al pobre enfermo."),
            ("Era _terrible_.", "Era terrible."),
            ("Sintió alegri\u0301a.", "Sintió alegría."),
            ("Vio a la mujer triste.", "Vio a la madre triste."),
        ],
        "rising": [
            [f"El vino {w}." for w in ("era malo", "no era malo", "era excelente")],
            [f"Estaba {w}triste." for w in ("muy ", "", "un poco ")],
            ["Era hermoso, pero cruel.", "Era cruel, pero hermoso."],
        ],
        "negated": [
            ("No vino. Alegría y fiesta por doquier.", "Alegría", [False]),
            ("Entonces no era valiente; ahora es valiente.", "valiente", [True, False]),
        ],
        "no_fear": "Ella no tenía miedo.",
        "fear": ["El terror le dominaba.", "EL TERROR LE DOMINABA."],
        "names": ["Entró doña Angustias.", "Allí estaba el Sr. Bravo."],
        "sentences": [
            ("—¡Vete! —dijo el Sr. Pardo.\n\n—¿Ahora? No puedo.", 3),
            ("CAPÍTULO II\n\nLlovía.", 2),
            ("¿Quién es? ¡Nadie! Se fue.", 3),
        ],
        "speech": ["—¿Vienes conmigo a casa? —dijo ella.", "«Ven aquí conmigo», dijo ella."],
    },
    "it": {
        "positive": [
            "Era felice,--felice finalmente.",
            "Non poté fare a meno di sorridere.",
            "Era non solo buono ma coraggioso.",
        ],
        "negative": [
            "Ella non era felice.",
            "Nessuno era contento.",
            "Non ti amo più.",
            "Non fu mai lieto.",
            "Non aveva nessuna gioia.",
        ],
        "equal": [
            ("Era pieno d’amore.", "Era pieno d'amore."),
            ("Non era affatto\r\nfelice.", "Non era affatto felice."),
            ("Pianse di gioja, perchè era libero.", "Pianse di gioia, perché era libero."),
            ("Era _terribile_.", "Era terribile."),
            ("Vide la donna triste.", "Vide la madre triste."),
        ],
        "rising": [
            [f"Il vino {w}." for w in ("era cattivo", "non era cattivo", "era eccellente")],
            [f"Era {w}triste." for w in ("molto ", "", "alquanto ")],
            ["Era bello, ma crudele.", "Era crudele, ma bello."],
        ],
        "negated": [
            ("Non venne. Gioia e festa dappertutto.", "Gioia", [False]),
            ("Allora non era felice; ora è felice.", "felice", [True, False]),
        ],
        "no_fear": "Ella non aveva paura.",
        "fear": ["Il terrore lo prese.", "IL TERRORE LO PRESE."],
        "names": ["Entrò don Felice.", "Là sedeva il sig. Allegri."],
        "sentences": [
            ("«Va!» disse il sig. Bruni. «Subito.» Egli partì.", 3),
            ("CAPITOLO II\n\nPioveva.", 2),
        ],
        "speech": ["— Vieni qui con me — disse lei.", "«Vieni qui con me», disse lei."],
    },
    "da": {
        "positive": [
            "Hun var lykkelig,--endelig lykkelig.",
            "Hun kunne ikke lade være med at smile.",
            "Han var ikke blot venlig, men også modig.",
        ],
        "negative": [
            "Hun var ikke lykkelig.",
            "Ingen var glade.",
            "Jeg elsker dig ikke.",
            "Han havde ingen glæde.",
            "Han var aldrig glad.",
        ],
        "equal": [
            ("Hun var slet ikke\r\nglad.", "Hun var slet ikke glad."),
            ("Der var Haab og Kjærlighed paa Gaarden.", "Der var håb og kærlighed på gården."),
            ("Det var _skrækkeligt_.", "Det var skrækkeligt."),
            ("Kvinden var bedrøvet.", "Manden var bedrøvet."),
        ],
        "rising": [
            [f"Vinen var {w}." for w in ("dårlig", "ikke dårlig", "fortræffelig")],
            [f"Han var {w}bedrøvet." for w in ("meget ", "", "lidt ")],
            ["Han var smuk, men grusom.", "Han var grusom, men smuk."],
        ],
        "negated": [
            ("Han kom ikke. Glæde fyldte salen.", "Glæde", [False]),
            ("Dengang var han ikke glad; nu er hun glad.", "glad", [True, False]),
        ],
        "no_fear": "Hun følte ingen frygt.",
        "fear": ["Rædsel greb ham.", "RÆDSEL GREB HAM."],
        "names": ["Der sad Hr. Glad.", "Der sad Fru Storm."],
        "sentences": [
            ("»Gaa!« sagde Hr. Graa. »Nu.« Han gik.", 3),
            ("KAPITEL II\n\nDet regnede.", 2),
        ],
        "speech": ["»Kom dog herhen,« sagde hun.", "„Kom dog herhen,“ sagde hun."],
    },
}


@pytest.fixture(
    scope="module", params=[(lang, kind) for lang in CASES for kind in ("load", "blank")], ids=str
)
def nlp(request):
    lang, kind = request.param
    if kind == "load":
        return spacy_sentiart.load(lang)
    nlp = spacy.blank(lang)
    nlp.add_pipe("sentiart")
    return nlp


@pytest.fixture
def cases(nlp):
    return CASES[nlp.lang]


def test_signs(nlp, cases):
    assert [text for text in cases["positive"] if nlp(text)._.valence < 0.05] == []
    assert [text for text in cases["negative"] if nlp(text)._.valence > -0.05] == []


def test_spelling_wrapping_and_gender_change_nothing(nlp, cases):
    for text, plain in cases["equal"]:
        assert nlp(text)._.valence == pytest.approx(nlp(plain)._.valence), text


def test_negated_negatives_degree_and_contrast(nlp, cases):
    for texts in cases["rising"]:
        assert (np.diff([nlp(text)._.valence for text in texts]) > 0).all(), texts


def test_scope(nlp, cases):
    for text, word, wanted in cases["negated"]:
        assert [token._.negated for token in nlp(text) if token.text == word] == wanted, text


def test_emotions(nlp, cases):
    doc = nlp(cases["no_fear"])
    assert (doc._.emotion_counts["fear"], doc._.negated_emotion_counts["fear"]) == (0, 1)
    assert {nlp(text)._.emotion_counts["fear"] for text in cases["fear"]} == {1}


def test_a_plain_verb_of_speech_adds_nothing(nlp):
    verbs = get_language(nlp.lang).settings("word_lists")["plain_speech"]
    assert nlp(verbs)._.valence == 0


def test_names(nlp, cases):
    for doc in nlp.pipe(cases["names"]):
        assert abs(doc._.valence) < 0.15 and not any(doc._.emotion_counts.values()), doc


def test_sentences(nlp, cases):
    for text, count in cases["sentences"]:
        assert len(list(nlp(text).sents)) == count, text


def test_speech(nlp, cases):
    for speech in cases["speech"]:
        frame = spacy_sentiart.to_frame(nlp(f"{cases['no_fear']}\n\n{speech}"))
        assert frame["dialogue"].tolist() == [False, True], speech


def test_position_length_and_contributions(nlp, cases):
    for text in cases["positive"] + cases["negative"]:
        alone = nlp(text)._.valence
        assert list(nlp(f"{cases['no_fear']} {text}").sents)[1]._.valence == pytest.approx(alone)
        assert nlp(f"{text} " * 20)._.valence == pytest.approx(alone)
        assert sum(token._.contribution for token in nlp(text)) == pytest.approx(alone, abs=1e-5)


@pytest.mark.parametrize("text", ["", "   ", "1234 ???", "Все счастливые семьи похожи."])
def test_nothing_known(nlp, text):
    doc = nlp(text)
    assert (doc._.valence, doc._.coverage) == (None, 0)
    assert np.isnan(doc._.emotion_arc["valence"]).all()


def test_french_quotation_marks_stay_with_their_speech():
    doc = spacy_sentiart.load("fr")("Il se tut. « Non ! » Elle partit.")
    assert [s.text for s in doc.sents] == ["Il se tut.", "« Non ! »", "Elle partit."]


def test_genre_refuses_other_languages():
    nlp = spacy_sentiart.load("de")
    nlp.add_pipe("sentiart_genre")
    with pytest.raises(SentiArtError, match="English only"):
        nlp("Anna lachte.")


@pytest.mark.parametrize("lang", NOVELS)
def test_a_novel_is_covered(assets, lang):
    assert spacy_sentiart.load(lang)(novel(NOVELS[lang]))._.coverage > 0.95


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("fr", "Alors madame de Palme entra."),
        ("es", "Entonces entró Primitivo."),
        ("de", "Dann kam Grete."),
    ],
)
def test_a_name_that_is_also_a_word_adds_nothing(lang, text):
    doc = spacy_sentiart.load(lang)(text)
    assert [t._.contribution for t in doc[1:] if t.is_title] == [0]


def test_danish_nouns_with_their_capitals_are_no_names():
    assert spacy_sentiart.load("da")("Det var et Liv.")[3]._.contribution != 0


@pytest.mark.parametrize(("lang", "word"), [("nl", "die"), ("de", "war"), ("da", "for")])
def test_a_function_word_is_not_its_english_double(lang, word):
    assert spacy_sentiart.load(lang)(word)[0]._.valence == 0


@pytest.mark.parametrize(
    ("lang", "his", "hers"),
    [
        ("fr", "Il était heureux.", "Elle était heureuse."),
        ("es", "Él es dichoso.", "Ella es dichosa."),
    ],
)
def test_the_gender_of_an_adjective_changes_nothing(lang, his, hers):
    nlp = spacy_sentiart.load(lang)
    assert nlp(his)._.valence == nlp(hers)._.valence != 0

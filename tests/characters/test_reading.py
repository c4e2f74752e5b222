"""The bundled reader on small scenes, and on novels that it was not trained on."""

from functools import cache

import pytest

import spacy_sentiart
from scripts.datasets.assets import asset

NOVELS = {
    "pride": "pride_and_prejudice_1342",
    "sense": "sense_and_sensibility_161",
    "jane": "jane_eyre_1260",
    "island": "treasure_island_120",
    "huck": "huckleberry_finn_76",
    "frankenstein": "frankenstein_84",
    "dracula": "dracula_345",
    "hamlet": "hamlet_1524",
}


@cache
def reader():
    nlp = spacy_sentiart.load()
    nlp.add_pipe("sentiart_characters")
    return nlp


@cache
def book(name):
    return spacy_sentiart.read(asset(f"novels/{NOVELS[name]}.txt"), reader())


def bearer(doc, alias):
    """Who has most of the mentions of an alias."""
    alias = alias.lower().removeprefix("the ")

    def count(character):
        return sum(
            " ".join(m.text.lower().split()).removeprefix("the ") == alias
            for m in character.mentions
        )

    best = max(doc._.characters, key=count)
    return best.name if count(best) else None


def speakers(text):
    return [speech.label_ for speech in reader()(text)._.speeches]


def test_a_mother_is_not_her_daughter():
    turns = ["Mrs. Orde", "Judith", "Mrs. Orde", "Mr. Orde", "Judith", "Mr. Orde", "Judith"]
    text = "".join(f'"It is late," said {name}.\n\n' for name in turns)
    assert speakers(text + '"Go to bed," cried her mother.')[-1] in ("Mrs. Orde", "")


def test_a_knight_is_not_his_namesake():
    text = """Ralph Tilney came in. "It is cold," said Ralph Tilney.

"Sit by the fire," said Sir Ralph.

"Thank you," said Lucy.

"Famous!" cried Sir Ralph.

Sir Ralph Monk was a cheerful man. "Good night," said Mr. Ralph Tilney."""
    plain, knight, _, again, mister = speakers(text)
    assert plain == mister != knight == again == "Sir Ralph Monk"


@pytest.mark.parametrize("woman", ["Dinah", "Miriam", "Rhoda", "Naomi"])
@pytest.mark.parametrize("surname", ["Crake", "Thistlewood"])
def test_a_man_is_not_his_mother(woman, surname):
    text = f"""The hall was built by {woman} {surname}. {woman} {surname} was dead.

"Stand up," said Mr. {surname}.

"Yes," said Ruth.

"Can you read?" asked Mr. {surname}."""
    assert speakers(text) == [f"Mr. {surname}", "Ruth", f"Mr. {surname}"]


def test_a_name_in_italics():
    assert speakers("“No,” said _Grice_.\n\n“Yes,” said Pott.\n\n" * 8)[:2] == ["Grice", "Pott"]


def test_a_speech_of_several_paragraphs_keeps_its_speaker():
    talk = '"Tell me," said Ruth.\n\n"I will," said Mr. Crake.\n\n' * 3
    tale = '"Go on," said Ruth.\n\nMr. Crake said, "I ran.\n\n"She cried, \'Stop!\'\n\n"I stopped."'
    assert speakers(talk + tale)[-3:] == ["Mr. Crake"] * 3


@pytest.mark.usefixtures("assets")
@pytest.mark.parametrize(
    ("name", "aliases"),
    [
        ("pride", ("Elizabeth", "Lizzy", "Miss Eliza Bennet")),
        ("sense", ("Elinor", "Miss Dashwood")),
        ("sense", ("Sir John", "Sir John Middleton")),
        ("jane", ("Jane", "Jane Eyre", "Miss Eyre")),
        ("jane", ("St. John", "Mr. Rivers")),
        ("island", ("John Silver", "Long John", "Silver")),
        ("frankenstein", ("Victor", "Frankenstein")),
        ("frankenstein", ("the fiend", "the monster")),
        ("dracula", ("Mina", "Mrs. Harker", "Mina Murray")),
        ("dracula", ("the Count", "Count Dracula")),
    ],
)
def test_one_person(name, aliases):
    bearers = {bearer(book(name), alias) for alias in aliases}
    assert len(bearers) == 1 and None not in bearers


@pytest.mark.usefixtures("assets")
@pytest.mark.parametrize(
    ("name", "aliases"),
    [
        ("pride", ("Mr. Bennet", "Mrs. Bennet", "Elizabeth", "Mary", "Kitty", "Lady Catherine")),
        ("pride", ("Darcy", "Colonel Fitzwilliam")),
        ("sense", ("Miss Dashwood", "Marianne", "Mrs. Dashwood", "Mrs. John Dashwood")),
        ("sense", ("Sir John", "John Dashwood")),
        ("huck", ("pap", "Judge Thatcher", "Mary Jane", "Aunt Sally")),
        ("hamlet", ("1 Clown", "2 Clown", "Francisco", "Fortinbras")),
    ],
)
def test_several_people(name, aliases):
    assert len({bearer(book(name), alias) for alias in aliases} - {None}) == len(aliases)


@pytest.mark.usefixtures("assets")
@pytest.mark.parametrize(
    ("name", "aliases"),
    [
        ("pride", ("Longbourn", "Netherfield", "London", "Miss Bennets")),
        ("sense", ("Monday", "Colonel Brandon Monday")),
        ("jane", ("Pilot", "Thornfield")),
        ("island", ("Admiral Benbow", "Hispaniola")),
    ],
)
def test_no_people(name, aliases):
    assert {bearer(book(name), alias) for alias in aliases} == {None}


@pytest.mark.usefixtures("assets")
@pytest.mark.parametrize(
    ("name", "words", "narrator"),
    [
        ("pride", "Happy for all her maternal", None),
        ("jane", "I married him", "Jane"),
        ("island", "This fifth trip", "Dr. Livesey"),
        ("island", "The next morning we fell early", "Jim"),
        ("frankenstein", "You will rejoice to hear", "Walton"),
        ("frankenstein", "dreary night of November", "Victor"),
        ("frankenstein", "I lay on my straw", "the fiend"),
        ("dracula", "Left Munich", "Jonathan"),
        ("dracula", "Ebb tide in appetite", "Dr. Seward"),
    ],
)
def test_narrators(name, words, narrator):
    doc = book(name)
    place = doc.text.lower().index(words.lower())
    tellers = [
        character.name
        for character in doc._.characters
        for part in character.narration
        if part.start_char <= place < part.end_char
    ]
    assert tellers == ([bearer(doc, narrator)] if narrator else [])


@pytest.mark.usefixtures("assets")
def test_her_mother_tags_mrs_bennet():
    doc = book("pride")
    tagged = [s.label_ for s in doc._.speeches if "her mother" in doc[s.end : s.end + 4].text]
    assert len(tagged) > 10 and tagged.count("Mrs. Bennet") >= 0.8 * len(tagged)

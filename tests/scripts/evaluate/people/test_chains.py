from scripts.datasets.litbank import Entity, Mention, Opening
from scripts.evaluate.people.chains import coreference_counts, pronoun_counts


def entity(number, *mentions):
    return Entity(number, True, [Mention(end - 1, end, *rest, False) for end, *rest in mentions])


ANN = entity("0", (1, "Ann", "name"), (2, "she", "pronoun"), (3, "her", "pronoun"))
TOM = entity("1", (4, "Tom", "name"), (5, "he", "pronoun"))
DOCTOR = entity("2", (6, "doctor", "description"), (7, "he", "pronoun"))
OPENING = Opening("tale", None, [ANN, TOM, DOCTOR], [], [])


def test_a_pronoun_is_right_if_it_goes_where_the_names_went():
    assert pronoun_counts(OPENING, {1: 0, 2: 0, 5: 0, 7: 0}) == (1, 2, 3)


def test_a_missing_named_person_counts_and_an_unnamed_one_only_among_all():
    named, everyone = coreference_counts(OPENING, {1: 0, 2: 0, 3: 0, 6: 1, 7: 1})
    # MUC: the links found and all true links, then the right links and all predicted ones.
    assert named[0].tolist() == [[2, 3], [2, 2]]
    assert everyone[0].tolist() == [[3, 4], [3, 3]]

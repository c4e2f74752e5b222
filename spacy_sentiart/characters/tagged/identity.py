"""Which forms mean one person. In doubt they stay apart, since a cast file can join them."""

from collections import Counter, defaultdict

from .. import lists
from .forms import Form
from .words import CastWords

# Of several full names that share a word, one has that word alone if it is this much commoner.
LEAD = 3


def _is_womans_name(name: str) -> bool:
    return lists.FIRST_NAMES.get(name) == lists.FEMALE or name.endswith("a")


def _without_title(form: Form, forms: Counter[Form], words: CastWords) -> Form:
    """The form "M. Homais" is "Homais", and "Mme Homais" is not."""
    if not form.title or form.title in words.saints:
        return form
    bare, is_female = form._replace(title=""), words.genders.get(form.title) == lists.FEMALE
    rivals = {o.title: count for o, count in forms.items() if o.names == form.names and o.title}
    if len(form.names) > 1 or form.title in words.familiar_titles:
        return bare
    if not is_female:
        # Beside "M. Bovary", "le père Bovary" is another man.
        is_relative = form.title in words.kin_titles and rivals[form.title] < max(rivals.values())
        return form if is_relative else bare
    is_first_name = form.title in words.unmarried_titles and forms[bare] >= LEAD * forms[form]
    is_first_name |= _is_womans_name(form.names[0])
    return bare if is_first_name and lists.MALE not in map(words.genders.get, rivals) else form


def _without_genitive(form: Form, forms: Counter[Form], words: CastWords) -> Form:
    """In German and Danish, "Annas" is "Anna"."""
    plain = form._replace(names=(*form.names[:-1], form.names[-1].removesuffix("s")))
    return plain if words.capitalised_nouns and forms[plain] > forms[form] else form


def _short_names(counts: Counter[Form], in_labels: bool, words: CastWords) -> dict[Form, Form]:
    """For a full name, the first name or else the surname by which its bearer goes."""
    joined: dict[Form, Form] = {}
    for place in (0,) if in_labels else (0, -1):
        bearers = defaultdict(list)
        for form, _ in counts.most_common():
            is_full = len(form.names) > 1 and not form.is_description
            is_name = is_full and form.names[0].isalpha() and form.names[0] not in words.openers
            is_name &= form.title not in words.saints
            # Whoever goes by a first name may share the surname with a family.
            has_first_name = _is_womans_name(form.names[0]) or Form("", form.names[:1]) in counts
            if is_name and not (place and has_first_name):
                bearers[Form("", (form.names[place],))].append(form)
        for short, (first, *others) in bearers.items():
            if short in counts and (not others or counts[first] >= LEAD * counts[others[0]]):
                joined[first] = short
    return joined


def people_of(forms: Counter[Form], in_labels: bool, words: CastWords) -> dict[Form, Form]:
    """For each form, the one that stands for its person."""
    plain = {form: form if in_labels else _without_genitive(form, forms, words) for form in forms}
    person = {form: _without_title(plain[form], forms, words) for form in forms}
    counts: Counter[Form] = Counter()
    for form, count in forms.items():
        counts[person[form]] += count
    short = _short_names(counts, in_labels, words)
    return {form: short.get(own, own) for form, own in person.items()}

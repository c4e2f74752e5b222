"""Finding a model: bundled, in a model file, or in a word list."""

from functools import cache
from pathlib import Path

from ..affect.model import AffectModel
from ..errors import SentiArtError
from ..files.notes import warn
from ..text.language import BUNDLED, get_language
from .migration import is_outdated, migrated

WORD_LISTS = (".csv", ".tsv", ".xlsx", ".txt")
# A list that shares this much of its words with a model, and the model with it, came from there.
EXPORTED_SHARE = 0.9


def model_from_bytes(data: bytes, source: str) -> AffectModel:
    """Read a model's file of any release. `source` names it in messages."""
    model = AffectModel.from_bytes(data, source)
    if is_outdated(model):
        return migrated(model, load_model(model.meta["lang"], "default"), source)
    return model


def read_model(path: Path) -> AffectModel:
    """Read a model file."""
    try:
        return model_from_bytes(path.read_bytes(), str(path))
    except OSError as error:
        raise SentiArtError(f"Cannot read {path}: {error.strerror}.") from error


_bundled = cache(read_model)


def _is_export(words: list[str], model: AffectModel) -> bool:
    shared = len(model.rows.keys() & words)
    return shared > EXPORTED_SHARE * max(len(words), len(model.words))


def load_model(lang: str, name: str) -> AffectModel:
    """A bundled model by name, or a model file or word list by path."""
    bundled = {path.stem: path for path in sorted(get_language(lang).folder.glob("*.npz"))}
    if name in bundled:
        return _bundled(bundled[name])
    if not bundled and name == "default":
        raise SentiArtError(
            f"The language {lang!r} has no bundled model. Those that do: {', '.join(BUNDLED)}. "
            "Make one with `sentiart lexicon build`."
        )
    path = Path(name)
    if not path.is_file():
        raise SentiArtError(
            f"The model {name!r} is neither a file nor a bundled model ({', '.join(bundled)})."
        )
    if path.suffix.lower() in WORD_LISTS:
        from .word_lists import read_word_list

        lexicon = read_word_list(path, lang)
        for note in lexicon.notes:
            warn(f"{path}: {note}")
        if "default" in bundled and _is_export(lexicon.words, _bundled(bundled["default"])):
            warn(
                f"{path} holds the default model's words, but as a model it only averages them, "
                "and scores sentences far worse. To change some words, give it as overrides."
            )
        return lexicon.model()
    model = read_model(path)
    if model.meta["lang"] != lang:
        raise SentiArtError(f"{name} is a model for {model.meta['lang']!r}, not for {lang!r}.")
    return model

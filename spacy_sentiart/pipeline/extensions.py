"""The attributes of all the components at once."""

from ..aspects import extensions as opinions
from ..characters import character
from ..doc import extensions


def register_extensions() -> None:
    """Make the `._.` attributes readable on stored Docs, without building a pipeline."""
    extensions.register_extensions()
    opinions.register_extensions()
    character.register_extensions()

"""The attributes of all the components at once."""

import logging

from ..aspects import extensions as opinions
from ..characters import extensions as characters
from ..doc import extensions
from ..errors import SentiArtError
from ..feelings import spans as feelings

logger = logging.getLogger(__name__)


def register_extensions() -> None:
    """Make the `._.` attributes readable on stored Docs, without building a pipeline."""
    extensions.register_extensions()
    opinions.register_extensions()
    characters.register_extensions()
    try:
        feelings.register_extensions()
    except SentiArtError as error:
        # A program that reads no feelings may have its own "target" or "cause".
        logger.warning("The attributes of feelings were not added. %s", error)

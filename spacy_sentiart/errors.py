"""The errors that this package raises."""


class SentiArtError(ValueError):
    """A problem that the user can fix. The message names the cause."""


class StaleScoresError(SentiArtError):
    """A Doc has no scores, or has changed since it was scored."""

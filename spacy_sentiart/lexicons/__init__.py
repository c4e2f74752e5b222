"""Finding, making, explaining and exporting models: word lists and vector spaces."""

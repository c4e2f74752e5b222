"""Making, explaining and exporting a user's own model."""

"""The spaCy components, and the one place that assembles a pipeline from settings."""

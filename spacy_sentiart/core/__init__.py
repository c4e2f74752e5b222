"""Scoring on NumPy arrays, with no knowledge of spaCy."""

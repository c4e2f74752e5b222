"""The word and sentence model, on NumPy arrays and with no knowledge of spaCy."""

"""Words, sentences, names and negation, from a language's data."""

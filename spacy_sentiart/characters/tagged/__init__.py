"""The cast of a book that is not in English, from its speech tags and its speakers' labels."""

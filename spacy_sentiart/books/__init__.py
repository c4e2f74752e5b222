"""A reader per format, and a book's structure."""

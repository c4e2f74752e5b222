"""The cast of a book, who says what, and how the text feels about each character."""

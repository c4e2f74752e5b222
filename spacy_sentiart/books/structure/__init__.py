"""A book's divisions, and its front and back matter, from the evidence in its text."""

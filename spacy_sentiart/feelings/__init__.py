"""Who feels what, toward whom and why: as spans, as tables, and as a network."""

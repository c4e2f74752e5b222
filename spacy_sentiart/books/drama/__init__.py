"""Plays in text that has no markup for them."""

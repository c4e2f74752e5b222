"""Aspects, opinions, their ratings and the links between them."""

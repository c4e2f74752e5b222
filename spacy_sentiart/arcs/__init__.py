"""Smoothing sentence scores into arcs, with their bands and shapes."""

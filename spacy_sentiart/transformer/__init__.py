"""Sentence scores from a transformer. Importing any of these modules imports torch."""

"""Sentence scores from a transformer. `encoder`, `int8` and `tuning` import torch."""

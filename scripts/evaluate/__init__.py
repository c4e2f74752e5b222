"""Accuracy, measured beside the peers."""

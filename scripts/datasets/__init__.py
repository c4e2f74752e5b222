"""Public data sets, for building and evaluating models."""

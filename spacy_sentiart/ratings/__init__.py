"""A user's own ratings: checking a model against them, and fitting one to them."""

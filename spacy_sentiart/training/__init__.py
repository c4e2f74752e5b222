"""Training aspect models and fine-tuning transformers on a user's annotations."""

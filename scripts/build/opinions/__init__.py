"""Training the networks that read opinions."""

"""Training the reader of events, and the profiles that rest on them."""

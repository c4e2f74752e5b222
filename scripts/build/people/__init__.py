"""Training the reader of people. `recipe` runs the steps in order."""
